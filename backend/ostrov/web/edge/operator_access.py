"""Who is the operator: a password with few guesses, then a signed cookie, and a token in each form."""

import hmac
import logging
import secrets
from contextlib import suppress
from hashlib import sha256
from typing import Self
from urllib.parse import urlsplit

from itsdangerous import BadData, TimestampSigner
from starlette.requests import Request
from starlette.responses import Response

from ostrov.settings import Settings
from ostrov.store import Store, StoreError
from ostrov.tables.model.tokens import hash_token
from ostrov.web.edge.addresses import address_of
from ostrov.web.edge.counting import Rate

log = logging.getLogger(__name__)

_COOKIE = "ostrov_owner"
_SESSION_SECONDS = 12 * 3600
_GUESSES_AT_ONCE, _GUESSES_AN_HOUR = 10, 60
# All addresses together may guess as much as this many. So one alone cannot lock the operator out.
_ADDRESSES = 10


class OperatorAccess:
    """Cookies are signed with a key from the database and with the password, so a new password ends them."""

    def __init__(self, settings: Settings, password: str, key: str) -> None:
        self._settings = settings
        self._password_hash = hash_token(password)
        self._signer = TimestampSigner(
            key, salt=self._password_hash, key_derivation="hmac", digest_method=sha256
        )
        self._guesses = Rate(_GUESSES_AN_HOUR, 3600, burst=_GUESSES_AT_ONCE)
        self._all_guesses = Rate(_ADDRESSES * _GUESSES_AN_HOUR, 3600, burst=_ADDRESSES * _GUESSES_AT_ONCE)

    @classmethod
    async def open(cls, settings: Settings, store: Store) -> Self | None:
        """None while the page is off. The key is read now, as the database may be away when it is needed."""
        if settings.owner_password is None:
            return None
        key = secrets.token_hex()  # For this process alone, if the disk is too full to keep one.
        with suppress(StoreError):
            key = await store.outbox.key("owner", secrets.token_hex)
        return cls(settings, settings.owner_password.get_secret_value(), key)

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

    def begin_session(self, request: Request, response: Response) -> None:
        self._set_cookie(
            request, response, self._signer.sign(secrets.token_hex(16)).decode(), _SESSION_SECONDS
        )

    def end_session(self, request: Request, response: Response) -> None:
        self._set_cookie(request, response, "", 0)

    def form_token(self, request: Request) -> str | None:
        """What this session's forms must carry, or None if the request is not the operator's."""
        with suppress(BadData):
            session = self._signer.unsign(request.cookies.get(_COOKIE, ""), max_age=_SESSION_SECONDS)
            return self._signer.get_signature(b"form " + session).decode()
        return None

    def is_from_another_site(self, request: Request) -> bool:
        """Over plain HTTP, browsers send only `Origin`."""
        if site := request.headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        origin = request.headers.get("origin")
        ours = (request.headers.get("host"), urlsplit(self._settings.public_url or "").netloc or None)
        return origin is not None and origin.partition("://")[2] not in ours

    def _set_cookie(self, request: Request, response: Response, value: str, seconds: int) -> None:
        # The browser's own word for its scheme holds even behind a proxy that is not trusted.
        is_https = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith(
            "https:"
        )
        path = f"{self._settings.prefix}/owner"
        response.set_cookie(
            _COOKIE, value, seconds, path=path, secure=is_https, httponly=True, samesite="strict"
        )
