"""The win, and the moments on the way to it."""

import json

from playwright.sync_api import expect

from testbed.browser.rehearsal import COLLECTOR, SAVER, SPENDER, NoSevens, begin, by_taste, stage
from testbed.browser.scenes import THREE, regular
from testbed.browser.shows import WATCH_SHOWS, having, hold_moments, hold_win, make, stage_before
from testbed.browser.visitors import LAPTOP, PHONE

BUILDS = ("build_city", "build_settlement")
# The first notes of the winner's tune.
FANFARE = "587,587,587,880"
_MOVING = """[...document.getAnimations()].filter((each) => each.effect.target.closest('.win, .moment'))
    .flatMap((each) => each.effect.getKeyframes()).some((frame) => (frame.transform ?? 'none') !== 'none')"""


def watcher(visitor, table, seat, device=PHONE, **options):
    """A player who sees the shows, and whose tap has allowed sound."""
    player = regular(visitor, table, seat, device, spy=WATCH_SHOWS, **options)
    player.visitor.press_key("Shift")
    return player


def before_anas_win(new_table, **rules):
    """Her next move wins, with a face-down point."""
    table = begin(new_table(THREE, target=5, **rules))
    stage(table, lambda _, game: game.players[0].victory_cards, by_taste(COLLECTOR, SAVER))
    builder = [taste for taste in SPENDER if not taste.startswith(("buy", "play"))]
    return table, stage_before(table, BUILDS, having("game_ended", winners=(0,)), by_taste(builder, SAVER))


def title(page):
    return page.locator("[data-stage=won] h1")


def scores(page):
    return page.locator(".win-scores li").evaluate_all(
        "all => Object.fromEntries(all.map((chip) => [chip.dataset.anchor, +chip.lastChild.textContent]))"
    )


def heard(page):
    return page.evaluate("pitches.join()")


def test_the_win_is_counted_out_and_is_the_winners_alone(visitor, new_table):
    table, winning = before_anas_win(new_table)
    ana, bogdan = watcher(visitor, table, 0, motion=True), watcher(visitor, table, 1, LAPTOP)
    hold_win(ana.page, ".win-card")
    make(table, *winning)
    view = table.view(0)
    shown, hidden = view["players"][0]["points"], view["players"][0]["victory_cards"]
    expect(ana.page.locator(".win-card[data-turned=false]")).to_have_count(hidden)
    buildings = view["pieces"][0]["settlements"] + view["pieces"][0]["cities"]
    lit = ana.page.locator("[data-piece=counted]").evaluate_all("all => all.map((each) => each.dataset.at)")
    assert (sorted(lit), scores(ana.page)["seat-0"]) == (sorted(buildings), shown)

    table.do(2, "chat", text="So close")
    ana.visitor.settle()
    hold_win(ana.page, None)
    expect(title(ana.page)).to_have_text("You won!")
    expect(title(ana.page)).to_be_focused()
    expect(ana.page.locator("#win-facts")).to_have_text(
        f"{shown + hidden} points · a first win at this table"
    )
    expect(ana.page.locator(".confetti")).to_be_visible()
    expect(ana.page.locator(".win .bubble", has_text="So close")).to_be_visible()
    assert scores(ana.page)["seat-0"] == shown + hidden
    assert FANFARE in heard(ana.page)

    expect(title(bogdan.page)).to_have_text("Ana wins!")
    expect(bogdan.page.locator(".confetti")).to_be_hidden()
    assert not bogdan.page.evaluate(_MOVING)
    expect(ana.page.get_by_test_id("applaud")).to_have_count(0)
    bogdan.page.get_by_test_id("applaud").click()
    ana.page.wait_for_selector(".win-clap", state="attached")
    assert "294,440,587" in heard(bogdan.page)
    assert FANFARE not in heard(bogdan.page)

    ana.visitor.push("See the result")
    story = table.get("/games/1/story")
    expect(ana.page.locator("[data-highlight]")).to_have_count(len(story["highlights"]))
    first = ana.page.locator("[data-highlight] p").first.evaluate("each => each.lastChild.textContent")
    ana.visitor.press(ana.page.get_by_test_id("picture"))
    assert first in ana.visitor.dialog.locator("img").get_attribute("alt")


def test_a_tap_or_a_key_skips_it_and_a_browser_plays_it_once(visitor, new_table):
    table, winning = before_anas_win(new_table)
    ana, cora = watcher(visitor, table, 0), watcher(visitor, table, 2, LAPTOP)
    for each in (ana, cora):
        hold_win(each.page, "[data-piece=counted]")
    make(table, *winning)
    ana.visitor.press_over(ana.page.locator(".win-stage"))
    expect(title(ana.page)).to_have_text("You won!")
    expect(cora.page.locator("[data-stage=count] h1")).to_be_focused()
    cora.visitor.press_key("Enter")
    expect(title(cora.page)).to_be_focused()
    cora.visitor.press_key("Enter")
    expect(cora.page.get_by_test_id("result")).to_be_visible()

    ana.page.reload()
    expect(ana.page.get_by_test_id("result")).to_be_visible()
    second = ana.visitor.context.new_page()
    second.goto(table.path)
    expect(second.locator(".lobby")).to_be_visible()


