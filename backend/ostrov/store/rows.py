"""What goes into the store and what comes out. Times are seconds since the epoch."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


# `Entry` and `Write` are made for every move, and a frozen class takes three times as long to make.
@dataclass(slots=True)
class Entry:
    """One place in a table's journal. `body` is JSON text, which the store never reads."""

    seq: int
    body: str
    sender: str | None = None
    command_id: str | None = None
    at: float = field(default_factory=time.time)


@dataclass(frozen=True, slots=True)
class SeatRow:
    player: str
    position: int
    name: str
    is_bot: bool


@dataclass(frozen=True, slots=True)
class GameRow:
    """A game's stretch of the journal. `last_seq` and `result` (JSON text) are set when it ends."""

    number: int
    first_seq: int
    last_seq: int | None = None
    result: str | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    code: str
    created_at: float
    changed_at: float
    names: Sequence[str]
    games: int
    playing: bool
    deleted_at: float | None
    #: When a deleted table will be erased.
    kept_until: float | None
    #: The table's own, or nothing. `names` are its members'.
    name: str

    @property
    def status(self) -> str:
        return "playing" if self.playing else "finished" if self.games else "lobby"


@dataclass(frozen=True, slots=True)
class SubscriptionRow:
    """`body` is JSON text, which the store never reads."""

    table: str
    token_hash: str
    player: str
    body: str


@dataclass(frozen=True, slots=True)
class DueAlerts:
    """Alerts are sets of bits. `told` is what the last message said, unless the player has acted since."""

    device: SubscriptionRow
    unsent: int
    told: int
    failures: int
    lent_until: float


#: Who made a link: a member, for another device of their own, or the operator.
LinkKind = Literal["device", "operator"]


class LinkRow(NamedTuple):
    player: str
    kind: LinkKind


class Wake(NamedTuple):
    """When a table is to be loaded though nobody asks for it, or None for never."""

    at: float | None


@dataclass(slots=True)
class Write:
    """Entries for one table, with the rows that change along with them. All is stored, or nothing."""

    table: str
    entries: Sequence[Entry]
    creates: bool = False
    seats: Sequence[SeatRow] | None = None
    #: The table's new name. It is written only along with `seats`.
    name: str | None = None
    games: Sequence[GameRow] = ()
    load_from: int | None = None
    spends_link: str | None = None
    #: Players whose device links stop working. The operator's links stay.
    cancels_links_of: Sequence[str] = ()
    wake: Wake | None = None
    #: Pairs of a player and the alerts to add to their subscriptions.
    alerts: Sequence[tuple[str, int]] = ()

    @property
    def only_entries(self) -> bool:
        others = self.spends_link or self.cancels_links_of or self.wake or self.alerts
        return not (self.creates or self.seats is not None or self.games or self.load_from or others)


class Notice(NamedTuple):
    """Another process changed something, so look. After `missed`, look at every table."""

    kind: Literal["journal", "presence", "deleted", "missed"]
    table: str = ""
    seq: int = 0
