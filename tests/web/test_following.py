"""However seats shift and games come and go, the updates that a socket hears add up to the whole view."""

from random import Random

import pytest

from testbed.players import in_step, simple_move
from testbed.sitting import Sitting

COMMANDS = (
    *({"kind": kind} for kind in ("start", "open_lobby", "call_vote", "pause", "resume", "resume")),
    *({"kind": "vote", "yes": True} for _ in range(5)),
    *({"kind": "remove", "player": player} for player in (1, 4)),
    {"kind": "rematch", "map": "new"},
    {"kind": "set_rules", "rules": {"map": "shores"}},
    {"kind": "configure", "settings": {"timer": 600}},
    {"kind": "rename", "name": "Ana"},
    {"kind": "chat", "text": "Hi"},
)


async def do_anything(site, code, clients, rng):
    """The first client is the host's, who stays."""
    (_, host), *others = clients.items()
    token, client = rng.choice(others)
    luck, anyone = rng.random(), rng.choice([host, client])
    if luck < 0.4 and anyone.view["status"] == "playing" and (move := simple_move(anyone.view)):
        await anyone.ask("move", move=move)
    elif luck < 0.5 and anyone.view["claims"]:
        await anyone.ask("answer_claim", player=anyone.view["claims"][0]["player"], approve=True)
    elif luck < 0.82:
        await anyone.ask(**rng.choice(COMMANDS))
    elif luck < 0.84:
        await client.ask("leave")
    elif luck < 0.88 and token:
        await clients.pop(token).close()
    else:
        path, body = rng.choice([("seats", {"name": "Ana"}), ("claims", {"player": rng.randrange(6)})])
        answer = await site.request("POST", f"/tables/{code}/{path}", json=body)
        if token := answer.json().get("token"):
            clients[token] = await site.connect(code, token)


async def compare(site, code, token, client):
    """Bots may be moving, so it looks again until both sockets are at one place in the journal."""
    fresh = await site.connect(code, token)
    while not client.bye and not fresh.bye and client.seq != fresh.seq:
        behind, ahead = sorted((client, fresh), key=lambda each: each.seq)
        await behind.until(lambda behind=behind, ahead=ahead: behind.bye or behind.seq >= ahead.seq)
    assert client.bye or fresh.bye or client.view == fresh.view
    await fresh.close()


@pytest.mark.parametrize("seed", range(2))
async def test_the_updates_add_up_to_what_a_new_socket_is_told(site, seed):
    table, rng = Sitting(3, layout="spiral"), Random(seed)
    clients = dict(zip(table.tokens, await site.stage(table), strict=True))
    clients[None] = await site.connect(table.code)
    for step in range(160):
        await do_anything(site, table.code, clients, rng)
        if step % 10 == 9:
            for token, client in clients.items():
                await compare(site, table.code, token, client)
        await in_step(clients.values())
        clients = {token: client for token, client in clients.items() if not client.bye}
    assert clients[None].seq > table.state.seq + 10
