"""The fullest table fits every screen: six seats, 20-letter names, 25 cards in hand, and Romanian."""

import pytest
from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.checks import assert_accessible, assert_tidy_on_every_screen
from testbed.browser.rehearsal import COLLECTOR, SAVER, SPENDER, NoSevens, able, begin, by_taste, roll, stage
from testbed.browser.scenes import LONG_NAMES, first_settlement, legal, move, offer, regular
from testbed.browser.visitors import LAPTOP, SCREENS


def full_table(new_table, until, names=LONG_NAMES, **rules):
    """The others build up the board, while seat 0 buys a development card and then saves."""
    table = begin(new_table(names, target=20, **rules))
    table.do(0, "configure", settings={"timer": 600, "hints": True})

    def direct(game, rng):
        return by_taste(SAVER if engine.view(game, 0).cards else COLLECTOR, SPENDER)(game, rng)

    def is_full(view, game):
        return view.cards and sum(view.hand.values()) >= 25 and until(view, game)

    return table, stage(table, is_full, direct, NoSevens)


def can_all_answer(view, game):
    """Everyone holds something that seat 0's largest pile could be traded for."""
    pile = max(view.hand, key=view.hand.get)
    others = [player.hand for player in game.players[1:3]]
    return able(view, "offer", "end_turn") and all(sum(hand.values()) > hand[pile] for hand in others)


@pytest.mark.parametrize(("seats", "board"), [(6, "large-shores"), (4, "base")])
def test_a_turn_and_its_trades_fit(visitor, new_table, seats, board):
    table, view = full_table(new_table, can_all_answer, LONG_NAMES[:seats], map=board)
    # Some English words are the longer ones, such as "Settlement".
    assert_tidy_on_every_screen(regular(visitor, table).visitor)
    ana = regular(visitor, table, language="ro")
    assert_tidy_on_every_screen(ana.visitor)
    assert_accessible(ana.page)
    for screen in SCREENS:
        ana.visitor.resize(screen)
        assert ana.page.evaluate(
            """() => {
                const {width, height} = document.querySelector(".board").getBoundingClientRect();
                return Math.min(width, height) >= Math.min(innerWidth, innerHeight) * 2 / 3;
            }"""
        )
    ana.visitor.resize(ana.visitor.device)

    pile = max(view["hand"], key=view["hand"].get)
    first, second = (
        next(kind for kind, held in table.view(seat)["hand"].items() if held and kind != pile)
        for seat in (1, 2)
    )
    made = offer(table, 0, {pile: 4}, {first: 1})
    move(table, 2, "counter_offer", offer=made, give={second: 1}, get={pile: 5})
    move(table, 3, "decline_offer", offer=made)
    expect(ana.find("[data-deal=counter]")).to_be_visible()
    assert_tidy_on_every_screen(ana.visitor)

    asked = regular(visitor, table, 1, language="ro")
    expect(asked.action("accept_offer")).to_be_visible()
    assert_tidy_on_every_screen(asked.visitor)
    asked.make({"do": "accept_offer"})
    assert_tidy_on_every_screen(asked.visitor)

    ana.press("trade")
    expect(ana.action("close_trade")).to_be_visible()
    assert_tidy_on_every_screen(ana.visitor)


def test_a_seven_fits(visitor, new_table):
    table, _ = full_table(new_table, lambda view, _: able(view, "roll"), map="large-shores", robber="open")
    roll(table, 7)
    ana = regular(visitor, table, language="ro")
    expect(ana.find("[data-tiles=pick]")).to_be_visible()
    assert_tidy_on_every_screen(ana.visitor)

    def has_three_victims(view, _):
        hexes = [each.to for each in view.legal if each.do == "move_robber"]
        return any(hexes.count(each) > 2 for each in hexes)

    table = begin(new_table(LONG_NAMES, map="large-shores", robber="open", target=20))
    stage(table, has_three_victims)
    ana.visitor.sit(table)
    hexes = [each["to"] for each in legal(table, "move_robber")]
    ana.press(ana.target(max(hexes, key=hexes.count)))
    expect(ana.find("[data-victim]")).to_have_count(3)
    assert_tidy_on_every_screen(ana.visitor)


def test_a_phones_sheet_closes_when_the_window_grows_into_a_laptops(visitor, new_table):
    ana = regular(visitor, first_settlement(new_table))
    ana.press(ana.page.get_by_role("button", name="Bank"))
    expect(ana.page.get_by_role("dialog")).to_contain_text("19")
    ana.visitor.resize(LAPTOP)
    expect(ana.page.locator("[data-open], dialog[open]")).to_have_count(0)
