"""The vows' part of the position, and their refusals."""

from dataclasses import dataclass

from ...state import GameState, ModuleState
from ...values import by_fields
from .deeds import Deeds
from .messages import VowName


@dataclass(frozen=True, slots=True)
class Pledge:
    """One seat's vows, and the tallies that some vows go by. `trades` are by partner."""

    trades: tuple[int, ...]
    bank_lots: int = 0
    dealt: tuple[VowName, ...] = ()
    kept: VowName | None = None
    declared: bool = False

    def __reduce__(self) -> tuple[object, ...]:
        return by_fields(self)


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
    game.put(VowsState(state.deck, (*state.pledges[:seat], pledge, *state.pledges[seat + 1 :])))


def deeds_of(game: GameState, seat: int) -> Deeds:
    player, pledge = game.players[seat], pledge_of(game, seat)
    return Deeds(
        chart=game.chart,
        buildings=player.buildings,
        cities=player.cities,
        roads=player.roads,
        paths=player.paths,
        foreign=game.buildings & ~player.buildings,
        played=player.played,
        trades=pledge.trades[:seat] + pledge.trades[seat + 1 :],
        bank_lots=pledge.bank_lots,
    )
