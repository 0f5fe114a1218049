"""Two games that differ only in what a viewer may not see send that viewer the same bytes."""

import asyncio
import re
from dataclasses import replace

import pytest

from ostrov import engine
from ostrov.engine import RESOURCES
from ostrov.formats import dump_move
from ostrov.tables.model.tokens import hash_token
from testbed.faults import sabotage
from testbed.players import Site, in_step
from testbed.server import Server
from testbed.sitting import Sitting, able

_TIME = re.compile(r"\b\d{13}\b")
_SEED_HASH = re.compile(r'"hash":"[0-9a-f]{64}"')
READINGS = ("", "/standings", "/map", "/log?before=99999", "/log?before=40")
TELLINGS = ("record", "replay", "story", "review")


def can_rob_and_buy(game):
    """The active seat is about to rob a mixed hand, and can then buy a card."""
    if game.step != "robber" or not game.rolled or not raids(game):
        return False
    return all(game.players[game.active].hand[kind] for kind in ("wool", "grain", "ore"))


def raids(game):
    moves = engine.legal_moves(game, game.active)
    return [
        move
        for move in moves
        if getattr(move, "victim", None) is not None
        and sum(count > 0 for count in game.players[move.victim].hand.values()) > 1
    ]


def drawn(table, secret):
    game, chance = table.game.copy(), replace(table.state.club.seed, secret=secret).chance()
    moves = (raids(game)[0], engine.BuyCard())
    return [engine.play(game, game.active, move, chance) and game.last_draws[0][1] for move in moves]


def twins():
    """The same moves and dice so far. From here on, the two seeds steal and deal different cards."""
    first, second = (Sitting.found(can_rob_and_buy, people=3, robber="open") for _ in range(2))
    own = drawn(first, first.state.club.seed.secret)
    secrets = (f"{n:064x}" for n in range(1000, 2000))
    other = next(
        each for each in secrets if all(a != b for a, b in zip(own, drawn(first, each), strict=True))
    )
    for table in (first, second):
        table.do(0, "configure", settings={"hints": True})
    for place, write in enumerate(second.writes):
        entries = [
            replace(each, body=each.body.replace(first.state.club.seed.secret, other))
            for each in write.entries
        ]
        second.writes[place] = replace(write, entries=entries)
    return first, second


def probes(seat, others):
    """Moves whose refusal could depend on what somebody else holds."""
    for kind in RESOURCES:
        for other in others:
            yield {"do": "offer", "give": {kind: 19}, "get": {}, "to": [other]}
            yield {"do": "close_trade", "offer": 1, "partner": other}
        yield {"do": "play_monopoly", "resource": kind}
        yield {"do": "discard", "cards": {kind: 1}}
    yield from ({"do": kind} for kind in ("buy_card", "play_knight", "undo", "end_turn", "roll"))


async def overhear(site, table, patches):
    """All that the seat which is neither thief nor victim is sent, and a spectator, and the thief."""
    thief, raid = table.game.active, raids(table.game)[0]
    (third,) = {0, 1, 2} - {thief, raid.victim}
    people = await site.stage(table, patches=patches)
    watcher = await site.connect(table.code, patches=patches)
    await people[thief].do("move", id="rob", move=dump_move(raid))
    await people[thief].do("move", id="buy", move={"do": "buy_card"})
    await in_step([*people, watcher])
    for wanted in RESOURCES:
        ask = {"do": "offer", "give": {}, "get": {wanted: 1}}
        await people[third].do("move", id=wanted, move=ask)
    for number, move in enumerate(probes(third, (thief, raid.victim))):
        await people[third].refusal("move", id=f"probe{number}", move=move)
    assert (await people[third].ask("hint", id="hint"))["type"] == "hint"
    await in_step([*people, watcher])

    heard = {}
    for viewer, client, token in (
        ("third", people[third], table.tokens[third]),
        ("spectator", watcher, None),
        ("thief", people[thief], table.tokens[thief]),
    ):
        # Who is connected is no part of the game, and is told when it happens.
        texts = [frame for frame in client.frames if '"type":"presence"' not in frame]
        texts += (await site.connect(table.code, token, since=3)).frames[:1]
        for path in (*READINGS, *(f"/games/1/{telling}" for telling in TELLINGS)):
            texts.append((await site.request("GET", f"/tables/{table.code}{path}", token)).text)
        known = {"tables": [{"code": table.code, "token": token}]}
        texts.append((await site.request("POST", "/summaries", json=known)).text)
        heard[viewer] = [_SEED_HASH.sub("", _TIME.sub("", text.replace(table.code, ""))) for text in texts]
    return heard


async def overhear_twins(servers, patches):
    """Each twin has a server of its own. In one process, a cache could hand the second the first's leak."""
    async with Site(servers[0]) as first, Site(servers[1]) as second:
        return await asyncio.gather(*map(overhear, (first, second), twins(), (patches, patches)))


