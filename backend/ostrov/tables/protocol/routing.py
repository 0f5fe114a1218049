"""The one way by which a member's act is admitted and decided, and what follows from any change."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from ostrov.tables.features import claims, declared, declared_kinds
from ostrov.tables.model import allowances, permissions
from ostrov.tables.model.acts import Act, Command
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.game_plan import GamePlan, UnlaidPlan
from ostrov.tables.model.hooks import Consequence
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol.unions import union
from ostrov.tables.wire.incoming import AskHint, Hello, Look, Ping
from ostrov.tables.wire.refusals import Refusal

COMMANDS: tuple[type[Command], ...] = tuple(declared_kinds(Command))

if TYPE_CHECKING:
    ClientMessage = Hello | Ping | Look | AskHint | Command
else:
    ClientMessage = Annotated[union((Hello, Ping, Look, AskHint, *COMMANDS)), Field(discriminator="type")]

_CONSEQUENCES = tuple(each.settle for each in sorted(declared(Consequence), key=attrgetter("phase")))


def admit(state: TableState, attendance: Attendance, token_hash: str | None, need: permissions.Need) -> int:
    """The member whose token this is, if they may do what needs so much."""
    if (player := claims.identify(state, token_hash).player) is None:
        raise Refusal("not_seated")
    permissions.require(state, attendance, player, need)
    return player


@dataclass(slots=True)
class Request:
    """The token is looked up when the act's turn comes, so one that was revoked a moment ago has no say."""

    act: Act
    token_hash: str | None = field(repr=False)
    _by: int = field(init=False)

    def prepare(
        self, state: TableState, attendance: Attendance, config: ServerConfig
    ) -> GamePlan | UnlaidPlan | None:
        """Admit it, before any work is done for it."""
        act = self.act
        self._by = by = admit(state, attendance, self.token_hash, act.needs)
        if act.for_another and act.about != by and act.about in state.roster:
            permissions.require(state, attendance, by, act.for_another)
        if act.is_repeatable(state, by):
            allowances.require_allowance(state, by)
        return act.plan(state, config)

    def decide(self, draft: Draft) -> None:
        draft.sender = self._by
        self.act.decide(draft, self._by)


def settle(draft: Draft) -> None:
    """What follows by itself from any change, be it a command, the time or who is connected."""
    for consequence in _CONSEQUENCES:
        consequence(draft)
