"""Discards, the robber and the development cards, and the words with which a rule explains itself."""

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_in_sight
from testbed.browser.rehearsal import (
    COLLECTOR,
    SAVER,
    SPENDER,
    able,
    begin,
    by_taste,
    roll,
    stage,
    stage_roll,
)
from testbed.browser.scenes import THREE, before_first_roll, changed, legal, regular


def test_a_discard_is_chosen_with_the_board_and_the_hand_in_sight(visitor, new_table):
    table = begin(new_table(THREE))
    view = stage(table, lambda view, _: able(view, "discard"), by_taste(SAVER))
    due = sum(view["hand"].values()) // 2
    cards = [resource for resource, count in view["hand"].items() for _ in range(count)][:due]
    ana = regular(visitor, table, language="ro")
    expect(ana.prompt).to_have_text(f"Șapte! Dă băncii {due} cărți")
    for resource in cards:
        expect(ana.action("confirm")).to_be_disabled()
        ana.press(ana.find(f"[data-anchor=hand-{resource}]"))
    assert_in_sight(ana.find(".board"), ana.find("[data-anchor=hand]"))
    assert_accessible(ana.page)
    ana.press("confirm")
    expect(ana.find("[data-tiles=pick]")).to_have_count(0)
    assert table.view()["hand"] == changed(view["hand"], **{each: -cards.count(each) for each in cards})


def test_a_barred_hex_says_why_and_a_shared_one_asks_whom_to_rob(visitor, new_table):
    def is_ripe(view, _):
        hexes = [move.to for move in view.legal if move.do == "move_robber"]
        return len(set(hexes)) < len(hexes) and any(each.why == "shielded" for each in view.advice.barred)

    table = begin(new_table((*THREE, "Dan"), target=20))
    view = stage(table, is_ripe, by_taste(SAVER, SPENDER))
    barred = next(each["at"] for each in view["advice"]["barred"] if each["why"] == "shielded")
    moves = legal(table, "move_robber")
    theft = next(one for one in moves if sum(other["to"] == one["to"] for other in moves) > 1)
    ana = regular(visitor, table)
    assert_in_sight(ana.find(".board"), ana.find("[data-anchor=hand]"))

    ana.visitor.press_over(ana.find(f'[data-barred="{barred}"]'))
    expect(ana.find("[data-tip]")).to_contain_text("only 2 points and cannot be blocked (rule 6)")
    ana.press(ana.target(theft["to"]))
    expect(ana.prompt).to_have_text("Whom do you rob?")
    assert_accessible(ana.page)
    ana.press(ana.find(f'[data-victim="{theft["victim"]}"]'))
    expect(ana.piece("robber", theft["to"])).to_be_visible()
    assert sum(ana.hand().values()) == sum(view["hand"].values()) + 1


def test_the_page_says_why_the_robber_is_back_in_the_desert(visitor, new_table):
    table = before_first_roll(new_table, hand_limit=20)
    table.attend(0)
    bogdan = regular(visitor, table, 1)
    desert = roll(table, 7)["robber"]
    expect(bogdan.note).to_contain_text("Players on 2 points cannot be blocked (rule 6)")
    expect(bogdan.find(f'[data-highlight="{desert}"]')).to_be_visible()
    assert_in_sight(bogdan.find(".players"))


def blocks_ana(events):
    return any(event.type == "blocked" and 0 in event.seats for event in events)


def test_the_page_says_why_a_roll_did_not_pay(visitor, new_table):
    """The other reasons are in `surprises.test.ts`."""
    table = begin(new_table(robber="open"))
    total = stage_roll(table, blocks_ana)
    ana = regular(visitor, table)
    roll(table, total)
    expect(ana.note).to_contain_text("The robber blocks this hex")


def test_each_development_card_is_played_by_taps_and_stays_face_up(visitor, new_table):
    plays = ("play_monopoly", "play_discoveries", "play_road_building", "play_knight")
    table = begin(new_table(target=20, robber="open"))
    stage(table, lambda view, _: able(view, "roll", *plays), by_taste(COLLECTOR, SAVER))
    ana = regular(visitor, table)
    expect(ana.prompt).to_have_text("Roll the dice, or play a card first")

    def next_turn():
        number = table.view()["turn"]["number"]
        is_next = lambda view, _: view.turn.number > number and able(view, "roll")  # noqa: E731
        view = stage(table, is_next, by_taste(SAVER))
        expect(ana.find(".prompt")).to_have_text("Roll the dice, or play a card first")
        return view

    hand, theirs = ana.hand(), table.view(1)["hand"]
    most = max(theirs, key=theirs.get)
    ana.make({"do": "play_monopoly", "resource": most})
    assert ana.hand() == changed(hand, **{most: theirs[most]})
    ana.choose_card("knight")
    expect(ana.action("confirm")).to_be_disabled()
    ana.press("cancel")

    view = next_turn()
    plenty = max(view["bank"]["resources"], key=view["bank"]["resources"].get)
    ana.make({"do": "play_discoveries", "take": {plenty: 2}})
    assert ana.hand() == changed(view["hand"], **{plenty: 2})

    next_turn()
    ana.make({"do": "play_road_building"})
    for left in (2, 1):
        expect(ana.prompt).to_have_text(f"Place a free road ({left} to go)")
        ana.make(legal(table, "build_road")[0])

    next_turn()
    ana.make({"do": "play_knight"})
    ana.make(legal(table, "move_robber")[0])
    ana.press(ana.find(".player-chip.mine"))
    expect(ana.page.get_by_role("dialog").locator(".player-played").get_by_role("img")).to_have_count(4)
