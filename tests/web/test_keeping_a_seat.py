"""On a real server, nobody takes a seat that is not theirs, and a closed table shuts out only strangers."""

import json

import pytest

from testbed.players import Site, in_step
from testbed.server import Server
from testbed.sitting import Sitting, finished


@pytest.fixture(scope="module")
def patient_server(tmp_path_factory):
    """Its waits are short, but they are there. One spectator fills a table."""
    waits = {"away_seconds": 0, "claim_wait_seconds": 0.5, "vote_wait_seconds": 0.5, "idle_seat_seconds": 0.5}
    with Server(
        tmp_path_factory.mktemp("patient"), settings=waits | {"max_spectators": 1, "bot_pace": 60}
    ) as server:
        yield server


@pytest.fixture
async def patient(patient_server):
    async with Site(patient_server) as site:
        yield site


def kinds(client):
    return [json.loads(frame)["type"] for frame in client.frames]


async def ask_for_seat(site, code, **whose):
    """Returns the claim's token, and its socket once that has heard anything."""
    token = (await site.post(f"/tables/{code}/claims", **whose))["token"]
    asker = await site.dial(code)
    await asker.send(type="hello", token=token)
    await asker.until(lambda: asker.frames)
    return token, asker


async def test_a_stranger_at_a_deserted_table_cannot_become_its_host(site):
    table = await finished(Sitting()).store(site.server.database_url)
    path = f"/tables/{table.code}"
    stranger = await site.connect(table.code, (await site.post(f"{path}/seats", name="Stranger"))["token"])
    token, _ = await ask_for_seat(site, table.code, player=0)
    assert await stranger.refusal("answer_claim", player=0, approve=True) == "not_approver"
    assert stranger.view["claims"][0]["approvers"] == [1]
    assert await site.refusal("DELETE", path, token) == (401, "not_seated")
    assert (await site.connect(table.code, table.tokens[0])).view["me"]["player"] == 0


async def test_a_lone_approval_is_shown_to_all_and_takes_effect_by_itself_and_can_be_undone(patient):
    code, tokens = await patient.table(start=True)
    ana = await patient.connect(code, tokens[0])
    _, asker = await ask_for_seat(patient, code, player=1)
    approved_at = await ana.do("answer_claim", player=1, approve=True)
    await asker.until(lambda: asker.view["me"]["player"] == 1)
    approval = next(each for each in map(json.loads, asker.frames) if each.get("seq") == approved_at)
    assert approval["view"]["claims"][0]["grants_at"] == approval["at"] + 500

    holder = await patient.connect(code, tokens[1])
    assert (holder.bye, json.loads(holder.frames[0])["regain_until"] > approval["at"]) == ("bad_token", True)
    listed = await patient.post("/summaries", tables=[{"code": code, "token": tokens[1]}])
    assert [(each["seated"], each["displaced"]) for each in listed["tables"]] == [(False, True)]
    await patient.post(f"/tables/{code}/seats/regain", tokens[1])
    await asker.closed()
    await ana.until(lambda: ana.told("seat_returned"))
    assert (await patient.connect(code, tokens[1])).view["me"]["player"] == 1


async def test_a_holder_sees_their_devices_and_signs_the_others_out(site):
    code, tokens = await site.table(start=True)
    ana, path = await site.connect(code, tokens[0]), f"/tables/{code}"
    link = (await site.post(f"{path}/links", tokens[1]))["link"]
    second = (await site.post(f"{path}/links/redeem", link=link))["token"]
    old_phone, spare_link = await site.connect(code, tokens[1]), await site.post(f"{path}/links", tokens[1])
    first, latest = (await site.get(f"{path}/devices", second))["devices"]
    assert (first["current"], latest["current"], first["since"] < latest["since"]) == (False, True, True)

    assert (await site.request("DELETE", f"{path}/devices", second)).status_code == 204
    await old_phone.closed()
    assert (await site.get(f"{path}/devices", second))["devices"] == [latest]
    assert await site.refusal("POST", f"{path}/seats/regain", tokens[1]) == (401, "bad_token")
    assert await site.refusal("POST", f"{path}/links/redeem", link=spare_link["link"]) == (403, "bad_link")
    await ana.until(lambda: ana.told("device_added") and ana.told("signed_out"))


