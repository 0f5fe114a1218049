"""A table with no server: the real decisions and the real journal, at a time that the test sets."""

import json
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from ostrov import engine
from ostrov.bots.review import Mistake, review, reviewer
from ostrov.engine.layout import lay_board
from ostrov.formats import built_in, dump_move
from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.tables.clocks import now_ms
from ostrov.tables.features import claims, devices, planning, playing_on, seating, timer
from ostrov.tables.features.seasons import Basis, CloseSeason
from ostrov.tables.history.retelling import record_of
from ostrov.tables.history.reviews import as_stored
from ostrov.tables.history.standings import read_results, standings
from ostrov.tables.model import facts
from ostrov.tables.model.attendance import Attendance, Sockets
from ostrov.tables.model.codes import new_code
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.game_plan import UnlaidPlan
from ostrov.tables.model.seed import Seed
from ostrov.tables.model.state import TableState
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol import journal, routing
from ostrov.tables.runtime.writes import write_for
from ostrov.tables.viewers.views import table_parts
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.socket.frames import parse_frame
from testbed.random_play import random_move

NAMES = ("Ana", "Bogdan", "Cora", "Dan", "Ema", "Filip")
SETTINGS = Settings.model_construct(database_url="")
_ONLY_ENDING = (engine.EndTurn(),)
_TICK_MS = 250
_LONGEST_SEARCH = 600


