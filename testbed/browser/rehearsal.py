"""Games played ahead in the engine, to find the moves that lead to the position a test needs."""

import asyncio
import math
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count
from random import Random

from websockets.exceptions import ConnectionClosed

from ostrov import engine
from ostrov.engine import RandomChance
from ostrov.formats import PlayedMove, built_in, dump_played
from ostrov.store import Entry, LostRace, Store, Write
from ostrov.tables.features.planning import Planned
from ostrov.tables.model.facts import Moved
from ostrov.tables.protocol.journal import blank_state, dump_facts, replay
from testbed.random_play import some_of

# The kinds of move that a seat makes when it can, the most wanted first.
SPENDER = (
    *("discard", "pick_gold", "play_knight", "roll", "move_pirate", "move_robber"),
    *("build_city", "build_settlement", "move_ship", "build_ship", "build_road", "buy_card"),
    *("play_road_building", "play_discoveries", "play_monopoly", "trade_bank", "end_turn"),
)
SAVER = (
    *("discard", "pick_gold", "roll", "move_robber", "move_pirate"),
    *("end_turn", "build_settlement", "build_road"),
)
STOCKIST = ("discard", "pick_gold", "roll", "move_robber", "trade_bank", *SAVER)
COLLECTOR = ("discard", "pick_gold", "roll", "move_robber", "buy_card", "trade_bank", *SAVER)

_ATTEMPTS = 400
_LONGEST = 2500
_MOST_POSITIONS = 60_000


class NoSevens(RandomChance):
    """Lets hands grow."""

    def pick(self, stream, draw, options):
        return super().pick(stream, draw, [each for each in options if stream != "dice" or sum(each) != 7])


class Loaded(RandomChance):
    """Dice that always give this total."""

    def __init__(self, total, rng):
        super().__init__(rng)
        self.total = total

    def pick(self, stream, draw, options):
        wanted = [each for each in options if stream != "dice" or sum(each) == self.total]
        return super().pick(stream, draw, wanted)


@cache
def _point(place):
    q, r, *side = place.split(",")
    east, south = {"N": (0, -1), "S": (0, 1), "NE": (0.43, -0.75), "NW": (-0.43, -0.75), "W": (-0.87, 0)}.get(
        "".join(side), (0, 0)
    )
    return math.sqrt(3) * (int(q) + int(r) / 2) + east, 1.5 * int(r) + south


def _worth(board, place):
    """Good numbers close by and, where there is gold, a short way to it."""
    near = [(math.dist(_point(place), _point(each.at)), each) for each in board.hexes]
    pips = sum(6 - abs(7 - each.token) for far, each in near if far < 1.1 and each.token)
    return pips - 3 * min((far for far, each in near if each.terrain == "gold"), default=0)


def choose(game, seat, rng, tastes=SPENDER):
    """A plain move, good enough to get a game on."""
    view = engine.view(game, seat)
    for kind in tastes:
        moves = [move for move in view.legal if move.do == kind]
        if kind == "trade_bank":
            moves = [move for move in moves if not any(view.hand[wanted] for wanted in move.get)]
        if kind in ("build_road", "build_ship") and view.turn.step == "act":
            has_site = (
                next(tag for tag in view.advice.prices if tag.item == "settlement").why_not != "no_site"
            )
            moves = [] if has_site and rng.random() < 0.8 else moves
        if not moves:
            continue
        if kind == "discard":
            return engine.Discard(some_of(view.hand, moves[0].count, rng))
        if kind in ("pick_gold", "play_discoveries"):
            take = some_of(view.bank.resources, moves[0].count, rng)
            return engine.PickGold(take) if kind == "pick_gold" else engine.PlayDiscoveries(take)
        if kind.startswith("build") or kind == "move_ship":
            sample = rng.sample(moves, min(len(moves), 8))
            return max(sample, key=lambda move: _worth(view.board, getattr(move, "to", move.at)))
        return rng.choice(moves)
    return engine.fallback_move(game, seat)


def by_taste(*tastes):
    """A director under whom each seat plays to its own tastes, and any further seat to the last."""

    def direct(game, rng):
        seat = rng.choice(engine.waiting_on(game))
        return [(seat, choose(game, seat, rng, tastes[min(seat, len(tastes) - 1)]))]

    return direct


