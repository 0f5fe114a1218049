"""docs/protocol.md is complete, and its script works as printed."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from ostrov.tables.protocol.messages import RefusalCode
from ostrov.web.schema import document
from testbed.waiting import PATIENCE

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "protocol.md").read_text(encoding="utf-8")


def quoted(text):
    return set(re.findall(r"`([^`\n]+)`", text))


def test_it_names_every_route_message_and_part_of_a_view():
    paths, schemas = document()["paths"], document()["components"]["schemas"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert routes | {"GET /openapi.json"} == {each for each in quoted(PAGE) if re.match(r"[A-Z]+ /", each)}
    messages = (*schemas["ClientMessage"]["oneOf"], *schemas["ServerMessage"]["anyOf"])
    kinds = {schemas[each["$ref"].rpartition("/")[2]]["properties"]["type"]["const"] for each in messages}
    assert kinds | schemas["GameView"]["properties"].keys() <= quoted(PAGE)


def test_it_or_the_page_on_limits_names_every_refusal():
    limits = (DOCS / "settings.md").read_text(encoding="utf-8").partition("\n## Limits")[2]
    assert set(get_args(RefusalCode)) <= quoted(PAGE) | quoted(limits)


def test_its_script_plays_a_game(quick_server):
    (script,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    ran = subprocess.run(
        [sys.executable, "-c", script, quick_server.url],
        env={"PATH": ""},
        capture_output=True,
        text=True,
        timeout=3 * PATIENCE,
    )
    assert re.fullmatch(r"Winners: \[[01]\]\n", ran.stdout), ran.stderr
