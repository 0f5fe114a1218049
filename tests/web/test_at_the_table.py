"""What people at a real server are told as others come, go and talk."""

from testbed.players import Site, in_step, play
from testbed.sitting import Sitting, able, finished, waiting_for


def said(entries):
    return [event["text"] for entry in entries for event in entry["events"] if event["type"] == "chat"]


async def test_everyone_follows_the_lobby_and_a_newcomer_sees_the_same(site):
    code, tokens = await site.table(people=3)
    ana, bogdan, cora = await site.seat_all(code, tokens)
    watcher, screen = await site.connect(code), await site.connect(code, screen=True)
    await ana.do("remove", player=1)
    await cora.do("rename", name="Corina")
    await cora.do("pick_colour", colour="lagoon")
    await ana.do("set_rules", rules={"map": "large"})
    await ana.do("add_bot", level="hard")
    await cora.do("chat", text="<b>Salut</b>")
    await in_step([ana, cora, watcher, screen])

    await bogdan.closed()
    assert (bogdan.bye, cora.view["me"]["seat"]) == ("bad_token", 1)
    assert [seat["name"] for seat in watcher.view["seats"]] == ["Ana", "Corina", "Pelican"]
    assert watcher.told("chat")[0]["text"] == "<b>Salut</b>"
    assert (ana.presence["spectators"], ana.presence["screens"]) == (1, 1)
    assert (await site.connect(code, tokens[2])).view == cora.view
    lobby = await site.get(f"/tables/{code}")
    assert (lobby["board"], lobby["rules"]["target"], lobby["open_seats"]) == (screen.view["board"], 14, 3)


async def test_a_running_game_or_a_full_table_says_why_there_is_no_seat(site):
    code, tokens = await site.table(people=4)
    assert await site.refusal("POST", f"/tables/{code}/seats", name="Ema") == (409, "table_full")
    await site.post(f"/tables/{code}/start", tokens[0])
    assert await site.refusal("POST", f"/tables/{code}/seats", name="Ema") == (409, "game_running")
    assert (await site.connect(code)).view["status"] == "playing"


async def test_a_phone_that_slept_is_told_what_it_missed_and_can_page_back_to_the_start(site):
    table = Sitting(start=False)
    for number in range(250):
        table.do(0, "start") if number == 20 else None
        table.do(1, "chat", text=str(number))
    await table.store(site.server.database_url)
    woken = await site.connect(table.code, table.tokens[0], since=table.state.seq - 2)
    assert (said(woken.state["log"]), woken.state["earlier"]) == (["248", "249"], False)

    page = (await site.connect(table.code)).state
    log = page["log"]
    while page["earlier"]:
        page = await site.get(f"/tables/{table.code}/log?before={log[0]['seq']}")
        log = page["log"] + log
    assert said(log) == [str(number) for number in range(250)]


async def test_the_home_page_is_told_whose_turn_it_is(site):
    table = await waiting_for("roll").store(site.server.database_url)
    known = [{"code": table.code, "token": token} for token in (*table.tokens, "lost")]
    listed = (await site.post("/summaries", tables=[*known, {"code": "DELETED00000"}]))["tables"]
    assert [(each["seated"], each["your_turn"]) for each in listed] == [
        (True, table.game.active == 0),
        (True, table.game.active == 1),
    ]


async def test_a_private_link_works_once_and_leaves_the_first_device_its_seat(site):
    code, (_, token) = await site.table(start=True)
    links = f"/tables/{code}/links"
    replaced, link = [(await site.post(links, token))["link"] for _ in range(2)]
    elsewhere, _ = await site.table()
    assert await site.refusal("POST", f"/tables/{elsewhere}/links/redeem", link=link) == (403, "bad_link")
    second = (await site.post(f"{links}/redeem", link=link))["token"]
    for used in (replaced, link):
        assert await site.refusal("POST", f"{links}/redeem", link=used) == (403, "bad_link")
    assert [each.view["seat"] for each in await site.seat_all(code, (token, second))] == [1, 1]