def _takes(start, direct, chance_for, until):
    """Attempts at a game from `start`: the moves of each one that came to what was looked for."""
    for attempt in range(_ATTEMPTS):
        game, rng, played = start.copy(), Random(attempt), []
        chance = chance_for(rng)
        while not until(game, played) and not game.over and len(played) < _LONGEST:
            for seat, move in direct(game, rng):
                engine.play(game, seat, move, chance)
                played.append(PlayedMove(seat, move, game.last_draws, engine.checksum(game)))
        if until(game, played):
            yield played


def _with_store(table, work):
    async def run():
        store = await Store.open(table.server.database_url)
        try:
            entries = await store.load(table.code)
            state = blank_state(entries[0])
            list(replay(state, entries))
            return await work(store, state)
        finally:
            await store.close()

    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


def _append(table, facts_for):
    """Write facts straight into the table's journal."""

    async def append(store, state):
        numbered = enumerate(facts_for(state), state.seq + 1)
        if entries := [Entry(seq, dump_facts([fact]), at=time.time()) for seq, fact in numbered]:
            await store.append(Write(table.code, entries))

    while True:
        with suppress(LostRace):
            return _with_store(table, append)


def begin(table):
    """Start the game on the same map in every run, so that its rehearsals are the same too."""

    def lay(state):
        return [Planned(replace(state.plan, board=built_in().lay(state.plan.rules, Random(1))))]

    _append(table, lay)
    return table.start()


def stage(table, until, direct=by_taste(SPENDER), chance=RandomChance):  # noqa: B008
    """Bring a started table to a position where `until(seat 0's view, game)` holds, and return that view.

    The moves are all legal, but their dice are chosen here, so they go straight into the journal.
    """

    def moves_from(state):
        positions = count()

        def is_there(game, _):
            assert next(positions) < _MOST_POSITIONS, "no rehearsal came to that position"
            return until(engine.view(game, 0), game)

        played = next(_takes(state.game, direct, chance, is_there), None)
        assert played is not None, "no rehearsal came to that position"
        return [Moved(each.seat, each.move, "person", each.draws, each.checksum) for each in played]

    _append(table, moves_from)
    # The server finds the new entries when it next writes one. So many at once may overflow the socket.
    with suppress(ConnectionClosed):
        table.do(0, "react", reaction="clap")
    return table.view(0)


def roll(table, total):
    """The seat whose turn it is rolls this total, and the browsers at the table see it happen."""
    return stage(
        table,
        lambda view, _: view.turn.rolled,
        lambda game, _: [(game.active, engine.Roll())],
        partial(Loaded, total),
    )


def stage_roll(table, wanted, direct=by_taste(SPENDER), chance=RandomChance):  # noqa: B008
    """Bring seat 0 to a roll for which some total gives events that are `wanted`. Returns that total."""
    totals = []

    def is_ripe(view, game):
        if view.turn.step != "roll" or not able(view, "roll"):
            return False
        outcomes = {
            total: engine.play(game.copy(), 0, engine.Roll(), Loaded(total, Random(0)))
            for total in range(2, 13)
        }
        totals[:] = [total for total, events in outcomes.items() if wanted(events)]
        return bool(totals)

    stage(table, is_ripe, direct, chance)
    return totals[0]


def script(table, direct, wanted=lambda moves: True, best_of=1):
    """Moves that play the table's game to its end with the dice that its seed will really give."""

    async def find(_, state):
        found = []
        for played in _takes(
            state.game, direct, lambda _: state.club.seed.chance(), lambda game, _: game.over
        ):
            moves = [dump_played(each) for each in played]
            found += [moves] if wanted(moves) else []
            if len(found) == best_of:
                break
        assert found, "no rehearsal had what the test wants"
        return min(found, key=len)

    return _with_store(table, find)


def winner_at(table):
    """By the stored game. It need not be who moved last: a seat can win as its turn begins."""

    async def read(_, state):
        (winner,) = state.game.winners
        return winner

    return _with_store(table, read)


def able(view, *kinds):
    """Whether every one of these kinds of move is legal."""
    return set(kinds) <= {move.do for move in view.legal}
