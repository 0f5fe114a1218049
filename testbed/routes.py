"""The server's routes, for the tests and benchmarks that must try every one."""

from functools import cache

from ostrov.settings import Settings
from ostrov.web.app import create_app
from ostrov.web.edge import limits


@cache
def every_route() -> dict[str, limits.Limit]:
    """By names like "GET /healthz" and "SOCKET /healthz/ws". HEAD counts as GET."""
    return {
        f"{method} {route.path}".replace("HEAD", "GET"): limit
        for route, limit in limits.declared(create_app(Settings.model_construct()).routes)
        for method in route.methods or ["SOCKET"]
    }
