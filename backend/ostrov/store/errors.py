"""The ways in which storing can fail. No message holds a row's contents: a row may hold a secret."""


class StoreError(Exception):
    pass


class CannotOpen(StoreError):
    """The database cannot be used. The message is one line, for the operator."""


class Unavailable(StoreError):
    """The database is away or refuses. Nothing was stored."""


class Rejected(Unavailable):
    """The database answered with an error, so another write may still succeed."""


class OutcomeUnknown(StoreError):
    """The answer to a commit never came. Read the journal before telling anyone anything."""


class Conflict(StoreError):
    """The write disagrees with what is stored. Nothing of it was kept."""


class LostRace(Conflict):
    """Another writer took that place in the journal first."""


class AlreadyStored(Conflict):
    """The sender's command is in the journal already, at `seq`."""

    def __init__(self, seq: int) -> None:
        super().__init__(f"the command is stored at seq {seq}")
        self.seq = seq


class TableGone(Conflict):
    """The table was deleted, or it expired."""


class LinkSpent(Conflict):
    """The one-time link was used already."""
