"""The two starting settlements, chosen as a pair, and their roads."""

from typing import Final

from ..engine import BuildRoad, BuildSettlement, BuildShip, View
from ..engine.geometry import CORNER_NAMES, EDGES, places_in
from .appraisal import Appraiser
from .choice import Hint
from .economy import economy_of
from .holdings import Holdings
from .land import GOLD, earnings
from .manners import seat_of
from .modules import pursuits_of
from .position import Path, Position, crowded_by
from .purse import NOTHING
from .situation import situation_of
from .weights import Style

# How many first sites are played out, and how many second sites are appraised for each.
_FIRST_SITES: Final = 8
_SECOND_SITES: Final = 3
# A rival is expected to take one of this many sites with the most pips.
_RIVALS_SITES: Final = 6


class Opening:
    def __init__(self, view: View, style: Style) -> None:
        self._view, self._style, self._seat = view, style, seat_of(view)
        self._situation = situation_of(view, self._seat)
        self._layout, self._land = self._situation.position, self._situation.position.land
        self._by_pips = sorted(
            places_in(self._land.chart.main_island), key=lambda corner: -sum(self._land.yields[corner])
        )
        placed = sum(estate.buildings.bit_count() for estate in self._layout.estates)
        self._now = self._appraiser(self._layout)
        there_and_back = view.turn.order + view.turn.order[::-1]
        # Who places a settlement after the one now at hand.
        self._later = there_and_back[placed + (view.turn.step == "setup_settlement") :]

    def settlement(self) -> Hint:
        corners = self._best_alone(self._layout, self._seat, _FIRST_SITES)
        corner = corners[0]
        if self._style.foresight:
            corner = max(corners, key=lambda each: self._value_after(self._layout, each, self._later))
        own = self._layout.estates[self._seat]
        income, _ = earnings(self._land, own.buildings, own.cities)
        is_new = any(pips and not had for pips, had in zip(self._land.yields[corner], income, strict=True))
        move = BuildSettlement(CORNER_NAMES[corner])
        for pursuit, _ in self._now.pursuits:
            if pursuit.building_gain(own, corner, self._now.gap) > 0:
                return Hint(move, pursuit.reason)
        if corner in self._land.harbours:
            return Hint(move, "harbour")
        return Hint(move, "new_resource" if own.buildings and is_new else "best_production")

    def promise(self) -> float:
        """Before anyone has placed: of the best pair of sites that the rivals are likely to leave."""
        position = self._layout
        for seat in self._later:
            if seat != self._seat:
                position = self._after_likely_choice(position, seat)
                continue
            for corner in self._best_alone(position, seat, 1):
                position = position.with_settlement(seat, corner)
        return self._appraiser(position).value(Holdings(position.estates[self._seat], 1), NOTHING)

    def path(self) -> Hint:
        """Toward the sites that should still be free when everyone has placed."""
        position = self._layout
        for seat in self._later if self._style.foresight else ():
            position = self._after_likely_choice(position, seat)
        appraiser = self._appraiser(position)

        def value(move: BuildRoad | BuildShip) -> float:
            path: Path = "road" if isinstance(move, BuildRoad) else "ship"
            estate = position.estates[self._seat].with_paths(path, 1 << EDGES[move.at])
            return appraiser.value(Holdings(estate, 1), NOTHING)

        moves = [move for move in self._view.legal if isinstance(move, BuildRoad | BuildShip)]
        return Hint(max(moves, key=value), "toward_site")

    def _value_after(self, position: Position, corner: int, later: tuple[int, ...]) -> float:
        position = position.with_settlement(self._seat, corner)
        for turn, seat in enumerate(later):
            if seat == self._seat and (seconds := self._best_alone(position, seat, _SECOND_SITES)):
                return max(self._value_after(position, second, later[turn + 1 :]) for second in seconds)
            position = self._after_likely_choice(position, seat)
        starting_cards = tuple(int(pips > 0) for pips in self._land.yields[corner][:GOLD])
        appraiser = self._appraiser(position)
        return appraiser.value(Holdings(position.estates[self._seat], 1), starting_cards)

    def _appraiser(self, position: Position) -> Appraiser:
        pursuits = pursuits_of(self._view, self._seat, position)
        return Appraiser(self._situation._replace(position=position, pursuits=pursuits), self._style.weights)

    def _after_likely_choice(self, position: Position, seat: int) -> Position:
        for corner in self._best_alone(position, seat, 1, among=_RIVALS_SITES):
            return position.with_settlement(seat, corner)
        return position

    def _best_alone(self, position: Position, seat: int, count: int, among: int = 24) -> list[int]:
        """The free corners that give this seat the best income."""
        crowded = 0
        for estate in position.estates:
            crowded |= crowded_by(estate.buildings)

        def worth(corner: int) -> float:
            income, rates = earnings(self._land, position.estates[seat].buildings | 1 << corner, 0)
            bonus = self._now.building_gain(position.estates[seat], corner) if seat == self._seat else 0.0
            return economy_of(income, rates, self._style.weights).worth + bonus / self._style.weights.pip

        free = [corner for corner in self._by_pips if not crowded >> corner & 1]
        return sorted(free[:among], key=worth, reverse=True)[:count]