async def test_a_closed_table_keeps_its_screens_until_they_are_removed(site):
    code, tokens = await site.table(start=True)
    ana, screen = await site.connect(code, tokens[0]), await site.connect(code, screen=True)
    await ana.do("configure", settings={"closed": True})
    await in_step([ana, screen])
    ticket = screen.view["ticket"]
    back, own_tv = [await site.connect(code, screen=True, ticket=each) for each in (ticket, tokens[1])]
    assert (back.bye, own_tv.bye, own_tv.view["hand"]) == (None, None, None)
    assert (await site.get(f"/tables/{code}/standings", ticket))["games"] == []
    assert (await site.connect(code, screen=True, ticket="guess")).bye == "table_closed"

    watcher = await site.connect(code, ticket=ticket)
    await ana.do("remove_spectators", keep_screens=True), await watcher.closed(), await in_step([ana, back])
    assert (back.bye, back.view["ticket"]) == (None, ana.view["ticket"])

    await ana.do("remove_spectators")
    await back.closed()
    assert ana.view["ticket"] not in "".join(back.frames)
    assert (await site.connect(code, screen=True, ticket=ticket)).bye == "table_closed"


async def test_a_claim_stops_watching_when_the_table_closes(site):
    code, tokens = await site.table(start=True)
    ana = await site.connect(code, tokens[0])
    token, stranger = await ask_for_seat(site, code, player=1)
    await ana.do("configure", settings={"closed": True})
    await ana.do("chat", text="Between us")
    assert await site.refusal("GET", f"/tables/{code}", token) == (403, "table_closed")
    await ana.do("answer_claim", player=1, approve=False)
    await stranger.closed()
    assert kinds(stranger) == ["state", "waiting", "bye"]


async def test_a_lost_player_asks_at_a_closed_table_and_sees_nothing_until_it_is_granted(site):
    code, tokens = await site.table(people=3, start=True)
    ana, bogdan, cora = await site.seat_all(code, tokens)
    await bogdan.do("chat", text="My battery is nearly flat")
    await bogdan.close()
    await ana.until(lambda: ana.presence["away"] == [1])
    await ana.do("configure", settings={"closed": True})
    _, lost = await ask_for_seat(site, code, name="bogdan")
    for friend in (ana, cora):
        await friend.do("answer_claim", player=1, approve=True)
    await lost.until(lambda: lost.view)
    assert (kinds(lost)[0], lost.state["view"]["me"]["player"]) == ("waiting", 1)


async def test_spectators_leave_room_for_whoever_asks_for_their_seat(patient):
    code, _ = await patient.table(start=True)
    assert [(await patient.connect(code)).bye for _ in range(2)] == [None, "too_many_spectators"]
    _, lost = await ask_for_seat(patient, code, player=1)
    assert lost.view["me"]["claim"] == 1


async def test_time_alone_makes_a_connected_host_idle_and_a_move_ends_that(patient):
    code, tokens = await patient.table(start=True)
    ana, bogdan = await patient.seat_all(code, tokens)
    await bogdan.do("move", move={"do": "roll"})
    await bogdan.until(lambda: (bogdan.presence["idle"], bogdan.presence["host"]) == ([0], 1))
    await bogdan.do("nudge", player=0)
    await ana.until(lambda: ana.told("nudged"))
    told = len(bogdan.frames)
    await ana.do("move", move={"do": "roll"})
    await bogdan.until(lambda: any('"idle":[]' in frame for frame in bogdan.frames[told:]))


async def test_a_vote_passes_by_itself_after_its_wait_and_the_standings_say_who_was_absent(patient):
    code, tokens = await patient.table(start=True)
    ana = await patient.connect(code, tokens[0])
    called_at = await ana.do("call_vote")
    await ana.until(lambda: ana.view["status"] == "finished")
    assert ana.seq > called_at
    (game,) = (await patient.get(f"/tables/{code}/standings"))["games"]
    assert game["stopped_by"] == ana.view["stopped_by"] == {"agreed": [0], "absent": [1], "too_early": True}
