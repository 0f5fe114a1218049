"""What hexes owe to seats."""

from functools import lru_cache

from .cards import RESOURCES
from .counts import KINDS
from .events import Payout, Produced
from .geometry import HEX_NAMES
from .values import Value


class Entitlement(Value):
    """The hex `tile` owes the seat `count` cards of its `crop`."""

    def __init__(self, seat: int, tile: int, crop: int, count: int) -> None:
        self.seat, self.tile, self.crop, self.count = seat, tile, crop, count

    def parts(self) -> tuple[object, ...]:
        return self.seat, self.tile, self.crop, self.count

    @property
    def payout(self) -> Payout | None:
        """As an event tells it, if the crop is a resource."""
        return _payout(self.seat, self.tile, self.crop, self.count) if 0 <= self.crop < KINDS else None


@lru_cache(maxsize=4096)
def _payout(seat: int, tile: int, crop: int, count: int) -> Payout:
    return Payout(seat, HEX_NAMES[tile], RESOURCES[crop], count)


class Harvest(Value):
    """The `claims` of one roll. Those to a resource are `payable`, and together have `asked` of the bank."""

    def __init__(self, claims: list[Entitlement], starting: bool = False) -> None:
        self.claims, self.starting = claims, starting
        self.tiles = [each.tile for each in claims]
        self.payable = [each for each in claims if 0 <= each.crop < KINDS]
        self.asked = [0, 0, 0, 0, 0]
        for each in self.payable:
            self.asked[each.crop] += each.count
        self._event: Produced | None = None

    def parts(self) -> tuple[object, ...]:
        return self.claims, self.starting

    def event(self) -> Produced:
        if self._event is None:
            payouts = [_payout(each.seat, each.tile, each.crop, each.count) for each in self.payable]
            self._event = Produced(tuple(payouts), self.starting)
        return self._event
