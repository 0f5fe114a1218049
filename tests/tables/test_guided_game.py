"""Whatever the learner does, the guided game shows its lessons and ends in the learner's win."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from ostrov import bots, engine
from ostrov.engine.counts import as_cards
from ostrov.formats.boards import check_board
from ostrov.tables.bots.guided import guided_move
from ostrov.tables.bots.tutor import suggest
from ostrov.tables.features import guide
from ostrov.tables.history.retelling import record_of
from ostrov.tables.model.lessons import learners_aim
from testbed.players import Site
from testbed.sitting import Sitting


def obedient(suggestion, view, memory, rng):
    return suggestion and suggestion[0]


def contrary(suggestion, view, memory, rng):
    """Places anywhere, and does anything in one move out of three."""
    is_wayward = view.turn.kind == "setup" or rng.random() < 1 / 3
    return bots.decide("random", view, memory, rng) if is_wayward else obedient(suggestion, view, memory, rng)


def is_true(lesson, move, game, done):
    """What each of the page's sentences claims."""
    seen, hand = engine.view(game, 0), Counter(game.players[0].hand)
    can_buy = any(each.do.startswith(("build_", "buy_")) for each in seen.legal)
    aim = learners_aim(game, done)
    bill = Counter(as_cards(aim.bill))
    match lesson:
        case "nothing_to_buy":
            return not can_buy
        case "save_for_settlement" | "save_for_city" | "save_for_card":
            return can_buy and lesson.endswith(aim.purchase) and not hand >= bill
        case "good_offer" | "poor_offer":
            (offer,) = game.offers
            helps = bool((bill - hand) & Counter(offer.give)) and hand - bill >= Counter(offer.get)
            return (offer.seat, game.active, helps) == (1, 1, lesson == "good_offer")
        case "offer" | "bank":
            return game.active == 0 and bool((bill - hand) & Counter(move.get))
        case "close_trade" | "refused":
            return any(
                offer.seat == 0 and bool(offer.accepted) == (lesson == "close_trade") for offer in game.offers
            )
        case "discard":
            return hand.total() > 7
        case "first_settlement" | "second_settlement":
            return (game.turn.kind, game.players[0].points) == ("setup", lesson == "second_settlement")
    steps = {"order": "order", "roll": "roll", "first_road": "setup_road", "free_road": "free_road"}
    kinds = {"card": "buy_card", "play_card": "play_discoveries", "robber": "move_robber"}
    if lesson in steps:
        return seen.turn.step == steps[lesson]
    return move.do == kinds.get(lesson, f"build_{lesson}")


def played(learner, seed):
    """Every suggestion on the way must be legal, and its lesson true, whether it is followed or not."""
    table = Sitting(1, start=False, seed=seed)
    table.state.change_club(plan=guide.plan())
    table.decide(guide.start)
    memories, told, rng = [bots.Memory(seat) for seat in range(3)], 0, Random(seed)
    table.lessons = []
    while not table.game.over and table.game.main_turns < 150:
        for event in table.events[told:]:
            for memory in memories if isinstance(event, engine.Event) else ():
                memory.observe(engine.redact(event, memory.seat))
        told, game, done = len(table.events), table.game, table.state.current.done
        if suggestion := suggest(game, done, memories[0]):
            move, lesson = suggestion
            engine.judge(game, 0, move)
            assert is_true(lesson, move, game, done), suggestion
            table.lessons.append(lesson)
        assert game.players[2].points <= 2, "the note on rule 6 names the idler"
        for seat in sorted(range(3), key=lambda seat: seat in table.waiting):
            decide = partial(guided_move, game, done) if seat else partial(learner, suggestion)
            if move := decide(engine.view(game, seat), memories[seat], rng):
                table.decide(lambda draft, seat=seat, move=move: draft.play(seat, move, "person"))
                break
        else:
            pytest.fail("nobody has a move")
    return table


def assert_won_after_rules_6_and_8(table, most_rounds):
    assert table.game.winners == (0,)
    assert table.game.main_turns <= 3 * most_rounds
    assert table.game.rolls[7 - 2] >= 1
    assert "confiscated" in {event.type for event in table.events}
    first_roll = next(place for place, event in enumerate(table.events) if event.type == "rolled")
    assert 0 in {paid.seat for paid in table.events[first_roll + 1].payouts}


@pytest.mark.parametrize("seed", range(12))
def test_following_the_guide_leads_through_the_whole_game(seed):
    table = played(obedient, seed)
    assert_won_after_rules_6_and_8(table, most_rounds=7)
    whole_game = {
        "road",
        "settlement",
        "city",
        "card",
        "play_card",
        "bank",
        "offer",
        "close_trade",
        "good_offer",
    }
    assert whole_game - set(table.lessons) == set()
    assert not {"poor_offer", "refused"} & set(table.lessons)


@pytest.mark.parametrize("seed", range(40))
def test_a_contrary_learner_is_told_only_what_is_true_and_still_wins(seed):
    assert_won_after_rules_6_and_8(played(contrary, seed), most_rounds=40)


async def test_the_builders_offer_waits_for_the_learner_even_with_hints_off(start_server):
    async with Site(start_server(bot_pace=0, commands_per_second=1000)) as site:
        made = await site.post("/guided-games", name="Ana")
        ana = await site.connect(made["code"], made["token"])
        await ana.do("configure", settings={"hints": False})
        while (hint := await ana.ask("hint")).get("lesson") != "good_offer":
            assert hint["type"] == "hint"
            if hint["move"]:
                await ana.do("move", move=hint["move"])
        # At this pace a deadline would have passed at once, and a second table has time for a whole start.
        await site.table(start=True)
        await ana.do("move", move=hint["move"])


def test_its_island_is_sound_its_record_claims_no_seed_and_it_counts_for_nobody():
    table = played(obedient, 0)
    check_board(table.game.board)
    entries = [
        entry
        for write in table.writes
        for entry in write.entries
        if entry.seq >= table.state.current.first_seq
    ]
    assert record_of(entries).seed is None
    assert (table.standings().players, table.reloaded().game) == ((), table.game)