class Sitting:
    """People who are all connected, then bots. Until somebody leaves, a player's id is their seat.

    `seed` fixes the map and the dice, and `relay` changes the board before the table opens.
    """

    def __init__(self, people=2, bots=(), *, start=True, seed=0, relay=None, catalog=built_in, **rules):
        self.code, self.now, self.rng = new_code(), now_ms(), Random(seed)
        self.config = ServerConfig(SETTINGS, catalog)
        self.attendance = Attendance(
            SETTINGS, known_since=self.now, now=lambda: self.now, wall=lambda: self.now
        )
        self.tokens, self.writes, self.events = [], [], []
        self._lost, self._reviews = 0, {}
        plan = self._laid(planning.first_plan(catalog(), rules))
        plan = replace(plan, board=relay(plan.board)) if relay else plan
        opened = facts.Opened(plan, Seed(1, f"{seed:064x}"))
        self.state = TableState(opened.club)
        self.decide(lambda draft: (draft.record(opened), seating.join(draft, NAMES[0], self._new_token())))
        for name in NAMES[1:people]:
            self.join(name)
        self.attend(*range(people))
        for level in bots:
            self.do(0, "add_bot", level=level)
        if start:
            self.do(0, "start")

    @classmethod
    def found(cls, until, people=2, bots=(), **options):
        """The first seeded table at which random moves lead to a position where `until(game)` holds."""
        for seed in range(100):
            table = cls(people, bots, seed=seed, **{"target": 20} | options)
            if table.play(until):
                return table
        raise AssertionError("no game came to that position")

    def reviewed(self):
        """With the review of the game just ended. A server's own would give way to a busy machine."""
        self._reviews[self.state.current.number] = as_stored(review(self.record()))
        return self

    def tried_again(self, played=_ONLY_ENDING, other=_ONLY_ENDING, cost=0.1, seat=None):
        """A new table that takes up this game, as if a seat, by default the active one, had then erred."""
        record = self.record()
        seat, table = self.game.active if seat is None else seat, copy(self)
        mistake = Mistake(seat, len(record.moves), "turn", played, other, cost)
        table.code, table.tokens, table.writes, table.events = new_code(), [], [], []
        opened = facts.Opened(self.state.plan, Seed(1, "0" * 64))
        table.state = TableState(opened.club)
        seat_all, *steps = playing_on.steps(self.state.club, record.moves, seat, table._new_token(), mistake)
        table.attendance = Attendance(
            SETTINGS, known_since=self.now, now=lambda: table.now, wall=lambda: table.now
        )
        table.decide(lambda draft: (draft.record(opened), seat_all(draft)))
        for step in steps:
            table.decide(step)
        table.attend(seat)
        return table

    @property
    def game(self):
        return self.state.game

    @property
    def waiting(self):
        return engine.waiting_on(self.game)

    @property
    def view(self):
        """The table's public parts, by name."""
        return SimpleNamespace(**table_parts(self.state))

    def decide(self, decision=lambda draft: None, player=None, plan=None):
        """Returns the types of the events that it caused."""
        draft = Draft(self.state, self.now, self.attendance, self.config, plan)
        timer.allow_for_lost_time(draft, self._lost)
        decision(draft)
        routing.settle(draft)
        self._lost = 0
        if draft.facts:
            sender = None if player is None else str(player)
            draft.state.count_entry(sender, self.now)
            self.writes.append(write_for(self.code, self.state, draft, sender, None))
            before, self.state = self.state, draft.state
            self.events += draft.events
            self.attendance.follow(self.state, before, player, told=bool(draft.events))
        return [event.type for event in draft.events]

    def ask(self, by, act):
        """`by` is a place in `tokens`."""
        request = routing.Request(act, hash_token(self.tokens[by]))
        plan = self._laid(request.prepare(self.state, self.attendance, self.config))
        return self.decide(request.decide, self.me(by).player, plan)

    def do(self, by, kind, **fields):
        return self.ask(
            by, parse_frame(json.dumps({"type": kind, "id": "any", **fields}), SETTINGS.max_nesting)
        )

    def move(self, by, move):
        return self.do(by, "move", move=dump_move(move))

    def refusal(self, by, kind, **fields):
        return refusal_of(lambda: self.do(by, kind, **fields))

    def join(self, name, **how):
        """Returns the newcomer's place in `tokens`."""
        self.decide(partial(seating.join, name=name, token_hash=self._new_token(), **how))
        return len(self.tokens) - 1

    def claim(self, player):
        """Returns the asker's place in `tokens`."""
        self.decide(partial(claims.ask, player=player, token_hash=self._new_token()))
        return len(self.tokens) - 1

    def regain(self, by):
        return self.decide(partial(devices.regain, token_hash=hash_token(self.tokens[by])))

    def me(self, by):
        return claims.identify(self.state, hash_token(self.tokens[by]))

    def attend(self, *players):
        """From now on, exactly these players have a socket."""
        self.attendance.set_here(Sockets(players))
        return self.wait(0)

    def wait(self, seconds):
        """Let time pass. Returns the types of the events that came by themselves."""
        end, told = self.now + round(1000 * seconds), self.decide()
        while self.now < end:
            self.now = min(end, self.now + _TICK_MS)
            told += self.decide()
        return told

    def skip(self, seconds):
        """Like `wait`, in one step."""
        self.now += round(1000 * seconds)
        return self.decide()

    def lose(self, seconds):
        """So much time passes in which nobody can act."""
        self._lost = round(1000 * seconds)
        self.now += self._lost
        self.attendance.excuse(max(0, self._lost))
        return self.decide()

    def play(self, until, choose=random_move):
        """Move for every seat until `until(game)` holds. Returns whether it came to that."""
        for _ in range(_LONGEST_SEARCH):
            if until(self.game) or self.game.over:
                break
            seat, move = choose(self.game, self.rng)
            self.decide(lambda draft, seat=seat, move=move: draft.play(seat, move, "person"))
        return bool(until(self.game))

    def legal(self, seat, kind):
        return [move for move in engine.legal_moves(self.game, seat) if move.do == kind]

    def reloaded(self):
        """The table as a server would load it now."""
        first = max(write.load_from or 1 for write in self.writes)
        entries = [entry for write in self.writes for entry in write.entries if entry.seq >= first]
        return journal.table_from(entries)

    async def store(self, database_url):
        """Put the table where a real server will find it."""
        store = await Store.open(database_url, serving=False)
        try:
            for write in _merged(self.writes):
                await store.append(write)
            for number, made in self._reviews.items():
                await store.keep_review(self.code, number, reviewer(), *made)
        finally:
            await store.close()
        return self

    def standings(self, season=None):
        rows = {game.number: game for write in self.writes for game in write.games}
        basis = Basis.of(self.state)
        return standings(read_results(rows.values(), basis.games_of(season)), basis, season)

    def close_season(self, by=0):
        return self.ask(by, CloseSeason(Basis.of(self.state), self.standings(self.view.club.season)))

    def record(self):
        entries = [entry for write in self.writes for entry in write.entries]
        return record_of(entries[self.state.current.first_seq - 1 :])

    def _laid(self, plan):
        if not isinstance(plan, UnlaidPlan):
            return plan
        return plan.with_board(lay_board(plan.island.blueprint, plan.layout, self.rng))

    def _new_token(self):
        self.tokens.append(f"{self.code}-{len(self.tokens)}")
        return hash_token(self.tokens[-1])


