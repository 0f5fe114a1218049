"""What a seat can do in the base game. A move names neither its seat nor any outcome of chance."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from .cards import Cards, Resource, frozen


class GameMove:
    """Every move, a module's too, is a frozen dataclass of this kind, with its name in `do`."""

    __slots__ = ()
    # Read where moves are parsed: an unknown field, such as a client's own dice, is refused.
    __pydantic_config__: ClassVar = {"extra": "forbid"}


class MoveWithCards(GameMove):
    """It keeps a frozen copy of its cards, so that it can be hashed and shared like any other move."""

    __slots__: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in self.__slots__:
            value = getattr(self, name)
            if type(value) is dict or isinstance(value, Mapping):
                object.__setattr__(self, name, frozen(value))
            elif isinstance(value, list):
                object.__setattr__(self, name, tuple(value))


@dataclass(frozen=True, slots=True)
class Roll(GameMove):
    do: Literal["roll"] = "roll"


@dataclass(frozen=True, slots=True)
class Build(GameMove):
    at: str


@dataclass(frozen=True, slots=True)
class BuildRoad(Build):
    do: Literal["build_road"] = "build_road"


@dataclass(frozen=True, slots=True)
class BuildSettlement(Build):
    do: Literal["build_settlement"] = "build_settlement"


@dataclass(frozen=True, slots=True)
class BuildCity(Build):
    do: Literal["build_city"] = "build_city"


@dataclass(frozen=True, slots=True)
class BuyCard(GameMove):
    do: Literal["buy_card"] = "buy_card"


@dataclass(frozen=True, slots=True)
class PlayKnight(GameMove):
    do: Literal["play_knight"] = "play_knight"


@dataclass(frozen=True, slots=True)
class PlayRoadBuilding(GameMove):
    do: Literal["play_road_building"] = "play_road_building"


@dataclass(frozen=True, slots=True)
class PlayDiscoveries(MoveWithCards):
    take: Cards
    do: Literal["play_discoveries"] = "play_discoveries"


@dataclass(frozen=True, slots=True)
class PlayMonopoly(GameMove):
    resource: Resource
    do: Literal["play_monopoly"] = "play_monopoly"


@dataclass(frozen=True, slots=True)
class Discard(MoveWithCards):
    cards: Cards
    do: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class Raid(GameMove):
    """A move of the robber, or of a piece that a module moves by the same rule."""

    to: str
    victim: int | None = None


@dataclass(frozen=True, slots=True)
class MoveRobber(Raid):
    do: Literal["move_robber"] = "move_robber"


@dataclass(frozen=True, slots=True)
class TradeBank(MoveWithCards):
    give: Cards
    get: Cards
    do: Literal["trade_bank"] = "trade_bank"


@dataclass(frozen=True, slots=True)
class MakeOffer(MoveWithCards):
    """With no `to`, the active seat asks everyone and a waiting seat asks the active one."""

    give: Cards
    get: Cards
    to: tuple[int, ...] = ()
    do: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class CounterOffer(MoveWithCards):
    """`give` and `get` read from the side of the seat that counters."""

    offer: int
    give: Cards
    get: Cards
    do: Literal["counter_offer"] = "counter_offer"


@dataclass(frozen=True, slots=True)
class AcceptOffer(GameMove):
    """The active seat's acceptance trades at once. A waiting seat's waits for `CloseTrade`."""

    offer: int
    do: Literal["accept_offer"] = "accept_offer"


@dataclass(frozen=True, slots=True)
class DeclineOffer(GameMove):
    offer: int
    rest_of_turn: bool = False
    do: Literal["decline_offer"] = "decline_offer"


@dataclass(frozen=True, slots=True)
class WithdrawOffer(GameMove):
    offer: int
    do: Literal["withdraw_offer"] = "withdraw_offer"


@dataclass(frozen=True, slots=True)
class CloseTrade(GameMove):
    offer: int
    partner: int
    do: Literal["close_trade"] = "close_trade"


@dataclass(frozen=True, slots=True)
class EndTurn(GameMove):
    do: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True, slots=True)
class Undo(GameMove):
    do: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class EndByVote(GameMove):
    """Never listed as legal: only whoever counted the votes plays it."""

    do: Literal["end_by_vote"] = "end_by_vote"


@dataclass(frozen=True, slots=True)
class CallLastRound(GameMove):
    """Never listed as legal: the table plays it once everyone has agreed."""

    do: Literal["call_last_round"] = "call_last_round"


@dataclass(frozen=True, slots=True)
class ForfeitCards(MoveWithCards):
    """Never listed as legal: the table plays it for a seat that was found to have dealt aloud."""

    cards: Cards
    partner: int
    partner_cards: Cards
    do: Literal["forfeit_cards"] = "forfeit_cards"


# The moves that only a table makes, for what its people have agreed.
AgreedMove = EndByVote | CallLastRound | ForfeitCards
# The moves that are listed in full when they are legal. The others have templates.
BaseListedMove = (
    Roll
    | BuildRoad
    | BuildSettlement
    | BuildCity
    | BuyCard
    | PlayKnight
    | PlayRoadBuilding
    | PlayMonopoly
    | MoveRobber
    | TradeBank
    | AcceptOffer
    | DeclineOffer
    | WithdrawOffer
    | CloseTrade
    | EndTurn
    | Undo
)
BaseUnlistedMove = PlayDiscoveries | Discard | MakeOffer | CounterOffer | AgreedMove
BaseUndoableMove = BuildRoad | BuildSettlement | BuildCity | TradeBank
