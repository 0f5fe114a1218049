"""Every command gets an ack or a refusal, counts once, and is its sender's own."""

import asyncio
import json

import pytest

from ostrov import engine
from ostrov.formats import dump_move
from testbed.players import Site, in_step, play, simple_move
from testbed.sitting import Sitting, able, waiting_for

ROLL = {"do": "roll"}
MALFORMED = [
    {"type": "move"},
    {"type": "move", "move": None},
    {"type": "move", "move": "roll"},
    {"type": "move", "move": {}},
    {"type": "move", "move": {"do": "cheat"}},
    {"type": "move", "move": {"do": "build_road"}},
    {"type": "move", "move": {"do": "build_road", "at": 3}},
    {"type": "move", "move": {"do": "discard", "cards": {"gold": 1}}},
    {"type": "move", "move": {"do": "discard", "cards": {"ore": 0.5}}},
    {"type": "move", "move": {"do": "discard", "cards": {"ore": True}}},
    {"type": "move", "move": {"do": "discard", "count": 4}},
    {"type": "move", "move": ROLL, "seen": "latest"},
    {"type": "move", "move": ROLL, "seen": -1},
    {"type": "move", "move": ROLL, "seen": float("nan")},
    {"type": "chat", "text": "\ud800"},
    {"type": "dance"},
    {"type": None},
    {},
    # Neither chance nor the seat is a client's to name.
    {"type": "move", "move": ROLL | {"dice": [6, 6]}},
    {"type": "move", "move": {"do": "buy_card", "card": "victory_point"}},
    {"type": "move", "move": {"do": "move_robber", "to": "0,0", "victim": 1, "stolen": "ore"}},
    {"type": "move", "move": ROLL | {"seat": 1}},
]


async def test_a_malformed_command_is_refused_under_its_id_and_the_table_plays_on(site):
    ana, _ = await site.stage(Sitting())
    seq = ana.seq
    frames = [json.dumps(message | {"id": f"bad{n}"}) for n, message in enumerate(MALFORMED)]
    frames += ['{"id": "cut", "type": "mo', b'{"type": "move", "id": "binary", "move": {"do": "roll"}}']
    for frame in ("", "null", "[]", "7", '{"id": 7}', *frames):
        await ana.socket.send(frame)
    assert await ana.do("move", move=ROLL) == seq + 1
    refused = {id: answer["code"] for id, answer in ana.answers.items() if answer["type"] == "refused"}
    ids = [None, "cut", "binary", *(f"bad{n}" for n in range(len(MALFORMED)))]
    assert refused == dict.fromkeys(ids, "malformed")


@pytest.mark.parametrize(
    ("body", "content_type", "cause"),
    [
        ('{"name": "Ana"}', "text/plain", "application/json"),
        ('{"name": "Ana"', "application/json", "valid JSON"),
        ("{}", "application/json", "name: Field required"),
        (
            '{"name": "Ana", "rules": {"target": 9.5}}',
            "application/json",
            "target: Input should be a valid int",
        ),
    ],
)
async def test_a_wrong_body_is_refused_with_the_cause(site, body, content_type, cause):
    answer = await site.http.post("/tables", content=body, headers={"content-type": content_type})
    assert answer.status_code == 422
    assert cause in answer.json()["message"]


async def test_an_unknown_field_is_ignored_and_moves_nobody_else(site):
    ana, _ = await site.stage(Sitting())
    await ana.do("move", move=ROLL, seat=1, player=1, dice=[6, 6])
    assert [event["seat"] for event in ana.told("order_rolled")] == [0]


async def test_counts_that_no_hand_could_hold_are_refused(site):
    table = Sitting.found(able("trade_bank"))
    mover = (await site.stage(table))[table.game.active]
    (give,), (get,) = (
        getattr(table.legal(table.game.active, "trade_bank")[0], side) for side in ("give", "get")
    )
    for kind in ("trade_bank", "offer"):
        for gives, gets in ((-4, -1), (4, -1), (-4, 1), (0, 0), (4 * 10**30, 10**30), (1, 10**30)):
            await mover.refusal("move", move={"do": kind, "give": {give: gives}, "get": {get: gets}})
    assert mover.seq == table.state.seq


@pytest.mark.parametrize(("wait", "side"), [("discard", "cards"), ("gold", "take")])
async def test_a_negative_count_does_not_make_up_a_total(site, wait, side):
    table = waiting_for(wait)
    mover = (await site.stage(table))[table.waiting[0]]
    move = simple_move(mover.view)
    more = next(kind for kind in move[side] if mover.view["hand"][kind] > move[side][kind] or wait == "gold")
    less = next(kind for kind in engine.RESOURCES if kind != more and not move[side].get(kind))
    await mover.refusal("move", move=move | {side: move[side] | {more: move[side][more] + 1, less: -1}})
    await mover.do("move", move=move)


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({"type": "move", "id": "early", "move": ROLL}, "no_hello"),
        ({"type": "hello", "token": 5}, "malformed"),
        ({"type": "hello", "token": ""}, "bad_token"),
        ({"type": "hello", "token": "\0"}, "bad_token"),
    ],
)
async def test_a_socket_that_starts_wrong_is_told_why_and_closed(site, first, code):
    client = await site.dial((await site.table())[0])
    await client.send(**first)
    await client.closed()
    assert (client.bye, client.view) == (code, None)
    assert "id" not in first or client.answers[first["id"]]["code"] == code