def test_it_waits_for_a_member_who_was_away_but_not_for_a_stranger_or_a_later_tv(visitor, new_table):
    table, winning = before_anas_win(new_table)
    tv, bogdan = visitor(), visitor(PHONE)
    for each in (tv, bogdan):
        each.context.add_init_script(WATCH_SHOWS)
    tv.open(f"{table.path}/tv")
    make(table, *winning)
    expect(title(tv.page)).to_have_text("Ana wins!")
    expect(tv.page.get_by_role("button")).to_have_count(0)
    tv.open(f"{table.path}/tv")
    expect(tv.page.get_by_test_id("tv")).to_be_visible()
    expect(tv.watch(table).locator(".lobby")).to_be_visible()
    expect(title(bogdan.sit(table, 1))).to_have_text("Ana wins!")


def test_a_vote_shares_the_win_and_turns_the_vows_over(visitor, new_table):
    table = begin(new_table(THREE, modules=["vows"]))
    stage(table, lambda view, _: view.turn.round > 1, by_taste(SAVER), NoSevens)
    ana = watcher(visitor, table, 0)
    hold_win(ana.page, ".win-card:last-child[data-turned=true]")
    table.stop_by_vote()
    expect(ana.page.locator(".win-card[data-turned=true]")).to_have_count(3)
    expect(ana.page.get_by_role("heading")).to_have_text("The vows that stayed sealed…")
    ana.visitor.push("Skip")
    expect(title(ana.page)).to_have_text("You share the win!")
    facts = "2 points each · with Bogdan and Cora · stopped by vote · too early for the standings"
    expect(ana.page.locator("#win-facts")).to_have_text(facts)
    ana.visitor.push("See the result")
    ana.visitor.go_home()
    expect(ana.page.get_by_test_id("last-result")).to_have_text("The last game")


def test_a_last_round_on_a_shared_device_names_its_winners_and_is_silent_when_muted(visitor, new_table):
    table = begin(new_table())
    stage(table, lambda view, _: view.turn.round > 1, by_taste(SAVER), NoSevens)
    table.attend(0).do("propose_last_round")
    table.do(1, "vote", yes=True)
    tablet = visitor(PHONE)
    tablet.context.add_init_script(WATCH_SHOWS)
    tablet.keep_seat(table, 0)
    tablet.page.evaluate(
        "seats => Object.assign(localStorage, {'ostrov.shared-tokens': seats, 'ostrov.muted': 'true'})",
        json.dumps({table.code: table.tokens[1:]}),
    )
    tablet.watch(table)
    tablet.press(tablet.page.locator("[data-holder]").first)
    winners = [THREE[seat] for seat in table.play()["winners"]]
    expect(title(tablet.page)).to_contain_text(" and ".join(winners))
    expect(tablet.page.locator("#win-facts")).to_contain_text("after the last round")
    assert heard(tablet.page) == ""
    tablet.push("See the result")
    expect(tablet.page.get_by_test_id("result")).to_contain_text("The last round was played")


def test_a_game_that_was_stopped_before_it_began_has_no_win(visitor, new_table):
    table = new_table().start()
    ana = watcher(visitor, table, 0)
    table.stop_by_vote()
    expect(ana.page.get_by_test_id("result")).to_contain_text("Stopped before it began")
    assert "440,587,740,880" not in heard(ana.page)


def test_a_seven_is_a_moment_for_whom_it_costs_and_a_tap_goes_through_it(visitor, new_table):
    table = begin(new_table(THREE))
    seven = stage_before(table, ["roll"], having("discards_due", seats=(0,)), by_taste(SAVER), NoSevens)
    ana, bogdan = watcher(visitor, table, 0), watcher(visitor, table, 1)
    hold_moments(ana.page), hold_moments(bogdan.page)
    make(table, *seven)
    owed = table.view(0)["turn"]["waiting"][0]["count"]
    moment = ana.page.locator("[data-moment=seven]")
    expect(moment).to_contain_text(f"It costs you {owed} cards.")
    assert not ana.page.evaluate(_MOVING)
    assert moment.evaluate(
        """(moment) => {
            const {x, y, width, height} = moment.getBoundingClientRect();
            return !!document.elementFromPoint(x + width / 2, y + height / 2).closest(".board");
        }"""
    )
    ana.page.wait_for_function("() => pitches.join().includes('240,220,200')")
    hand = table.view(0)["hand"]
    ana.tap_cards("pick", {max(hand, key=hand.get): 1})
    expect(moment).to_have_count(0)
    expect(ana.action("confirm")).to_contain_text(f"1/{owed}")
    bogdan.settle()
    expect(bogdan.page.locator(".moment")).to_have_count(0)


def test_a_moment_passes_by_itself(visitor, new_table):
    table = begin(new_table(THREE, target=20))
    monopoly = stage_before(table, ["play_monopoly"], having("monopolised"), by_taste(COLLECTOR), NoSevens)
    ana = watcher(visitor, table, 0, motion=True)
    expect(ana.page.locator(".moments")).to_be_attached()
    ana.page.evaluate("addEventListener('animationend', ({animationName}) => (window.ended = animationName))")
    make(table, *monopoly)
    ana.page.wait_for_function("() => window.ended === 'moment-out'")
    expect(ana.page.locator(".moment")).to_have_count(0)
    assert "1760,1480,1175" in heard(ana.page)
