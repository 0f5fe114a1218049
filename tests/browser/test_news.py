"""What happened to a player is told to them as "you", until they have seen it."""

import re

from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.rehearsal import COLLECTOR, SAVER, able, begin, by_taste, roll, stage
from testbed.browser.scenes import THREE, legal, move, offer, regular, stocked


def test_a_robbery_stays_through_a_minute_and_a_reload_until_it_is_closed(visitor, new_table):
    def can_rob_ana(view, game):
        moves = engine.view(game, 1).legal if view.turn.step == "robber" else ()
        return any(each.do == "move_robber" and each.victim == 0 for each in moves)

    table = begin(new_table(THREE, robber="open"))
    before = stage(table, can_rob_ana, by_taste(SAVER))["hand"]
    table.attend(1)
    ana = regular(visitor, table)
    ana.page.clock.install()
    move(table, 1, **next(each for each in legal(table, "move_robber", 1) if each["victim"] == 0))
    (lost,) = (kind for kind, count in table.view()["hand"].items() if count < before[kind])
    news = ana.visitor.notice("robbed")
    expect(news).to_have_text(f"Bogdan stole 1 {lost} from you.")
    ana.page.clock.fast_forward(60_000)
    expect(news).to_be_visible()
    ana.page.reload()
    ana.visitor.push("Close", news)
    expect(news).to_have_count(0)
    ana.page.reload()
    expect(ana.find(".latest")).to_be_visible()
    expect(news).to_have_count(0)


def test_whoever_returns_is_told_their_loss_however_much_came_after_it(visitor, new_table):
    def can_take_from_ana(view, game):
        return any(view.hand.values()) and able(engine.view(game, 1), "play_monopoly")

    table = begin(new_table(THREE, target=20))
    hand = stage(table, can_take_from_ana, by_taste(SAVER, COLLECTOR, SAVER))["hand"]
    pile = max(hand, key=hand.get)
    bogdan = table.attend(1)
    ana = regular(visitor, table)
    assert ana.page.evaluate("localStorage['ostrov.news-seen']")
    ana.page.goto("about:blank")
    move(table, 1, "play_monopoly", resource=pile)
    # More than the page of the log that a browser is greeted with.
    for _ in range(30):
        bogdan.do("pause")
        bogdan.do("resume")
    ana.visitor.watch(table)
    expect(ana.visitor.notice("monopoly")).to_have_text(
        f"While you were away: Bogdan took {hand[pile]} {pile} from you with a monopoly."
    )


def test_a_discard_by_the_timer_names_the_cards(visitor, new_table):
    table = begin(new_table(THREE))
    stage(table, lambda view, _: able(view, "discard"), by_taste(SAVER))
    ana = regular(visitor, table, language="ro")
    table.attend(1), table.attend(2)
    table.do(0, "configure", settings={"timer": 1})
    expect(ana.find("[data-tiles=pick]")).to_have_count(0)
    table.do(0, "pause")
    ana.press(ana.find(".messages-more"))
    expect(ana.visitor.notice("timer_discarded")).to_have_text(
        re.compile("Ai rămas fără timp, așa că ai dat automat băncii .*(carte|cărți) de")
    )


def test_a_refused_vote_is_told_until_the_caller_plays_on(visitor, new_table):
    table = stocked(new_table, hand_limit=20)
    table.attend(1)
    ana = regular(visitor, table)
    ana.visitor.choose_from_menu("Vote to stop")
    ana.visitor.agree()
    ana.page.clock.install()
    expect(ana.visitor.notice("voted")).to_be_visible()
    table.do(1, "vote", yes=False)
    news = ana.visitor.notice("vote_ended")
    expect(news).to_have_text("Bogdan voted no, so you play on.")
    table.attend(2)
    ana.page.clock.run_for(2000)
    ana.make({"do": "end_turn"})
    expect(ana.find(".latest")).to_be_visible()
    expect(news).to_have_count(0)


def test_a_counter_that_is_taken_after_another_trade_is_told_as_a_trade(visitor, new_table):
    table = stocked(new_table)
    table.attend(0)
    bogdan, hand = regular(visitor, table, 1), table.view(0)["hand"]
    plenty = max(hand, key=hand.get)
    wanted, instead, *_ = (resource for resource in hand if resource != plenty)
    first = offer(table, 0, {plenty: 1}, {wanted: 1})
    move(table, 1, "counter_offer", offer=first, give={instead: 1}, get={plenty: 2})
    counter = table.view(1)["offers"][-1]["id"]
    move(table, 2, "accept_offer", offer=first)
    move(table, 0, "close_trade", offer=first, partner=2)
    move(table, 0, "accept_offer", offer=counter)
    expect(bogdan.find("[data-message=news]")).to_have_text(f"You gave Ana 1 {instead} for 2 {plenty}.")
    expect(bogdan.find(".messages-more")).to_have_count(0)


def test_a_discard_by_standing_order_names_the_cards(visitor, new_table):
    table = begin(new_table(THREE, hand_limit=5))
    stage(table, lambda view, game: able(view, "roll") and sum(game.players[1].hand.values()) > 5)
    bogdan = regular(visitor, table, 1)
    roll(table, 7)
    table.do(1, "set_orders", orders={"keep": {}})
    table.do(0, "configure", settings={"slow": True})
    told = bogdan.page.get_by_text("By your standing order, you discarded")
    expect(told).to_be_visible()
    bogdan.page.reload()
    expect(told).to_be_visible()
