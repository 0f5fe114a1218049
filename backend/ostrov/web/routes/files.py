"""Answers that are ready bytes, or files to save."""

import gzip
from functools import partial
from io import BytesIO

from fastapi import Response
from fastapi.responses import StreamingResponse

_PIECE_BYTES = 64 * 1024


FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Toml(Response):
    media_type = "application/toml"


def json_response(body: bytes, headers: dict[str, str] | None = None) -> Response:
    return Response(body, headers=headers, media_type="application/json")


def unpacking_response(packed: bytes, headers: dict[str, str] | None = None) -> Response:
    """JSON in gzip, unpacked only as fast as it is read."""
    pieces = iter(partial(gzip.GzipFile(fileobj=BytesIO(packed)).read, _PIECE_BYTES), b"")
    size = int.from_bytes(packed[-4:], "little")  # gzip ends with the unpacked size.
    return StreamingResponse(
        pieces, headers={"Content-Length": str(size), **(headers or {})}, media_type="application/json"
    )


def saved_as(name: str) -> dict[str, str]:
    """No part of the name is typed by anyone, and the table's code stays out of a file's name."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
