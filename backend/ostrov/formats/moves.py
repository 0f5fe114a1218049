"""Moves to and from JSON, as a client sends them."""

from typing import Annotated, Any, Final

from pydantic import Field, TypeAdapter

from ..engine import Move
from .errors import Cause, FormatError, validate

_MOVE: Final[TypeAdapter[Move]] = TypeAdapter(Annotated[Move, Field(discriminator="do")])


def parse_move(data: object) -> Move:
    """A live move. One that names a seat or an outcome of chance is refused."""
    move = validate(_MOVE, data, "bad_move")
    for cards in ("give", "get", "take", "cards", "partner_cards"):
        if any(count < 0 for count in getattr(move, cards, {}).values()):
            message = f"{cards}: A count of cards cannot be negative."
            raise FormatError("bad_move", message, cause=Cause("wrong_field", cards))
    return move


def dump_move(move: Move) -> dict[str, Any]:
    return {"do": move.do, **_MOVE.dump_python(move, mode="json")}
