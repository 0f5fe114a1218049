"""The result, the dice check, the replay, the record and the rematch."""

import json
import re

import pytest
from playwright.sync_api import expect

from testbed.browser.tables import Table
from testbed.browser.visitors import PHONE, REFUSED
from testbed.server import run_ostrov


@pytest.fixture(scope="module")
def finished(server):
    """A table whose one game is over."""
    table = Table(server, target=3).start()
    table.play()
    yield table
    table.close()


def with_another_roll(record):
    """The dice of one roll change places, so the game stays legal. Returns that move's number from 1."""
    rolls = ((number, move["dice"]) for number, move in enumerate(record["moves"], 1) if "dice" in move)
    number, dice = next((number, dice) for number, dice in rolls if dice[0] != dice[1])
    dice.reverse()
    return number


def choose_file(page, content, name="game.json"):
    page.get_by_test_id("record-file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def expect_move(page, move):
    expect(page.locator("[data-move]")).to_have_attribute("data-move", str(move))


def cells(table, column):
    return table.locator(f"tbody tr > :nth-child({column})").all_text_contents()


def test_an_evening_from_a_win_to_the_standings_after_a_rematch(visitor, new_table, tmp_path):
    table, ana = new_table(target=3), visitor()
    page = ana.sit(table)
    with table.seat(0) as remote:
        remote.wait_for(lambda: remote.view["commitment"]["contributors"])
    view = table.start().play()
    record = table.get("/games/1/record")
    winner = view["seats"][view["winners"][0]]["name"]

    expect(page.get_by_role("heading", level=1)).to_have_text(f"{winner} wins the island")
    file = ana.download(page.get_by_test_id("export"), tmp_path)
    assert json.loads(file.read_text()) == record
    replayed = json.loads(run_ostrov("replay", file, "--json").stdout)
    for seat, player in enumerate(replayed["players"]):
        *sources, total = page.locator(f"tr[data-seat='{seat}'] :is(td b, .score-total)").all_text_contents()
        assert sum(int(each.removesuffix(" pt")) for each in sources) == int(total) == player["points"]
    assert list(map(int, cells(page.get_by_test_id("dice-chart"), 2))) == view["rolls"]

    ana.push("The dice were fair")
    rolled = sum("dice" in move for move in record["moves"])
    expect(ana.dialog).to_contain_text(re.compile(f"checked {rolled} rolls.*Its own randomness"))
    expect(ana.dialog).to_contain_text(record["seed_hash"])
    ana.press_key("Escape")

    ana.press(page.get_by_role("link", name="Replay", exact=True))
    expect(page.locator("[data-piece=road]")).to_have_count(0)
    last = len(record["moves"])
    page.get_by_role("slider").fill(str(last))
    expect(page.locator("[data-piece=road]")).to_have_count(
        sum(m["do"] == "build_road" for m in record["moves"])
    )

    ana.open().get_by_test_id("record-file").set_input_files(file)
    expect(page.get_by_test_id("position")).to_have_text(f"0 / {last}")

    ana.watch(table)
    with table.seat(0) as remote:
        remote.wait_for(lambda: remote.view["commitment"]["contributors"])
    ana.push("Start game")
    ana.wait_for_status("playing")
    table.play()
    expect(page.locator("[data-game]")).to_have_text(
        [re.compile("^Game 2"), re.compile(f"^Game 1: {winner}")]
    )
    standings = page.locator("[data-standings=people]")
    assert (cells(standings, 2), sum(map(int, cells(standings, 3)))) == (["2", "2"], 2)
    expect(page.get_by_test_id("dice-check")).to_have_attribute("data-state", "fair")
    rematch = table.get("/games/2/record")
    assert (rematch["rules"], rematch["players"]) == (record["rules"], record["players"])
    assert rematch["seed"] != record["seed"]
    assert rematch["board"]["hexes"] != record["board"]["hexes"]


def test_an_altered_roll_is_caught_in_the_browser_and_on_the_command_line(visitor, new_table, tmp_path):
    table, ana = new_table().start(), visitor(PHONE).tolerate(REFUSED)
    table.play(lambda view: view["turn"]["round"] > 4)
    page = ana.sit(table)
    ana.open("/rules")
    record = table.stop_by_vote().get("/games/1/record")
    number = with_another_roll(record)

    page.route("**/games/1/record", lambda route: route.fulfill(json=record))
    ana.watch(table)
    ana.push("The dice do not check out")
    expect(ana.dialog).to_contain_text(f"Move {number} rolled")

    file = tmp_path / "altered.json"
    file.write_text(json.dumps(record))
    ana.open().get_by_test_id("record-file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile(f"Move {number} is wrong.*the file was changed")
    )
    replayed = run_ostrov("replay", file, "--json")
    assert (replayed.returncode, json.loads(replayed.stdout)["error"]["move"]) == (1, number - 1)


def test_a_browser_that_kept_nothing_says_that_it_cannot_check(visitor, finished):
    late = visitor(PHONE)
    late.watch(finished)
    late.close_sheet()
    late.press(late.page.get_by_test_id("last-result"))
    late.push("This browser cannot check the dice")
    expect(late.dialog).to_contain_text("It kept no fingerprint")


def test_a_replay_steps_plays_jumps_hides_cards_and_links_to_a_move(visitor, finished):
    friend, last = visitor(), len(finished.get("/games/1/record")["moves"])
    page = friend.open(f"{finished.path}/games/1?move=5")
    friend.push("Next move")
    expect_move(page, 6)
    friend.press_key("ArrowLeft")
    expect_move(page, 5)
    friend.press(page.get_by_role("button", name="The first turn"))
    expect(page.locator("[data-piece=settlement]")).to_have_count(4)
    expect(page.locator("[data-hand]")).to_have_count(2)
    page.get_by_label("Whose cards are open").select_option(label="Bogdan")
    expect(page.locator("[data-hand]")).to_have_attribute("data-hand", "1")

    page.get_by_role("slider").fill(str(last - 2))
    friend.push("Link to this move")
    friend.open(page.get_by_test_id("link").input_value())
    expect_move(page, last - 2)
    expect(page.locator("[data-hand]")).to_have_attribute("data-hand", "1")
    friend.push("Speed: 1×")
    friend.push("Play")
    expect_move(page, last)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_friends_join_between_games_and_one_in_the_replay_hears_of_the_rematch(visitor, new_table):
    table = new_table().start().stop_by_vote()
    bogdan, cora = visitor(PHONE).tolerate(REFUSED), visitor(PHONE)
    bogdan.sit(table, 1)
    bogdan.press(bogdan.page.get_by_role("link", name="Replay", exact=True))
    cora.watch(table)
    cora.give_name("Cora")
    expect(cora.seat_line("Cora")).to_contain_text("You")

    table.do(0, "rematch", map="new")
    expect(cora.page.locator("[data-action=roll]")).to_be_visible()
    bogdan.press(bogdan.notice("game-on").get_by_role("link"))
    bogdan.choose_from_menu("Standings")
    expect(bogdan.dialog.locator("[data-game='1']")).to_contain_text("Stopped too early to count")
    bogdan.open(f"{table.path}/games/2")
    expect(bogdan.page.get_by_test_id("message")).to_contain_text("The game has not ended yet")


def test_the_log_of_a_rematch_keeps_the_chat_and_drops_the_last_vote(visitor, new_table):
    table = new_table().start()
    feed = visitor().sit(table).locator(".feed")
    table.do(1, "chat", text="One more?")
    table.stop_by_vote().do(0, "rematch", map="new")

    expect(feed).to_contain_text("Game 2 has begun")
    expect(feed).to_contain_text("One more?")
    expect(feed).not_to_contain_text("proposes to stop")


def test_a_record_opens_however_it_was_saved_and_a_bad_one_names_the_cause(visitor, finished):
    record, friend = finished.get("/games/1/record"), visitor(PHONE).tolerate(REFUSED)
    page, text = friend.open(), json.dumps(record, indent=4, sort_keys=True)
    # A tie in the opening roll puts the first road later.
    road = [move["do"] for move in record["moves"]].index("build_road")
    illegal = [*record["moves"][:road], {"seat": 1 - record["moves"][road]["seat"], "do": "end_turn"}]
    for content, cause in [
        (text[:-200], "The file is cut off"),
        (" " * 5_000_000, "too large"),
        (json.dumps(record | {"version": 99}), "a newer Ostrov"),
        (json.dumps(record | {"moves": illegal}), f"Move {road + 1} is wrong. It was another player’s turn."),
        (text.replace("{", "{,", 1), "a stray comma at line 1, column 2"),
        ("", "The file is empty"),
        ("Dear diary", "not an Ostrov game"),
    ]:
        choose_file(page, content.encode(), name=f"{len(content)}.json")
        expect(page.get_by_role("alert")).to_contain_text(f"{len(content)}.json")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    for encoding in ("utf-8-sig", "utf-16"):
        choose_file(page, text.replace("\n", "\r\n").encode(encoding))
        expect(page.get_by_test_id("position")).to_have_text(f"0 / {len(record['moves'])}")
        page.reload()


def test_somebody_who_was_renamed_in_the_game_has_one_name_in_its_result(visitor, new_table):
    table = new_table(target=3).start()
    table.do(0, "rename", name="Ilinca"), table.do(1, "rename", name="Toma")
    table.play()
    someone = visitor()
    for show in (lambda: someone.sit(table), lambda: someone.open(f"/t/{table.code}/games/1/result")):
        show()
        panels = someone.page.locator(".result-panels")
        expect(panels).to_contain_text("Ilinca")
        expect(panels).not_to_contain_text(re.compile("Ana|Bogdan"))
