"""A group makes the rules its own: the questions, saved rules, fouls and the last round."""

import re

from playwright.sync_api import expect

from ostrov.resources import SEEDS
from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.driver import seated
from testbed.browser.rehearsal import begin, stage
from testbed.browser.scenes import THREE, stored
from testbed.browser.visitors import LAPTOP, PHONE, REFUSED
from testbed.sitting import waiting_for


def test_an_answer_changes_the_rules_and_the_rules_page_marks_it_and_prints(visitor, new_table):
    table, ana = new_table(THREE, modules=["floods"]), visitor(PHONE)
    page = ana.sit(table)
    expect(page.get_by_test_id("length")).to_have_text(re.compile(r"about 1\sh"))
    ana.open_rules()
    assert_tidy(page)
    ana.push("How do you play?")
    expect(page.locator("[data-question]")).to_have_count(7)
    hidden = page.locator("[data-question=shield_counts]")
    ana.push("Yes", hidden)
    expect(hidden).to_contain_text("gives a hidden card away")
    assert table.get()["rules"]["shield_counts"] == "all"
    assert_tidy(page)
    assert_accessible(page)
    ana.go_back()
    ana.push("Read the rules")
    marked = page.locator("[data-differs]")
    expect(marked).to_have_text(
        [re.compile(each) for each in ("At this table: Face-down", "have 11 points", "Added.*The Flood")]
    )
    marked.first.scroll_into_view_if_needed()
    assert_tidy(page)
    page.emulate_media(media="print")
    expect(page.get_by_test_id("lobby")).to_be_hidden()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2


def test_saved_rules_reach_another_table_by_name_by_link_and_by_file(visitor, new_table, tmp_path):
    table, ana = new_table(target=8, shared_hexes="allowed", modules=["vows"]), visitor(LAPTOP)
    page = ana.sit(table)
    ana.open_rules("saved")
    page.get_by_label("A name for these rules").fill("<b>Vineri</b>")
    ana.push("Save")
    expect(page.get_by_test_id("rules-in-brief")).to_contain_text("<b>Vineri</b>")
    assert_tidy(page)
    file = ana.download(page.get_by_role("button", name="Download the file"), tmp_path)
    link = page.get_by_label("Link to these rules").input_value()
    rules = table.get()["rules"]

    def plays_them(code):
        lobby = table.http.get(f"tables/{code}").json()
        return (lobby["rules"], lobby["setup"]["title"]) == (rules, "<b>Vineri</b>")

    cora = visitor(PHONE).tolerate(REFUSED)
    cora.open(link[:-9])
    expect(cora.page.get_by_role("alert")).to_contain_text("cut short")
    cora.open(link + ".")
    expect(cora.page.get_by_label("The rules from your link")).to_contain_text("Vineri")
    assert_tidy(cora.page)
    cora.page.get_by_label("Your name").fill("Cora")
    cora.press(cora.page.get_by_test_id("new-table"))
    cora.wait_for_status("lobby")
    assert plays_them(cora.page.url.rpartition("/")[2])

    other, dan = new_table(["Dan"], fouls=True), visitor(PHONE).tolerate(REFUSED)
    dan.sit(other)
    dan.open_rules("saved")
    chooser = dan.page.get_by_test_id("preset-file")
    chooser.set_input_files({"name": "x.toml", "mimeType": "text/plain", "buffer": b"robbers = 2"})
    expect(dan.dialog.get_by_role("alert")).to_contain_text("no option “robbers”")
    chooser.set_input_files(file)
    dan.push("Play by these")
    expect(dan.dialog).to_have_count(0)
    assert plays_them(other.code)


