"""A push service on loopback. It checks the server's signature, and decrypts as a browser would."""

import json
import os
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from ostrov.push.subscription import from_base64url, to_base64url


@dataclass
class Posted:
    path: str
    headers: dict
    message: dict
    claims: dict
    server_key: str
    at: float = field(default_factory=time.monotonic)


class PushService:
    """`answers` has the status and headers, with any `body`, for the next posts. Later ones are all taken."""

    def __init__(self):
        self.posted, self.answers = [], []
        self.answering = threading.Event()
        self.answering.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                length = int(self.headers["Content-Length"])
                if len(sealed := self.rfile.read(length)) < length:
                    return  # Its sender was killed.
                service._take(self.path, self.headers, sealed)
                service.answering.wait()
                status, headers = service.answers.pop(0) if service.answers else (201, {})
                self.send_response(status)
                body = headers.pop("body", "").encode()
                for name, value in (headers | {"Content-Length": str(len(body))}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def subscription(self, path="/phone"):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": to_base64url(point), "auth": to_base64url(self._auth)}
        return {"endpoint": self.origin + path, "expirationTime": None, "keys": keys}

    def texts(self, path="/phone"):
        return [each.message["body"] for each in self.posted if each.path == path]

    def _take(self, path, headers, body):
        parts = dict(
            part.split("=", 1) for part in headers["Authorization"].removeprefix("vapid ").split(",")
        )
        signed, _, signature = parts["t"].rpartition(".")
        raw = from_base64url(signature)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_base64url(parts["k"])).verify(
            utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:])),
            signed.encode(),
            ec.ECDSA(hashes.SHA256()),
        )
        message = json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
        claims = json.loads(from_base64url(signed.partition(".")[2]))
        self.posted.append(Posted(path, dict(headers), message, claims, parts["k"]))
