"""Answers that are ready bytes, or files to save."""

from fastapi import Response


def json_response(body: bytes, headers: dict[str, str] | None = None) -> Response:
    return Response(body, headers=headers, media_type="application/json")


def saved_as(name: str) -> dict[str, str]:
    """No part of the name is typed by anyone, and the table's code stays out of a file's name."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