async def test_whoever_asks_for_a_seat_watches_until_it_is_theirs(site):
    table = await waiting_for("act").store(site.server.database_url)
    ana = await site.connect(table.code, table.tokens[0])
    await (await site.connect(table.code, table.tokens[1])).close()
    await ana.until(lambda: ana.presence["away"] == [1])
    links = f"/tables/{table.code}/links"
    old_link = (await site.post(links, table.tokens[1]))["link"]
    asker = await site.connect(
        table.code, (await site.post(f"/tables/{table.code}/claims", player=1))["token"]
    )
    assert (asker.view["hand"], asker.view["me"]["claim"]) == (None, 1)
    await ana.do("answer_claim", player=1, approve=True)
    assert await asker.until(lambda: asker.view["hand"]) == table.game.players[1].hand
    await ana.until(lambda: ana.presence["away"] == [])
    assert (await site.connect(table.code, table.tokens[1])).bye == "bad_token"
    assert await site.refusal("POST", f"{links}/redeem", link=old_link) == (403, "bad_link")
    await asker.do("chat", text="Thanks")


async def test_a_claim_is_withdrawn_only_by_whoever_made_it(site):
    code, tokens = await site.table(start=True)
    claims = f"/tables/{code}/claims"
    token = (await site.post(claims, player=1))["token"]
    for other in (None, "made-up", tokens[0]):
        assert (await site.request("DELETE", claims, other)).json()["code"] == "no_claim"
    assert (await site.request("DELETE", claims, token)).status_code == 204
    assert (await site.connect(code, token)).bye == "bad_token"
    assert (await site.connect(code, tokens[0])).view["claims"] == []


async def test_the_holders_return_turns_the_asker_away(site):
    code, tokens = await site.table(start=True)
    asker = await site.connect(code, (await site.post(f"/tables/{code}/claims", player=1))["token"])
    holder = await site.connect(code, tokens[1])
    await asker.closed()
    assert asker.bye == "bad_token"
    await holder.until(lambda: holder.told("claim_cancelled"))


async def test_bots_do_not_play_while_no_seated_person_is_there_or_the_game_is_paused(site):
    table = Sitting(1, ["easy", "easy"])
    table.play(lambda game: game.active != 0 and game.step == "roll")
    await table.store(site.server.database_url)
    watcher = await site.connect(table.code)
    # Another table's bots play a whole game meanwhile, so these have had their time.
    await play(await site.stage(Sitting(1, ["easy"], target=3)))
    assert watcher.seq == table.state.seq

    ana = await site.connect(table.code, table.tokens[0])
    await ana.until(lambda: ana.view["legal"] and ana.view["turn"]["waiting"][0]["seat"] == 0)
    await ana.do("pause")
    paused_at = await ana.do("stand_in", player=0)
    await play(await site.stage(Sitting(1, ["easy"], target=3)))
    assert (ana.seq, ana.view["legal"]) == (paused_at, [])
    await ana.do("resume")
    await ana.until(lambda: ana.seq > paused_at + 5)


async def test_a_game_that_a_bot_finished_for_somebody_is_marked_in_the_standings(site):
    table = Sitting(3, target=3)
    await table.store(site.server.database_url)
    ana, cora = await site.seat_all(table.code, table.tokens[::2])
    await ana.do("stand_in", player=1)
    await cora.ask("leave")
    await play([ana])
    await ana.do("rename", name="Anca")
    await ana.do("rematch", map="new")
    await play([ana], until=lambda view: view["turn"]["round"] > 1)
    await ana.ask("call_vote")
    await (await site.connect(table.code, table.tokens[1])).do("accept_result", game=2)

    standings = await site.get(f"/tables/{table.code}/standings")
    first, second = standings["games"]
    assert [player["stand_in"] for player in first["players"]] == [False, True, True]
    assert [player["played_for"] for player in first["players"]] == [False, True, True]
    assert (first["by_vote"], len(second["players"])) == (False, 2)
    for row in standings["players"]:
        own = [each for game in (first, second) for each in game["players"] if each["id"] == row["id"]]
        wins = sum(each["won"] for each in own) if row["name"] == "Anca" else 0
        assert (row["played"], row["won"]) == (len(own), wins)
        assert row["average_points"] == sum(each["points"] for each in own) / len(own)
    assert {row["name"] for row in standings["players"]} == {"Anca", "Bogdan", "Cora"}


async def test_the_server_keeps_the_timer_and_stops_it_when_everyone_goes(site):
    table = waiting_for("discard")
    people = await site.stage(table)
    watcher = await site.connect(table.code)
    await people[0].do("configure", settings={"timer": 1})
    await watcher.until(lambda: len(watcher.told("discarded")) >= len(table.waiting))
    assert {event["who"]["id"] for event in watcher.told("timed_out")} >= set(table.waiting)
    for client in people:
        await client.close()
    await watcher.until(lambda: not watcher.view["clock"]["running"])
    assert {each["deadline"] for each in watcher.view["clock"]["seats"]} == {None}


