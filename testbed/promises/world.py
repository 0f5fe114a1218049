"""One table on the simulated server: what people and the operator do to it, each time before the oracle."""

import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from urllib.parse import urlencode

from ostrov.formats import dump_record, replay, story
from ostrov.store.journal import mark_as_restored
from ostrov.tables.features.votes import open_vote
from ostrov.tables.history import retelling
from ostrov.tables.protocol import journal
from testbed.film import film
from testbed.promises.attempts import ATTEMPTS, COMMANDS, QUICK_RULES, Vantage
from testbed.promises.games import promise
from testbed.promises.oracle import Browser, Oracle
from testbed.promises.simulation import OPERATORS_PASSWORD


@dataclass
class Deed:
    """One attempt. `new` is the browser that got a token by it, and `after` the table that it left."""

    name: str
    browser: Browser
    fields: dict
    refusal: str | None = None
    answer: object = None
    new: Browser | None = None
    player: int | None = None
    after: object = None

    @property
    def effect(self):
        return ATTEMPTS[self.name].effect

    @property
    def player_named(self):
        return self.fields.get("player")

    def need(self, oracle):
        attempt = ATTEMPTS[self.name]
        if attempt.need == "onlooker":
            return "member" if oracle.table.settings.closed else "anyone"
        is_for_another = self.player_named in oracle.members and self.player_named != self.player
        return attempt.for_another if attempt.for_another and is_for_another else attempt.need


