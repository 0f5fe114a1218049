"""No missed win: in late positions, an exhaustive search of the turn against what the bots do."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement
from random import Random

from benchmarks.bots.measures import Run
from benchmarks.bots.mixed import any_table
from ostrov import engine
from ostrov.bots import Level, Memory, decide, hint, play_game
from ostrov.engine.cards import holds, one_by_one
from ostrov.engine.counts import as_counts
from ostrov.engine.moves import Raid
from ostrov.engine.templates import PickTemplate
from ostrov.formats.records import new_game, steps

# The exhaustive search gives up beyond this many positions, and such a turn is counted apart.
MOST_POSITIONS = 3000
POSITIONS_A_GAME = 12
LEVELS: tuple[Level, ...] = ("normal", "hard", "master")
_NO_HELP = {"roll", "end_turn", "undo", "offer", "ask_special_build"}


class TooLarge(Exception):
    pass


def can_win(game: engine.Game, seat: int, seen: set[object]) -> bool:
    """Every order of every legal move, in the real game. A stolen card or an unknown one is luck."""
    if game.over:
        return seat in game.winners
    chance, player = engine.RandomChance(Random(0)), game.players[seat]
    if seat not in (waiting := engine.waiting_on(game)):
        engine.play(game, waiting[0], engine.fallback_move(game, waiting[0]), chance)
        return can_win(game, seat, seen)
    key = (*player.hand.values(), player.roads, player.buildings, player.cities, player.cards, player.points)
    key += (game.awaited, *game.module_states.values())
    if key in seen:
        return False
    if len(seen) >= MOST_POSITIONS:
        raise TooLarge
    seen.add(key)
    for move in _sure_moves(game, seat):
        after = game.copy()
        engine.apply(after, seat, type(move)(move.to) if isinstance(move, Raid) else move, chance)
        if can_win(after, seat, seen):
            return True
    return False


def _sure_moves(game: engine.Game, seat: int) -> Iterator[engine.Move]:
    unseen = one_by_one(game.deck)
    unseen += [card for other, player in enumerate(game.players) if other != seat for card in player.cards]
    for legal in engine.legal_moves(game, seat):
        if isinstance(legal, engine.DiscoveriesTemplate | PickTemplate):
            make = legal.taking if isinstance(legal, PickTemplate) else engine.PlayDiscoveries
            takes = map(Counter, combinations_with_replacement(engine.RESOURCES, legal.count))
            yield from (make(take) for take in takes if holds(game.bank, take))
        elif legal.do not in _NO_HELP and (legal.do != "buy_card" or set(unseen) == {"victory_point"}):
            yield legal


def takes_the_win(level: Level, game: engine.Game, seat: int) -> bool:
    """With every move hinted as the way to win."""
    game, memory, chance = game.copy(), Memory(seat), engine.RandomChance(Random(1))
    while not game.over:
        mover = engine.waiting_on(game)[0]
        move = engine.fallback_move(game, mover)
        if mover == seat:
            view = engine.view(game, seat)
            move = decide(level, view, memory, Random(0))
            if hint(view, memory).reason != "wins_game" or move.do in _NO_HELP:
                return False
        engine.play(game, mover, move, chance)
    return seat in game.winners


def late_positions(seed: int, number: int) -> Iterator[engine.Game]:
    """From a game's last turns. Some get more cards, and the target is put one to four points away."""
    rng = Random(f"wins {seed}/{number}")
    rules, seats = any_table(rng, number, targets=(10, 12))
    record = play_game(["easy"] * seats, rules, f"wins {seed}/{number}").record
    game = new_game(record)
    turns = [
        game.copy()
        for _ in steps(record, game)
        if game.step in ("act", "roll") and not game.turn.only_building and game.main_turns > 6 * seats
    ][-150:]
    for late in rng.sample(turns, min(POSITIONS_A_GAME, len(turns))):
        seat, player = late.active, late.players[late.active]
        pile = one_by_one(late.bank)
        late.take(seat, as_counts(Counter(rng.sample(pile, min(len(pile), rng.randrange(6))))))
        if rng.random() < 0.3 and (deck := one_by_one(late.deck)):
            late.deck[card := rng.choice(deck)] -= 1
            player.take_card(card)
        target = player.points + rng.choice((1, 2, 2, 3, 3, 4))
        late.rules = replace(late.rules, target=target, win_when="own_turn", undo=False)
        late.way_back = None
        yield late


def tally(seed: int, number: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for game in late_positions(seed, number):
        try:
            is_won = can_win(game.copy(), game.active, set())
        except TooLarge:
            counts["too large"] += 1
            continue
        counts["won" if is_won else "not won"] += 1
        counts["missed"] += is_won and not all(takes_the_win(level, game, game.active) for level in LEVELS)
    return counts


def missed_wins(run: Run) -> Iterator[str]:
    counts = sum(run.play(partial(tally, run.seed), 300), Counter())
    searched = counts["won"] + counts["not won"]
    yield f"{searched:,} late positions searched to the end, and {counts['too large']} too large for that"
    yield f"  {counts['won']:,} had a sure win, and {counts['missed']} of those were missed"
