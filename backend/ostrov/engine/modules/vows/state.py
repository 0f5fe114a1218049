"""The vows' part of the position, and their refusals."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final, Literal

from ...rules.pieces import paths_of
from ...state import GameState, ModuleState
from .deck import VowName
from .deeds import Deeds

VowReason = Literal["no_such_vow", "vow_not_true", "vow_declared"]
VOW_MESSAGES: Final[Mapping[str, str]] = {
    "no_such_vow": "The seat was not dealt that vow.",
    "vow_not_true": "The seat's vow is not true yet.",
    "vow_declared": "The seat has already declared its vow.",
}


@dataclass(frozen=True, slots=True)
class Pledge:
    """One seat's vows, and the tallies that some vows go by. `trades` are by partner."""

    trades: tuple[int, ...]
    bank_lots: int = 0
    dealt: tuple[VowName, ...] = ()
    kept: VowName | None = None
    declared: bool = False


@dataclass(frozen=True, slots=True)
class VowsState(ModuleState):
    """`deck` has the vows that this game allows. `pledges` are by seat."""

    deck: tuple[VowName, ...]
    pledges: tuple[Pledge, ...]

    def summed(self) -> tuple[object, ...]:
        pledges = [(own.trades, own.bank_lots, own.dealt, own.kept, own.declared) for own in self.pledges]
        return self.deck, pledges


def pledge_of(game: GameState, seat: int) -> Pledge:
    return game.get(VowsState).pledges[seat]


def put_pledge(game: GameState, seat: int, pledge: Pledge) -> None:
    state = game.get(VowsState)
    game.put(replace(state, pledges=(*state.pledges[:seat], pledge, *state.pledges[seat + 1 :])))


def deeds_of(game: GameState, seat: int) -> Deeds:
    player, pledge = game.players[seat], pledge_of(game, seat)
    return Deeds(
        chart=game.chart,
        buildings=player.buildings,
        cities=player.cities,
        roads=player.roads,
        paths=paths_of(game, seat),
        foreign=game.buildings & ~player.buildings,
        played=player.played,
        trades=pledge.trades[:seat] + pledge.trades[seat + 1 :],
        bank_lots=pledge.bank_lots,
    )
