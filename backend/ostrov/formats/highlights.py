"""The two or three things that made a game.

Each candidate is a true statement with a figure. Its weight is that figure over a remarkable one.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Final, Literal, TypeVar

from .. import engine
from ..engine.board import pips
from ..engine.cards import size
from ..engine.events import Award

Kind = Literal[
    "comeback",
    "led",
    "sprint",
    "longest_road",
    "largest_army",
    "monopoly",
    "robbed",
    "blocked",
    "sevens",
    "floods",
    "partners",
    "harvest",
    "lucky",
    "unlucky",
    "hot_number",
    "cold_number",
]

Key = TypeVar("Key")

_FEWEST: Final = 2
_MOST: Final = 3

# For each kind: its subject, of which a game gets one highlight at most; the least figure that may be
# mentioned; and the figure that is remarkable.
_SCALES: Final[Mapping[Kind, tuple[str, float, float]]] = {
    "comeback": ("race", 3, 2),
    "led": ("race", 5, 10),
    "sprint": ("race", 3, 3),
    "longest_road": ("awards", 1, 1.5),
    "largest_army": ("awards", 1, 1.5),
    "monopoly": ("monopoly", 4, 6),
    "robbed": ("robber", 2, 8),
    "blocked": ("robber", 3, 8),
    "sevens": ("losses", 4, 12),
    "floods": ("losses", 3, 7),
    "partners": ("trade", 2, 6),
    "harvest": ("luck", 1, 200),
    "lucky": ("luck", 4, 14),
    "unlucky": ("luck", 4, 14),
    # These two are in standard deviations.
    "hot_number": ("dice", 1, 2.2),
    "cold_number": ("dice", 1, 2),
}


@dataclass(frozen=True, slots=True)
class Highlight:
    """What `seats` did or suffered, with its figure in `count`.

    A comeback's `seats` are the winner and whom they trailed, and `round` is when. `usual` is what average
    dice would have given, and `number` the total that they gave too often or too seldom.
    """

    kind: Kind
    seats: tuple[int, ...]
    count: int
    round: int | None = None
    usual: int | None = None
    number: int | None = None
    resource: engine.Resource | None = None


def highlights(
    game: engine.Game,
    events: Sequence[engine.Event],
    points: Sequence[Sequence[int]],
    harvests: Sequence[tuple[int, float]],
) -> tuple[Highlight, ...]:
    """The weightiest first. A seat has `points` after each round, and a harvest as rolled and expected."""
    candidates = [
        *((each, each.count) for each in (*_race(game.winners, points), *_deeds(events))),
        *_luck(harvests),
        *_dice(game.rolls),
    ]
    weighed = [
        (figure / _SCALES[each.kind][2], each)
        for each, figure in candidates
        if figure >= _SCALES[each.kind][1]
    ]
    chosen: dict[str, Highlight] = {}
    for weight, each in sorted(weighed, key=lambda pair: -pair[0]):
        if len(chosen) < (_MOST if weight >= 1 else _FEWEST):
            chosen.setdefault(_SCALES[each.kind][0], each)
    return tuple(chosen.values())


def _race(winners: Sequence[int], points: Sequence[Sequence[int]]) -> Iterator[Highlight]:
    rounds = list(zip(*points, strict=True))
    if len(winners) != 1 or len(rounds) < 2:
        return
    (winner,) = winners
    rivals = [seat for seat in range(len(points)) if seat != winner]
    behind, when, leader = max(
        (scores[rival] - scores[winner], number, rival)
        for number, scores in enumerate(rounds[:-1])
        for rival in rivals
    )
    yield Highlight("comeback", (winner, leader), behind, round=when)
    yield Highlight("sprint", (winner,), rounds[-1][winner] - rounds[-2][winner])
    last_level = max(
        (
            number
            for number, scores in enumerate(rounds)
            if max(scores[seat] for seat in rivals) >= scores[winner]
        ),
        default=0,
    )
    yield Highlight("led", (winner,), len(rounds) - 1 - last_level, round=last_level + 1)


def _deeds(events: Sequence[engine.Event]) -> Iterator[Highlight]:
    suffered: dict[Kind, Counter[int]] = {
        kind: Counter() for kind in ("robbed", "blocked", "sevens", "floods")
    }
    takeovers: Counter[Award] = Counter()
    holders: dict[Award, int | None] = {}
    trades: Counter[tuple[int, ...]] = Counter()
    for event in events:
        match event:
            case engine.Blocked():
                suffered["blocked"].update(event.seats)
            case engine.Stolen():
                suffered["robbed"][event.victim] += 1
            case engine.Discarded():
                suffered["sevens"][event.seat] += size(event.cards)
            case engine.WashedAway():
                suffered["floods"][event.seat] += size(event.cards)
            case engine.Monopolised():
                yield Highlight("monopoly", (event.seat,), sum(event.taken), resource=event.resource)
            case engine.Traded():
                trades[tuple(sorted((event.seat, event.partner)))] += 1
            case engine.AwardMoved():
                takeovers[event.award] += None not in (event.seat, event.previous)
                holders[event.award] = event.seat
    for kind, counts in suffered.items():
        for seat in _sole_most(counts):
            yield Highlight(kind, (seat,), counts[seat])
    for pair in _sole_most(trades):
        yield Highlight("partners", pair, trades[pair])
    for award, holder in holders.items():
        if holder is not None:
            yield Highlight(award, (holder,), takeovers[award])


def _luck(harvests: Sequence[tuple[int, float]]) -> Iterator[tuple[Highlight, float]]:
    for seat, (received, expected) in enumerate(harvests):
        kind: Kind = "lucky" if received > expected else "unlucky"
        yield Highlight(kind, (seat,), received, usual=round(expected)), abs(received - expected)
    cards = Counter({seat: received for seat, (received, _) in enumerate(harvests)})
    for seat in _sole_most(cards):
        yield Highlight("harvest", (seat,), cards[seat]), cards[seat]


def _dice(rolls: Sequence[int]) -> Iterator[tuple[Highlight, float]]:
    for number, count in enumerate(rolls, 2):
        chance = pips(number) / 36
        usual = sum(rolls) * chance
        if round(usual) > 0:
            kind: Kind = "hot_number" if count > usual else "cold_number"
            surprise = abs(count - usual) / sqrt(usual * (1 - chance))
            yield Highlight(kind, (), count, usual=round(usual), number=number), surprise


def _sole_most(counts: Counter[Key]) -> list[Key]:
    """Nothing in a tie, where "the most" would be untrue."""
    leaders = [key for key, count in counts.items() if count == max(counts.values())]
    return leaders if len(leaders) == 1 else []
