"""A move as a record keeps it: with its seat, and with what chance gave."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from pydantic import TypeAdapter

from ..engine import DevelopmentCard, Draw, Move, Outcome, Resource
from .errors import Cause, FormatError, validate
from .moves import dump_move, parse_move


class _UsualDraw(NamedTuple):
    """The one draw that a move of the base game or the sea makes, and the field that keeps it."""

    stream: str
    field: str
    adapter: TypeAdapter[Any]


_THEFT: Final = _UsualDraw("theft", "stolen", TypeAdapter(Resource | None))
_USUAL_DRAWS: Final[Mapping[str, _UsualDraw]] = {
    "roll": _UsualDraw("dice", "dice", TypeAdapter(tuple[int, int])),
    "buy_card": _UsualDraw("deck", "card", TypeAdapter(DevelopmentCard)),
    "move_robber": _THEFT,
    "move_pirate": _THEFT,
}
_DRAWS: Final = TypeAdapter(tuple[Draw, ...])


@dataclass(frozen=True, slots=True)
class PlayedMove:
    """A move from a table's journal has the `checksum` of the position after it. A record's file has none."""

    seat: int
    move: Move
    draws: tuple[Draw, ...] = ()
    checksum: int | None = field(default=None, compare=False)


def usual_draws(move: Move, outcome: Outcome | None) -> tuple[Draw, ...]:
    """The draws of a move for which only an outcome is kept, without its stream."""
    return () if outcome is None else ((_USUAL_DRAWS[move.do].stream, outcome),)


def parse_played(data: object) -> PlayedMove:
    if not isinstance(data, dict):
        raise FormatError("bad_move", "A move must be an object.")
    fields = dict(data)
    seat = fields.pop("seat", None)
    if type(seat) is not int:
        cause = Cause("missing_field" if seat is None else "wrong_field", "seat")
        raise FormatError("bad_move", "seat: A move needs the number of its seat.", cause=cause)
    usual = _USUAL_DRAWS.get(fields["do"]) if isinstance(fields.get("do"), str) else None
    outcome = usual and _take(fields, usual.field, usual.adapter)
    further = _take(fields, "draws", _DRAWS) if "draws" in fields else ()
    move = parse_move(fields)
    return PlayedMove(seat, move, usual_draws(move, outcome) + further)


def _take(fields: dict[str, Any], name: str, adapter: TypeAdapter[Any]) -> Any:
    is_there = name in fields
    try:
        return validate(adapter, fields.pop(name, None), "bad_move")
    except FormatError as wrong:
        cause = Cause("wrong_field" if is_there else "missing_field", name)
        raise FormatError(wrong.code, f"{name}: {wrong.message}", cause=cause) from None


def dump_played(played: PlayedMove) -> dict[str, Any]:
    """The move's usual draw goes in its own field, and any others in `draws`."""
    data = {"seat": played.seat, **dump_move(played.move)}
    draws = _DRAWS.dump_python(played.draws, mode="json")
    if usual := _USUAL_DRAWS.get(played.move.do):
        data[usual.field] = draws.pop(0)[1] if draws and draws[0][0] == usual.stream else None
    if draws:
        data["draws"] = draws
    return data
