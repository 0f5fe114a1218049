"""Settings that are each valid, and still not what the operator meant."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from ostrov import resources
from ostrov.doctor.findings import Finding, ok, problem, warning
from ostrov.formats import Catalog
from ostrov.settings import Settings
from ostrov.store.urls import is_postgres

_VARIABLES = [f"OSTROV_{name.upper()}" for name in Settings.model_fields]
_COMPOSES_OWN = ("OSTROV_DOMAIN", "OSTROV_PUBLISH")
_SHORTEST_PASSWORD = 12
_HOME_NAMES = (".local", ".lan", ".home.arpa", ".internal", ".localhost")


def check(settings: Settings) -> list[Finding]:
    found = [
        *misspelt_variables(),
        *_unread_file(),
        *_installation(settings),
        *_seeds(settings),
        *_exposure(settings),
    ]
    return found or [ok("settings", "They are valid, and fit together.")]


def misspelt_variables() -> Iterator[Finding]:
    for name in sorted(os.environ):
        if name.startswith("OSTROV_") and name.upper() not in (*_VARIABLES, *_COMPOSES_OWN):
            meant = get_close_matches(name, _VARIABLES, 1, cutoff=0.8)
            advice = f"Did you mean {meant[0]}?" if meant else "Remove it."
            yield warning("settings", f"{name} is not a setting, and does nothing.", advice)


def _unread_file() -> Iterator[Finding]:
    with suppress(OSError, UnicodeError):
        in_file = re.findall(r"^(OSTROV_\w+)=", Path(".env").read_text(encoding="utf-8"), re.MULTILINE)
        if unread := [name for name in in_file if name not in os.environ]:
            yield warning(
                "settings",
                f"The file .env has {unread[0]}, but only Docker Compose reads that file.",
                "Set it as a variable, or run: docker compose exec ostrov ostrov doctor",
            )


def _installation(settings: Settings) -> Iterator[Finding]:
    if not (resources.CLIENT / "index.html").is_file():
        yield problem("settings", "The client is not built.", "In the checkout, run: make run")
    if settings.workers > 1 and not is_postgres(settings.database_url):
        yield problem("settings", "Several workers need PostgreSQL.", "Unset OSTROV_WORKERS.")


def _seeds(settings: Settings) -> Iterator[Finding]:
    if (folder := settings.seeds_dir) is None:
        return
    if not os.access(folder, os.R_OK | os.X_OK) or not folder.is_dir():
        yield problem("settings", f"There is no folder {folder} to read.", "Correct OSTROV_SEEDS_DIR.")
        return
    for spoilt in Catalog.load(resources.SEEDS, folder).problems:
        yield warning("settings", f"{spoilt.file} is left out: {spoilt.message}", "Correct it, or remove it.")


def _exposure(settings: Settings) -> Iterator[Finding]:
    if any(ip_network(proxy).prefixlen == 0 for proxy in settings.trusted_proxies):
        yield warning(
            "settings",
            "Every address is a trusted proxy, so any visitor can get round the limits on guesses.",
            "Put only your proxy's address in OSTROV_TRUSTED_PROXIES.",
        )
    if (password := settings.owner_password) is not None:
        if password == settings.create_password:
            yield problem(
                "settings",
                "Whoever may make a table also knows the owner's password.",
                "Choose another OSTROV_OWNER_PASSWORD.",
            )
        elif len(password.get_secret_value()) < _SHORTEST_PASSWORD:
            yield warning(
                "settings",
                f"The owner's password has fewer than {_SHORTEST_PASSWORD} characters.",
                "Choose a longer OSTROV_OWNER_PASSWORD. In .env, keep it in single quotes.",
            )
    if settings.public_url is None or _is_at_home(urlsplit(settings.public_url).hostname or ""):
        return
    if settings.create_password is None:
        yield warning(
            "settings", "Anyone on the internet can make tables here.", "Set OSTROV_CREATE_PASSWORD."
        )
    if settings.public_url.startswith("http://"):
        yield warning(
            "settings",
            "Without HTTPS, whoever can read the traffic can take a seat, and there are no notifications.",
            "Put a tunnel, Caddy or nginx in front: see docs/hosting.md.",
        )


def _is_at_home(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_HOME_NAMES)