async def test_a_timer_that_ran_when_the_server_died_has_its_time_again(site):
    table = waiting_for("roll")
    table.now -= 3_600_000
    table.do(0, "configure", settings={"timer": 600})
    ana, _ = await site.stage(table)
    await ana.until(lambda: ana.seq > table.state.seq and ana.view["clock"]["running"])
    assert not ana.told("timed_out")
    assert ana.view["clock"]["seats"][0]["deadline"] > ana.state["now"] + 500_000


async def test_time_alone_makes_somebody_away_then_passes_a_vote_and_then_the_hosts_part(start_server):
    async with Site(start_server(away_seconds=0.3, host_away_seconds=0.6, vote_wait_seconds=0.3)) as site:
        code, tokens = await site.table(start=True)
        ana, bogdan = await site.seat_all(code, tokens)
        await bogdan.do("call_vote")
        await ana.close()
        await bogdan.until(lambda: bogdan.view["status"] == "finished" and bogdan.presence["host"] == 1)
        await bogdan.do("open_lobby")
        assert await site.refusal("DELETE", f"/tables/{code}", tokens[1]) == (403, "not_host")
        await site.connect(code, tokens[0])
        await bogdan.until(lambda: (bogdan.presence["host"], bogdan.presence["away"]) == (0, []))


async def test_for_a_leaked_link_the_host_closes_clears_and_deletes_the_table(site):
    code, tokens = await site.table()
    ana, bogdan = await site.seat_all(code, tokens)
    watcher = await site.connect(code)
    await ana.do("configure", settings={"closed": True})
    assert (await site.connect(code)).bye == "table_closed"
    await watcher.until(lambda: watcher.view["settings"]["closed"])
    await ana.do("remove_spectators")
    await watcher.closed()
    assert (watcher.bye, bogdan.bye) == ("spectators_removed", None)
    assert "Ana" not in (await site.request("POST", "/summaries", json={"tables": [{"code": code}]})).text
    await ana.do("configure", settings={"closed": False})
    assert (await site.connect(code)).bye is None

    assert (await site.request("DELETE", f"/tables/{code}", tokens[0])).status_code == 204
    await bogdan.closed()
    assert bogdan.bye == "unknown_table"
    assert await site.refusal("GET", f"/tables/{code}", tokens[0]) == (404, "unknown_table")


async def test_a_hint_takes_the_hosts_leave_and_is_a_move_that_can_be_made(site):
    table = Sitting.found(able("end_turn"))
    people = await site.stage(table)
    asker = people[table.game.active]
    assert await asker.refusal("hint") == "hints_off"
    await people[0].do("configure", settings={"hints": True})
    await asker.do("move", move=(await asker.ask("hint"))["move"])


async def test_a_phrase_travels_by_its_name_and_only_a_known_one(site):
    code, tokens = await site.table(people=2)
    ana, bogdan = await site.seat_all(code, tokens)
    await ana.do("say", phrase="need_ore")
    assert await ana.refusal("say", phrase="<b>anything</b>") == "malformed"
    await in_step([ana, bogdan])
    assert [(each["who"]["name"], each["phrase"]) for each in bogdan.told("phrase")] == [("Ana", "need_ore")]


async def test_the_voice_link_reaches_members_and_nobody_else(site):
    table = Sitting(3, target=3)
    table.do(0, "set_voice_link", url="https://secret.example/first")
    finished(table).do(0, "rematch", map="same")
    finished(table)
    ana, bogdan, cora = await site.stage(table)
    code = table.code
    outsiders = [await site.connect(code), await site.connect(code, screen=True)]
    await ana.do("remove", player=2)
    await cora.closed()
    await ana.do("set_voice_link", url="https://secret.example/second")
    await in_step([ana, bogdan, *outsiders])

    link = {"url": "https://secret.example/second", "host": "secret.example", "by": 0}
    assert bogdan.view["voice_link"] == link
    assert "second" not in "".join(cora.frames[1:])
    for outsider in outsiders:
        assert outsider.told("voice_link_set")
        assert outsider.view["voice_link"] is None
        assert "secret.example" not in "".join(outsider.frames)
    games = [f"/games/{number}/{part}" for number in (1, 2) for part in ("record", "replay", "story")]
    for path in ("", "/log?before=100000", "/preset", "/standings", "/standings.csv", *games):
        answer = await site.request("GET", f"/tables/{code}{path}")
        assert answer.status_code == 200, path
        assert "secret.example" not in answer.text, path
