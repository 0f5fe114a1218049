"""What the bots say: seldom, never twice, truly, and from public facts alone."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from ostrov import bots, engine
from ostrov.tables.model.chatter import BIRDS, LINES, Chatter, Ground
from ostrov.tables.protocol.journal import parse_facts
from testbed.sitting import Sitting, finished
from tests.bots.test_fairness import dealt_anew, drawn_anew

VOICES = Path(__file__).parents[2] / "frontend/src/features/birds"


@cache
def evening(seed):
    """A game of two people who offer anything, and two bots. With it, the state and events of each move."""
    table, rng, steps = Sitting(2, ["normal", "easy"], seed=seed, robber="open"), Random(seed), []
    memories, asked = [bots.Memory(seat) for seat in range(4)], set()
    while not table.game.over:
        for seat in sorted(range(4), key=lambda seat: seat in table.waiting):
            seen, level = engine.view(table.game, seat), table.state.members[seat].bot
            move = not level and (seen.turn.number, seat) not in asked and any_offer(seen, rng)
            if move:
                asked.add((seen.turn.number, seat))
            if move := move or (seen.legal and bots.decide(level or "easy", seen, memories[seat], rng)):
                break
        before, known = table.state, len(table.events)
        table.decide(lambda draft, seat=seat, move=move: draft.play(seat, move, "person"))
        steps.append((before, table.state, table.events[known:]))
        for event in table.events[known:]:
            for memory in memories:
                if told := engine.redact(event, memory.seat):
                    memory.observe(told)
    return table, steps


def any_offer(seen, rng):
    held = [resource for resource, count in seen.hand.items() if count]
    if not held or "offer" not in {move.do for move in seen.legal}:
        return None
    give = rng.choice(held)
    get = rng.choice([resource for resource in engine.RESOURCES if resource != give])
    to = (2, 3) if seen.turn.seat == seen.seat else (rng.choice((2, 3)),)
    return engine.MakeOffer({give: 1}, {get: rng.choice((1, 1, 2))}, to)


def remarks(steps):
    changes = (
        after for before, after, _ in steps if after.current.chatter.remark != before.current.chatter.remark
    )
    return [(state.current.turns, state.current.chatter.remark) for state in changes]


pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [1, 2])
def test_birds_speak_at_most_once_a_round_and_never_twice_alike(seed):
    table, steps = evening(seed)
    *in_play, (_, last) = said = remarks(steps)
    assert len(said) > table.state.current.turns / 4 / 3
    assert all(later - earlier >= 4 for (earlier, _), (later, _) in pairwise(in_play))
    assert max(Counter((each.player, each.occasion, each.line) for _, each in said).values()) == 1
    assert {each.player for _, each in said} == {2, 3}
    assert said[0][1].occasion == "hello"
    assert last.occasion == ("won" if table.game.winners[0] >= 2 else "lost")


def test_a_bird_answers_whoever_robbed_it_or_traded_with_it():
    checked = set()
    for before, after, events in evening(1)[1] + evening(2)[1]:
        if (remark := after.current.chatter.remark) == before.current.chatter.remark:
            continue
        if remark.occasion == "robbed":
            assert [(each.victim, each.seat) for each in events if each.type == "stolen"] == [
                (remark.player, remark.about)
            ]
        elif remark.occasion == "traded":
            assert [{each.seat, each.partner} for each in events if each.type == "traded"] == [
                {remark.player, remark.about}
            ]
        checked.add(remark.occasion)
    assert checked >= {"robbed", "traded"}


def test_dealing_every_secret_anew_changes_no_remark_and_no_excuse():
    rng, differed = Random(0), 0
    for before, after, events in evening(1)[1][:-1]:
        twin, current = dealt_anew(after.game, None, rng), after.current
        drawn = [drawn_anew(event, None, rng) for event in events]
        again = before.current.chatter.after(
            drawn, twin, after.members, turn=current.turns, move=current.moves
        )
        assert again == current.chatter
        differed += current.chatter != before.current.chatter and twin != after.game
    assert differed > 30


def test_an_excuse_that_names_a_cause_holds_whatever_the_bot_has():
    rng, grounds = Random(0), set()
    # In the last of these, a person comes near the target.
    for before, after, events in evening(1)[1] + evening(2)[1] + evening(8)[1]:
        for excuse in set(after.current.chatter.excuses) - set(before.current.chatter.excuses):
            assert [(each.seat, each.offer, each.answer) for each in events] == [
                (excuse.seat, excuse.offer, "declined")
            ]
            grounds.add(excuse.ground)
            if excuse.ground != "no_use":
                seen = engine.view(dealt_anew(before.game, events[0].seat ^ 1, rng), excuse.seat)
                move = bots.decide(after.members[excuse.seat].bot, seen, bots.Memory(excuse.seat), rng)
                assert move != engine.AcceptOffer(excuse.offer)
    assert grounds == set(get_args(Ground))


def test_every_refusal_of_a_persons_offer_has_its_excuse_until_the_turn_ends():
    for _, after, events in evening(1)[1]:
        excuses = after.current.chatter.excuses
        if any(event.type == "turn_started" for event in events):
            assert excuses == ()
        owed = {
            (offer.id, seat)
            for offer in after.game.offers
            if offer.seat < 2
            for seat in offer.declined
            if seat >= 2
        }
        assert owed <= {(each.offer, each.seat) for each in excuses}


def test_chatter_is_neither_stored_nor_logged_and_a_reload_finds_it_again():
    table, _ = evening(1)
    facts = {
        fact.fact for write in table.writes for entry in write.entries for fact in parse_facts(entry.body)
    }
    assert not {"said", "reacted"} & facts
    assert table.reloaded().current.chatter == table.state.current.chatter != Chatter()
    assert table.view.remark == table.state.current.chatter.remark


def test_a_bot_in_a_persons_seat_says_nothing_even_if_they_have_a_birds_name():
    table = Sitting(2, ["easy"])
    stolen = [engine.Stolen(0, 2, "ore")]
    for changes, speaks in (({}, True), ({"stand_in": True}, False), ({"left": True}, False)):
        members = (*table.state.members[:2], replace(table.state.members[2], **changes))
        assert bool(Chatter().after(stolen, table.game, members, turn=9, move=9).remark) == speaks


def test_a_new_game_starts_with_nothing_said():
    table = finished(Sitting.found(lambda game: game.main_turns > 3, bots=["easy"]))
    assert table.view.remark.occasion in ("won", "lost")
    table.do(0, "rematch", map="same")
    assert table.state.current.chatter == Chatter()


def test_no_bird_has_won_or_lost_a_game_that_was_stopped_too_early():
    table = finished(Sitting.found(lambda game: game.main_turns > 0, bots=["easy"]))
    assert table.view.remark.occasion == "hello"


@pytest.mark.parametrize("language", ["en", "ro"])
def test_the_page_has_every_line_that_the_server_may_name(language):
    voices = json.loads((VOICES / f"later.{language}.json").read_text())["birds"]
    assert sum(LINES.values()) >= 30
    for bird in BIRDS:
        voice = voices[bird.lower()]
        assert {occasion: len(lines) for occasion, lines in voice.items() if occasion in LINES} == LINES
        assert set(voice) - set(LINES) == set(get_args(Ground)) == set(voices["caption"])


def test_a_bot_words_its_next_refusal_anew():
    times = {}
    for before, after, _ in evening(1)[1]:
        for each in set(after.current.chatter.excuses) - set(before.current.chatter.excuses):
            times.setdefault((each.seat, each.ground), []).append(each.times)
    assert all(counted == list(range(len(counted))) for counted in times.values())
    assert len(times[2, "no_use"]) > 4
