"""Games on any map, with any options and any levels, in which every bot's manners are watched."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from ostrov import engine
from ostrov.bots import LEVELS, Level, Memory, decide, play_game
from ostrov.bots.arena.match import Ending
from ostrov.bots.arena.tables import any_options
from ostrov.bots.knowledge.standing import is_about_to_win
from ostrov.bots.levels.manners import OFFERS_A_TURN
from ostrov.formats import built_in, dump_record, read_record, replay

MAPS = tuple(built_in().maps)
MODULE_SETS = [
    list(names)
    for count in range(len(engine.OPTIONAL_MODULES) + 1)
    for names in combinations(engine.OPTIONAL_MODULES, count)
]
# Most games are short, so that more of the time goes to new settings.
TARGETS = (3, 4, 5, 6, 6, 7, 7, 8, 8, 10, 10, 14, 20)
# A master thinks much longer than the others, so it takes fewer of the seats.
MASTERS_SHARE = 0.25


@dataclass(frozen=True)
class Outing:
    """`waits` counts the moves that each level made in each step, or in each turn between turns."""

    ending: Ending
    moves: int
    waits: Counter[tuple[Level, str]]


class Chaperone:
    """Plays one seat at a level, and raises AssertionError at a move that is bad manners."""

    def __init__(self, level: Level, waits: Counter[tuple[Level, str]]) -> None:
        self._level, self._waits = level, waits
        self._offers_by_turn: Counter[int] = Counter()
        self._refused: dict[int, tuple[int, engine.Offer]] = {}

    def __call__(self, view: engine.View, memory: Memory, rng: Random) -> engine.Move | None:
        for offer in view.offers:
            if offer.seat == view.seat and offer.declined:
                self._refused[offer.id] = view.turn.number, offer
        move = decide(self._level, view, memory, rng)
        if move is not None:
            between_turns = view.turn.kind in ("special_build", "paired")
            self._waits[self._level, view.turn.kind if between_turns else view.turn.step] += 1
            self._check(view, move)
        return move

    def _check(self, view: engine.View, move: engine.Move) -> None:
        offers = {offer.id: offer for offer in view.offers}
        match move:
            case engine.MakeOffer():
                partners = move.to
            case engine.CounterOffer() | engine.AcceptOffer():
                partners = (offers[move.offer].seat,)
            case engine.CloseTrade():
                partners = (move.partner,)
            case _:
                return
        assert view.turn.seat in (view.seat, *partners), "a side deal"
        assert self._level == "random" or not any(is_about_to_win(view, seat) for seat in partners), "feeding"
        if isinstance(move, engine.MakeOffer | engine.CounterOffer):
            self._offers_by_turn[view.turn.number] += 1
            assert self._offers_by_turn[view.turn.number] <= OFFERS_A_TURN, "too many offers"
            for turn, refused in self._refused.values():
                self._check_follows(move, partners, refused, same_turn=turn == view.turn.number)

    def _check_follows(
        self,
        move: engine.MakeOffer | engine.CounterOffer,
        partners: tuple[int, ...],
        refused: engine.Offer,
        *,
        same_turn: bool,
    ) -> None:
        give, get, gave, asked = map(Counter, (move.give, move.get, refused.give, refused.get))
        asks_a_refuser = not set(partners).isdisjoint(refused.declined)
        assert not (asks_a_refuser and give <= gave and get >= asked), "a refused offer, or a worse one"
        is_stingier = give.total() * asked.total() < gave.total() * get.total()
        assert not (same_turn and is_stingier), "fewer cards than were just refused"


def any_table(rng: Random, number: int, targets: Sequence[int] = TARGETS) -> tuple[engine.Rules, int]:
    """Rules and a number of seats. Games in a row go through every map with every set of modules."""
    plan = built_in().plan(MAPS[number % len(MAPS)])
    modules = MODULE_SETS[(number % len(MAPS) + number // len(MAPS)) % len(MODULE_SETS)]
    choices = {**any_options(rng), "map": plan.name, "modules": modules, "target": rng.choice(targets)}
    return built_in().rules(choices), rng.randint(plan.min_seats, plan.max_seats)


def outing(seed: int, number: int) -> Outing:
    """An illegal move raises IllegalMove, and a bot that leaves the game waiting raises ValueError."""
    rng = Random(f"mixed {seed}/{number}")
    rules, seats = any_table(rng, number)
    levels = rng.choices(LEVELS, [MASTERS_SHARE if level == "master" else 1 for level in LEVELS], k=seats)
    waits: Counter[tuple[Level, str]] = Counter()
    try:
        match = play_game([Chaperone(level, waits) for level in levels], rules, f"mixed {seed}/{number}")
        replayed = replay(read_record(json.dumps(dump_record(match.record)).encode()))
        assert (replayed.rules, replayed.winners) == (rules, match.winners), "the record replays otherwise"
    except Exception as error:
        error.add_note(f"In game {number} of seed {seed}: {levels}, {rules}")
        raise
    return Outing(match.ending, len(match.record.moves), waits)
