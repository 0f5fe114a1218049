"""The limits on an address that depend on what a request says. `limits.py` has those of each route."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection
from starlette.types import Scope

from ostrov.settings import Settings
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge.counting import Rate

_HOUR = 3600
# An address's sockets may together send as much as this many seats.
_SEATS_AT_FULL_RATE = 4
_VIEWERS_PER_FRAME = 8
# These may lay a map, or start a game.
_FRAMES_PER_HOST_COMMAND = 6
_SUMMARIES_PER_SECOND = 200
_CLAIMS_ON_A_SEAT, _CLAIM_SECONDS = 3, 1800


class AddressLimits:
    """Each process counts for itself."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        factor, commands = settings.address_limit_factor, settings.commands_per_second
        self._new_tables = Rate(settings.new_tables_per_hour, _HOUR)
        self._wrong_guesses = Rate(settings.wrong_codes_per_minute, 60)
        self._same_guess = Rate(1, _HOUR)
        self._frames = Rate(_SEATS_AT_FULL_RATE * commands * factor, burst=commands * factor / 5)
        self._summaries = Rate(_SUMMARIES_PER_SECOND * factor, burst=4 * factor)
        self._claims = Rate(max(1, _CLAIMS_ON_A_SEAT * factor), _CLAIM_SECONDS)
        self._same_claim = Rate(1, _HOUR)

    def admit_new_table(self, connection: HTTPConnection) -> None:
        if not self._new_tables.take(address_of(connection.scope)):
            limit = self._settings.new_tables_per_hour
            raise Refusal("too_many_new_tables", f"One address may make {limit} tables an hour.")

    def check_guesses(self, connection: HTTPConnection) -> None:
        """Call it before a code or a password is looked at: a refusal after would still tell the answer."""
        if self._wrong_guesses.delay(address_of(connection.scope)):
            limit = self._settings.wrong_codes_per_minute
            raise Refusal(
                "too_many_wrong_codes", f"One address may try {limit} wrong codes or passwords a minute."
            )

    def note_wrong_guess(self, connection: HTTPConnection, guess: str) -> None:
        """The same guess counts once an hour, so a tab that asks for a deleted table locks nobody out."""
        address = address_of(connection.scope)
        digest = hashlib.sha256(guess.encode(errors="surrogatepass")).digest()
        if self._same_guess.take((address, digest)):
            self._wrong_guesses.spend(address)

    @contextmanager
    def claiming(self, connection: HTTPConnection, code: str, player: int, attempt: str) -> Iterator[None]:
        """A seat has one claim at a time, so whoever kept asking would shut its holder out.

        Only a claim that is taken counts, and only once however often it is sent.
        """
        key = (address_of(connection.scope), code, player)
        if self._claims.delay(key) and not self._same_claim.delay(attempt):
            raise Refusal("too_many_claims")
        yield
        if self._same_claim.take(attempt):
            self._claims.spend(key)

    async def wait_to_read(self, address: str) -> None:
        """Every frame counts, even a ping or a malformed one. `connections.py` charges for its length."""
        await self._frames.wait(address)

    async def wait_to_carry_out(self, address: str, viewers: int, *, is_for_host: bool) -> None:
        """A command costs more than its frame when it is the host's, or when many will be told of it."""
        if more := viewers // _VIEWERS_PER_FRAME + is_for_host * _FRAMES_PER_HOST_COMMAND:
            await self._frames.wait(address, more)

    async def wait_to_summarise(self, connection: HTTPConnection) -> None:
        await self._summaries.wait(address_of(connection.scope))


def address_of(scope: Scope) -> str:
    return subscriber(scope["client"][0] if scope.get("client") else "")


def subscriber(host: str) -> str:
    """The address that limits are counted for. With IPv6, one subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
