"""Plays a bot on the server at port 8000. `begin` prints a seat, and `finish SEAT` goes on from there."""

import json
import sys
import uuid
from collections import Counter
from collections.abc import Callable
from typing import Any

import httpx
from websockets.sync.client import connect

API = "http://127.0.0.1:8000/api"
HTTP = httpx.Client(timeout=60, trust_env=False)
WANTED = ("discard", "roll", "move_robber", "build_city", "build_settlement", "build_road", "end_turn")

View = dict[str, Any]


def play(code: str, token: str, until: Callable[[View], bool]) -> tuple[View, int]:
    with connect(f"{API.replace('http', 'ws', 1)}/tables/{code}/ws", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        view: View = {}
        seq, answered_at = 0, 0.0
        while True:
            message = json.loads(socket.recv(timeout=60))
            if message["type"] in ("state", "update"):
                view, seq = view | message["view"], message["seq"]
            elif message["type"] in ("ack", "refused"):
                answered_at = message.get("seq", 0)
            elif message["type"] == "bye":
                sys.exit(f"Sent away: {message['code']}")
            if seq < answered_at:
                continue
            if until(view):
                return view, seq
            if move := next((move for kind in WANTED for move in view["legal"] if move["do"] == kind), None):
                if move["do"] == "discard":
                    move = {
                        "do": "discard",
                        "cards": Counter([*Counter(view["hand"]).elements()][: move["count"]]),
                    }
                socket.send(json.dumps({"type": "move", "id": uuid.uuid4().hex, "move": move, "seen": seq}))
                answered_at = float("inf")


def position(view: View) -> list[Any]:
    return [view["pieces"], view["hand"], view["rolls"]]


def begin() -> None:
    table = (
        HTTP.post(f"{API}/tables", json={"name": "Check", "rules": {"target": 4}}).raise_for_status().json()
    )
    code, token = table["code"], table["token"]
    url, seat = f"{API}/tables/{code}", {"Authorization": f"Bearer {token}"}
    HTTP.post(f"{url}/bots", json={"level": "normal"}, headers=seat).raise_for_status()
    HTTP.post(f"{url}/start", headers=seat).raise_for_status()
    # It stops on its own turn, where the bot cannot move on.
    view, _ = play(code, token, lambda view: sum(view["rolls"]) > 1 and {"do": "roll"} in view["legal"])
    print(json.dumps([code, token, position(view)]))


def finish(code: str, token: str, left_at: list[Any]) -> None:
    view, _ = play(code, token, lambda _: True)
    if position(view) != left_at:
        sys.exit("The game is not where it was left.")
    view, seq = play(code, token, lambda view: view["status"] == "finished")
    HTTP.get(f"{API}/tables/{code}/games/1/record").raise_for_status()
    print(f"The game went on where it was left, and ended at entry {seq}.")


if __name__ == "__main__":
    begin() if sys.argv[1] == "begin" else finish(*json.loads(sys.argv[2]))