@pytest.fixture(scope="module")
def servers(quick_server, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("twin"), settings=quick_server.settings) as second:
        yield quick_server, second


@pytest.mark.slow
async def test_the_comparison_catches_a_planted_leak_even_behind_a_cache(quick_server, tmp_path):
    leaking = {"settings": quick_server.settings, "command": sabotage.command(sabotage.cached_leak)}
    with Server(tmp_path / "first", **leaking) as one, Server(tmp_path / "second", **leaking) as other:
        first, second = await overhear_twins((one, other), patches=False)
        assert first["third"] != second["third"]
        assert first["spectator"] != second["spectator"]
        async with Site(one) as site:
            beside_the_first = await overhear(site, twins()[1], patches=False)
        assert beside_the_first["spectator"] == first["spectator"], "on one server, the cache hides the leak"


@pytest.mark.parametrize("patches", [False, True], ids=["whole parts", "patches"])
async def test_a_theft_and_a_bought_card_reach_nobody_else_by_any_route(servers, patches):
    logged = [len(server.log()) for server in servers]
    first, second = await overhear_twins(servers, patches)
    assert first["third"] == second["third"]
    assert first["spectator"] == second["spectator"]
    told = "".join(first["spectator"])
    assert '"type":"stolen"' in told
    assert '"type":"card_bought"' in told
    assert first["thief"] != second["thief"], "the two games do differ"
    for server, before in zip(servers, logged, strict=True):
        assert '"level": "error"' not in server.log()[before:]


async def hear_a_vow_kept(site, choice):
    """What a rival and a spectator are sent while the first seat keeps a vow, and for some rounds after."""
    table = Sitting.found(lambda game: game.step == "vow", people=3, modules=["vows"], target=6)
    table.do(0, "configure", settings={"hints": True})
    kept = table.legal(0, "keep_vow")[choice]
    people = await site.stage(table)
    watcher = await site.connect(table.code)
    await people[0].do("move", move=dump_move(kept))
    await in_step([*people, watcher])
    for each in people[1:]:
        await each.do("move", id="keep", move=each.view["legal"][0])
    while watcher.view["turn"]["round"] < 3:
        await in_step([*people, watcher])
        mover = people[watcher.view["turn"]["waiting"][0]["seat"]]
        await mover.do(
            "move", id=f"m{mover.seq}", move=mover.view["advice"]["fallback"] or mover.view["legal"][0]
        )
        await in_step([*people, watcher])
    heard = [frame for client in (people[1], watcher) for frame in client.frames if '"presence"' not in frame]
    for path in READINGS:
        heard.append((await site.request("GET", f"/tables/{table.code}{path}", table.tokens[1])).text)
    assert people[0].view["secrets"]["vows"]["kept"] == kept.vow
    return [_TIME.sub("", text.replace(table.code, "")) for text in heard]


async def test_two_games_that_differ_only_in_a_vow_send_a_rival_the_same_bytes(servers):
    async with Site(servers[0]) as first, Site(servers[1]) as second:
        one, other = await asyncio.gather(hear_a_vow_kept(first, 0), hear_a_vow_kept(second, 1))
    assert one == other
    assert '"type":"vow_kept"' in "".join(one)


@pytest.mark.parametrize("telling", TELLINGS)
async def test_a_running_game_is_told_to_nobody_although_the_one_before_is(site, telling):
    table = Sitting.found(able("end_turn"))
    table.do(0, "call_vote"), table.do(1, "vote", yes=True), table.do(0, "rematch", map="same")
    await table.store(site.server.database_url)
    games = f"/tables/{table.code}/games"
    for token in (None, *table.tokens):
        assert await site.refusal("GET", f"{games}/2/{telling}", token) == (409, "not_finished")
        earlier = await site.request("GET", f"{games}/1/{telling}", token)
        assert earlier.is_success
        assert table.state.club.seed.secret not in earlier.text
    assert [game["number"] for game in (await site.get(f"/tables/{table.code}/standings"))["games"]] == [1]


async def test_no_seed_token_or_contribution_is_ever_sent_before_its_game_ends(site):
    table = Sitting(3, start=False)
    table.do(1, "contribute", game=1, randomness="5e" * 32)
    table.attend(0, 1), table.wait(5), table.claim(2), table.do(0, "start")
    await table.store(site.server.database_url)
    hashes = list(map(hash_token, table.tokens))
    client = await site.connect(table.code, table.tokens[0])
    pages = [await site.request("GET", f"/tables/{table.code}{path}", table.tokens[0]) for path in READINGS]
    sent = "".join([*client.frames, *(page.text for page in pages)])
    assert client.view["claims"]
    assert not [
        each for each in (table.state.club.seed.secret, "5e" * 32, *hashes, *table.tokens) if each in sent
    ]
