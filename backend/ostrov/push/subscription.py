"""Where a browser wants its notifications, and whether the server will post there."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec

# The services of Chrome and its relatives, Firefox, Safari and Edge. Chromium's betas use the second.
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla|push\.apple|notify\.windows)\.com)"
)
_PLAIN_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(:\d+)?)/[!-~]*")
_AUTH_BYTES = 16


@dataclass(frozen=True, slots=True)
class Subscription:
    """The keys are in base64url, as a browser gives them. `expires` is in milliseconds since the epoch."""

    endpoint: str = field(repr=False)
    p256dh: str = field(repr=False)
    auth: str = field(repr=False)
    expires: int | None = None

    @property
    def origin(self) -> str:
        parts = urlsplit(self.endpoint)
        return f"{parts.scheme}://{parts.netloc}"

    def is_at_known_service(self, added: Collection[str]) -> bool:
        """Only the plainest form of address is taken, so that no two parsers can differ on its host."""
        plain = _PLAIN_ADDRESS.fullmatch(self.endpoint)
        return plain is not None and (plain[1] in added or _KNOWN_SERVICES.fullmatch(plain[1]) is not None)

    def has_usable_keys(self) -> bool:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_base64url(self.p256dh))
            return len(from_base64url(self.auth)) == _AUTH_BYTES
        except ValueError:
            return False


def from_base64url(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def to_base64url(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
