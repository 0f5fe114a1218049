"""What one address may ask of each route. docs/settings.md has the same table, and a test compares them."""

from dataclasses import dataclass, replace
from math import ceil

from starlette.routing import compile_path


@dataclass(frozen=True, slots=True)
class Limit:
    """Shared by the routes that name it.

    A request past `per_minute` is refused. One past `per_second` or `at_once` waits for its turn.
    """

    name: str
    per_minute: int
    per_second: int
    at_once: int

    def times(self, factor: float) -> "Limit":
        return replace(
            self,
            per_minute=ceil(self.per_minute * factor),
            per_second=ceil(self.per_second * factor),
            at_once=ceil(self.at_once * factor),
        )


FILES = Limit("files", per_minute=6000, per_second=200, at_once=32)
PAGES = Limit("pages", per_minute=1200, per_second=100, at_once=8)
READS = Limit("reads", per_minute=1200, per_second=50, at_once=4)
CHANGES = Limit("changes", per_minute=600, per_second=30, at_once=8)
JOINS = Limit("joins", per_minute=20, per_second=20, at_once=8)
SUMMARIES = Limit("summaries", per_minute=300, per_second=20, at_once=2)
GAMES = Limit("games", per_minute=120, per_second=10, at_once=2)
IMPORTS = Limit("imports", per_minute=20, per_second=2, at_once=1)
UPLOADS = Limit("uploads", per_minute=30, per_second=2, at_once=1)
DRAWINGS = Limit("drawings", per_minute=300, per_second=10, at_once=2)
TRIALS = Limit("trials", per_minute=4, per_second=1, at_once=1)
PRACTICE = Limit("practice", per_minute=20, per_second=2, at_once=1)
SCHEMA = Limit("schema", per_minute=20, per_second=5, at_once=1)
OWNER = Limit("owner", per_minute=240, per_second=20, at_once=4)
PROBES = Limit("probes", per_minute=20, per_second=5, at_once=4)
SOCKETS = Limit("sockets", per_minute=1200, per_second=30, at_once=300)

_TABLE = "/api/tables/{code}"
# Not a route of the API, but its link preview looks at the table.
TABLE_PAGE = "GET /t/{rest:path}"
# HEAD counts as GET.
ROUTES = {
    "GET /healthz": PAGES,
    "SOCKET /healthz/ws": PROBES,
    "GET /owner": OWNER,
    "GET /owner/style.css": OWNER,
    "POST /owner/sign-in": OWNER,
    "POST /owner/sign-out": OWNER,
    "GET /owner/backup": OWNER,
    "POST /owner/backup": OWNER,
    "GET /owner/tables/{code}": OWNER,
    "POST /owner/tables/{code}/link": OWNER,
    "POST /owner/tables/{code}/delete": OWNER,
    "POST /owner/tables/{code}/restore": OWNER,
    "GET /metrics": READS,
    "GET /openapi.json": SCHEMA,
    "GET /api/server": READS,
    "POST /api/summaries": SUMMARIES,
    "POST /api/records/replay": IMPORTS,
    "POST /api/maps/survey": DRAWINGS,
    "POST /api/maps/drawing": UPLOADS,
    "POST /api/maps/trial": TRIALS,
    "POST /api/presets/choices": UPLOADS,
    "POST /api/guided-games": PRACTICE,
    "POST /api/tables": CHANGES,
    f"GET {_TABLE}": READS,
    f"DELETE {_TABLE}": CHANGES,
    f"POST {_TABLE}/seats": JOINS,
    f"POST {_TABLE}/seats/regain": JOINS,
    f"GET {_TABLE}/devices": READS,
    f"DELETE {_TABLE}/devices": CHANGES,
    f"POST {_TABLE}/bots": CHANGES,
    f"POST {_TABLE}/start": CHANGES,
    f"POST {_TABLE}/claims": JOINS,
    f"DELETE {_TABLE}/claims": CHANGES,
    f"POST {_TABLE}/links": CHANGES,
    f"POST {_TABLE}/links/redeem": CHANGES,
    f"GET {_TABLE}/log": READS,
    f"GET {_TABLE}/map": READS,
    f"GET {_TABLE}/own-map": READS,
    f"PUT {_TABLE}/own-map": UPLOADS,
    f"GET {_TABLE}/preset": GAMES,
    f"GET {_TABLE}/standings": READS,
    f"GET {_TABLE}/standings.csv": GAMES,
    f"POST {_TABLE}/seasons": CHANGES,
    f"GET {_TABLE}/evening.ics": GAMES,
    f"GET {_TABLE}/missed": GAMES,
    f"GET {_TABLE}/push": READS,
    f"PUT {_TABLE}/push": CHANGES,
    f"DELETE {_TABLE}/push": CHANGES,
    f"GET {_TABLE}/games/{{n}}/record": GAMES,
    f"GET {_TABLE}/games/{{n}}/replay": GAMES,
    f"GET {_TABLE}/games/{{n}}/story": GAMES,
    f"GET {_TABLE}/games/{{n}}/review": READS,
    f"POST {_TABLE}/games/{{n}}/play-on": PRACTICE,
    f"SOCKET {_TABLE}/ws": SOCKETS,
    TABLE_PAGE: PAGES,
}
_PATTERNS = [(route.split()[0], compile_path(route.split()[1])[0], limit) for route, limit in ROUTES.items()]


def limit_for(method: str, path: str) -> Limit:
    """A path that is no route is a file of the client's, or nothing."""
    method = "GET" if method == "HEAD" else method
    matches = (limit for wanted, pattern, limit in _PATTERNS if wanted == method and pattern.match(path))
    return next(matches, FILES)
