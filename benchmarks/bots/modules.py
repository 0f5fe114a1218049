"""What makes a module good: the figures of docs/modules.md, with `normal` bots on `base`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import mean, median

from benchmarks.bots.measures import Run
from ostrov import engine
from ostrov.bots import Bot, Level, Memory, decide, play_game
from ostrov.bots.strategist import styled_move
from ostrov.bots.weights import NORMAL
from ostrov.bots.win_rate import WinRate
from ostrov.engine.cards import size
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps

SEATS = 4
GAMES = 400
# A twin that cares this many times as much for its vow gives up anything for it.
OBSESSION = 10.0


@dataclass(frozen=True)
class Played:
    """`winners` go by the order of the bots, and `places` are theirs in the order of play."""

    winners: tuple[int, ...]
    places: tuple[int, ...]
    rounds: int
    dead_end: bool
    floods: int
    lamp: bool
    vows: tuple[tuple[str, bool], ...]


def play(bots: Sequence[Level | Bot], choices: dict[str, object], seed: int, number: int) -> Played:
    seats = len(bots)
    seated = [bots[(seat - number) % seats] for seat in range(seats)]
    match = play_game(seated, built_in().rules(choices), f"{seed}/{number}")
    game = new_game(match.record)
    floods = sum(events.count(engine.WaterChanged("flood")) for _, events in steps(match.record, game))
    end = engine.public_view(game)
    tower, vows = end.modules.lighthouse, end.modules.vows
    return Played(
        winners=tuple((seat - number) % seats for seat in match.winners),
        places=tuple(map(end.turn.order.index, match.winners)),
        rounds=match.rounds,
        dead_end=match.ending != "target",
        floods=floods,
        lamp=bool(tower) and tower.storeys[-1].builder is not None,
        vows=tuple((pledge.vow, pledge.declared) for pledge in vows.pledges) if vows else (),
    )


def caring(module: str, zeal: float) -> Bot:
    """At 0 it never builds a dyke or gives a card, and declares its vow only if that comes true by itself."""
    return partial(styled_move, replace(NORMAL, weights=replace(NORMAL.weights, **{module: zeal})))


def spendthrift(view: engine.View, memory: Memory, rng: Random) -> engine.Move | None:
    """It builds every dyke and gives every card that it can, before anything else."""
    gifts = [move for move in view.legal if isinstance(move, engine.GiveCards)]
    dykes = [move for move in view.legal if isinstance(move, engine.BuildDyke)]
    spending = max(gifts, key=lambda gift: size(gift.cards), default=None) or next(iter(dykes), None)
    return spending or decide("normal", view, memory, rng)


def keeping_any_vow(view: engine.View, memory: Memory, rng: Random) -> engine.Move | None:
    dealt = [move for move in view.legal if isinstance(move, engine.KeepVow)]
    return rng.choice(dealt) if dealt else decide("normal", view, memory, rng)


def twins(module: str, run: Run) -> Iterator[str]:
    spender = caring(module, OBSESSION) if module == "vows" else spendthrift
    for name, twin in (("ignore it", caring(module, 0.0)), ("always spend on it", spender)):
        games = run.play(partial(play, ["normal", twin] * 2, {"modules": [module]}, run.seed), GAMES)
        # A win that the two kinds share counts against the bot.
        rate = WinRate(sum(set(game.winners) <= {0, 2} for game in games), len(games))
        yield f"  two that play it against two that {name}: {rate.wins} of {rate.games}, {rate}"


def _wins_by_place(games: Sequence[Played]) -> list[float]:
    return [100 * mean((place in game.places) / len(game.places) for game in games) for place in range(SEATS)]


def _table(modules: list[str], run: Run, usual: int = GAMES) -> list[Played]:
    return run.play(partial(play, ["normal"] * SEATS, {"modules": modules}, run.seed), usual)


def _length_and_order(games: Sequence[Played]) -> str:
    places = ", ".join(f"{share:.1f}%" for share in _wins_by_place(games))
    return (
        f"{len(games)} games, median {median(game.rounds for game in games):g} rounds, wins by place {places}"
    )


def no_module(run: Run) -> Iterator[str]:
    yield f"no module: {_length_and_order(_table([], run))}"


def floods(run: Run) -> Iterator[str]:
    games = _table(["floods"], run)
    counts = [game.floods for game in games]
    yield f"floods: {_length_and_order(games)}"
    yield f"  {mean(counts):.1f} floods a game, two to four in {mean(2 <= each <= 4 for each in counts):.0%}"
    yield from twins("floods", run)


def lighthouse(run: Run) -> Iterator[str]:
    games = _table(["lighthouse"], run)
    yield f"lighthouse: {_length_and_order(games)}"
    yield f"  the lamp is lit in {WinRate(sum(game.lamp for game in games), len(games))}"
    yield from twins("lighthouse", run)


def dead_ends(run: Run) -> Iterator[str]:
    for level in ("easy", "normal"):
        choices = {"map": "large", "modules": ["lighthouse"]}
        games = run.play(partial(play, [level] * 6, choices, run.seed), GAMES // 2)
        stuck = sum(game.dead_end for game in games)
        yield f"six {level} on large with the lighthouse: {stuck} dead ends in {len(games)} games"


def vows(run: Run) -> Iterator[str]:
    games = _table(["vows"], run)
    yield f"vows: {_length_and_order(games)}"
    yield from _declared(games)
    yield from twins("vows", run)


def each_vow(run: Run) -> Iterator[str]:
    """Left to choose, bots hardly ever keep some of the vows."""
    yield "vows that are kept at random:"
    bots = [keeping_any_vow] * SEATS
    yield from _declared(run.play(partial(play, bots, {"modules": ["vows"]}, run.seed), GAMES))


def _declared(games: Sequence[Played]) -> Iterator[str]:
    fates = Counter(fate for game in games for fate in game.vows)
    for vow in sorted({vow for vow, _ in fates}):
        kept = fates[vow, True] + fates[vow, False]
        yield f"  {vow}: kept {kept} times, declared in {WinRate(fates[vow, True], kept)}"


MEASURES = no_module, floods, lighthouse, dead_ends, vows, each_vow


def every_line(run: Run) -> Iterator[str]:
    for measure in MEASURES:
        yield from measure(run)