async def test_a_code_is_read_as_people_read_it_out_and_an_unknown_one_says_so(site):
    code, _ = await site.table()
    spoken = f"{code[:4]}-{code[4:8]}-{code[8:]}".lower().replace("0", "o").replace("1", "l")
    assert (await site.get(f"/tables/{spoken}"))["code"] == code
    assert await site.refusal("GET", "/tables/0123456789AB") == (404, "unknown_table")
    assert (await site.connect("nonsense")).bye == "unknown_table"


async def test_a_move_seen_in_an_earlier_turn_is_refused_but_one_of_this_turn_is_not(site):
    table = waiting_for("act")
    people = await site.stage(table)
    first, second = people[table.game.active], people[1 - table.game.active]
    earlier = second.seq
    this_turn = await first.do("move", move={"do": "end_turn"})
    await first.do("chat", text="Your turn")
    assert await second.refusal("move", move=ROLL, seen=earlier) == "stale"
    await second.do("move", move=ROLL, seen=this_turn)


async def test_a_win_arrives_under_the_seq_of_its_moves_ack(site):
    people = await site.stage(Sitting.found(lambda game: game.main_turns, target=3))
    await play(people)
    winner = people[people[0].view["winners"][0]]
    last = max(answer["seq"] for client in people for answer in client.answers.values())
    (update,) = (json.loads(frame) for frame in winner.frames if "game_ended" in frame)
    assert (update["seq"], update["view"]["winners"]) == (last, winner.view["winners"])
    assert await winner.refusal("move", move={"do": "end_turn"}) == "game_over"


async def test_discards_made_at_the_same_moment_all_count(site):
    table = waiting_for("discard")
    people = await site.stage(table)
    owing = [people[seat] for seat in table.waiting]
    await asyncio.gather(*(each.do("move", move=simple_move(each.view), seen=each.seq) for each in owing))
    await in_step(people)
    assert sorted(event["seat"] for event in people[0].told("discarded")) == sorted(table.waiting)


async def test_replies_made_at_the_same_moment_all_count(site):
    def all_hold_cards(game):
        return able("end_turn")(game) and all(any(player.hand.values()) for player in game.players)

    table = Sitting.found(all_hold_cards, people=4)
    seat = table.game.active
    spare = next(kind for kind, count in table.game.players[seat].hand.items() if count)
    table.move(seat, engine.MakeOffer({spare: 1}, {}))
    offer, people = table.game.offers[-1].id, await site.stage(table)
    others = [each for each in people if each is not people[seat]]
    decline = {"do": "decline_offer", "offer": offer, "rest_of_turn": True}
    await asyncio.gather(*(each.do("move", move=decline, seen=each.seq) for each in others))
    await in_step(people)
    assert len(people[seat].view["offers"][-1]["declined"]) == 3


async def test_a_command_sent_twice_at_once_or_from_a_second_tab_counts_once(site):
    table = Sitting()
    ana, bogdan = await site.stage(table)
    tab = await site.connect(table.code, table.tokens[0])
    for kind, fields in (("move", {"move": ROLL}), ("chat", {"text": "Once"})):
        seqs = await asyncio.gather(ana.do(kind, id=kind, **fields), tab.do(kind, id=kind, **fields))
        assert seqs == [ana.seq] * 2
    assert await bogdan.do("chat", id="chat", text="An id is only its sender's") == table.state.seq + 3


async def test_after_a_kill_every_wait_is_as_it_was_and_a_resend_gets_the_same_ack(start_server):
    server, stopped = start_server(commands_per_second=10_000), []
    async with Site(server) as site:
        for wait in ("gold", "special_build", "paired"):
            table = waiting_for(wait)
            people = await site.stage(table)
            seat = table.waiting[0]
            move = engine.fallback_move(table.game, seat) if wait == "gold" else None
            command = {"kind": "move", "move": dump_move(move)} if move else {"kind": "chat", "text": "Hm"}
            seq = await people[seat].do(id="once", **command)
            await in_step(people)
            stopped.append((table, seat, command, seq, [each.view for each in people]))

    server.restart()

    async with Site(server) as site:
        for table, seat, command, seq, views in stopped:
            people = await site.seat_all(table.code, table.tokens)
            assert [each.view for each in people] == views
            assert await people[seat].do(id="once", **command) == seq == people[seat].seq
            turn = views[0]["turn"]["number"]
            await play(people, until=lambda view, turn=turn: view["turn"]["number"] > turn + 1)
            assert await people[seat].do(id="once", **command) == seq, "and many moves later"
