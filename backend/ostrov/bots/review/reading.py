"""One pass through a record, which gathers all that its review says."""

from collections.abc import Callable
from math import ceil, fsum, gcd
from typing import Final

from ...engine import ForfeitCards, Game, Undo
from ...engine.rules.timing import round_number
from ...engine.undo import UNDOABLE
from ...formats import PlayedMove, Record
from ...formats.records import new_game, redo_played
from .chances import Shares, chances_in, luck_of
from .decisions import TALK, Coach
from .report import Chances, Review, SeatReview, Swing

# These bound the work. Of a game with more turns or moves, evenly spaced turns are looked into.
_MOST_TURNS: Final = 250
_MOST_MOVES: Final = 2500
_SWINGS: Final = 5
_LEAST_SWING: Final = 0.06
_DIGITS: Final = 4


def read(record: Record, progress: Callable[[float], None]) -> Review:
    game, moves = new_game(record), record.moves
    coaches, undone = [Coach(seat) for seat in range(len(record.players))], _undone(record)
    turns = sum(played.move.do == "roll" for played in moves)
    stride, budget = max(1, ceil(turns / _MOST_TURNS)), _MOST_MOVES
    # So that the turns looked into go round all the seats.
    while gcd(stride, len(coaches)) > 1:
        stride += 1
    line = _Line(game)
    for index, played in enumerate(moves):
        if game.main_turns % stride == 0 and budget > 0:
            line.before(game, index, played)
            if index not in undone:
                budget -= played.move.do not in TALK
                if isinstance(played.move, ForfeitCards):
                    coaches[game.active].interrupt(game)
                else:
                    coaches[played.seat].before(game, index, played.move)
        turn = game.turn_number
        events = redo_played(game, played)
        for coach in coaches:
            coach.observe(events)
            if game.turn_number != turn:
                coach.begin_turn()
        if index % ceil(len(moves) / 50) == 0:
            progress(index / len(moves))
    line.mark(game, len(moves))
    progress(1.0)
    seats = (
        SeatReview(*line.totals(seat), coach.costliest(), coach.best()) for seat, coach in enumerate(coaches)
    )
    return Review(tuple(line.points), line.swings(), tuple(seats))


def _undone(record: Record) -> set[int]:
    """The moves that were taken back, and those that took them back."""
    standing, undone = [], set()
    for index, played in enumerate(record.moves):
        if type(played.move) in UNDOABLE:
            standing.append(index)
        elif isinstance(played.move, Undo):
            undone |= {index, standing.pop()}
    return undone


class _Line:
    """The chances before each turn, and the luck that fell between one and the next."""

    def __init__(self, game: Game) -> None:
        self.points: list[Chances] = []
        self._luck: list[Shares] = []
        self._turn = 0
        self.mark(game, 0)

    def mark(self, game: Game, index: int) -> None:
        chances = tuple(round(chance, _DIGITS) for chance in chances_in(game))
        self.points.append(Chances(index, round_number(game), chances))
        self._luck.append([0.0] * len(chances))
        self._turn = game.main_turns

    def before(self, game: Game, index: int, played: PlayedMove) -> None:
        if game.main_turns != self._turn:
            self.mark(game, index)
        if game.main_turns and played.draws:
            self._luck[-1] = [sum(pair) for pair in zip(self._luck[-1], luck_of(game, played), strict=True)]

    def totals(self, seat: int) -> tuple[float, float]:
        dice = round(fsum(luck[seat] for luck in self._luck), _DIGITS)
        return dice, round(self.points[-1].chances[seat] - self.points[0].chances[seat] - dice, _DIGITS)

    def swings(self) -> tuple[Swing, ...]:
        """Of each turn, the seat whose chance moved most. Set-up counts as one turn, in round 0."""
        found = []
        for start, end, luck in zip(self.points, self.points[1:], self._luck, strict=False):
            changes = [
                round(then - now, _DIGITS) for now, then in zip(start.chances, end.chances, strict=True)
            ]
            seat = max(range(len(changes)), key=lambda each: (abs(changes[each]), changes[each]))
            dice = round(luck[seat], _DIGITS)
            found.append(
                Swing(
                    start.move, start.round, seat, changes[seat], dice, round(changes[seat] - dice, _DIGITS)
                )
            )
        largest = sorted(found, key=lambda swing: -abs(swing.change))[:_SWINGS]
        return tuple(swing for swing in found if swing in largest and abs(swing.change) >= _LEAST_SWING)
