"""Whether the site's address leads to this very server, as a browser would go: by HTTP, then by a socket."""

import asyncio
import json
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from ostrov import __version__, container_network
from ostrov.doctor.findings import Finding, ok, problem, warning
from ostrov.loopback import is_loopback
from ostrov.settings import Settings
from ostrov.store import StoreError, challenges
from ostrov.store.database import Database
from ostrov.web.socket.sighting import PATH, Sighting

_SECONDS = 8
_POINT_IT = "Point the address, or its proxy, at this server. Check the path in OSTROV_PUBLIC_URL too."


async def check(
    settings: Settings, url: str, database: Database | None
) -> tuple[list[Finding], float | None]:
    """Also returns by how many seconds the server's clock is ahead. A database that works is the proof."""
    if failure := await _try_http(url):
        return [failure], None
    try:
        seen = await _try_socket(url, database)
    except (OSError, WebSocketException, ValueError, TypeError, StoreError) as error:
        text = f"Pages load from {url}, but its WebSocket fails: {str(error) or 'no answer'}."
        advice = (
            "Have the proxy pass on the Upgrade and Connection headers, as in docs/hosting.md. "
            "If Ostrov was just upgraded, restart it."
        )
        return [problem("address", text, advice)], None
    if seen is None:
        text = f"{url} leads to an Ostrov with another database."
        return [
            problem("address", text, f"{_POINT_IT} Or give this command the server's OSTROV_DATABASE_URL.")
        ], None
    ahead = seen.now - time.time()
    return [
        ok("address", f"{url} reaches this very server, with a WebSocket."),
        *_compare(settings, url, seen),
    ], ahead


async def _try_http(url: str) -> Finding | None:
    try:
        async with httpx.AsyncClient(timeout=_SECONDS, verify=_certificates(), trust_env=False) as http:
            answer = await http.get(f"{url}/healthz")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return _explain(url, error)
    if answer.is_redirect:
        where = answer.headers.get("location", "").removesuffix("/healthz")
        return problem(
            "address", f"{url} redirects to {where}.", "Put the final address in OSTROV_PUBLIC_URL."
        )
    with suppress(ValueError, AttributeError):
        if answer.json() == {"status": "ok"}:
            return None
        if answer.json().get("code") == "unavailable":
            text = f"The Ostrov at {url} cannot store moves."
            return problem("address", text, "Its log says what is wrong with its database.")
    advice = "Start the server. " * answer.is_server_error + _POINT_IT
    return problem("address", f"{url} answers {answer.status_code}, and not as Ostrov does.", advice)


def _explain(url: str, error: BaseException) -> Finding:
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, socket.gaierror):
            advice = "Check its spelling, and its DNS record."
            return problem("address", f"The name in {url} is not known.", advice)
        if isinstance(cause, ssl.SSLError) and not isinstance(cause, ssl.SSLWantReadError):
            reason = getattr(cause, "verify_message", None) or cause.reason
            advice = "Give the proxy a valid certificate for this name. With no proxy, write http://."
            return problem("address", f"HTTPS fails at {url}: {reason}.", advice)
        cause = cause.__cause__ or cause.__context__
    if is_loopback(httpx.URL(url).host):
        return problem("address", f"Nothing answers at {url}.", "Start the server, and check the port.")
    advice = (
        "Start the server, and check the port, the firewall and any forwarding. Some routers do not let a "
        "computer reach its own public address: then open it on a phone, off the Wi-Fi."
    )
    return problem("address", f"Nothing answers at {url}.", advice)


async def _try_socket(url: str, database: Database | None) -> Sighting | None:
    secret = await database.write(challenges.leave) if database else "none"
    tls = _certificates() if url.startswith("https:") else None
    try:
        async with (
            asyncio.timeout(_SECONDS),
            connect(url.replace("http", "ws", 1) + PATH, ssl=tls, proxy=None) as line,
        ):
            await line.send(secret)
            answer = json.loads(await line.recv())
    finally:
        if database is not None:
            await database.write(partial(challenges.take_away, secret=secret))
    return None if answer is None else Sighting(**answer)


def _certificates() -> ssl.SSLContext:
    """The system's, and also httpx's own, as Python has none on some Macs."""
    context = httpx.create_ssl_context()
    context.load_default_certs()
    return context


def _compare(settings: Settings, url: str, seen: Sighting) -> Iterator[Finding]:
    if seen.version != __version__:
        yield warning(
            "address", f"The server is version {seen.version}, and this is {__version__}.", "Restart it."
        )
    if settings.public_url not in (None, seen.public_url):
        text = f"The server's invites do not use {settings.public_url}."
        yield warning("address", text, "Restart it with this OSTROV_PUBLIC_URL.")
    shared = "so all visitors share one address's limits."
    if seen.forwarded_for and seen.address not in seen.forwarded_for.replace(",", " ").split():
        advice = f"Add {_name_of(seen.address)} to OSTROV_TRUSTED_PROXIES, and restart the server."
        yield warning("address", f"The proxy at {seen.address} is not trusted, {shared}", advice)
    elif not seen.forwarded_for and url.startswith("https:"):
        advice = "Have it set X-Forwarded-For and X-Forwarded-Proto."
        yield warning("address", f"The proxy does not say who is visiting, {shared}", advice)


def _name_of(proxy: str) -> str:
    with suppress(ValueError):
        if any(str(gateway.network_address) == proxy for gateway in container_network.gateways()):
            return "the word gateway"
    return proxy
