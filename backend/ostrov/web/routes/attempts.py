"""A request that issues a token, and can be sent again when its answer is lost.

All that it would draw at random is worked out from its `Idempotency-Key`. So a retry is the same command,
which the journal counts once on any process, and nothing is kept to answer it.
"""

import hmac
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Header, Request

from ostrov.tables.model.codes import code_from, read_code
from ostrov.tables.model.tokens import hash_token

_Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=32,
        max_length=200,
        description="A random secret, such as a UUID. Sent again, it gets the same answer.",
    ),
]


@dataclass(frozen=True, slots=True)
class Attempt:
    """None of its parts tells anything of another, or of the key."""

    token: str = field(repr=False)
    #: The id of its command in the journal.
    id: str
    #: For a table that it makes.
    code: str

    @property
    def token_hash(self) -> str:
        return hash_token(self.token)

    def about(self, subject: str) -> "Attempt":
        """The same attempt, with other results for each subject."""
        return _derive(self.token, subject)


def _derive(secret: str, subject: str) -> Attempt:
    digest = hmac.digest(secret.encode(), subject.encode(), "sha512")
    return Attempt(urlsafe_b64encode(digest[:24]).decode(), digest[24:40].hex(), code_from(digest[40:]))


async def _attempt(request: Request, key: _Key = None) -> Attempt:
    # A key that is used on another route, table or game gives other results.
    where = request.path_params
    place = f"{request.scope['route'].path} {read_code(where.get('code', ''))} {where.get('n')}"
    return _derive(key or secrets.token_hex(), place)


TheAttempt = Annotated[Attempt, Depends(_attempt)]
