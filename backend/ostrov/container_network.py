"""Where a proxy comes from, as a container sees it. Docker picks these addresses anew for each network."""

import socket
import sys
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

_ROUTES = Path("/proc/net/route")


class _Route(NamedTuple):
    network: IPv4Network
    gateway: IPv4Address


def gateways() -> list[IPv4Network]:
    """The addresses from which the host's own programs arrive."""
    return [IPv4Network(route.gateway) for route in _routes() if not route.gateway.is_unspecified]


def containers() -> list[IPv4Network]:
    """The other containers on this one's networks.

    Visitors to a published port may seem to come from a network's gateway, or from this container itself.
    """
    networks = [
        route.network for route in _routes() if route.gateway.is_unspecified and route.network.prefixlen
    ]
    first_addresses = [IPv4Network(next(iter(network.hosts()))) for network in networks]
    for untrusted in (*gateways(), *first_addresses, *map(_own_address, networks)):
        networks = [
            rest
            for network in networks
            for rest in (network.address_exclude(untrusted) if untrusted.subnet_of(network) else [network])
        ]
    return networks


def _routes() -> list[_Route]:
    try:
        rows = [line.split() for line in _ROUTES.read_text().splitlines()[1:]]
    except OSError:
        raise ValueError("`gateway` and `containers` have a meaning only in a Linux container") from None
    return [_Route(IPv4Network(f"{_address(row[1])}/{_address(row[7])}"), _address(row[2])) for row in rows]


def _address(in_hex: str) -> IPv4Address:
    return IPv4Address(int(in_hex, 16).to_bytes(4, sys.byteorder))


def _own_address(network: IPv4Network) -> IPv4Network:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((str(next(iter(network.hosts()))), 9))  # This only picks a route. Nothing is sent.
        return IPv4Network(probe.getsockname()[0])
