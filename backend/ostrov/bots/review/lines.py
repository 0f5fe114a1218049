"""Playing a line of moves, and playing on from it over dice that another line can share."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, NamedTuple
from zlib import crc32

from ...engine import AcceptOffer, CloseTrade, Event, Game, play, waiting_on
from ...engine.simulation import Option
from . import adviser
from .report import Line

# The seat has had two more turns by then, so cards that were saved have been spent.
_ROUNDS: Final = 2
# At a large table that would take too long, and one more turn must do.
_MOST_TURNS: Final = 8


class SameDice:
    """The tenth roll is the same whatever was drawn from the deck or stolen before it."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._streams: dict[str, tuple[Random, dict[int, float]]] = {}

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        if stream not in self._streams:
            self._streams[stream] = Random(f"{self._seed}:{stream}"), {}
        rng, drawn = self._streams[stream]
        if draw not in drawn:
            drawn[draw] = rng.random()
        return options[int(drawn[draw] * len(options))]


class Played(NamedTuple):
    game: Game
    events: list[Event]


def follow(start: Game, seat: int, line: Line, dice: SameDice) -> Played:
    """Raises `IllegalMove`. Rivals answer what the line asks of them, and close a trade that it accepts."""
    game, events = start.copy(), list[Event]()
    for move in line:
        if game.over:
            break
        events += play(game, seat, move, dice)
        if isinstance(move, AcceptOffer) and seat != game.active:
            events += play(game, game.active, CloseTrade(move.offer, seat), dice)
        while game.step == "thanks" and seat not in waiting_on(game):
            adviser.play_quickly(game, dice)
    return Played(game, events)


class Margin(NamedTuple):
    """How much more chance one line left than another, on average, and the standard error of that."""

    mean: float
    error: float


class Trial:
    """Lines from one position. In each run they share the dice, and one guess at what the seat cannot see."""

    def __init__(self, position: adviser.Position, seed: str = "") -> None:
        self._position, self._seed = position, f"{seed}:{position.game.turn_number}"
        self._worlds: list[Game] = []
        self._ends: dict[tuple[Line, int], list[float]] = {}

    def world(self, run: int) -> Game:
        while len(self._worlds) <= run:
            self._worlds.append(adviser.imagined(self._position, Random(f"{self._seed}:{len(self._worlds)}")))
        return self._worlds[run]

    def played(self, line: Line, run: int = 0) -> Played:
        return follow(self.world(run), self._position.seat, line, SameDice(f"{self._seed}:{run}"))

    def glance(self, one: Line, other: Line, runs: int) -> Margin:
        """Only as far as the next roll."""
        return self._margin(one, other, runs, turns=1)

    def margin(self, one: Line, other: Line, runs: int, turns: int | None = None) -> Margin:
        seats = len(self._position.view.players)
        return self._margin(one, other, runs, turns or 1 + min(_ROUNDS * seats, _MOST_TURNS))

    def _margin(self, one: Line, other: Line, runs: int, turns: int) -> Margin:
        ends = (self._chances(line, runs, turns) for line in (one, other))
        leads = [first - second for first, second in zip(*ends, strict=True)]
        return Margin(fmean(leads), stdev(leads) / sqrt(runs))

    def _chances(self, line: Line, runs: int, turns: int) -> list[float]:
        known = self._ends.setdefault((line, turns), [])
        games = [self._played_on(line, run, turns) for run in range(len(known), runs)]
        known += [each[self._position.seat] for each in adviser.chances(games)]
        return known[:runs]

    def _played_on(self, line: Line, run: int, turns: int) -> Game:
        game, dice = self.played(line, run).game, SameDice(f"{self._seed}:{run}:on")
        last, whim = self.world(run).main_turns + turns, crc32(f"{self._seed}:{run}".encode())
        while not game.over and game.main_turns < last:
            adviser.play_quickly(game, dice, whim)
        return game
