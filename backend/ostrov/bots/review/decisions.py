"""Finding one seat's decisions among a game's moves, and keeping the costliest and the best."""

from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import Final, NamedTuple

from ...engine import (
    AcceptOffer,
    BuildCity,
    BuildSettlement,
    BuyCard,
    CloseTrade,
    DeclareVow,
    Discard,
    EndTurn,
    Event,
    Game,
    GiveCards,
    Move,
    PlayKnight,
    View,
    redact,
    view,
)
from ...engine.rules.development import CARD_PLAYED
from ...engine.undo import UNDOABLE
from ..easy import easy_move
from ..master.judge import Judge, chance_of
from ..master.raids import Raid
from ..memory import Memory
from ..mind import Mind
from ..purse import as_hand
from ..weights import HARD
from ..winning import winning_line
from . import verdicts
from .chances import CONFIDENCE
from .report import Decision
from .verdicts import Spending, Verdict

COSTLIEST: Final = 3
# Below either of these, in chance and in the odds' logarithm, a difference may be the network's error.
_LEAST_COST: Final = 0.008
_LEAST_ODDS: Final = 0.12
# Advice to leave a building unbuilt needs this much more to go on.
_ODDS_A_BUILDING: Final = 0.25
# The moves of a turn that tell the seat nothing new, and the two that end a stretch of them.
_SPENDING: Final = frozenset((*UNDOABLE, *CARD_PLAYED, GiveCards, DeclareVow, BuyCard, EndTurn)) - {
    PlayKnight
}
TALK: Final = frozenset(("offer", "counter_offer", "decline_offer", "withdraw_offer", "ask_special_build"))


class _Stretch(NamedTuple):
    """Moves of a turn so far, the first at `start`, with what the seat knew before them."""

    start: int
    seen: View
    memory: Memory
    played: list[Move]


def _buildings(moves: Sequence[Move]) -> int:
    return sum(isinstance(move, BuildSettlement | BuildCity) for move in moves)


class Coach:
    """Watches one seat. Tell it of each of the seat's moves before that is made, and of the events after."""

    def __init__(self, seat: int) -> None:
        self._seat, self._memory = seat, Memory(seat)
        self._found: list[Decision] = []
        # Where the seat did right by a move that even `easy` would have made.
        self._obvious: set[int] = set()
        self._stretch: _Stretch | None = None
        # A win that this turn has offered. It is missed only if the turn ends without it.
        self._win: tuple[_Stretch, tuple[Move, ...]] | None = None

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            self._memory.observe(redact(event, self._seat))

    def before(self, game: Game, index: int, move: Move) -> None:
        if move.do in TALK:
            return
        seen = view(game, self._seat)
        if type(move) in _SPENDING and seen.turn.step in ("act", "free_road") and seen.turn.rolled:
            self._spend(seen, index, move)
            return
        self._close(seen)
        if verdict := self._verdict_on(seen, move):
            self._note(index, seen, (move,), verdict)

    def begin_turn(self) -> None:
        self._stretch = self._win = None

    def interrupt(self, game: Game) -> None:
        """Before a move that changes this seat's hand from outside."""
        if self._stretch:
            self._close(view(game, self._seat))

    def costliest(self) -> tuple[Decision, ...]:
        """No two from one round for one reason: a purchase that is put off twice is one mistake."""
        chosen: list[Decision] = []
        for each in sorted(self._found, key=lambda each: -each.cost):
            repeats = any(
                each.reason == other.reason and abs(each.round - other.round) <= 1 for other in chosen
            )
            if each.cost > 0 and not repeats:
                chosen.append(each)
        return tuple(chosen[:COSTLIEST])

    def best(self) -> Decision | None:
        right = (each for each in self._found if each.cost < 0)
        return min(right, key=lambda each: each.cost / (4 if each.move in self._obvious else 1), default=None)

    def _judge(self, seen: View, memory: Memory | None = None) -> Judge:
        return Judge(Mind(seen, memory or self._memory, HARD))

    def _verdict_on(self, seen: View, move: Move) -> Verdict | None:
        if seen.turn.turns_left is not None or (len(seen.legal) == 1 and not isinstance(move, Discard)):
            return None
        if isinstance(move, BuildSettlement):
            return verdicts.on_settlement(self._judge(seen), move)
        if seen.turn.step == "setup_road":
            return verdicts.on_starting_path(self._judge(seen), move)
        if isinstance(move, Raid):
            return verdicts.on_raid(self._judge(seen), move)
        if isinstance(move, Discard):
            return verdicts.on_discard(self._judge(seen), move)
        if isinstance(move, AcceptOffer | CloseTrade) and not any(offer.side_deal for offer in seen.offers):
            return verdicts.on_trade(self._judge(seen), move)
        return None

    def _spend(self, seen: View, index: int, move: Move) -> None:
        if self._stretch is None:
            self._stretch = _Stretch(index, seen, deepcopy(self._memory), [])
            if not self._win and (line := winning_line(seen)):
                self._win = self._stretch, line
        self._stretch.played.append(move)
        if isinstance(move, BuyCard | EndTurn):
            self._close(seen)
        if isinstance(move, EndTurn) and self._win:
            (start, before, _, played), line = self._win
            cost = 1 - chance_of(CONFIDENCE * self._judge(seen).worths([as_hand(seen.hand)])[0])
            self._found.append(
                Decision(start, before.turn.round, tuple(played), line, round(cost, 4), "wins_game")
            )

    def _close(self, seen: View) -> None:
        stretch, self._stretch = self._stretch, None
        if stretch is None or self._win or seen.turn.turns_left is not None or seen.turn.step != "act":
            return
        spending = Spending(self._judge(stretch.seen, stretch.memory))
        verdict = spending.verdict(stretch.played, self._judge(seen))
        self._note(stretch.start, stretch.seen, tuple(stretch.played), verdict)

    def _note(self, index: int, seen: View, played: tuple[Move, ...], verdict: Verdict) -> None:
        is_right = verdict.made >= verdict.best or verdict.better == played
        other = verdict.rest if is_right else verdict.best
        cost = chance_of(CONFIDENCE * other) - chance_of(CONFIDENCE * verdict.made)
        least_odds = _LEAST_ODDS + _ODDS_A_BUILDING * max(0, _buildings(played) - _buildings(verdict.better))
        if is_right and cost < 0 and verdict.better == played and played != (EndTurn(),):
            self._found.append(
                Decision(index, seen.turn.round, played, played, round(cost, 4), verdict.reason)
            )
            if easy_move(seen, self._memory, Random(0)) == played[0]:
                self._obvious.add(index)
        elif not is_right and cost >= _LEAST_COST and other - verdict.made >= least_odds:
            self._found.append(
                Decision(index, seen.turn.round, played, verdict.better, round(cost, 4), verdict.reason)
            )
