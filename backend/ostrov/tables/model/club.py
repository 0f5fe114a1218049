"""All that a table keeps from game to game. A game's first entry stores it whole."""

from dataclasses import dataclass, field

from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.kept import LastingByKey
from ostrov.tables.model.members import Departure, Member
from ostrov.tables.model.own_map import OwnMap
from ostrov.tables.model.seed import Seed
from ostrov.tables.wire.parts import TableSettings

MAX_MEMBERS = 20


@dataclass(frozen=True, slots=True)
class Club:
    """`plan` and `seed` are the running game's, and otherwise the next game's."""

    plan: GamePlan
    seed: Seed
    #: Those with a seat, by seat.
    members: tuple[Member, ...] = ()
    #: Those who sit out.
    bench: tuple[Member, ...] = ()
    departures: tuple[Departure, ...] = ()
    #: A host who left with no regular to follow them stays here, in case they come back.
    host: int | None = None
    #: Whether its host has started a game. Until then it may have no other regular.
    is_founded: bool = False
    next_id: int = 0
    settings: TableSettings = field(default_factory=TableSettings)
    #: What lets somebody watch while the table is closed.
    ticket: str | None = field(default=None, repr=False)
    name: str | None = None
    map: OwnMap | None = None
    #: How many times as long as is usual its latest games took.
    paces: tuple[float, ...] = ()
    kept: LastingByKey = field(default_factory=dict)
