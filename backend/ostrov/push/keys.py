"""The server's own key, by which push services know it."""

import re
import time
from urllib.parse import urlsplit

from cachetools.func import ttl_cache
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from ostrov.push.subscription import to_base64url

# RFC 8292 allows a day, and the service's clock may be behind.
_SIGNATURE_SECONDS = 12 * 3600
_PUBLIC_NAME = re.compile(r".+\.(?!(local|localhost|internal|lan|home|arpa|test|invalid)$)[a-z][a-z0-9-]+")
_NO_CONTACT = "mailto:ostrov@example.org"


def new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(key: str) -> str:
    point = Vapid.from_pem(key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return to_base64url(point)


def contact_for(site: str) -> str:
    """RFC 8292 allows only `https:` and `mailto:`, and Apple refuses a name that is not public."""
    parts = urlsplit(site)
    is_public = parts.scheme == "https" and _PUBLIC_NAME.fullmatch(parts.hostname or "")
    return f"https://{parts.hostname}" if is_public else _NO_CONTACT


# Apple asks for at most one new token an hour.
@ttl_cache(ttl=_SIGNATURE_SECONDS / 2, timer=time.time)
def authorization(key: str, service: str, contact: str) -> str:
    vapid = Vapid.from_pem(key.encode())
    vapid.conf["no-strict"] = True  # Its own check of `sub` refuses some real addresses.
    claims = {"aud": service, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    return str(vapid.sign(claims)["Authorization"])
