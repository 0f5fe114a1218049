"""Who may watch a closed table: those who were there when it closed, and whom a player lets in."""

from ostrov.tables.decisions import claims
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.values import new_token


def keep_ticket(draft: Draft) -> None:
    """A table has a ticket for as long as it is closed. It is part of the view, so only viewers learn it."""
    state = draft.state
    if state.settings.closed != (state.ticket is not None):
        draft.record(facts.TicketSet(new_token() if state.settings.closed else None))


def remove_spectators(draft: Draft) -> None:
    """A claim's token or the old ticket would let them straight back in."""
    for claim in draft.state.claims:
        claims.cancel(draft, claim.player)
    draft.record(facts.SpectatorsRemoved())
    if draft.state.ticket is not None:
        draft.record(facts.TicketSet(new_token()))
