"""Seeded evenings in which anyone does anything at any time."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from ostrov import resources
from ostrov.engine import IllegalMove
from ostrov.formats import dump_move, dump_record, replay, story
from ostrov.formats.survey import playable_file
from ostrov.tables.features import dice
from ostrov.tables.features.devices import SignOutOthers
from ostrov.tables.features.fouls import Fouls
from ostrov.tables.features.planning import DrawMap
from ostrov.tables.history import retelling
from ostrov.tables.model.own_map import OwnMap
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol import journal, older
from ostrov.tables.viewers import views
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.wire.results import RESULT
from testbed.film import film
from testbed.random_play import random_move
from testbed.sitting import Sitting

OWN = OwnMap(*playable_file((resources.SEEDS / "maps/the-ford.toml").read_bytes()))


def any_command(table, rng):
    someone = rng.choice([member.id for member in table.state.members + table.state.club.bench] or [0])
    evening, accused = (
        table.view.club.evening,
        rng.sample([*table.state.people, 98, 99][: max(2, len(table.state.people))], 2),
    )
    return rng.choice(
        [
            *[(kind, {}) for kind in ("pause", "resume", "resume", "call_vote", "take_back", "start")],
            *[(kind, {}) for kind in ("reshuffle", "open_lobby", "remove_spectators", "withdraw_vote")],
            ("leave", {}) if rng.random() < 0.3 else ("chat", {"text": "Salut"}),
            ("react", {"reaction": "wow"}),
            ("rename", {"name": rng.choice(["Ana", "Ibis"])}),
            ("vote", {"yes": rng.random() < 0.7}),
            ("stand_in", {"player": someone}),
            ("configure", {"settings": {"closed": rng.random() < 0.3}}),
            ("remove", {"player": someone}),
            ("set_playing", {"playing": rng.random() < 0.6, "player": someone}),
            ("set_playing", {"playing": True}),
            ("set_aside", {}) if rng.random() < 0.3 else ("confirm_host", {}),
            ("bring_back", {"player": rng.randrange(table.state.club.next_id)}),
            ("set_regular", {"player": someone, "regular": rng.random() < 0.8}),
            ("accept_result", {"game": table.state.finished_games}),
            ("name_table", {"name": "Vineri"}),
            ("pass_host", {"player": someone}),
            ("merge", {"player": rng.randrange(table.state.club.next_id), "into": someone}),
            ("unmerge", {"player": rng.choice([each.player for each in table.view.club.aliases] or [0])}),
            ("strike", {"game": table.state.finished_games, "struck": rng.random() < 0.5}),
            ("propose_evening", {"at": table.now + 10**7}),
            ("answer_evening", {"at": evening.at if evening else 0, "reply": "maybe"}),
            ("set_orders", {"orders": {"keep": {}, "trades": [{"give": {"wool": 2}, "get": {"ore": 1}}]}}),
            ("configure", {"settings": {"slow": rng.random() < 0.3, "timer": 30}}),
            ("add_bot", {"level": "easy"}),
            ("rematch", {"map": rng.choice(["same", "new"])}),
            ("configure", {"settings": {"timer": rng.choice([0, 3, 30])}}),
            ("set_rules", {"rules": {"map": rng.choice(["base", "large"]), "layout": "spiral"}}),
            ("propose_last_round", {"at": rng.choice([None, table.now + 5000])}),
            *[("call_foul", {"accused": [{"player": each, "cards": {"wool": 1}} for each in accused]})] * 4,
            ("contribute", {"game": table.state.club.seed.game, "randomness": rng.randbytes(32).hex()}),
        ]
    )


def seated(table):
    """Places in `tokens`, by seat. Those who sit out get numbers that no seat has."""
    found = {}
    for by in range(len(table.tokens)):
        with suppress(Refusal):
            if (me := table.me(by)).player is not None:
                found[-1 - me.player if me.seat is None else me.seat] = by
    return found


def do_anything(table, rng):
    people, luck = seated(table), rng.random()
    if luck < 0.5 and table.state.status == "playing":
        seat, move = random_move(table.game, rng)
        if seat in people:
            return table.do(people[seat], "move", move=dump_move(move))
        if table.state.current.paused_by is None:
            table.decide(lambda draft: draft.play(seat, move, "bot"))
    elif luck < 0.56 and people and table.view.foul:
        answer = {"number": table.state.get(Fouls).number, "agree": luck < 0.55}
        table.do(rng.choice(list(people.values())), "answer_foul", **answer)
    elif luck < 0.54 and people and (haste := table.view.haste):
        table.do(
            rng.choice(list(people.values())),
            "answer_haste",
            slow=haste.slow,
            timer=haste.timer,
            agree=luck < 0.52,
        )
    elif luck < 0.55 and people and table.view.vote:
        table.do(rng.choice(list(people.values())), "vote", yes=True)
    elif luck < 0.6 and people and table.view.claims:
        asked_for = rng.choice(table.view.claims).player
        table.do(rng.choice(list(people.values())), "answer_claim", player=asked_for, approve=luck < 0.57)
    elif luck < 0.63 and people and (idle := table.attendance.presence(table.state, storing=True).idle):
        table.do(rng.choice(list(people.values())), "nudge", player=rng.choice(idle))
    elif luck < 0.8 and people:
        kind, fields = any_command(table, rng)
        table.do(rng.choice(list(people.values())), kind, **fields)
    elif luck < 0.86:
        table.attend(*(player for player in table.state.roster if rng.random() < 0.7))
    elif luck < 0.9:
        table.wait(rng.choice([1, 6, 6]))
    elif luck < 0.91:
        table.now += 310_000
        table.lose(rng.choice([0, 5]))
    elif luck < 0.92:
        anyone = rng.randrange(len(table.tokens))
        sign_out = SignOutOthers(hash_token(table.tokens[anyone]))
        table.ask(anyone, sign_out) if anyone in people.values() else table.regain(anyone)
    elif luck < 0.925 and people:
        table.ask(rng.choice(list(people.values())), DrawMap(OWN))
    elif luck < 0.96:
        table.claim(rng.randrange(table.state.club.next_id))
    elif luck < 0.97:
        table.close_season()
    else:
        table.join("Ana", or_sit_out=luck < 0.98)
    return None


def check(table):
    state = table.state
    assert state.host is None or state.host in state.regulars
    assert len({member.colour for member in state.staying}) == len(state.staying) <= state.plan.max_seats
    assert len({member.name.casefold() for member in state.everyone}) == len(state.everyone)
    assert len({member.id for member in state.everyone}) == len(state.everyone)
    assert {claim.player for claim in table.view.claims} <= set(state.roster)
    assert (state.club.ticket is not None) == state.settings.closed
    if state.status == "playing":
        assert all(member.bot or member.is_person for member in state.members), "every seat has a player"
        assert state.people or state.current.paused_by is None
    else:
        assert (state.current.clock, table.view.vote, state.current.paused_by) == (None, None, None)


@pytest.fixture(scope="module")
def evenings():
    tables = []
    for seed in range(12):
        table = Sitting(3, ["easy"], start=False, seed=seed, target=3, layout="spiral", fouls=True)
        rng = Random(seed)
        for step in range(1000):
            before, shown = table.state, views.GameParts(table.state).public()
            try:
                do_anything(table, rng)
            except (Refusal, IllegalMove):
                assert (table.state, views.GameParts(table.state).public()) == (before, shown)
            check(table)
            if step % 70 == 0:
                assert table.reloaded() == table.state
        table.decide(dice.reseed)
        assert table.reloaded() == table.state
        tables.append(table)
    return tables


@pytest.mark.slow
def test_between_them_they_write_every_kind_of_fact(evenings):
    entries = (entry for table in evenings for write in table.writes for entry in write.entries)
    written = Counter(type(fact) for entry in entries for fact in journal.parse_facts(entry.body))
    assert set(written) == set(journal.FACTS) - {older.Met}


@pytest.mark.slow
def test_every_finished_game_replays_to_its_result_and_exports_no_secret_of_the_table(evenings):
    games = [(table, game) for table in evenings for write in table.writes for game in write.games]
    finished = [(table, game) for table, game in games if game.result]
    assert len(finished) > 10
    for table, game in finished:
        entries = [write.entries[0] for write in table.writes[game.first_seq - 1 : game.last_seq]]
        record = retelling.record_of(entries)
        points = [player.points for player in RESULT.validate_json(game.result).players]
        assert [player.points for player in replay(record).players] == points
        assert [seat.score.total for seat in story(record).seats] == points
        assert film(record).turning_points[-1].kind == "end"
        assert "Salut" not in str(dump_record(record))
