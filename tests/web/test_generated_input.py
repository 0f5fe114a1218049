"""Requests and messages made up from the server's own schema get no 500, and answers that keep to it."""

import json
from itertools import chain
from random import Random

import jsonschema_rs
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from ostrov.web.schema import document
from testbed.players import play
from testbed.sitting import Sitting, able, waiting_for

DOCUMENT = document()
SCHEMAS = DOCUMENT["components"]["schemas"]
QUICK = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
OPERATIONS = [result.ok() for result in schemathesis.openapi.from_dict(DOCUMENT).get_all_operations()]
# Values that mean something at a table, which chance alone would never hit upon.
PLAIN = {
    "integer": (0, 0, 1, 1, 2, 4, -1, 10**30),
    "string": ("0,0", "0,1", "0,0,N", "0,0,W", "target", "map", "large", "", "\0", "\u202e", "\ud800"),
    "boolean": (True, False),
    "null": (None,),
}
ANYTHING = (*chain(*PLAIN.values()), 0.5, float("inf"), [], [[]], {}, {"ore": None})


def between_games():
    table = Sitting(start=False, layout="spiral")
    table.do(0, "start"), table.do(0, "call_vote"), table.do(1, "vote", yes=True), table.do(0, "open_lobby")
    return table


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
@pytest.mark.slow
async def test_schemathesis_finds_no_500(site, operation):
    table = await between_games().store(site.server.database_url)
    modes = (operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

    @settings(QUICK, max_examples=12)
    @given(st.one_of(*modes), st.sampled_from([True, True, False]))
    def check(case, at_the_table):
        if at_the_table and "code" in case.path_parameters:
            case.path_parameters["code"] = table.code
        case.call_and_validate(
            site.server.url,
            headers={"Authorization": f"Bearer {table.tokens[0]}"} if at_the_table else None,
            checks=[not_a_server_error, status_code_conformance, response_schema_conformance],
            timeout=60,
        )

    check()


def made_up(schema, rng):
    """Mostly what the schema asks for, and now and then anything at all."""
    if "$ref" in schema:
        return made_up(SCHEMAS[schema["$ref"].rpartition("/")[2]], rng)
    if options := schema.get("oneOf") or schema.get("anyOf"):
        return made_up(rng.choice(options), rng)
    if "properties" in schema:
        return {name: made_up(part, rng) for name, part in schema["properties"].items()}
    if "const" in schema:
        return schema["const"]
    if rng.random() < 0.05:
        return rng.choice(ANYTHING)
    some = range(rng.randrange(3))
    if "prefixItems" in schema:
        return [made_up(part, rng) for part in schema["prefixItems"]]
    if schema["type"] == "array":
        return [made_up(schema["items"], rng) for _ in some]
    if schema["type"] == "object":
        keys = schema.get("propertyNames", {}).get("enum", PLAIN["string"])
        return {rng.choice(keys): made_up(schema["additionalProperties"], rng) for _ in some}
    return rng.choice(schema.get("enum") or PLAIN[schema["type"]])


def messages(rng):
    """Moves come first, before another command can pause or end the game."""
    moves = [{"type": "move", "move": made_up(SCHEMAS["Move"], rng)} for _ in range(300)]
    others = [made_up(SCHEMAS["Command"], rng) for _ in range(200)]
    return [*moves, *(each for each in others if each["type"] != "leave")]


def strays(name, values):
    schema = {"$ref": f"#/components/schemas/{name}", "components": DOCUMENT["components"]}
    is_valid = jsonschema_rs.Draft202012Validator(schema).is_valid
    return [value for value in values if not is_valid(value)]


@pytest.mark.parametrize(
    "make",
    [between_games, lambda: Sitting.found(able("trade_bank"), map="shores"), lambda: waiting_for("discard")],
    ids=["lobby", "turn", "discard"],
)
async def test_every_generated_message_is_answered_and_the_journal_still_loads(site, make):
    table = make()
    seat = table.waiting[0] if table.game else 0
    client = (await site.stage(table))[seat]
    for number, message in enumerate(messages(Random(table.state.seq))):
        await client.send(**message | {"id": str(number)})
        await client.until(lambda number=number: str(number) in client.answers)
    codes = {answer.get("code") for answer in client.answers.values()}
    assert codes >= {None, "malformed"}
    assert not codes & {"internal_error", "unavailable"}
    assert not strays("ServerMessage", map(json.loads, client.frames))
    assert not strays("LogPage", [await site.get(f"/tables/{table.code}/log?before=99999", table.tokens[0])])


async def test_all_that_a_game_sends_keeps_to_the_schema(site):
    table = Sitting.found(lambda game: game.main_turns > 20, people=5, map="large-shores")
    people = await site.stage(table)
    views = []
    await play(people, until=lambda view: views.append(dict(view)) or len(views) > 60)
    for client in people:
        await client.do("call_vote") if client is people[0] else await client.do("vote", yes=True)
    assert not strays("ServerMessage", map(json.loads, people[0].frames))
    assert not strays("TableView", [*views, people[-1].view])
    for path, name in (("games/1/replay", "Film"), ("games/1/story", "Story"), ("standings", "Standings")):
        assert not strays(name, [await site.get(f"/tables/{table.code}/{path}")])
