"""A page that stays open while its server goes back to a backup."""

from playwright.sync_api import expect

from testbed.browser import settling
from testbed.browser.visitors import LINE_DOWN, PHONE
from testbed.server import run_ostrov


def test_the_page_is_told_and_checks_the_dice_of_both_seeds(visitor, new_table, start_server, tmp_path):
    server = start_server(vote_wait_seconds=0, commands_per_second=1000)
    table, ana = new_table(server=server), visitor(PHONE, server=server).tolerate(LINE_DOWN, "WebSocket")
    page = ana.sit(table)
    with table.seat(0) as remote:
        remote.wait_for(lambda: remote.view["commitment"]["contributors"])
    table.start().play_a_round()
    run_ostrov("backup", backup := tmp_path / "backup", database_url=server.database_url).check_returncode()
    table.play(lambda view: view["turn"]["round"] > 2)
    table.stop_by_vote()
    expect(page.get_by_test_id("dice-check")).to_have_attribute("data-state", "fair")

    ana.fetch_the_rest()
    server.kill()
    server.database_url = f"sqlite:///{tmp_path / 'restored.sqlite3'}"
    run_ostrov("restore", backup, database_url=server.database_url).check_returncode()
    del settling.latest[table.code]
    server.start()
    expect(page.get_by_text("The game was restored from a backup").first).to_be_attached()
    table.play(lambda view: view["turn"]["round"] > 4)
    # The browser remembers having shown this game's result, and must show the new one all the same.
    ana.watch(table)
    record = table.stop_by_vote().get("/games/1/record")

    (later,) = record["later_seeds"]
    expect(page.get_by_test_id("dice-check")).to_have_attribute("data-state", "reseeded")
    ana.push("The dice match, with a new seed")
    for said in (f"from move {later['from_move'] + 1}.", record["seed_hash"], later["seed_hash"]):
        expect(ana.dialog).to_contain_text(said)

    ana.watch(table)
    ana.push("Start game")
    ana.wait_for_status("playing")
    table.play_a_round().stop_by_vote()
    expect(page.get_by_test_id("dice-check")).to_have_attribute("data-state", "fair")
