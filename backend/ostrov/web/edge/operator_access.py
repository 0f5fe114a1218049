"""Who is the operator: a password with few guesses, then a signed cookie, and a token in each form."""

import hmac
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from itsdangerous import BadData, TimestampSigner
from starlette.requests import Request
from starlette.responses import Response

from ostrov.settings import Settings
from ostrov.store import Store, StoreError
from ostrov.store.schema import OPERATORS_KEY
from ostrov.tables.model.tokens import hash_token
from ostrov.web.edge.addresses import address_of
from ostrov.web.edge.cookies import CookieJar
from ostrov.web.edge.counting import Rate

log = logging.getLogger(__name__)

_COOKIE = "ostrov_owner"
_SESSION_SECONDS = 12 * 3600
_OUTAGE_SESSION_SECONDS = 15 * 60
_GUESSES_AT_ONCE, _GUESSES_AN_HOUR = 10, 60
# All addresses together may guess as much as this many. So one alone cannot lock the operator out.
_ADDRESSES = 10


@dataclass(frozen=True, slots=True)
class Session:
    #: What its forms must carry, or None if the request is not the operator's.
    form_token: str | None = None
    #: It has a cookie, which cannot be judged while the database is away.
    is_in_doubt: bool = False


class OperatorAccess:
    """Cookies are signed with the password, and with a key that is read from the database each time.

    So a new password ends them all, and so does signing out, which throws the key away. While the database is
    away no stored key can be trusted. Then the password gives a short session, on this process alone.
    """

    def __init__(self, settings: Settings, password: str, store: Store) -> None:
        self._path = f"{settings.prefix}/owner"
        self._password_hash = hash_token(password)
        self._store = store
        self._outage_key = secrets.token_hex()
        self._guesses = Rate(_GUESSES_AN_HOUR, 3600, burst=_GUESSES_AT_ONCE)
        self._all_guesses = Rate(_ADDRESSES * _GUESSES_AN_HOUR, 3600, burst=_ADDRESSES * _GUESSES_AT_ONCE)

    def must_wait(self, request: Request) -> bool:
        """Ask it before the password is looked at: a refusal after would still tell the answer."""
        return bool(self._guesses.delay(address_of(request.scope)) or self._all_guesses.delay(None))

    def is_password(self, request: Request, guess: str) -> bool:
        address = address_of(request.scope)
        if hmac.compare_digest(hash_token(guess), self._password_hash):
            log.info("the operator signed in", extra={"address": address})
            return True
        self._guesses.spend(address)
        self._all_guesses.spend(None)
        log.warning("a wrong operator's password was tried", extra={"address": address})
        return False

    async def begin_session(self, request: Request, response: Response) -> None:
        signer = self._signer(await self._stored_key())
        cookie = signer.sign(secrets.token_hex(16)).decode()
        CookieJar(request, self._path, "strict").put(response, _COOKIE, cookie, _SESSION_SECONDS)

    async def end_every_session(self, request: Request, response: Response) -> None:
        """If the database cannot take it, this raises, and the cookie stays for another try."""
        self._outage_key = secrets.token_hex()
        await self._store.outbox.drop_key(OPERATORS_KEY)
        CookieJar(request, self._path, "strict").remove(response, _COOKIE)

    async def session_of(self, request: Request) -> Session:
        if (cookie := request.cookies.get(_COOKIE)) is None:
            return Session()
        signer = self._signer(key := await self._stored_key())
        with suppress(BadData):
            session = signer.unsign(cookie, max_age=_SESSION_SECONDS if key else _OUTAGE_SESSION_SECONDS)
            return Session(signer.get_signature(b"form " + session).decode())
        return Session(is_in_doubt=key is None)

    async def _stored_key(self) -> str | None:
        with suppress(StoreError):
            return await self._store.outbox.key(OPERATORS_KEY, secrets.token_hex)
        return None

    def _signer(self, stored_key: str | None) -> TimestampSigner:
        key = stored_key or self._outage_key
        return TimestampSigner(key, salt=self._password_hash, key_derivation="hmac", digest_method=sha256)
