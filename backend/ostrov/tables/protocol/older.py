"""What releases 1.0 to 1.2 stored in another shape."""

from dataclasses import dataclass
from typing import Any, Literal

from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.state import TableState

# Only their start of a game has this key. Inside a name or a line of chat, the quotes would be escaped.
OLDER_START = '"rules_version":'


@dataclass(frozen=True, slots=True)
class Met(Fact):
    """They went by who had met whom."""

    player: int
    fact: Literal["met"] = "met"

    def apply(self, state: TableState, at: int) -> Told:
        return []


def with_whole_club(start: dict[str, Any]) -> dict[str, Any]:
    """Their start of a game had the club in pieces. Everyone who had played is a regular."""
    older, plan = start.get("club", {}), start["plan"]
    mergers = older.get("mergers", ())
    club: dict[str, Any] = {
        **{name: start[name] for name in ("seed", "host", "next_id", "settings", "ticket") if name in start},
        **{name: older[name] for name in ("name", "map", "paces") if name in older},
        "plan": plan | {"rules": plan["rules"] | {"version": start["rules_version"]}},
        "members": [
            each | {"regular": not each.get("bot") or each.get("stand_in", False)}
            for each in start["members"]
        ],
        "bench": [_with_standing(each, start["host"]) for each in older.get("bench", ())],
        "departures": [
            {"member": _with_standing(each["member"], None), "how": "merged"}
            for each in mergers
            if each["member"]
        ],
        "is_founded": True,
        "kept": {
            "claims": {"open": start["claims"]},
            "evenings": {"next": older.get("evening")},
            "ledger": {"seasons": older.get("seasons", ()), "struck": older.get("struck", ())},
            "mergers": {"aliases": [each["alias"] for each in mergers]},
        },
    }
    return {"fact": "started", "club": club, "practice": start.get("practice")}


def _with_standing(member: dict[str, Any], host: int | None) -> dict[str, Any]:
    return member | {"regular": member.get("has_played", False) or member["id"] == host}
