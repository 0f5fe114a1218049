"""The options of a PostgreSQL URL, as libpq means them.

asyncpg knows about half of them. It would send the rest to the server as settings, and it ignores their `PG*`
variables, even those that ask for more security. Each of these is honoured here, or refused by name.
"""

import configparser
import os
import ssl
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import certifi

from ostrov.store.errors import CannotOpen

_VERIFY_INSTEAD = "sslmode=verify-full&sslrootcert=system proves the server's identity instead"
_LEAVE_OUT = "leave it out if you can do without it"
# The values that ask for nothing that Ostrov cannot do, and the advice for any other.
_ONLY = {
    "channel_binding": (("disable", "prefer"), _VERIFY_INSTEAD),
    "gssencmode": (("disable", "prefer"), "sslmode=verify-full encrypts with TLS instead"),
    "gssdelegation": (("0",), _LEAVE_OUT),
    "hostaddr": ((), "name the address as the host"),
    "load_balance_hosts": (("disable",), "without it, the hosts are tried in order"),
    "min_protocol_version": (("3.0",), _LEAVE_OUT),
    "replication": (("0", "false", "off", "no"), "leave it out"),
    "require_auth": ((), _VERIFY_INSTEAD),
    "requirepeer": ((), _LEAVE_OUT),
    "sslcertmode": (("allow",), _LEAVE_OUT),
    "sslcrldir": ((), "name one file with sslcrl"),
    "sslsni": (("1",), _LEAVE_OUT),
}
# Ostrov finds a dead line by its own pings and time-outs, and the others change nothing that it does.
_NOT_NEEDED = (
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "tcp_user_timeout",
    "sslcompression",
    "fallback_application_name",
    "max_protocol_version",
)
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_VARIABLES = {
    name: f"PG{name.replace('_', '').upper()}"
    for name in (*_ONLY, *_FILES, "sslmode", "requiressl", "service")
} | {"connect_timeout": "PGCONNECT_TIMEOUT", "application_name": "PGAPPNAME"}
_STRICT_MODES = ("require", "verify-ca", "verify-full")


@dataclass(frozen=True, slots=True)
class Options:
    """`dsn` has only what asyncpg or the server understands."""

    dsn: str
    connect_seconds: int | None
    application_name: str


def read_options(dsn: str) -> Options:
    address, _, query = dsn.partition("?")
    try:
        in_url = dict(parse_qsl(query, strict_parsing=True))
    except ValueError:
        raise CannotOpen("the PostgreSQL URL is malformed; write a password's signs as %XX") from None
    inherited = {name: value for name, variable in _VARIABLES.items() if (value := os.environ.get(variable))}
    options = inherited | _service_options((inherited | in_url).get("service")) | in_url
    for name, (harmless, advice) in _ONLY.items():
        if (value := options.pop(name, None)) is not None and value not in harmless:
            raise CannotOpen(f"the PostgreSQL option {name}={value} cannot be honoured; {advice}")
    for name in _NOT_NEEDED:
        options.pop(name, None)
    _settle_tls(options)
    seconds, name = _connect_seconds(options.pop("connect_timeout", "0")), options.pop("application_name", "")
    return Options(f"{address}?{urlencode(options)}" if options else address, seconds, name or "ostrov")


def _service_options(service: str | None) -> dict[str, str]:
    """Those of a service file's section that asyncpg, which reads the file too, would pass over."""
    file = configparser.ConfigParser(interpolation=None)
    with suppress(configparser.Error, RuntimeError):
        if service is not None:
            file.read(os.environ.get("PGSERVICEFILE") or Path.home() / ".pg_service.conf")
            return {name: value for name, value in file.items(service) if name in _VARIABLES}
    return {}


def _settle_tls(options: dict[str, str]) -> None:
    older_ways = (options.pop("requiressl", "0"), options.pop("ssl", "false"))
    if older_ways[1] not in ("true", "false"):
        raise CannotOpen(f"the PostgreSQL option ssl={older_ways[1]} is not known; name an sslmode instead")
    if options.get("sslrootcert") == "system":
        if options.setdefault("sslmode", "verify-full") != "verify-full":
            raise CannotOpen("the PostgreSQL option sslrootcert=system needs sslmode=verify-full")
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    if older_ways != ("0", "false") and options.get("sslmode") not in _STRICT_MODES:
        options["sslmode"] = "require"
    for name in _FILES:
        if name in options and options.get("sslmode") in _STRICT_MODES and not Path(options[name]).is_file():
            raise CannotOpen(f"the PostgreSQL option {name} names {options[name]}, and there is no such file")


def _connect_seconds(text: str) -> int | None:
    """To libpq zero or less means for ever, which here leaves Ostrov's own limit."""
    try:
        return max(int(text), 0) or None
    except ValueError:
        raise CannotOpen("the PostgreSQL option connect_timeout must be a whole number of seconds") from None
