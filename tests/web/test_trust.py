"""Ways in which a table was once taken, tried against a real server through its routes and sockets alone."""

import pytest

from testbed.players import Site, in_step, play
from testbed.server import Server, run_ostrov

IMPATIENT = dict.fromkeys(("away_seconds", "host_away_seconds", "vote_wait_seconds", "claim_wait_seconds"), 0)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Whoever has no socket is absent at once, and only the waits of a day are left."""
    settings = IMPATIENT | {"bot_pace": 0, "commands_per_second": 10_000}
    with Server(tmp_path_factory.mktemp("trust"), settings=settings) as server:
        yield server


@pytest.fixture
async def site(server):
    async with Site(server) as site:
        yield site


async def stop(people):
    await people[0].do("call_vote")
    for each in people[1:]:
        await each.do("vote", yes=True)
    await in_step(people)


async def club(site, people, **rules):
    """A table after its first game, with everyone still there."""
    code, tokens = await site.table(people, start=True, **rules)
    clients = await site.seat_all(code, tokens)
    await stop(clients)
    return code, tokens, clients


async def go(watcher, *clients):
    gone = {each.view["me"]["player"] for each in clients}
    for each in clients:
        await each.close()
    await watcher.until(lambda: gone <= set(watcher.presence["away"]))


async def claim(site, code, player, *approvers):
    token = (await site.post(f"/tables/{code}/claims", player=player))["token"]
    for each in approvers:
        await each.do("answer_claim", player=player, approve=True)
    return token


async def operators_link(site, code, name):
    printed = run_ostrov("tables", "link", code, name, database_url=site.server.database_url).stdout
    link = printed.partition("#link=")[2].split()[0]
    return (await site.post(f"/tables/{code}/links/redeem", link=link))["token"]


async def test_two_visitors_who_joined_for_later_gain_no_say(site):
    code, tokens = await site.table(start=True)
    people = await site.seat_all(code, tokens)
    joined = [
        (await site.post(f"/tables/{code}/seats", name=name, or_sit_out=True))["token"] for name in "XY"
    ]
    visitors = await site.seat_all(code, joined)
    await stop(people), await go(visitors[0], *people)
    await claim(site, code, 0)
    for visitor in visitors:
        await visitor.do("set_playing", playing=True)
        assert await visitor.refusal("answer_claim", player=0, approve=True) == "not_approver"
        for kind, fields in (("remove", {"player": 1}), ("pass_host", {"player": 2}), ("start", {})):
            assert await visitor.refusal(kind, **fields) == "not_host"


async def test_a_member_who_takes_the_hosts_seat_alone_only_acts_as_host_and_the_host_comes_back(site):
    code, tokens, (ana, bogdan, cora) = await club(site, 3)
    await go(bogdan, ana, cora)
    assert await bogdan.refusal("remove", player=2) == "not_host"
    taken = await claim(site, code, 0, bogdan)
    usurper = await site.connect(code, taken)
    for kind, fields in (
        ("pass_host", {"player": 1}),
        ("remove", {"player": 2}),
        ("name_table", {"name": "X"}),
    ):
        assert await usurper.refusal(kind, **fields) == "not_host"
    assert await site.refusal("DELETE", f"/tables/{code}", taken) == (403, "not_host")
    assert await bogdan.refusal("confirm_host") == "not_approver"
    await usurper.ask("leave")
    await site.post(f"/tables/{code}/seats/regain", tokens[0])
    await (await site.connect(code, tokens[0])).do("remove", player=1)


async def test_the_host_cannot_make_a_slow_game_live_to_read_an_absent_rivals_hand(site):
    code, tokens = await site.table(start=True)
    ana = await site.connect(code, tokens[0])
    await ana.do("configure", settings={"slow": True})
    await ana.do("configure", settings={"slow": False})
    asker = await site.connect(code, await claim(site, code, 1, ana))
    assert (ana.view["settings"]["slow"], asker.view["hand"]) == (True, None)


async def test_the_host_cannot_shorten_the_timer_for_somebody_who_is_away(site):
    code, tokens = await site.table(start=True)
    ana = await site.connect(code, tokens[0])
    await ana.do("configure", settings={"slow": True})
    await ana.do("configure", settings={"timer": 1})
    assert ana.view["settings"]["timer"] == 86_400
    bogdan = await site.connect(code, tokens[1])
    await bogdan.do("answer_haste", slow=True, timer=1, agree=False)
    assert (bogdan.view["haste"], bogdan.view["settings"]["timer"]) == (None, 86_400)


async def test_a_game_that_the_host_voted_off_alone_counts_only_once_the_other_accepts_it(site):
    code, tokens = await site.table(target=4)
    ana = await site.connect(code, tokens[0])
    await ana.do("start"), await ana.do("stand_in", player=1)
    await play([ana], until=lambda view: view["turn"]["number"] > 8)
    await ana.ask("call_vote")
    await ana.until(lambda: ana.view["status"] == "finished")
    assert (await site.get(f"/tables/{code}/standings"))["players"] == []
    await (await site.connect(code, tokens[1])).do("accept_result", game=1)
    assert [each["played"] for each in (await site.get(f"/tables/{code}/standings"))["players"]] == [1, 1]


async def test_a_newcomer_cannot_bench_the_host_who_can_set_aside_a_game_that_they_paused(site):
    code, tokens = await site.table(people=2)
    newcomer = await site.connect(code, tokens[1])
    assert await newcomer.refusal("set_playing", playing=False, player=0) == "not_host"
    ana = await site.connect(code, tokens[0])
    await ana.do("set_playing", playing=False), await go(newcomer, ana)
    await newcomer.do("add_bot", level="easy"), await newcomer.do("start"), await newcomer.do("pause")
    assert await newcomer.refusal("set_aside") == "not_host"

    ana = await site.connect(code, tokens[0])
    await ana.do("set_aside")
    (news,) = (each for entry in ana.state["log"] for each in entry["events"] if each["type"] == "set_aside")
    assert (ana.view["status"], news["who"]["name"], ana.view["club"]["regulars"]) == ("lobby", "Ana", [0])
    standings = await site.get(f"/tables/{code}/standings")
    assert (standings["players"], standings["uncounted"]) == ([], [{"game": 1, "why": "set_aside"}])
    assert (await site.get(f"/tables/{code}/games/1/replay"))["players"] == ["Bogdan", "Pelican"]


async def test_after_the_operators_link_a_stolen_phone_has_no_way_back(site):
    code, (stolen, *_), (ana, bogdan, cora) = await club(site, 3)
    await go(bogdan, ana)
    recovered = await claim(site, code, 0, bogdan, cora)
    own = await operators_link(site, code, "Ana")
    for token in (stolen, recovered):
        assert await site.refusal("POST", f"/tables/{code}/seats/regain", token) == (401, "bad_token")
        assert await site.refusal("DELETE", f"/tables/{code}", token) == (401, "bad_token")
    await (await site.connect(code, own)).do("name_table", name="Ours")


async def test_leaving_a_recovered_seat_frees_it(site):
    code, _, (ana, bogdan, cora) = await club(site, 3)
    await go(ana, cora)
    await (await site.connect(code, await claim(site, code, 2, ana, bogdan))).ask("leave")
    await ana.do("start")
    assert [seat["name"] for seat in ana.view["seats"]] == ["Ana", "Bogdan"]


@pytest.mark.parametrize("parting", ["leave", "remove", "merge"])
async def test_whoever_has_gone_is_brought_back_with_their_devices(site, parting):
    code, tokens, (ana, _, cora) = await club(site, 3)
    await (cora.ask("leave") if parting == "leave" else ana.do(parting, player=2, into=1))
    await ana.do("start")
    assert (await site.connect(code, tokens[2])).bye == "bad_token"
    await ana.do("bring_back", player=2)
    back = (await site.connect(code, tokens[2])).view
    assert (back["me"]["player"], back["club"]["aliases"], 2 in back["club"]["regulars"]) == (2, [], True)


async def test_a_game_voted_off_on_two_points_each_gives_nobody_a_win(site):
    code, tokens = await site.table(people=3, start=True)
    people = await site.seat_all(code, tokens)
    await play(people, until=lambda view: view["turn"]["number"] > 10)
    await stop(people)
    assert not people[0].view["stopped_by"]["too_early"]
    assert (await site.get(f"/tables/{code}/standings"))["players"] == []
