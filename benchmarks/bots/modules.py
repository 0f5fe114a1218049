"""What makes a module good: the figures of docs/modules.md, with four seats on `base`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from statistics import mean, median

from benchmarks.bots.measures import Run
from ostrov import engine
from ostrov.bots import Bot, Level, Memory, decide, play_game
from ostrov.bots.arena.win_rate import WinRate
from ostrov.bots.evaluation.network import NETWORK, Network
from ostrov.bots.training.course import margin
from ostrov.bots.training.self_play import SelfPlay, Setting
from ostrov.engine.cards import size
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps

SEATS = 4
GAMES = 400
# The input that sways a twin, and its weight: the dykes built, whether it has given, the vow's promise.
SWAYS = {
    ("floods", "never"): (3, -30.0),
    ("lighthouse", "never"): (6, -10.0),
    ("vows", "never"): (0, 0.0),
    ("vows", "always"): (0, 5.0),
}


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


@cache
def swayed(module: str, choice: str) -> Network:
    """The network, but for what one of the module's inputs adds straight to a seat's strength."""
    row, weight = SWAYS[module, choice]
    weights = {name: each.copy() for name, each in NETWORK.weights.items()}
    if module == "vows":
        weights[module][:] = 0
    weights[module][row, -1] = weight
    return Network(weights)


class WithSpendthrifts(SelfPlay):
    """These seats build every dyke and give every card that they can, before anything else."""

    spendthrifts: Sequence[int] = ()

    def moves_of(self, seat: int) -> tuple[engine.Move, ...]:
        legal = engine.legal_moves(self.game, seat) if seat in self.spendthrifts else []
        gifts = [move for move in legal if isinstance(move, engine.GiveCards)]
        dykes = [move for move in legal if isinstance(move, engine.BuildDyke)]
        spending = max(gifts, key=lambda gift: size(gift.cards), default=None) or next(iter(dykes), None)
        return (spending,) if spending else super().moves_of(seat)


def both_ways(module: str, choice: str, seed: int, number: int) -> float:
    """One board and its dice, played twice with the seats swapped: the share of those who choose freely."""
    rules, name, share = built_in().rules({"modules": [module], "undo": False}), f"{seed}/{number}", 0.0
    setting = Setting(rules, built_in().lay(rules, Random(name)), SEATS, trades=True, called_at=0)
    is_swayed = (module, choice) in SWAYS
    twin = swayed(module, choice) if is_swayed else NETWORK
    for first in (0, 1):
        networks = [NETWORK if seat % 2 == first else twin for seat in range(SEATS)]
        game = WithSpendthrifts(setting, networks, NETWORK, name, mistakes=0.0)
        game.spendthrifts = () if is_swayed else range(1 - first, SEATS, 2)
        share += game.play().scores[first::2].sum() / 2
    return share


def keeping_any_vow(view: engine.View, memory: Memory, rng: Random) -> engine.Move | None:
    dealt = [move for move in view.legal if isinstance(move, engine.KeepVow)]
    return rng.choice(dealt) if dealt else decide("normal", view, memory, rng)


def choices(module: str, run: Run) -> Iterator[str]:
    """As the trainer plays, with the luck of the dice taken out. `--games` counts pairs of games."""
    for choice in ("never", "always"):
        shares = run.play(partial(both_ways, module, choice, run.seed), GAMES // 2)
        won = f"{mean(shares):.1%} ± {margin(shares):.1%} of {2 * len(shares)} games"
        yield f"{module}: two that choose won {won} against two that {choice} spend on it"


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


def lighthouse(run: Run) -> Iterator[str]:
    games = _table(["lighthouse"], run)
    yield f"lighthouse: {_length_and_order(games)}"
    yield f"  the lamp is lit in {WinRate(sum(game.lamp for game in games), len(games))}"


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
    for module in engine.OPTIONAL_MODULES:
        yield from choices(module, run)
