"""Posting one message to a push service, and what its answer means."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Literal

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec

from ostrov.push import keys
from ostrov.push.subscription import Subscription, from_base64url

log = logging.getLogger(__name__)

_ANSWER_SECONDS = 10
_LONGEST_RETRY_SECONDS = 24 * 3600
_REASON_BYTES = 200
# A long run of letters may be part of the device's address.
_SECRET = re.compile(r"[\w:%+=-]{32,}")


@dataclass(frozen=True, slots=True)
class Message:
    """A service that still holds an undelivered message with this `topic` replaces it."""

    body: bytes
    topic: str
    keep_seconds: int
    is_urgent: bool


@dataclass(frozen=True, slots=True)
class Delivery:
    """`later` also covers a message that may have arrived. If it has, the next one replaces it."""

    outcome: Literal["taken", "unsubscribed", "later"]
    #: How long the service asked to be left alone.
    retry_seconds: float = 0
    #: Why it was not taken, in the service's own words.
    reason: str = ""


class Courier:
    def __init__(self) -> None:
        self._http = httpx.AsyncClient(follow_redirects=False, trust_env=False, timeout=_ANSWER_SECONDS)

    async def close(self) -> None:
        await self._http.aclose()

    async def deliver(self, message: Message, to: Subscription, key: str, site: str) -> Delivery:
        if to.expires is not None and to.expires <= 1000 * time.time():
            return Delivery("unsubscribed")
        headers = {
            "Authorization": keys.authorization(key, to.origin, keys.contact_for(site)),
            "Accept-Encoding": "identity",
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(message.keep_seconds),
            "Topic": message.topic,
            "Urgency": "high" if message.is_urgent else "normal",
        }
        sealed = http_ece.encrypt(
            message.body,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=from_base64url(to.p256dh),
            auth_secret=from_base64url(to.auth),
        )
        try:
            async with (
                asyncio.timeout(_ANSWER_SECONDS),
                self._http.stream("POST", to.endpoint, headers=headers, content=sealed) as answer,
            ):
                return await _meaning(answer, to)
        except (httpx.HTTPError, TimeoutError) as error:
            log.warning(
                "a push service did not answer", extra={"service": to.origin, "cause": type(error).__name__}
            )
            return Delivery("later", reason=type(error).__name__)


async def _meaning(answer: httpx.Response, to: Subscription) -> Delivery:
    if answer.is_success:
        return Delivery("taken")
    # No more of the body is read, so a service cannot fill the memory with it.
    words = (await anext(answer.aiter_raw(_REASON_BYTES), b"")).decode(errors="replace")
    reason = f"{answer.status_code} {_SECRET.sub('…', words)}".strip()
    if answer.status_code in (404, 410):
        return Delivery("unsubscribed", reason=reason)
    log.warning("a push service refused a message", extra={"service": to.origin, "reason": reason})
    asked = min(_seconds_in(answer.headers.get("Retry-After", "")), _LONGEST_RETRY_SECONDS)
    return Delivery("later", asked, reason)


def _seconds_in(retry_after: str) -> float:
    """The header is a number of seconds, or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0
