"""A dyke keeps one building dry. The seat with most of them is Keeper of the Dykes."""

from dataclasses import replace
from typing import Final

from ...cards import FrozenCards
from ...draws import Chance
from ...events import GameEvent
from ...geometry import CORNERS
from ...rules.building import judge_build, pay_for
from ...rules.pieces import PieceKind
from ...state import GameState
from .lowland import corners_beside
from .messages import BuildDyke, FloodReason, KeeperChanged
from .state import FloodState

KEEPER_DYKES: Final = 2
KEEPER_POINTS: Final = 1


class Dyke(PieceKind):
    def __init__(self, cost: FrozenCards) -> None:
        super().__init__("dyke", cost, 3, ("act",), CORNERS, BuildDyke)

    def __reduce__(self) -> str:
        return "DYKE" if self is DYKE else "CHEAP_DYKE"

    def placed(self, game: GameState, seat: int) -> int:
        return game.get(FloodState).dykes[seat]

    def sites(self, game: GameState, seat: int) -> int:
        """The seat's buildings that the flood would reach."""
        state = game.get(FloodState)
        return game.players[seat].buildings & corners_beside(state.lowland) & ~state.dykes[seat]

    def why_not(self, game: GameState, place: int) -> FloodReason:
        return "no_dyke_site"


DYKE: Final = Dyke(FrozenCards({"lumber": 1, "brick": 1, "ore": 1}))
CHEAP_DYKE: Final = Dyke(FrozenCards({"wool": 1, "brick": 1}))


def dyke_of(game: GameState) -> Dyke:
    """The two differ only in their price."""
    return CHEAP_DYKE if game.rules.version == 1 else DYKE


def judge_build_dyke(game: GameState, seat: int, move: BuildDyke) -> str | None:
    return judge_build(game, seat, dyke_of(game), move.at)


def build_dyke(game: GameState, seat: int, move: BuildDyke, chance: Chance) -> list[GameEvent]:
    state, events = game.get(FloodState), pay_for(game, seat, dyke_of(game), move.at)
    own, keeper = state.dykes[seat] | 1 << CORNERS[move.at], state.keeper
    to_beat = KEEPER_DYKES - 1 if keeper is None else state.dykes[keeper].bit_count()
    if keeper != seat and own.bit_count() > to_beat:
        if keeper is not None:
            game.score(keeper, -KEEPER_POINTS)
        game.score(seat, KEEPER_POINTS)
        events.append(KeeperChanged(seat, keeper))
        keeper = seat
    game.put(replace(state, dykes=(*state.dykes[:seat], own, *state.dykes[seat + 1 :]), keeper=keeper))
    return events
