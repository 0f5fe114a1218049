"""Moves to and from JSON: as a client sends them, and as records and the journal keep them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final

from pydantic import Field, TypeAdapter

from ..engine import DevelopmentCard, Move, Outcome, Resource
from .errors import Cause, FormatError, validate

_MOVE: Final[TypeAdapter[Move]] = TypeAdapter(Annotated[Move, Field(discriminator="do")])
_STOLEN: Final[TypeAdapter[Any]] = TypeAdapter(Resource | None)
# For each move in which chance has a say: the field that keeps the outcome, and its type.
_CHANCE: Final[Mapping[str, tuple[str, TypeAdapter[Any]]]] = {
    "roll": ("dice", TypeAdapter(tuple[int, int])),
    "buy_card": ("card", TypeAdapter(DevelopmentCard)),
    "move_robber": ("stolen", _STOLEN),
    "move_pirate": ("stolen", _STOLEN),
}


@dataclass(frozen=True, slots=True)
class PlayedMove:
    seat: int
    move: Move
    outcome: Outcome | None = None


def parse_move(data: object) -> Move:
    """A live move. One that names a seat or an outcome of chance is refused."""
    move = validate(_MOVE, data, "bad_move")
    for cards in ("give", "get", "take", "cards"):
        if any(count < 0 for count in getattr(move, cards, {}).values()):
            message = f"{cards}: A count of cards cannot be negative."
            raise FormatError("bad_move", message, cause=Cause("wrong_field", cards))
    return move


def dump_move(move: Move) -> dict[str, Any]:
    return {"do": move.do, **_MOVE.dump_python(move, mode="json")}


def parse_played(data: object) -> PlayedMove:
    if not isinstance(data, dict):
        raise FormatError("bad_move", "A move must be an object.")
    fields = dict(data)
    seat = fields.pop("seat", None)
    if type(seat) is not int:
        cause = Cause("missing_field" if seat is None else "wrong_field", "seat")
        raise FormatError("bad_move", "seat: A move needs the number of its seat.", cause=cause)
    outcome = None
    if isinstance(fields.get("do"), str) and fields["do"] in _CHANCE:
        name, adapter = _CHANCE[fields["do"]]
        try:
            outcome = validate(adapter, fields.pop(name, None), "bad_move")
        except FormatError as wrong:
            cause = Cause("wrong_field" if name in data else "missing_field", name)
            raise FormatError(wrong.code, f"{name}: {wrong.message}", cause=cause) from None
    return PlayedMove(seat, parse_move(fields), outcome)


def dump_played(played: PlayedMove) -> dict[str, Any]:
    data = {"seat": played.seat, **dump_move(played.move)}
    if played.move.do in _CHANCE:
        outcome = played.outcome
        data[_CHANCE[played.move.do][0]] = list(outcome) if isinstance(outcome, tuple) else outcome
    return data
