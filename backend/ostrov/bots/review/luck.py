"""What a roll, a bought card or a theft did to everyone's chances, beyond the average one."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from random import Random
from typing import Final

from ...engine import Game, Outcome, RandomChance, RecordedChance, apply, view
from ...engine.simulation import Option
from ...formats import PlayedMove
from . import adviser

_WINS_LOOKED_AT: Final = 150
_MOST_POINTS_A_TURN: Final = 4


class _Options:
    """Notes what a move draws from."""

    def __init__(self) -> None:
        self.offered: Sequence[Outcome] = ()

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        self.offered = self.offered or options
        return options[0]


def luck_of(game: Game, played: PlayedMove) -> list[float]:
    """By seat. `game` is from before the move."""
    options, drawn = _Options(), played.draws[0][1]
    apply(game.copy(), played.seat, played.move, options)
    # One roll stands for each total, and the real one for its own.
    stand_ins = {_kind(outcome): outcome for outcome in (*options.offered, drawn)}
    counts = Counter(map(_kind, options.offered))
    ends = [_settled(game, played, outcome) for outcome in stand_ins.values()]
    after = {
        kind: [float(seat == played.seat) for seat in range(len(chances))]
        if _wins(end, played.seat)
        else chances
        for kind, end, chances in zip(stand_ins, ends, adviser.chances(ends), strict=True)
    }
    return [
        real - fsum(count * after[kind][seat] for kind, count in counts.items()) / counts.total()
        for seat, real in enumerate(after[_kind(drawn)])
    ]


def _kind(outcome: Outcome) -> str | int:
    return sum(outcome) if isinstance(outcome, tuple) else outcome


def _settled(game: Game, played: PlayedMove, outcome: Outcome) -> Game:
    """With all that the move sets off, such as discards."""
    game, rng = game.copy(), Random(0)
    apply(game, played.seat, played.move, RecordedChance(outcome))
    while game.step not in ("roll", "act", "over"):
        adviser.play_quickly(game, RandomChance(rng))
    return game


def _wins(game: Game, seat: int) -> bool:
    is_near = not game.over and game.players[seat].points + _MOST_POINTS_A_TURN >= game.rules.target
    return is_near and adviser.sure_win(view(game, seat), _WINS_LOOKED_AT) is not None
