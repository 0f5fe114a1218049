"""A group that plays every week: who is in, the standings, the season and the next evening."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.visitors import LAPTOP, PHONE

PNG = b"\x89PNG"


def play_out(table, tokens):
    """Play the running game to its end for these people. Returns each one's points, and whether they won."""
    everyone, table.tokens = table.tokens, tokens
    view = table.play()
    table.tokens = everyone
    scores = zip(view["seats"], view["players"], strict=True)
    return {
        seat["name"]: (player["points"] + player["victory_cards"], place in view["winners"])
        for place, (seat, player) in enumerate(scores)
    }


def shown_rows(within):
    rows = within.locator("[data-standings=people] tbody tr")
    cells = rows.evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('bdi, td')].map(cell => cell.innerText))"
    )
    return {name: (int(played), int(won), float(average)) for name, played, won, average, _ in cells}


def right_rows(*games):
    names = {name for game in games for name in game}
    own = {name: [game[name] for game in games if name in game] for name in names}
    return {
        name: (
            len(each),
            sum(won for _, won in each),
            round(sum(points for points, _ in each) / len(each), 1),
        )
        for name, each in own.items()
    }


def token_of(visitor, table):
    return visitor.page.evaluate("code => JSON.parse(localStorage['ostrov.tokens'])[code]", table.code)


def inspect(visitor):
    assert_tidy(visitor.page)
    assert_accessible(visitor.page)


def test_three_evenings_with_changing_players_come_to_one_right_table(visitor, new_table, tmp_path):
    table = new_table(("Ana", "Bogdan", "Cora"), target=4)
    ana, cora, dan = visitor(LAPTOP), visitor(PHONE), visitor(PHONE, language="ro")
    page = ana.sit(table)
    cora.sit(table, 2)
    expect(page.get_by_role("button", name="Not tonight"), "one game needs none of this").to_have_count(0)
    ana.push("Start game")

    # Dan comes too late for the first game, and joins for the next.
    dan.watch(table)
    dan.push("Mă înscriu")
    dan.give_name("Dan")
    expect(dan.notice("sitting-out")).to_be_visible()
    first = play_out(table, table.tokens)

    cora.go_home()
    cora.open_players()
    cora.push("Not tonight")
    dan.press(dan.page.locator(".result-actions").get_by_role("button", name="Joc și eu"))
    expect(cora.page.get_by_test_id("bench").locator("bdi")).to_have_text(["Cora"])
    ana.press(page.get_by_test_id("rematch"))
    expect(page.get_by_test_id("absent")).to_contain_text("1 away")
    ana.push("Start game")
    expect(cora.notice("sitting-out")).to_be_visible()
    second = play_out(table, [*table.tokens[:2], token_of(dan, table)])

    # In the third week Bogdan has a new phone, and sits down as somebody new.
    ana.go_home(), cora.go_home()
    cora.push("I’m in", cora.page.get_by_test_id("lobby"))
    ana.open_players()
    ana.push("Not tonight", ana.seat_line("Bogdan"))
    expect(page.get_by_test_id("bench")).to_contain_text("Bogdan")
    inspect(cora), inspect(ana)
    ana.close_sheet()
    new_phone = table.post("/seats", name="Bogdan")["token"]
    ana.push("Start game")
    ana.wait_for_status("playing")
    third = play_out(table, [table.tokens[0], token_of(dan, table), table.tokens[2], new_phone])
    standings = page.get_by_test_id("standings")
    expect(standings.locator("[data-game]")).to_have_count(3)
    assert shown_rows(standings) == right_rows(first, second, third)

    ana.choose_from_menu("Players")
    ana.dialog.get_by_role("textbox").fill("Fridays")
    ana.push("Save")
    ana.push("More for Bogdan 2")
    inspect(ana)
    ana.dialog.get_by_role("combobox").select_option(label="Bogdan")
    ana.agree()
    expect(ana.dialog).to_contain_text("Also played as Bogdan")
    ana.press_key("Escape")
    third["Bogdan"] = third.pop("Bogdan 2")
    expect(standings.locator("[data-standings=people] tbody tr")).to_have_count(4)
    assert shown_rows(standings) == right_rows(first, second, third)

    ana.push("Strike game 2 from the standings")
    expect(cora.page.locator("[data-game='2']")).to_contain_text("Struck by the host")
    assert shown_rows(cora.page) == right_rows(first, third)
    cora.press(cora.page.locator("[data-game='2']").get_by_role("link").first)
    expect(cora.page.locator(".result-summary")).to_contain_text("The host has struck this game")
    ana.push("Put game 2 back")
    expect(standings).not_to_contain_text("Struck")
    saved = ana.download(page.get_by_test_id("csv"), tmp_path).read_text(encoding="utf-8-sig")
    assert len(saved.splitlines()) == 5

    best = next(iter(shown_rows(standings)))
    ana.press(page.get_by_test_id("close-season"))
    ana.agree()
    expect(dan.page.get_by_test_id("champion")).to_contain_text(best)
    dan.choose_from_menu("Clasament")
    dan.dialog.get_by_role("combobox", name="Sezonul").select_option(label="Toate sezoanele")
    for summary in ("Recorduri", "Față în față"):
        dan.press(dan.dialog.get_by_text(summary))
    inspect(dan)

    dan.press(dan.dialog.locator("[data-game='1']").get_by_role("link").first)
    winner = next(name for name, (_, won) in first.items() if won).removesuffix(" 2")
    expect(dan.page.locator("[data-testid=result] h1")).to_have_text(f"{winner} câștigă insula")
    expect(dan.page.get_by_test_id("result-score")).not_to_contain_text("Dan")
    dan.press(dan.page.get_by_test_id("picture"))
    expect(dan.dialog.get_by_role("img")).to_have_js_property("naturalWidth", 1080)
    inspect(dan)
    assert (
        dan.download(dan.dialog.get_by_role("button", name="Salvează"), tmp_path).read_bytes().startswith(PNG)
    )
    expect(cora.open().get_by_test_id("my-tables")).to_contain_text("Fridays")


