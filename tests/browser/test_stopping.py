"""Ending a game by agreement (rule 12)."""

from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.rehearsal import COLLECTOR, SAVER, NoSevens, begin, by_taste, stage
from testbed.browser.visitors import PHONE


def test_a_vote_holds_up_nobody_fails_on_one_no_and_ends_the_game_when_all_agree(visitor, new_table):
    table, ana, bogdan = new_table().start(), visitor(), visitor(PHONE)
    ana.sit(table)
    bogdan.sit(table, 1)
    ana.choose_from_menu("Vote to stop")
    ana.agree()
    expect(ana.notice("voted")).to_contain_text("Waiting for Bogdan")
    expect(bogdan.notice("vote")).to_contain_text("Ana proposes to stop")
    bogdan.press(bogdan.page.locator("[data-action=roll]"))
    expect(ana.page.locator("[data-line*=rolled]")).to_contain_text("Bogdan")
    bogdan.push("No")
    expect(ana.notice("voted")).to_have_count(0)

    stage(table, lambda view, _: view.turn.round > 1, by_taste(SAVER), NoSevens)
    table.do(0, "call_vote")
    bogdan.push("Yes")
    expect(ana.page.get_by_role("heading", level=1)).to_have_text("Ana and Bogdan share the island")
    expect(ana.page.locator("[data-game='1']")).to_contain_text("Stopped by vote")


def test_the_game_proposes_to_stop_at_a_dead_end(visitor, new_table):
    table, ana = begin(new_table(target=20)), visitor(PHONE)
    view = stage(
        table, lambda view, game: engine.at_dead_end(game) and view.turn.step == "act", by_taste(COLLECTOR)
    )
    ana.sit(table)
    table.do(view["turn"]["seat"], "move", move={"do": "end_turn"})
    expect(ana.notice("vote")).to_contain_text("nobody has scored for ten rounds")
    ana.push("Yes")
    expect(ana.page.get_by_test_id("result")).to_contain_text("The table voted to stop")
