"""A client that asks for patches sees what one that gets whole parts sees, in fewer bytes."""

import json

from testbed.players import in_step, play


def update_bytes(client):
    return sum(len(frame) for frame in client.frames if json.loads(frame)["type"] == "update")


async def test_both_kinds_of_client_have_the_same_view_after_every_update(site):
    code, tokens = await site.table(people=3, map="shores", target=4)
    people = await site.seat_all(code, tokens, patches=False)
    pairs = [(people[0], await site.connect(code, tokens[0], patches=True))]
    pairs.append((await site.connect(code, patches=False), await site.connect(code, patches=True)))
    everyone = [*people, *(client for pair in pairs for client in pair)]

    async def compare():
        await in_step(everyone)
        for whole, patched in pairs:
            assert patched.view == whole.view

    for kind, fields in (
        ("set_rules", {"rules": {"hand_limit": 9}}),
        ("rename", {"name": "Anca"}),
        ("configure", {"settings": {"timer": 600}}),
        ("start", {}),
        ("pause", {}),
        ("resume", {}),
    ):
        await people[0].do(kind, **fields)
        await compare()
    while people[0].view["status"] == "playing":
        await play(people, until=lambda _, seq=people[0].seq: people[0].seq > seq)
        await compare()
    await people[0].do("rematch", map="new")
    await compare()

    for whole, patched in pairs:
        assert patched.events == whole.events
        assert update_bytes(patched) < 0.6 * update_bytes(whole)
