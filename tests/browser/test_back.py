"""Back closes what is open, and leaves the screen only when nothing is."""

from playwright.sync_api import expect

from testbed.browser.scenes import regular, stocked
from testbed.browser.visitors import PHONE


def go_back(page):
    page.evaluate("history.back()")


def depth(page):
    return page.evaluate("history.state.depth")


def test_back_closes_each_kind_of_sheet_and_then_leaves(visitor, new_table):
    table = stocked(new_table)
    ana = regular(visitor, table)
    page, address = ana.page, ana.page.url
    opened = page.locator("dialog[open], .game[data-open]")
    openers = ["trade", "log", "dice", page.get_by_test_id("menu"), ana.find("[data-anchor=bank]")]
    for opener in [*openers, ana.find('[data-anchor="seat-1"] button')]:
        ana.press(opener)
        expect(opened.first).to_be_visible()
        go_back(page)
        expect(opened).to_have_count(0)
        assert page.url == address

    # A question over a sheet goes first, and is answered with no.
    ana.visitor.choose_from_menu("Settings")
    ana.visitor.push("Delete the table")
    expect(page.locator("dialog[open]")).to_have_count(2)
    go_back(page)
    expect(page.locator("dialog[open] h2")).to_have_text(["Settings"])

    # Neither a sheet that was closed by hand nor one that a reload dropped costs a press of Back.
    ana.visitor.push("Close", ana.visitor.dialog)
    assert depth(page) == 0
    ana.press("trade")
    assert depth(page) == 1
    page.reload()
    ana.settle()
    assert depth(page) == 0
    page.go_back()  # This one leaves the document, which would end a script before it returned.
    page.wait_for_url("about:blank")


def test_a_players_chip_rests_while_the_log_is_open_and_works_again_after(visitor, new_table):
    ana = regular(visitor, stocked(new_table))
    chip = ana.page.locator('[data-anchor="seat-1"] button')
    ana.press("log")
    expect(chip).to_be_disabled()
    go_back(ana.page)
    expect(chip).to_be_enabled()


def test_a_guest_who_came_by_link_stays_and_a_link_in_a_sheet_leaves_no_trace(visitor, new_table):
    table, guest = new_table(), visitor(PHONE)
    page = guest.watch(table)
    expect(guest.dialog).to_contain_text("Join the table")
    go_back(page)
    expect(guest.notice("watching")).to_be_visible()

    guest.press(page.get_by_test_id("menu"))
    guest.press(guest.dialog.get_by_role("link", name="Your tables"))
    page.wait_for_url(f"{guest.origin}/")
    go_back(page)
    expect(page.get_by_test_id("lobby")).to_be_visible()
    page.evaluate("history.forward()")
    page.wait_for_url(f"{guest.origin}/")
