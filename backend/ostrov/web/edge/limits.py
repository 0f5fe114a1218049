"""What one address may ask of a route. docs/settings.md has the same table, and a test compares them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import TypeVar

from fastapi.routing import RouteContext, iter_route_contexts
from starlette.routing import BaseRoute, Match
from starlette.types import Scope

_Endpoint = TypeVar("_Endpoint", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Limit:
    """A decorator for a route. The routes that have the same one are counted together.

    A request past `per_minute` is refused. One past `per_second` or `at_once` waits for its turn.
    """

    name: str
    per_minute: int
    per_second: int
    at_once: int

    def __call__(self, endpoint: _Endpoint) -> _Endpoint:
        vars(endpoint)["limit"] = self
        return endpoint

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
TEST_MESSAGES = Limit("test messages", per_minute=6, per_second=1, at_once=1)
SCHEMA = Limit("schema", per_minute=20, per_second=5, at_once=1)
OPERATOR = Limit("owner", per_minute=240, per_second=20, at_once=4)
PROBES = Limit("probes", per_minute=20, per_second=5, at_once=4)
SOCKETS = Limit("sockets", per_minute=1200, per_second=30, at_once=300)
#: For a request that no route takes.
OTHER = Limit("other", per_minute=120, per_second=10, at_once=2)


def declared(routes: Sequence[BaseRoute]) -> list[tuple[RouteContext, Limit]]:
    """Each route with its limit. One that has none stops the server from starting."""
    found = []
    for route in iter_route_contexts(routes):
        limit = getattr(route.endpoint, "limit", None)
        if not isinstance(limit, Limit):
            raise TypeError(f"The route {route.path} has no limit. Give it one, such as @limits.READS.")
        found.append((route, limit))
    return found


def finder(routes: Sequence[BaseRoute]) -> Callable[[Scope], Limit]:
    """Gives the limit of the route that will take a request, by asking the routes as the router will."""
    limited = [(route.matches, limit) for route, limit in declared(routes)]
    return lambda scope: next((limit for matches, limit in limited if matches(scope)[0] is Match.FULL), OTHER)
