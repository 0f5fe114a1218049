"""One function for each figure in docs/bots.md. Each takes a run, and returns a line for each result."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from benchmarks.bots import release
from benchmarks.bots.mixed import MAPS, outing
from ostrov.bots import Bot, Level, Memory, decide, play_game
from ostrov.bots.arena.series import Series, in_parallel
from ostrov.bots.arena.win_rate import WinRate
from ostrov.bots.knowledge.spread import forget_surveys
from ostrov.bots.levels import styled_move
from ostrov.bots.levels.styles import HARD, MASTER
from ostrov.engine import OPTIONAL_MODULES, BuildShip, Move, View, public_view
from ostrov.formats import built_in, dump_record, read_record, replay

Answer = TypeVar("Answer")

WITHOUT_TRADE = {
    level: partial(styled_move, replace(style, generosity=0))
    for level, style in (("hard", HARD), ("master", MASTER))
}


@dataclass(frozen=True)
class Run:
    """`games` overrides a measure's usual number. The trainer never sees a seed that is a number."""

    seed: int
    games: int | None
    jobs: int | None
    release: Path | None = None

    def play(self, game: Callable[[int], Answer], usual: int) -> list[Answer]:
        games, terminal = self.games or usual, Console(stderr=True)
        answers = in_parallel(game, range(games), self.jobs)
        # No refreshing thread: the pool may fork.
        quiet = not terminal.is_terminal
        return list(track(answers, "Playing", games, False, console=terminal, transient=True, disable=quiet))

    def rates(self, bots: Sequence[Level | Bot], **choices: object) -> list[WinRate]:
        results = self.play(Series(bots, built_in().rules(choices), self.seed).play, 400)
        return [
            WinRate(sum(bot in each.winners for each in results), len(results)) for bot in range(len(bots))
        ]


def against_level(level: Level, below: Level, run: Run, **choices: object) -> Iterator[str]:
    rate = run.rates([level, below, below, below], **choices)[0]
    yield f"{level} against three {below} {choices}: {rate.wins} of {rate.games}, {rate}"


def against_release(run: Run, **choices: object) -> Iterator[str]:
    duels = run.play(
        partial(release.duel, partial(decide, "master"), "master", run.release, choices, run.seed), 400
    )
    rate = WinRate(sum(duels), len(duels))
    yield f"master against three of the release's {choices}: {rate.wins} of {rate.games}, {rate}"


def looking_ahead(run: Run) -> Iterator[str]:
    """Two of each at a table, so an equal wins half of the games."""
    blind = partial(styled_move, replace(MASTER, futures=0))
    first, _, second, _ = run.rates(["master", blind] * 2)
    rate = WinRate(first.wins + second.wins, first.games)
    yield f"two masters against two that do not look past their turn: {rate.wins} of {rate.games}, {rate}"


def against_catanatron(level: Level, rival: str, usual: int, run: Run) -> Iterator[str]:
    from benchmarks.bots.bridge import duel

    duels = run.play(partial(duel, WITHOUT_TRADE[level], rival, run.seed), usual)
    played = [each for each in duels if each]
    rate = WinRate(sum(each.won for each in played), len(played))
    yield f"{level} against three {rival}: {rate.wins} of {rate.games}, {rate}"
    corrected = sum(each.road_corrected for each in played)
    yield f"  {duels.count(None)} games set aside; Catanatron's Longest Road was put right in {corrected}"


def trading(run: Run) -> Iterator[str]:
    trader, twin, *_ = run.rates(["hard", WITHOUT_TRADE["hard"], "normal", "normal"])
    yield f"at one table with two normal, hard won {trader.wins} of {trader.games}, {trader}"
    yield f"  and its twin that never trades {twin.wins}, {twin}"


def _think_times(level: Level, map_name: str, seed: int, number: int) -> list[float]:
    seconds = []

    def timed(view: View, memory: Memory, rng: Random) -> Move | None:
        # As in a busy pool, where the last decision was another table's.
        forget_surveys()
        began = time.process_time()
        move = decide(level, view, memory, rng)
        if move is not None and len(view.legal) > 1:
            seconds.append(time.process_time() - began)
        return move

    seats = built_in().plan(map_name).max_seats
    rules = built_in().rules({"map": map_name, "modules": list(OPTIONAL_MODULES) if number % 2 else []})
    play_game([timed, *["easy"] * (seats - 1)], rules, f"{seed}/{number}")
    return seconds


def thinking(level: Level, run: Run) -> Iterator[str]:
    """One seat at a full table of `easy` on each map, in every other game with all the modules."""
    for name in MAPS:
        times = [
            1000 * each
            for game in run.play(partial(_think_times, level, name, run.seed), 10)
            for each in game
        ]
        yield f"{name}: {mean(times):.1f} ms on average, {max(times):.0f} at worst, {len(times):,} choices"


def mixed(run: Run) -> Iterator[str]:
    outings = run.play(partial(outing, run.seed), 2000)
    endings = Counter(each.ending for each in outings)
    moves = sum(each.moves for each in outings)
    yield f"{len(outings):,} mixed games and {moves:,} moves, all legal and replayed"
    yield f"  endings: {dict(endings)}"
    waits = sum((each.waits for each in outings), Counter())
    yield f"  {len(waits)} pairs of a level and a wait, the rarest: {waits.most_common()[-1]}"


def easy_game(map_name: str, seed: int, number: int) -> dict[str, int]:
    """A full table of `easy`, whose record must replay to the same end."""
    seats = built_in().plan(map_name).max_seats
    match = play_game(["easy"] * seats, built_in().rules({"map": map_name}), f"{seed}/{number}")
    game = replay(read_record(json.dumps(dump_record(match.record)).encode()))
    assert game.winners == match.winners
    return {
        match.ending: 1,
        "rounds": match.rounds,
        "ships": sum(isinstance(played.move, BuildShip) for played in match.record.moves),
        "islands": sum(player.island_points for player in public_view(game).players) // 2,
    }


def maps(run: Run) -> Iterator[str]:
    for name in MAPS:
        games = run.play(partial(easy_game, name, run.seed), 200)
        endings = {
            ending: sum(ending in game for game in games) for ending in ("target", "dead_end", "given_up")
        }
        medians = {key: median(game[key] for game in games) for key in ("rounds", "ships", "islands")}
        yield f"{name}: {len(games)} games replayed, endings {endings}, medians {medians}"
