"""A club through a real server: its files, its season, a shared device, and a slow game."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta

import icalendar
import pytest

from ostrov.store import Store
from testbed.players import Site, in_step, patched
from testbed.sitting import Sitting, waiting_for
from testbed.waiting import eventually


async def after_a_game(site, *names):
    table = Sitting(len(names), target=3)
    for by, name in enumerate(names):
        table.do(by, "rename", name=name)
    table.play(lambda game: game.over)
    return await table.store(site.server.database_url)


async def test_the_standings_download_as_csv_in_which_every_name_stays_text(site):
    table = await after_a_game(site, "=1+1", 'Ștefan, "Fane"', "@x;-2")
    answer = await site.request("GET", f"/tables/{table.code}/standings.csv")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"'=1+1", 'Ștefan, "Fane"', "'@x;'-2"}
    assert [(row["played"], row["won"]) for row in rows] == [("1", "1"), ("1", "0"), ("1", "0")]


async def test_the_romanian_csv_has_the_semicolons_and_commas_that_excel_expects_there(site):
    table = await after_a_game(site, "Ana.M", "Ștefan; 2")
    answer = await site.request("GET", f"/tables/{table.code}/standings.csv?language=ro")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=";"))
    assert {row["nume"] for row in rows} == {"Ana.M", "Ștefan; 2"}
    assert rows[0]["puncte în medie"] == "3,0"


async def test_closing_a_season_names_its_champion_to_everyone(site):
    table = await after_a_game(site, "Ana", "Bogdan")
    path, watcher = f"/tables/{table.code}", await site.connect(table.code)
    await site.post(f"{path}/seasons", table.tokens[0])
    (news,) = await watcher.until(lambda: watcher.told("season_closed"))
    assert [each["id"] for each in news["champions"]] == list(table.game.winners)
    assert (await site.get(f"{path}/standings?season=2"))["players"] == []
    assert await site.refusal("POST", f"{path}/seasons", table.tokens[0]) == (409, "empty_season")
    assert await site.refusal("GET", f"{path}/standings?season=3") == (404, "unknown_season")


async def test_the_evening_is_a_calendar_file_and_is_on_the_home_page(site):
    code, (ana, bogdan) = await site.table(start=True)
    host, start = await site.connect(code, ana), datetime(datetime.now(UTC).year + 1, 1, 1, 18, tzinfo=UTC)
    assert await site.refusal("GET", f"/tables/{code}/evening.ics") == (409, "no_evening")
    await host.do("name_table", name="Vineri; END:VEVENT")
    (
        await host.do("propose_evening", at=round(1000 * start.timestamp())),
        await host.do("move", move={"do": "roll"}),
    )
    (event,) = icalendar.Calendar.from_ical(
        (await site.request("GET", f"/tables/{code}/evening.ics")).content
    ).events
    assert (event.start, event["summary"]) == (start, "Ostrov: Vineri; END:VEVENT")
    assert event["description"] == f"{site.server.url}/t/{code}"

    late = (await site.post(f"/tables/{code}/seats", name="Cora", or_sit_out=True))["token"]
    listed = await site.post("/summaries", tables=[{"code": code, "token": each} for each in (bogdan, late)])
    assert [(each["seated"], each["your_turn"], each["awaited"]) for each in listed["tables"]] == [
        (True, True, ["Bogdan"]),
        (True, False, ["Bogdan"]),
    ]
    assert listed["tables"][0]["evening"] == 1000 * start.timestamp()
    await site.connect(code, bogdan), await host.do("call_vote")
    (own,) = (await site.post("/summaries", tables=[{"code": code, "token": bogdan}]))["tables"]
    assert own["alerts"] == ["turn", "vote", "start", "evening"]

    await host.do("propose_evening", at=round(1000 * start.timestamp()) - 60_000)
    (moved,) = icalendar.Calendar.from_ical(
        (await site.request("GET", f"/tables/{code}/evening.ics")).content
    ).events
    assert (moved["uid"], moved["sequence"], event.start - moved.start) == (
        event["uid"],
        1,
        timedelta(minutes=1),
    )


async def test_the_length_of_a_game_for_five_is_foreseen_for_each_target(site):
    code, _ = await site.table(people=4)
    usual, short = [
        await site.get(f"/tables/{code}/length?map=large&seats=5{more}") for more in ("", "&target=10")
    ]
    assert (usual, short) == ({"target": 14, "minutes": 100}, {"target": 10, "minutes": 75})
    assert await site.refusal("GET", f"/tables/{code}/length?map=moon&seats=5") == (422, "bad_rules")


async def test_seats_beside_a_socket_are_present_and_it_is_sent_no_hand(site):
    table = await waiting_for("act", people=3).store(site.server.database_url)
    ana, bogdan, cora = table.tokens
    phone = await site.connect(table.code, cora)
    tablet = await site.connect(table.code, beside=[ana, bogdan, "made-up"])
    assert (tablet.state["beside"], tablet.view["hand"], tablet.view["preferences"]) == (
        [0, 1, None],
        None,
        None,
    )
    await phone.until(lambda: phone.presence["away"] == [])
    assert phone.presence["spectators"] == 0

    link = (await site.post(f"/tables/{table.code}/links", bogdan))["link"]
    own_phone = (await site.post(f"/tables/{table.code}/links/redeem", link=link))["token"]
    await site.request("DELETE", f"/tables/{table.code}/devices", own_phone)
    await tablet.until(lambda: tablet.state["beside"] == [0, None, None])
    await phone.until(lambda: phone.presence["away"] == [1])


async def test_only_the_host_adds_a_player_to_a_closed_table(site):
    code, (ana, bogdan) = await site.table()
    await (await site.connect(code, ana)).do("configure", settings={"closed": True})
    assert await site.refusal("POST", f"/tables/{code}/seats", bogdan, name="Kid") == (403, "table_closed")
    assert await site.post(f"/tables/{code}/seats", ana, name="Kid")


async def test_standing_orders_reach_nobody_else(site):
    code, tokens = await site.table(start=True)
    ana, bogdan = await site.seat_all(code, tokens)
    await ana.do("set_orders", orders={"keep": {"ore": 3}}), await in_step([ana, bogdan])
    assert ana.view["preferences"]["orders"]["keep"] == {"ore": 3}
    assert json.loads(bogdan.frames[-1])["view"] == {}


async def test_missed_moves_lead_to_the_present_and_hide_what_the_seat_did_not_see(site):
    table = Sitting(3, target=20, robber="open")
    table.play(lambda game: game.main_turns >= 4), table.do(0, "chat", text="Good night")
    left_at = table.state.seq
    table.play(lambda game: game.main_turns >= 45)
    (ana, *_) = await site.stage(table)
    missed = await site.get(f"/tables/{table.code}/missed", table.tokens[0])
    position = missed["start"]
    for move in missed["moves"]:
        position = patched(position, move["changes"])
    assert len(missed["moves"]) == min(400, table.state.seq - left_at)
    assert position.items() <= ana.view.items()
    events = [event for move in missed["moves"] for event in move["events"]]
    assert {event["card"] for event in events if event["type"] == "card_bought" and event["seat"] != 0} == {
        None
    }
    assert (await site.get(f"/tables/{table.code}/missed?after={missed['seq']}", table.tokens[0]))[
        "moves"
    ] == []


@pytest.mark.parametrize("bots", [[], ["easy"]], ids=["the timer", "bots too"])
@pytest.mark.slow
async def test_a_slow_game_goes_on_through_a_restart_with_nobody_asking_for_it(
    start_server, database_url, bots
):
    server = start_server(database_url, bot_pace=0)
    async with Site(server) as site:
        code, (ana, *_) = await site.table(people=2 - len(bots), bots=bots)
        await (await site.connect(code, ana)).do("configure", settings={"slow": True, "timer": 1})
        await site.post(f"/tables/{code}/start", ana)
    server.restart()
    store = await Store.open(database_url, serving=False)

    async def has_built():
        bodies = [entry.body for entry in await store.load(code) if "build_settlement" in entry.body]
        return any(f'"by":"{"bot" if bots else "timer"}"' in body for body in bodies)

    try:
        await eventually(has_built)
    finally:
        await store.close()
