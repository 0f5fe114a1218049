"""Who may watch a closed table: those who were there when it closed, and whom a player lets in."""

from dataclasses import dataclass, field
from typing import Literal

from ostrov.tables.features import claims
from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.state import TableState
from ostrov.tables.model.tokens import new_token
from ostrov.tables.wire.news import News


class RemoveSpectators(Command, needs="acting host"):
    """With `keep_screens`, those that show the table on a TV stay."""

    type: Literal["remove_spectators"]
    keep_screens: bool | None = None

    def decide(self, draft: Draft, by: int) -> None:
        # A claim's token or the old ticket would let them straight back in.
        claims.cancel_all(draft)
        draft.record(SpectatorsRemoved(bool(self.keep_screens)))
        if draft.state.club.ticket is not None:
            draft.record(TicketSet(new_token()))


@follows(Phase.AFTERMATH)
def _keep_ticket(draft: Draft) -> None:
    """A table has a ticket for as long as it is closed. It is part of the view, so only viewers learn it."""
    club = draft.state.club
    if club.settings.closed != (club.ticket is not None):
        draft.record(TicketSet(new_token() if club.settings.closed else None))


@dataclass(frozen=True, slots=True)
class TicketSet(Fact):
    ticket: str | None = field(repr=False)
    fact: Literal["ticket_set"] = "ticket_set"

    def apply(self, state: TableState, at: int) -> Told:
        state.change_club(ticket=self.ticket)
        return []


@dataclass(frozen=True, slots=True)
class SpectatorsRemoved(Fact):
    keep_screens: bool = False
    fact: Literal["spectators_removed"] = "spectators_removed"

    def apply(self, state: TableState, at: int) -> Told:
        return [DoorNews(self.keep_screens)]


@dataclass(frozen=True, slots=True)
class DoorNews(News):
    kept_screens: bool
    type: Literal["spectators_removed"] = "spectators_removed"


@shown("ticket")
def _ticket(state: TableState) -> str | None:
    return state.club.ticket