class World:
    """`story` says what happened, for whoever must understand a failure. `reached` counts it."""

    def __init__(self, simulation, seed, maker):
        self.server, self.story, self.reached = simulation, [], Counter()
        self.oracle, self.entries = Oracle(self.reached), []
        self.is_deleted = self._is_time_lost = False
        self._ids, self._named_host = count(1), None
        simulation.begin(seed)
        made = simulation.request("POST", "/api/tables", {"name": maker, "rules": QUICK_RULES}).body
        self.code = made["code"]
        self.follow(Deed("POST /seats", self.visitor(maker), {}, new=self._browser(maker, made["token"])))
        simulation.on_time = self._note_time

    @property
    def table(self):
        return self.oracle.table

    def scene(self, rng):
        return Vantage(self.oracle, rng, self.server.now)

    def visitor(self, person):
        return Browser(person, None, f"{person} with no token")

    def _browser(self, person, token):
        self.oracle.browsers.append(Browser(person, token, f"{person}#{len(self.oracle.browsers)}"))
        return self.oracle.browsers[-1]

    # What people do

    def connect(self, browser):
        if browser.socket is None:
            browser.socket = socket = self.server.open_socket(f"/api/tables/{self.code}/ws")
            socket.send({"type": "hello", "token": browser.token})
            self.story.append(f"{browser.name} connects {socket.bye or ''}")
            self.follow()
            if socket.bye and not (self._is_time_lost or self.is_deleted):
                promise(self.oracle.player_of(browser) is None, 5, f"a member is turned away: {socket.bye}")
            if not socket.is_open:
                browser.socket = None
        return browser.socket

    def disconnect(self, *browsers):
        for browser in browsers:
            if socket := browser.socket:
                self.story.append(f"{browser.name} disconnects")
                self.oracle.pass_time(0)
                browser.socket = None
                socket.close()
                self.follow()

    def do(self, browser, name, /, **fields):
        deed = Deed(name, browser, fields)
        self.reached[f"tried: {name}"] += 1
        if name in COMMANDS:
            if (socket := self.connect(browser)) is None:
                deed.refusal = "no socket"
                return deed
            deed.refusal = socket.ask({"type": name, "id": str(next(self._ids)), **fields})
        else:
            self._request(deed)
        shown = {key: value for key, value in fields.items() if key != "file"}
        self.story.append(
            f"{browser.name}: {name} {shown} -> {deed.refusal or getattr(deed.new, 'name', 'ok')}"
        )
        assert deed.refusal not in ("malformed", "internal", "broken_table"), deed.refusal
        self.follow(deed)
        if browser.token is None:
            self.disconnect(browser)
        if name == "DELETE " and not deed.refusal:
            self.is_deleted = True
        return deed

    def _request(self, deed):
        method, _, path = deed.name.partition(" ")
        body, token = dict(deed.fields), deed.browser.token
        number, query = body.pop("n", None), body.pop("query", "")
        target = f"/api/tables/{self.code}{path.format(n=number)}?{query}"
        answer = self.server.request(
            method, target, body.get("file", body or None), authorization=token and f"Bearer {token}"
        )
        if answer.status >= 400:
            deed.refusal = answer.body["code"]
            return
        deed.answer = answer.body
        promise(
            number is None or number <= self.table.finished_games, 3, "a running game's secrets were sent"
        )
        if deed.effect in (Oracle.joined, Oracle.asked, Oracle.redeemed):
            deed.new = self._browser(deed.browser.person, answer.body["token"])

    # What the operator does

    def as_operator(self, name, *, signed_in=True, **form):
        cookie = None
        if signed_in:
            signed = self._submit("POST", "/owner/sign-in", None, password=OPERATORS_PASSWORD)
            cookie = signed.headers["set-cookie"].partition(";")[0]
            page = self._submit("GET", f"/owner/tables/{self.code}", cookie).body.decode()
            form["token"] = re.search(r'name="token" value="([^"]+)"', page)[1]
        method, _, path = name.partition(" ")
        answer = self._submit(method, f"/owner/tables/{self.code}{path}", cookie, **form)
        who = "the operator" if signed_in else "somebody"
        self.story.append(f"{who}: {name} {form.get('player', '')} -> {answer.status}")
        self.reached[f"tried: the operator's {name}"] += 1
        promise(signed_in or answer.status == 403, 1, "somebody acted as the operator")
        self.follow()
        return answer

    def _submit(self, method, path, cookie, **form):
        kind = "application/x-www-form-urlencoded"
        return self.server.request(method, path, urlencode(form).encode(), cookie=cookie, content_type=kind)

    def operators_link(self, player, *, with_everyones):
        route = "POST /links" if with_everyones else "POST /link"
        links = re.findall(r"#link=([\w-]+)", self.as_operator(route, player=player).body.decode())
        players = self.table.roster if with_everyones else [player]
        by_player = dict(zip(players, dict.fromkeys(links), strict=True))
        self.oracle.links |= {link: (each, None) for each, link in by_player.items()}
        return by_player[player]

    def name_host(self, player):
        self._named_host = player
        self.as_operator("POST /host", player=player)
        promise(self.oracle.is_host(player), 5, "the operator can name the host")
        self.reached["the operator names the host"] += 1

    # Time

    def wait(self, seconds):
        began = self.server.now
        self.server.wait(seconds)
        self.story.append(f"{(self.server.now - began) / 1000:.0f} s pass")

    def _note_time(self, ms):
        if not (self._is_time_lost or self.is_deleted):
            self.oracle.pass_time(ms / 1000)
        self.follow()

    @contextmanager
    def _losing_time(self, how, seconds):
        self.story.append(f"{how}, for {seconds} s")
        self.reached[how] += 1
        self.oracle.pass_time(0)
        self._is_time_lost = True
        yield
        self._is_time_lost = False
        self.wait(2)

    def freeze(self, seconds):
        with self._losing_time("the server is frozen", seconds):
            self.server.stand_still(seconds)
            self.server.loop.run_forever()
            self.follow()

    def restart(self, seconds, *, from_backup):
        with self._losing_time("the server is stopped", seconds):
            self.disconnect(*self.oracle.browsers)
            if from_backup:  # One that was made just now, so that nothing is lost.
                self.server.run(self.server.services.store._database.write(mark_as_restored))
            self.server.stop()
            self.server.stand_still(seconds)
            self.server.start()

    def fill_disk(self, seconds, meanwhile):
        with self._losing_time("the disk is full", seconds):
            self.server.is_disk_full = True
            meanwhile()
            self.wait(seconds)
            self.server.is_disk_full = False

    def restore(self, seconds):
        with self._losing_time("the table is deleted", seconds):
            self.wait(seconds)
            self.as_operator("POST /restore")
            self.is_deleted = False

    # Looking on

    def follow(self, deed=None):
        """Show the oracle what has been stored since it last looked."""
        assert not self.server.errors.logged, "\n".join(self.server.errors.logged)
        for entry in self.server.entries_after(self.code, len(self.entries)):
            self.entries.append(entry)
            after = self.table.copy() if self.table else journal.blank_state(entry)
            facts, (told,) = journal.parse_facts(entry.body), journal.replay(after, [entry])
            self.reached.update(f"fact: {type(fact).__name__}" for fact in facts)
            if news := [each.type for each in told.events if hasattr(each, "who") or "game" in each.type]:
                self.story.append(f"    {', '.join(news)}")
            if entry.sender == "operator":
                self.oracle.name_host(self._named_host)
            is_asked_for = entry.sender not in (None, "operator")
            assert not is_asked_for or (deed and not deed.refusal), "what was refused has been stored"
            self.oracle.follow(after, facts, told.events, deed if is_asked_for else None)
            _check_shape(after)
        if deed and deed.refusal:
            self.oracle.refuse(deed)
        elif deed and not deed.after:
            self.oracle.accept(deed)
        for browser in self.oracle.browsers:
            if browser.socket and not browser.socket.is_open:
                browser.socket = None
            elif browser.socket and browser.socket.view:
                self._check_view(browser, browser.socket.view)
        self.oracle.games.overdue -= self.oracle.connected()

    def _check_view(self, browser, view):
        table, player = self.table, self.oracle.player_of(browser)
        promise(view["me"]["player"] == player, 3, f"{browser.name} is shown the table as {view['me']}")
        if table.status == "playing":
            hand = table.game.players[table.seat_of(player)].hand if player in table.people else None
            promise(view["hand"] == hand, 3, f"{browser.name} is shown a hand that is not theirs")

    def check_reload(self):
        """The table in memory is the one that its journal gives, from its start or from its game's."""
        assert journal.table_from(self.entries[max(0, self.table.current.first_seq - 1) :]) == self.table
        if live := self.server.services.registry._tables.get(self.code):
            assert live.state == self.table

    def check_results(self, browser):
        standings = self.do(browser, "GET /standings").answer
        self.oracle.games.check_standings(standings)
        rows = self.server.run(self.server.services.store.games(self.code))
        for row, result in zip(rows, standings["games"], strict=False):
            record = retelling.record_of(self.entries[row.first_seq - 1 : row.last_seq])
            points = [player["points"] for player in result["players"]]
            assert [player.points for player in replay(record).players] == points
            assert [seat.score.total for seat in story(record).seats] == points
            is_called_off = result["set_aside"] or bool((result["stopped_by"] or {}).get("too_early"))
            ends = [point.kind for point in film(record).turning_points[-1:]] == ["end"]
            assert ends != is_called_off
            assert "Salut" not in str(dump_record(record))
            self.reached["a game replayed"] += 1


def _check_shape(table):
    everyone = table.everyone
    assert len({each.colour for each in table.staying}) == len(table.staying) <= table.plan.max_seats
    assert (
        len({each.name.casefold() for each in everyone})
        == len({each.id for each in everyone})
        == len(everyone)
    )
    assert (table.club.ticket is not None) == table.settings.closed
    if table.status == "playing":
        assert all(each.bot or each.is_person for each in table.members), "every seat has a player"
        assert table.people or table.current.paused_by is None
    else:
        assert (table.current.clock, open_vote(table), table.current.paused_by) == (None, None, None)
