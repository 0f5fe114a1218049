"""Vows: a step toward a vow is worth more when fewer are left. The engine counts the steps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from ...engine import DevelopmentCard, Game, View
from ...engine.modules.vows.deck import VOWS
from ...engine.modules.vows.declaring import VOW_POINTS
from ...engine.modules.vows.deeds import Deeds
from ...engine.modules.vows.messages import VowName
from ...engine.modules.vows.state import deeds_of, pledge_of
from ...engine.rules.longest_road import longest_trail
from ..holdings import Holdings
from ..position import Estate, Ground, Position
from ..pursuit import Pursuit

# The share of a vow's worth that is left for each step that it lacks. Most steps are a building.
_A_BUILDING: Final = 0.6
_A_STEP: Final[Mapping[VowName, float]] = {
    "pedlar": 0.94,
    "wanderer": 0.8,
    "watchman": 0.66,
    "scholar": 0.62,
    "stargazer": 0.7,
    "steward": 0.68,
    "carter": 0.85,
    "roadmender": 0.85,
    "mayor": 0.68,
    "villager": 0.68,
}
_BY_BUILDING: Final = VOWS.keys() - {"pedlar", "watchman", "scholar", "carter", "roadmender"}
# The share of the usual deck that is of each kind that can be played.
_DECK: Final[Mapping[DevelopmentCard, float]] = {
    "knight": 0.56,
    "road_building": 0.08,
    "discoveries": 0.08,
    "monopoly": 0.08,
}


def _cards_wanted(vow: VowName, played: tuple[DevelopmentCard, ...]) -> list[DevelopmentCard]:
    if vow == "watchman":
        return ["knight"]
    return [card for card in _DECK if card not in played] if vow == "scholar" else []


@dataclass(frozen=True)
class Declared(Pursuit):
    worth: int
    name = "vows"

    def points(self, holdings: Holdings) -> int:
        return self.worth

    def hopes(self, holdings: Holdings, gap: float) -> float:
        return 0.0


@dataclass(frozen=True)
class Promise(Pursuit):
    """A vow that is kept and not yet declared. `held` are the cards in hand that will count toward it."""

    vow: VowName
    worth: int
    position: Position
    seat: int
    played: tuple[DevelopmentCard, ...]
    held: int
    trades: tuple[int, ...]
    bank_lots: int
    name = "vows"
    reason = "toward_vow"

    @cached_property
    def _ground(self) -> Ground:
        return Ground(self.position, self.seat)

    @cached_property
    def _counted(self) -> dict[Estate, int]:
        return {}

    def _lacking(self, estate: Estate) -> int:
        if estate not in self._counted:
            roads, ships, buildings, cities = estate
            chart, foreign = self.position.land.chart, self._ground.foreign
            deeds = Deeds(
                chart,
                buildings,
                cities,
                roads,
                roads | ships,
                foreign,
                self.played,
                self.trades,
                self.bank_lots,
            )
            self._counted[estate] = max(0, VOWS[self.vow].needed - VOWS[self.vow].count(deeds))
        return self._counted[estate]

    def _expected(self, estate: Estate, drawn: int = 0) -> float:
        steps: float = self._lacking(estate)
        if steps and (wanted := _cards_wanted(self.vow, self.played)):
            steps = max(0.1, steps - 0.9 * self.held - drawn * sum([_DECK[card] for card in wanted]))
        if steps and self.vow == "wanderer":
            # A line that leads nowhere yet still lacks only its last building.
            trail = longest_trail(estate.roads, estate.ships, estate.buildings, self._ground.foreign)
            steps = min(steps, max(0, VOWS[self.vow].needed - trail) + 1.5)
        return float(self.worth * _A_STEP.get(self.vow, _A_BUILDING) ** steps)

    def points(self, holdings: Holdings) -> int:
        return 0 if self._lacking(holdings.estate) else self.worth

    def unclaimed(self, holdings: Holdings) -> int:
        return self.points(holdings)

    def is_fleeting(self) -> bool:
        return self.vow in ("villager", "wanderer")

    def hopes(self, holdings: Holdings, gap: float) -> float:
        return self._expected(holdings.estate, holdings.drawn) - self.points(holdings)

    def building_gain(self, estate: Estate, corner: int, gap: float) -> float:
        if self.vow not in _BY_BUILDING:
            return 0.0
        after = estate.with_city(corner) if estate.buildings >> corner & 1 else estate.with_settlement(corner)
        return self._expected(after) - self._expected(estate)

    def trade_gain(self, partner: int | None) -> float:
        if partner is None:
            return self._gain(replace(self, bank_lots=self.bank_lots + 1)) if self.vow == "carter" else 0.0
        if self.vow != "pedlar":
            return 0.0
        place = partner - (partner > self.seat)
        trades = tuple(count + (each == place) for each, count in enumerate(self.trades))
        return self._gain(replace(self, trades=trades))

    def card_gain(self, card: DevelopmentCard) -> float:
        return self.worth / 2 if card in _cards_wanted(self.vow, self.played) else 0.0

    def _gain(self, after: "Promise") -> float:
        return after._expected(self._ground.own) - self._expected(self._ground.own)


def pursuit(view: View, seat: int, position: Position) -> Declared | Promise | None:
    vows, own = view.modules.vows, view.secrets.vows
    if vows and vows.pledges[seat].declared:
        return Declared(vows.points)
    if not (vows and own and own.kept and seat == view.seat):
        return None
    pledge, wanted = vows.pledges[seat], _cards_wanted(own.kept, view.players[seat].played)
    return Promise(
        own.kept,
        vows.points,
        position,
        seat,
        view.players[seat].played,
        held=sum(held.count if own.kept == "watchman" else 1 for held in view.cards if held.card in wanted),
        trades=pledge.trades[:seat] + pledge.trades[seat + 1 :],
        bank_lots=pledge.bank_lots,
    )


def ceiling(game: Game, seat: int, cards: int, free_paths: int) -> int:
    """No step takes less than a card, but for a card played, free paths, and a line that is closed."""
    pledge = pledge_of(game, seat)
    if pledge.kept is None or pledge.declared:
        return 0
    lacks = VOWS[pledge.kept].needed - VOWS[pledge.kept].count(deeds_of(game, seat))
    steps = {
        "pedlar": 0,
        "watchman": 1,
        "scholar": 1,
        "carter": cards,
        "roadmender": cards // 2 + free_paths,
        "wanderer": lacks * bool(cards // 2 + free_paths),
    }
    # One building can be three steps.
    return VOW_POINTS * (lacks <= steps.get(pledge.kept, cards // 4 * 3))


def counts_bank_trades(game: Game, seat: int) -> bool:
    pledge = pledge_of(game, seat)
    return pledge.kept == "carter" and pledge.bank_lots < VOWS["carter"].needed


def having_kept(view: View, vow: VowName) -> View:
    """The view as it would be if the seat kept this vow."""
    own = view.secrets.vows
    return replace(view, secrets=replace(view.secrets, vows=own and replace(own, kept=vow)))