def test_a_game_that_is_stopped_at_once_has_no_winner(visitor, new_table):
    table = new_table().start().stop_by_vote()
    page = visitor(PHONE).sit(table)
    expect(page.get_by_role("heading", level=1)).to_have_text("Stopped before it began")
    expect(page.get_by_test_id("standings")).to_contain_text("No game counts yet")


def test_each_sees_the_next_evening_in_their_own_time_and_answers(visitor, new_table, tmp_path):
    table = new_table(("Ana", "Bogdan", "Cora"))
    ana, bogdan = visitor(PHONE, zone="Europe/Bucharest", language="ro"), visitor(PHONE, zone="Europe/Lisbon")
    ana.sit(table), bogdan.sit(table, 1)
    day = datetime.now(UTC).date() + timedelta(days=10)
    ana.choose_from_menu("Seara următoare")
    ana.dialog.get_by_label("Când jucăm?").fill(f"{day}T20:30")
    inspect(ana)
    ana.push("Propun")

    expect(bogdan.page.get_by_test_id("evening")).to_contain_text("18:30")
    bogdan.choose_from_menu("Next evening")
    bogdan.push("Maybe")
    expect(ana.dialog.locator("[data-reply] dd")).to_have_text(["Ana", "Bogdan", "Cora"])
    expect(ana.dialog.locator("[data-reply=maybe]")).to_contain_text("Bogdan")
    inspect(ana), inspect(bogdan)
    file = ana.download(ana.dialog.get_by_role("button", name="Pune în calendar"), tmp_path)
    (event,) = icalendar.Calendar.from_ical(file.read_bytes()).events
    assert event.start == datetime(day.year, day.month, day.day, 20, 30, tzinfo=ZoneInfo("Europe/Bucharest"))

    ana.push("Schimbă ora")
    ana.push("Renunță")
    ana.push("Anulează seara")
    ana.push("Renunță")
    assert len(table.get()["club"]["evening"]["replies"]) == 2
    ana.push("Anulează seara")
    ana.page.get_by_test_id("confirm-yes").press("Enter")  # So quick a tap would count as a double one.
    expect(bogdan.page.get_by_test_id("evening")).to_have_count(0)