def _merged(writes):
    """Fewer commits for the same journal."""
    merged = []
    for write in writes:
        if write.only_entries and merged:
            merged[-1] = replace(merged[-1], entries=(*merged[-1].entries, *write.entries))
        else:
            merged.append(write)
    return merged


def without(table, *away, seconds=5):
    table.attend(*(player for player in table.state.people if player not in away))
    table.wait(seconds)
    return table


def finished(table):
    """Everyone agrees to stop."""
    table.do(0, "call_vote")
    for by in range(1, len(table.state.people)):
        table.do(by, "vote", yes=True)
    return table


def refusal_of(request):
    with pytest.raises((Refusal, engine.IllegalMove)) as refused:
        request()
    return refused.value.code


def idle_move(game, rng):
    """For `Sitting.play`: nobody builds, so hands grow and points stay."""
    seat = engine.waiting_on(game)[0]
    return seat, engine.fallback_move(game, seat)


def able(*kinds):
    """For `until`: the active seat could make each of these kinds of move in a main turn."""
    return lambda game: (
        game.main_turns > 0
        and game.turn_kind == "main"
        and set(kinds) <= {move.do for move in engine.legal_moves(game, game.active)}
    )


def golden(board):
    """For `relay`: gold on the main island, where it soon pays."""
    hexes = (replace(tile, terrain="gold") if tile.terrain == "hills" else tile for tile in board.hexes)
    return replace(board, hexes=tuple(hexes))


def without_deck(board):
    """For `relay`: ten quiet rounds are then a dead end."""
    return replace(board, supply=replace(board.supply, deck={}))


def _at(step=None, kind=None, owed=0):
    return lambda game: (
        step in (None, game.step) and kind in (None, game.turn_kind) and len(engine.waiting_on(game)) >= owed
    )


def _two_pick_gold(game):
    return _at("gold", "main")(game) and len(game.awaited.queue) >= 2


# Every kind of wait: what `Sitting.found` needs to come to it.
WAITS = {
    "order": {"until": lambda game: game.step == "order" and len(engine.waiting_on(game)) == 2, "people": 3},
    "setup_settlement": {"until": lambda game: game.step == "setup_settlement" and game.buildings},
    "setup_road": {"until": _at("setup_road")},
    "roll": {"until": _at("roll")},
    "act": {"until": _at("act")},
    "discard": {"until": _at("discard", owed=2), "people": 3, "hand_limit": 5},
    "robber": {"until": _at("robber"), "robber": "open"},
    "free_road": {"until": _at("free_road"), "play_fresh_cards": True},
    "gold": {"until": _two_pick_gold, "people": 3, "map": "shores", "relay": golden},
    "flood": {"until": _at("flood", owed=2), "people": 3, "modules": ["floods"]},
    "thanks": {"until": _at("thanks"), "people": 3, "modules": ["lighthouse"]},
    "vow": {
        "until": lambda game: game.step == "vow" and len(engine.waiting_on(game)) == 2,
        "people": 3,
        "modules": ["vows"],
    },
    "offer": {"until": lambda game: any(offer.accepted for offer in game.offers), "people": 3},
    "special_build": {"until": _at(kind="special_build"), "people": 5, "map": "large"},
    "paired": {"until": _at(kind="paired"), "people": 6, "map": "large-shores", "between_turns": "paired"},
}


def waiting_for(wait, **options):
    return Sitting.found(**WAITS[wait] | options)
