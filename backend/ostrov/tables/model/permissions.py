"""Who may do what. Each command and route says what it needs, and `require` is the only judge of it."""

from typing import Literal, assert_never

from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.refusals import Refusal

Need = Literal["member", "seat", "regular", "starter", "acting host", "host"]


def require(state: TableState, attendance: Attendance, player: int, need: Need) -> None:
    """`player` is a member."""
    if not _has(state, attendance, player, need):
        if need == "seat":
            raise Refusal("sitting_out")
        if need == "regular":
            raise Refusal("not_approver")
        if player == state.host:
            raise Refusal("not_host", "A second regular, or the operator, must first confirm this device.")
        raise Refusal("not_host")


def _has(state: TableState, attendance: Attendance, player: int, need: Need) -> bool:
    match need:
        case "member":
            return True
        case "seat":
            return player in state.people
        case "regular":
            return state.member(player).regular
        case "host":
            return state.is_full_host(player)
        case "acting host":
            return player == state.host or (
                player == attendance.acting_host(state) and player in state.regulars
            )
        case "starter":
            # Where a guest is all that the table has to act as host, any guest can get a game going.
            acting = attendance.acting_host(state)
            return player in (state.host, acting) or (acting is not None and acting not in state.regulars)
        case _:
            assert_never(need)
