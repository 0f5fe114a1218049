"""A tunnel that runs in another container, and is only asked for its address."""

import ssl
from collections.abc import Sequence
from contextlib import suppress

import httpx

from ostrov.tunnels.tunnel import Address

_SECONDS = 2
# Both speak plain HTTP, so no certificates are loaded.
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Neighbour:
    """Each place is the path of tailscaled's socket, or the URL of cloudflared's metrics."""

    def __init__(self, places: Sequence[str]) -> None:
        self._places = places
        self._address: Address | None = None

    def address(self) -> Address | None:
        for place in self._places:
            with suppress(httpx.HTTPError, ValueError, KeyError):
                if found := _ask_cloudflared(place) if place.startswith("http") else _ask_tailscale(place):
                    # It is not left for another, or each of its restarts would change the address twice.
                    self._places, self._address = [place], found
                    break
        return self._address

    def close(self) -> None:
        """Whatever started it stops it."""


def _ask_cloudflared(metrics: str) -> Address | None:
    with httpx.Client(timeout=_SECONDS, verify=_NO_TLS, trust_env=False) as http:
        host = http.get(f"{metrics}/quicktunnel").json()["hostname"]
    return Address(f"https://{host.removeprefix('https://')}", lasts=False) if host else None


def _ask_tailscale(socket: str) -> Address | None:
    with httpx.Client(timeout=_SECONDS, transport=httpx.HTTPTransport(uds=socket, verify=_NO_TLS)) as http:
        status = http.get("http://local-tailscaled.sock/localapi/v0/status?peers=false").json()
    is_up = status["BackendState"] == "Running"
    return Address(f"https://{status['Self']['DNSName'].rstrip('.')}", lasts=True) if is_up else None
