"""The routes that are no table's. Whoever uses one changes nothing at the table, and learns no secret."""

import re
from dataclasses import asdict

from ostrov.formats.drawings import read_drawing
from testbed.promises.attempts import MAP_FILE
from testbed.promises.games import promise
from testbed.routes import every_route

ERRANDS = [name for name in every_route() if "{code}" not in name]


def _body(path, code, token):
    mine = {"code": code, "token": token}
    return {
        "/api/tables": {"name": "Ana"},
        "/api/guided-games": {"name": "Ana"},
        "/api/summaries": {"tables": [mine]},
        "/api/browser/remember": {"code": code, "tokens": [token or "a-guess"]},
        "/api/browser/forget": mine,
        "/api/records/replay": mine,
        "/api/maps/survey": asdict(read_drawing(MAP_FILE)),
        "/api/maps/drawing": MAP_FILE,
        # A whole map's trial takes many seconds.
        "/api/maps/trial": MAP_FILE[:200],
        "/api/presets/choices": b"target = 8",
        "/owner/sign-in": f"password={token}".encode(),
    }.get(path)


def run_errand(world, browser, name):
    """It shows all that the browser has: its token, its cookie and the table's code."""
    method, _, path = name.partition(" ")
    world.story.append(f"{browser.name}: {name}")
    world.reached[f"tried: {name}"] += 1
    if method == "SOCKET":
        world.server.open_socket(path).close()
        world.follow()
        return
    answer = world.server.request(
        method,
        re.sub(r"{.*?}", world.code, path),
        _body(path, world.code, browser.token),
        authorization=browser.token and f"Bearer {browser.token}",
        cookie=browser.cookie,
    )
    world.follow()
    assert answer.status < 500

    said = f"{answer.headers} {answer.body}"
    others = {each.token for each in world.oracle.browsers} - {browser.token}
    promise(not any(token in said for token in others), 3, f"{name} gave away another's token")
    if path.startswith("/owner"):
        is_given = answer.headers.keys() & {"set-cookie", "content-disposition"} or world.code in said
        promise(not is_given, 1, "somebody got in as the operator")
    elif path == "/api/summaries":
        _check_summaries(world, browser, answer.body["tables"])
    elif path == "/api/browser/remember":
        browser.cookie = answer.headers["set-cookie"].partition(";")[0]
    elif path == "/api/browser/recall" and browser.cookie and browser.token:
        promise(browser.token in said, 5, "a browser's cookie gives its seat back")
        world.reached["a seat comes back from a cookie"] += 1


def _check_summaries(world, browser, summaries):
    is_member = world.oracle.player_of(browser) is not None
    promise(any(each["seated"] for each in summaries) == is_member, 3, "the home page lists one's own seats")
    is_shut_out = world.table.settings.closed and not is_member
    promise(not (is_shut_out and any(each["names"] for each in summaries)), 1, "a closed table was shown")