def test_a_friends_rules_come_with_their_map_beside_mine_and_are_offered_next_time(visitor, new_table):
    theirs, mine, ana, dan = new_table(), new_table(["Dan"], target=8), visitor(), visitor(PHONE)
    theirs.request("PUT", "/own-map", content=(SEEDS / "maps/the-ford.toml").read_bytes()).raise_for_status()
    for someone, table in ((ana, theirs), (dan, mine)):
        someone.sit(table)
        someone.open_rules("saved").get_by_label("A name for these rules").fill("Fridays")
        someone.push("Save")
    drawn = theirs.request("GET", "/own-map").text

    page = dan.open(ana.page.get_by_label("Link to these rules").input_value())
    page.get_by_label("Your name").fill("Dan")
    dan.push("Play with friends")
    expect(page.get_by_test_id("rules-in-brief")).to_contain_text("Fridays (2)")
    assert mine.http.get(f"tables/{page.url.rpartition('/')[2]}/own-map").text == drawn
    expect(dan.open().locator("option:checked")).to_have_text("Fridays (2)")

    dan.watch(mine)
    saved = dan.open_rules("saved").get_by_test_id("saved-rules")
    expect(saved.locator("bdi")).to_have_text(["Fridays (2)", "Fridays"])
    dan.push("Play by these", saved.first)
    expect(dan.dialog).to_have_count(0)
    assert (mine.get()["rules"], mine.request("GET", "/own-map").text) == (theirs.get()["rules"], drawn)
    dan.push("Play by these", dan.open_rules("saved").get_by_test_id("saved-rules").last)
    expect(page.get_by_test_id("rules-in-brief")).to_have_text("Fridays · 8 points")


def test_a_foul_is_called_and_admitted_while_play_goes_on(visitor, server):
    table = stored(server, waiting_for("act", people=3, fouls=True))
    ana, bogdan, cora = (seated(visitor, table, seat, PHONE, tips=False) for seat in range(3))
    ana.visitor.choose_from_menu("Call out a side deal")
    for player, resource in ((1, "ore"), (2, "wool"), (2, "wool"), (2, "wool")):
        ana.visitor.press(ana.page.locator(f"[data-tiles=foul-{player}] [data-face={resource}]"))
    ana.visitor.press(ana.page.get_by_role("button", name="Take back 1 wool").last)
    assert_tidy(ana.page)
    assert_accessible(ana.page)
    ana.visitor.push("Call it")
    expect(ana.visitor.notice("foul")).to_contain_text("You say that Bogdan (1 ore) and Cora (2 wool) dealt")
    expect(bogdan.visitor.notice("foul")).to_contain_text("It can cost you 1 ore.")
    assert_tidy(bogdan.page)
    for accused in (bogdan, cora):
        accused.visitor.push("Yes")
    expect(ana.visitor.notice("rule")).to_contain_text("bank")
    expect(ana.visitor.notice("foul")).to_have_count(0)


def test_the_table_agrees_on_a_time_and_then_on_a_last_round_now(visitor, new_table):
    table = begin(new_table())
    first = stage(table, lambda view, _: view.turn.round == 1)["turn"]["seat"]
    ana, bogdan = (seated(visitor, table, seat, PHONE, tips=False).visitor for seat in (first, 1 - first))
    ana.choose_from_menu("End early")
    time = ana.dialog.get_by_label("When the last round starts").input_value()
    assert_tidy(ana.page)
    ana.push("Propose this time")
    expect(bogdan.notice("vote")).to_contain_text(f"A last round at {time}?")
    bogdan.push("Yes")
    expect(ana.notice("last-round")).to_contain_text(time)
    bogdan.push("Cancel the time")
    expect(ana.notice("last-round")).to_have_count(0)
    bogdan.choose_from_menu("End early")
    expect(bogdan.dialog).to_contain_text("Turns left, counting this one: 1 each.")
    bogdan.push("Propose it for now")
    ana.push("Yes")
    expect(ana.notice("last-round")).to_contain_text("This is your last turn")
    assert_tidy(bogdan.page)
    table.play()
    expect(ana.page.get_by_test_id("result")).to_contain_text("The last round was played")
