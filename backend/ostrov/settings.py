"""Every setting of the server. Each is also a variable: `port` is `OSTROV_PORT`."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from ostrov import container_network

_PROXY_WORDS = {"gateway": container_network.gateways, "containers": container_network.containers}
_TUNNEL_PROGRAMS = ("tailscale", "cloudflared")
_PATH_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/")


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('ostrov', appauthor=False) / 'ostrov.sqlite3'}"


class Settings(BaseSettings):
    # Compose passes an unset variable on as an empty one.
    model_config = SettingsConfigDict(env_prefix="OSTROV_", env_ignore_empty=True, frozen=True)

    # Where it runs
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    lan: bool = False
    share: bool = False
    tunnels: Annotated[tuple[str, ...], NoDecode] = _TUNNEL_PROGRAMS
    workers: PositiveInt = 1
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: str | None = None
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    seeds_dir: Path | None = None

    # Who may do what
    create_password: SecretStr | None = None
    owner_password: SecretStr | None = None
    metrics_token: SecretStr | None = None

    # Backups
    backup_dir: Path | None = None
    backups_kept: int = Field(7, ge=0)
    backup_hour: int = Field(4, ge=0, le=23)

    # Tables
    bot_pace: float = Field(0.9, ge=0, le=60)
    bot_think_seconds: PositiveFloat = 5
    bot_processes: PositiveInt | None = None
    review_at_once: bool = True
    away_seconds: float = Field(5, ge=0, le=3600)
    host_away_seconds: float = Field(180, ge=0, le=86400)
    idle_seat_seconds: float = Field(180, gt=0, le=86400)
    vote_wait_seconds: float = Field(300, ge=0, le=86400)
    claim_wait_seconds: float = Field(120, ge=0, le=86400)
    slow_claim_wait_seconds: float = Field(86400, ge=0, le=7 * 86400)
    idle_table_seconds: PositiveFloat = 600

    # Notifications
    push_services: Annotated[tuple[str, ...], NoDecode] = ()
    push_gap_seconds: float = Field(30, ge=0, le=3600)

    # Logs
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"

    # Limits
    max_body_bytes: PositiveInt = 64 * 1024
    max_record_bytes: PositiveInt = 4 * 1024 * 1024
    max_frame_bytes: PositiveInt = 64 * 1024
    max_nesting: PositiveInt = 16
    max_name_length: PositiveInt = 20
    max_chat_length: PositiveInt = 500
    commands_per_second: PositiveInt = 30
    max_sockets_per_seat: PositiveInt = 16
    max_sockets_per_table: PositiveInt = 160
    max_spectators: PositiveInt = 64
    max_live_tables: PositiveInt = 5000
    new_tables_per_hour: PositiveInt = 120
    wrong_codes_per_minute: PositiveInt = 60
    address_limit_factor: PositiveFloat = 1
    hello_seconds: PositiveFloat = 10
    ping_seconds: PositiveFloat = 20
    lobby_expiry_days: PositiveFloat = 14

    @property
    def prefix(self) -> str:
        """The path that the site lives under: empty, or such as `/ostrov`."""
        return urlsplit(self.public_url).path if self.public_url else ""

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("it must look like https://example.org or https://example.org/ostrov")
        if parts.query or parts.fragment or parts.username:
            raise ValueError("it cannot have a user name, a query or a fragment")
        if not _PATH_CHARACTERS.issuperset(parts.path) or "//" in parts.path:
            raise ValueError("its path may hold only letters, digits, single slashes and - . _ ~")
        return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"

    @field_validator("push_services", mode="before")
    @classmethod
    def _split_push_services(cls, services: object) -> object:
        if not isinstance(services, str):
            return services
        origins = tuple(each.rstrip("/").lower() for each in services.replace(",", " ").split())
        if not all(re.fullmatch(r"https?://[a-z0-9.-]+(:\d+)?", origin) for origin in origins):
            raise ValueError("each must look like https://push.example.org, with no path")
        return origins

    @field_validator("tunnels", mode="before")
    @classmethod
    def _split_tunnels(cls, tunnels: object) -> object:
        if not isinstance(tunnels, str):
            return tunnels
        each = tuple(tunnels.replace(",", " ").split())
        are_places = all(place.startswith(("http://", "/")) for place in each)
        if not each or not (are_places or set(each) <= set(_TUNNEL_PROGRAMS)):
            raise ValueError("it must name tailscale or cloudflared, or else the places of running ones")
        return each

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _split_proxies(cls, proxies: object) -> object:
        if not isinstance(proxies, str):
            return proxies
        return tuple(
            str(network)
            for proxy in proxies.replace(",", " ").split()
            for network in (
                _PROXY_WORDS[proxy]() if proxy in _PROXY_WORDS else [ip_network(proxy, strict=False)]
            )
        )
