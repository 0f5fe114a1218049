"""The turns of five or six seats: after each main turn, special builds or a paired turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Final

from ...board import Board
from ...draws import Chance
from ...events import GameEvent
from ...module import Module, Rule
from ...options import Rules
from ...reasons import Verdict
from ...state import GameState, ModuleState, Turn
from ...waits import Listed
from .messages import AskSpecialBuild, CrowdView, SpecialBuildAsked

_FEWEST_SEATS: Final = 5
PAIR_DISTANCE: Final = 3

SPECIAL_BUILD: Final = Turn("special_build", only_building=True)
PAIRED: Final = Turn("paired")
_ASK: Final = AskSpecialBuild(True)
_WITHDRAW: Final = AskSpecialBuild(False)


@dataclass(frozen=True, slots=True)
class FiveOrSixState(ModuleState):
    asking: frozenset[int]

    def outlasts_undo(self) -> bool:
        return True

    def summed(self) -> tuple[object, ...]:
        return tuple(sorted(self.asking))


def judge_ask(game: GameState, seat: int, move: AskSpecialBuild) -> Verdict:
    if game.rules.between_turns != "special_build":
        return "not_in_these_rules"
    if game.turn.kind == "setup":
        return "something_pending"
    return "already_answered" if move.wanted == (seat in game.get(FiveOrSixState).asking) else None


def ask(game: GameState, seat: int, move: AskSpecialBuild, chance: Chance) -> list[GameEvent]:
    asking = game.get(FiveOrSixState).asking
    game.put(FiveOrSixState(asking | {seat} if move.wanted else asking - {seat}))
    return [SpecialBuildAsked(seat, move.wanted)]


class FiveOrSix(Module):
    name = "crowd"  # The protocol has this name, and `CrowdView`.
    optional = False
    rules: ClassVar = {AskSpecialBuild: Rule(judge_ask, ask)}

    def is_played(self, rules: Rules, board: Board, seats: int) -> bool:
        return seats >= _FEWEST_SEATS and rules.between_turns != "none"

    def set_up(self, game: GameState) -> None:
        game.put(FiveOrSixState(frozenset()))

    def extra_turn(self, game: GameState) -> tuple[int, Turn] | None:
        seats = game.seats_from(game.roller)
        if game.rules.between_turns == "paired":
            return (seats[PAIR_DISTANCE], PAIRED) if game.turn.kind == "main" else None
        asking = game.get(FiveOrSixState).asking
        still_to_come = seats[seats.index(game.active) + 1 :]
        return next(((seat, SPECIAL_BUILD) for seat in still_to_come if seat in asking), None)

    def on_turn_start(self, game: GameState) -> Sequence[GameEvent]:
        """A seat asks anew for each special build."""
        if game.turn.kind == "special_build":
            game.put(FiveOrSixState(game.get(FiveOrSixState).asking - {game.active}))
        return ()

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        switch = _WITHDRAW if seat in game.get(FiveOrSixState).asking else _ASK
        return [] if judge_ask(game, seat, switch) else [switch]

    def view(self, game: GameState) -> CrowdView:
        return CrowdView(tuple(sorted(game.get(FiveOrSixState).asking)))

    def restore(self, game: GameState, shown: CrowdView) -> None:
        game.put(FiveOrSixState(frozenset(shown.asking)))
