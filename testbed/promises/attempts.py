"""Every command, and every route of a table: who may use it, and what to send.

A lambda gets a `Vantage`. `when` says that it stands a chance now, though it is tried at other times too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace

from ostrov import engine, resources
from ostrov.formats import dump_move
from ostrov.tables.viewers.views import table_parts
from testbed.commands import BY_TYPE, example
from testbed.promises.oracle import Oracle
from testbed.random_play import random_move

MAP_FILE = (resources.SEEDS / "maps/the-ford.toml").read_bytes()
_TIMERS = ({"timer": 0}, {"timer": 30}, {"timer": 600}, {"slow": False, "timer": 60})
_SLOW = ({"slow": True}, {"slow": True, "timer": 3600})
_OTHERS = ({"closed": True}, {"closed": False}, {"closed": False}, {"hints": True})
QUICK_RULES = {"target": 3, "layout": "spiral", "fouls": True}


class Vantage:
    """What somebody who is about to try something can see and choose from."""

    def __init__(self, oracle, rng, now):
        self.oracle, self.table, self.rng, self.now = oracle, oracle.table, rng, now
        self.status, self.is_playing = self.table.status, self.table.status == "playing"
        self.me = None

    @cached_property
    def view(self):
        return SimpleNamespace(**table_parts(self.table))

    def one(self, *choices):
        return self.rng.choice(choices or [0])

    def mostly(self):
        return self.rng.random() < 0.8

    def someone(self, *likely):
        """Now and then a bot, somebody who has gone, or nobody."""
        is_likely = self.rng.random() < 0.9
        return (
            self.one(*likely or self.table.roster)
            if is_likely
            else self.one(*range(self.table.club.next_id + 1))
        )

    def game(self):
        return self.table.finished_games + (self.is_playing and not self.mostly())

    def idle(self):
        return [each for each in self.table.people if self.oracle.may_be_idle(each)]


@dataclass(frozen=True)
class Attempt:
    """`effect` is what the oracle makes of it. It needs `for_another` when its `player` is another person."""

    need: str
    fields: Callable = lambda s: {}
    effect: Callable | None = None
    when: Callable = lambda s: True
    for_another: str | None = None


def _playing(s):
    return s.is_playing


def _between(s):
    return not s.is_playing


def _in_lobby(s):
    return s.status == "lobby"


def _finished(s):
    return s.status == "finished"


def _has_played(s):
    return s.table.finished_games


def _player(s):
    return {"player": s.someone()}


def _move(s):
    move = random_move(s.table.game, s.rng)[1] if s.is_playing else engine.Roll()
    return {"move": dump_move(move if s.mostly() else engine.EndByVote())}


def _foul(s):
    others = [*(each for each in s.table.people if each != s.me), 98, 99]
    return {"accused": [{"player": each, "cards": {"wool": 1}} for each in others[:2]]}


def _swap(s):
    first, second = s.rng.sample([each.at for each in s.table.plan.board.hexes if each.token], 2)
    return {"what": "hex", "first": first, "second": second}


def _haste(s):
    asked = s.view.haste or s.table.settings
    return {"slow": asked.slow, "timer": asked.timer, "agree": s.one(True, False)}


COMMANDS = {
    # Any member
    "chat": Attempt("member", lambda s: {"text": "Salut"}),
    "react": Attempt("member", lambda s: {"reaction": "wow"}),
    "say": Attempt("member", lambda s: {"phrase": "please"}),
    "rename": Attempt("member", lambda s: {"name": s.one("Ana", "ana", "Ibis")}),
    "pick_colour": Attempt("member", lambda s: {"colour": s.one("poppy", "plum", "lagoon")}),
    "leave": Attempt("member", effect=Oracle.left),
    "propose_evening": Attempt("member", lambda s: {"at": s.now + s.one(60_000, 10**9)}),
    "answer_evening": Attempt(
        "member",
        lambda s: {"at": getattr(s.view.club.evening, "at", 0), "reply": s.one("yes", "no")},
        when=lambda s: s.view.club.evening,
    ),
    "cancel_evening": Attempt("member", when=lambda s: s.view.club.evening),
    "set_quiet_hours": Attempt("member", lambda s: {"quiet": {"start": 0, "end": 60, "zone": "UTC"}}),
    "set_orders": Attempt(
        "member",
        lambda s: {
            "orders": {
                "keep": {},
                "muted": [{"seat": 0}],
                "trades": [{"give": {"wool": 2}, "get": {"ore": 1}}],
            }
        },
    ),
    "set_playing": Attempt(
        "member",
        lambda s: {"playing": s.one(True, False), "player": s.one(None, s.someone())},
        when=_between,
        for_another="acting host",
    ),
    "accept_result": Attempt(
        "member",
        lambda s: {"game": s.one(*(each.game for each in s.view.club.unwitnessed))},
        when=lambda s: s.view.club.unwitnessed,
    ),
    "answer_haste": Attempt("member", _haste, when=lambda s: s.view.haste),
    # Somebody with a seat
    "move": Attempt("seat", _move, when=_playing),
    "pause": Attempt("seat", when=_playing),
    "resume": Attempt("seat", when=lambda s: s.view.paused is not None),
    "nudge": Attempt(
        "seat", lambda s: {"player": s.someone(*s.idle())}, when=lambda s: s.is_playing and s.idle()
    ),
    "stand_in": Attempt("seat", lambda s: {"player": s.someone(*s.table.people)}, when=_playing),
    "take_back": Attempt("seat", when=lambda s: any(each.stand_in for each in s.table.staying)),
    "contribute": Attempt(
        "seat", lambda s: {"game": s.view.commitment.game, "randomness": "ab" * 32}, when=_between
    ),
    "call_vote": Attempt("seat", when=_playing),
    "propose_last_round": Attempt("seat", lambda s: {"at": s.one(None, s.now + 5000)}, when=_playing),
    "cancel_last_round": Attempt("seat", when=lambda s: s.view.last_round_at),
    "vote": Attempt("seat", lambda s: {"yes": s.mostly()}, when=lambda s: s.view.vote),
    "withdraw_vote": Attempt("seat", when=lambda s: s.view.vote),
    "call_foul": Attempt("seat", _foul, when=lambda s: s.is_playing and s.table.game.main_turns),
    "answer_foul": Attempt(
        "seat",
        lambda s: {"number": getattr(s.view.foul, "number", 1), "agree": s.mostly()},
        when=lambda s: s.view.foul,
    ),
    "hint": Attempt("seat", when=lambda s: s.is_playing and s.table.settings.hints),
    # A regular
    "answer_claim": Attempt(
        "regular",
        lambda s: {"player": s.someone(*s.oracle.claims), "approve": s.mostly()},
        Oracle.answered_claim,
        lambda s: s.view.claims,
    ),
    "confirm_host": Attempt(
        "regular", effect=Oracle.confirmed_host, when=lambda s: s.view.club.host_confirmers
    ),
    # Whoever runs the evening
    "add_bot": Attempt("starter", lambda s: {"level": "easy"}, when=_between),
    "remove": Attempt(
        "starter",
        lambda s: {"player": s.someone(*(each.id for each in s.table.everyone))},
        Oracle.removed,
        for_another="host",
    ),
    "set_bot_level": Attempt(
        "starter",
        lambda s: {"player": s.someone(*(each.id for each in s.table.staying if each.bot)), "level": "easy"},
        when=lambda s: any(each.bot for each in s.table.staying),
    ),
    "start": Attempt("starter", effect=Oracle.started, when=_between),
    "rematch": Attempt("starter", lambda s: {"map": s.one("same", "new")}, Oracle.started, _finished),
    "open_lobby": Attempt("starter", when=_finished),
    "configure": Attempt("acting host", lambda s: {"settings": s.one(*_TIMERS, *_SLOW, *_OTHERS)}),
    "set_rules": Attempt(
        "acting host",
        lambda s: {"rules": QUICK_RULES | {"map": "base", "target": s.one(3, 3, 6)}},
        when=_in_lobby,
    ),
    "reshuffle": Attempt("acting host", when=_in_lobby),
    "swap": Attempt("acting host", _swap, when=_in_lobby),
    "remove_spectators": Attempt("acting host"),
    # The host
    "set_voice_link": Attempt("acting host", lambda s: {"url": "https://call.example/vineri"}),
    "name_table": Attempt("host", lambda s: {"name": "Vineri"}),
    "set_aside": Attempt("host", when=_playing),
    "pass_host": Attempt("host", _player, Oracle.passed_host),
    "set_regular": Attempt(
        "host", lambda s: _player(s) | {"regular": s.one(True, False)}, Oracle.made_regular
    ),
    "bring_back": Attempt(
        "host",
        lambda s: {"player": s.someone(*(each.who.id for each in s.view.club.departed))},
        Oracle.brought_back,
        lambda s: s.view.club.departed,
    ),
    "merge": Attempt(
        "host", lambda s: {"player": s.someone(*s.oracle.seats), "into": s.someone()}, Oracle.merged
    ),
    "unmerge": Attempt(
        "host",
        lambda s: {"player": s.someone(*(each.player for each in s.view.club.aliases))},
        Oracle.unmerged,
        lambda s: s.view.club.aliases,
    ),
    "strike": Attempt(
        "host", lambda s: {"game": s.game(), "struck": s.game() not in s.view.club.struck}, when=_has_played
    ),
}
# Any other command is tried as it comes. It needs a line above only if it changes who may do what.
COMMANDS |= {
    kind: Attempt(BY_TYPE[kind].needs, lambda s, kind=kind: example(kind))
    for kind in sorted(BY_TYPE.keys() - COMMANDS)
}

# These follow "/api/tables/{code}". `fields` is the body, but for `n` and `query`, which go into the address.
# An "onlooker" is anyone at an open table, and a member at a closed one.
ROUTES = {
    "POST /seats": Attempt(
        "anyone", lambda s: {"name": s.one("Ana", "Vlad"), "or_sit_out": s.mostly()}, Oracle.joined
    ),
    "POST /claims": Attempt("anyone", _player, Oracle.asked),
    "DELETE /claims": Attempt("anyone", when=lambda s: s.view.claims),
    "POST /seats/regain": Attempt("anyone", effect=Oracle.regained),
    "POST /links/redeem": Attempt("anyone", lambda s: {"link": "x" * 24}, Oracle.redeemed),
    "GET ": Attempt("onlooker"),
    "GET /log": Attempt("onlooker", lambda s: {"query": f"before={s.table.seq + 1}"}),
    "GET /map": Attempt("onlooker"),
    "GET /length": Attempt("onlooker", lambda s: {"query": "map=base&seats=3"}),
    "GET /preset": Attempt("onlooker"),
    "GET /own-map": Attempt("onlooker", when=lambda s: s.table.club.map),
    "GET /standings": Attempt("onlooker"),
    "GET /standings.csv": Attempt("onlooker"),
    "GET /evening.ics": Attempt("onlooker", when=lambda s: s.view.club.evening),
    "GET /games/{n}/record": Attempt("onlooker", lambda s: {"n": s.game()}, when=_has_played),
    "GET /games/{n}/replay": Attempt("onlooker", lambda s: {"n": s.game()}, when=_has_played),
    "GET /games/{n}/story": Attempt("onlooker", lambda s: {"n": s.game()}, when=_has_played),
    # A finished game's review takes many seconds, so only a game that has none is asked for.
    "GET /games/{n}/review": Attempt("onlooker", lambda s: {"n": s.table.finished_games + 1}, when=_playing),
    "POST /games/{n}/play-on": Attempt(
        "onlooker", lambda s: {"n": s.game(), "moves": 0, "seat": 0}, when=_has_played
    ),
    "GET /missed": Attempt("member", when=_playing),
    "POST /links": Attempt("member", effect=Oracle.made_link),
    # It would have every finished game reviewed.
    "GET /form": Attempt("member", when=lambda s: not s.table.finished_games),
    "GET /second-try": Attempt("host"),
    "GET /devices": Attempt("member"),
    "DELETE /devices": Attempt("member", effect=Oracle.signed_out),
    "GET /push": Attempt("member"),
    # It names no push service, so nothing is ever sent anywhere.
    "PUT /push": Attempt("member", lambda s: {"endpoint": "", "keys": {"p256dh": "", "auth": ""}}),
    "POST /push/trial": Attempt("member", lambda s: {"endpoint": "", "keys": {"p256dh": "", "auth": ""}}),
    "DELETE /push": Attempt("member"),
    "POST /bots": Attempt("starter", lambda s: {"level": "easy"}, when=_between),
    "POST /start": Attempt("starter", effect=Oracle.started, when=_between),
    "POST /seasons": Attempt("host", when=_has_played),
    "PUT /own-map": Attempt("host", lambda s: {"file": MAP_FILE}, when=_in_lobby),
    "DELETE ": Attempt("host"),
}
ATTEMPTS = COMMANDS | ROUTES
NEVER_ACCEPTED = {"GET /games/{n}/review", "PUT /push", "POST /push/trial"}

# These follow "/owner/tables/{code}". Anybody tries them, and only the operator's session may get through.
OPERATORS_ROUTES = ("GET ", "POST /link", "POST /links", "POST /host", "POST /delete", "POST /restore")
