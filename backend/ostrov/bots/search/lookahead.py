"""Looking past the turn: close lines are played on by every seat, over the same sampled hands and dice."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Final

from ...engine.simulation import Game, Option
from ..evaluation.chances import WON, chance_of, chances, value_of
from .judge import Judge
from .lines import Line, best_first
from .quick import QUICK, play_moves, quick_moves

# Lines are played on when they are this near the best, and so many of them at most.
_CLOSE: Final = 0.04
_MOST_LINES: Final = 2
# About how far the network misjudges the gap between two lines.
_DOUBT: Final = 0.05
# In set-up, the share of a line's value that comes from how it was played out.
_PLAYED_OUT: Final = 0.7
# Rivals do not place just as this seat would.
_PLACING: Final = replace(QUICK, sites=6, mistakes=0.06)
_HURRIED: Final = replace(QUICK, depth=1)


class Fortune:
    """One future. The nth draw of a stream is the same in whichever line it comes."""

    def __init__(self, rolls: list[float], others: list[float]) -> None:
        self._rolls, self._others = rolls, others

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        if stream == "dice":
            by_total = sorted(options, key=sum)  # type: ignore[arg-type]
            return by_total[int(self._rolls[draw % len(self._rolls)] * len(options))]
        return options[int(self._others[(draw + len(stream)) % len(self._others)] * len(options))]


def looking_ahead(judge: Judge, lines: list[Line], samples: list[Game]) -> list[Line]:
    """The lines again, best first, with what playing them on has shown."""
    if len(lines) < 2 or lines[0].value > WON - 1:
        return lines
    if not judge.game.main_turns:
        return _through_set_up(judge, lines, samples)
    close: list[Line] = []
    for line in lines:
        is_new = all(line.outcome is not other.outcome or line.moves[0] != other.moves[0] for other in close)
        if is_new and len(close) < _MOST_LINES and line.value > lines[0].value - _CLOSE:
            close.append(line)
    futures: int = judge.style.futures
    if len(close) < 2 or not futures or all(line.moves[0] == close[0].moves[0] for line in close):
        return lines
    fortunes = _fortunes(futures, len(judge.game.players) + 1, Random(judge.game.turn_number))
    first = _played_on(judge, close[0], samples, fortunes)
    likely = chance_of(close[0].value)
    for line in close[1:]:
        # Chances are averaged, and their differences put on the scale of values.
        played = _played_on(judge, line, samples, fortunes)
        gaps = [
            (chance - first[place]) / max(0.02, likely * (1 - likely)) for place, chance in enumerate(played)
        ]
        mean = sum(gaps) / futures
        noise = sum([(gap - mean) ** 2 for gap in gaps]) / (futures - 1) / futures
        trust = _DOUBT**2 / (2 * _DOUBT**2 + noise)
        line.value += trust * (close[0].value + mean - line.value)
    return best_first(lines)


def _fortunes(count: int, rolls: int, rng: Random) -> list[Fortune]:
    """Each roll's outcomes are spread evenly over the futures, so that few of them are enough."""
    columns = [
        rng.sample([(each + rng.random()) / count for each in range(count)], count) for _ in range(rolls + 8)
    ]
    rows = [[column[future] for column in columns] for future in range(count)]
    return [Fortune(row[:rolls], row[rolls:]) for row in rows]


def _played_on(judge: Judge, line: Line, samples: list[Game], fortunes: list[Fortune]) -> list[float]:
    """The seat's chance in each future, once everyone has had another turn."""
    ends: list[Game] = []
    for place, fortune in enumerate(fortunes):
        game = samples[place % len(samples)].copy()
        until = game.main_turns + len(game.players)
        play_moves(game, judge.seat, line.moves, fortune)
        while not game.over and game.main_turns <= until:
            seat, moves = quick_moves(
                game, QUICK if game.active == judge.seat else _HURRIED, 0, judge.network
            )
            play_moves(game, seat, moves, fortune)
        ends.append(game)
    return [each[judge.seat] for each in chances(ends, judge.trades, judge.network)]


def _through_set_up(judge: Judge, lines: list[Line], samples: list[Game]) -> list[Line]:
    # A choice that places nothing, such as a vow's, shows its worth only when it is played out.
    playouts: int = judge.style.playouts or int(judge.game.step == "vow")
    if not playouts:
        return lines
    fortune = Fortune([0.0], [0.0])
    for line in lines:
        ends: list[Game] = []
        for whim in range(playouts):
            game = samples[whim % len(samples)].copy()
            play_moves(game, judge.seat, line.moves, fortune)
            while not game.main_turns and not game.over:
                is_own = game.active == judge.seat
                seat, moves = quick_moves(game, QUICK if is_own else _PLACING, whim, judge.network)
                play_moves(game, seat, moves, fortune)
            ends.append(game)
        played = chances(ends, judge.trades, judge.network)
        value = value_of(sum([each[judge.seat] for each in played]) / playouts)
        line.value += _PLAYED_OUT * (value + judge.mistake(line.outcome.game) - line.value)
    return best_first(lines)
