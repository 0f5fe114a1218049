"""The server's own key, by which push services know it."""

import time

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from ostrov.push.subscription import to_base64url

# RFC 8292 allows a day, and the service's clock may be behind.
_SIGNATURE_SECONDS = 12 * 3600


def new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(key: str) -> str:
    point = Vapid.from_pem(key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return to_base64url(point)


def authorization(key: str, service: str, contact: str) -> str:
    vapid = Vapid.from_pem(key.encode())
    vapid.conf["no-strict"] = True  # Its own check of `sub` refuses some real addresses.
    claims = {"aud": service, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    return str(vapid.sign(claims)["Authorization"])
