"""What a table keeps from week to week: its name, those who sit out, its seasons and its next evening."""

from dataclasses import dataclass

from ostrov.tables.model.own_map import OwnMap
from ostrov.tables.model.values import Member
from ostrov.tables.wire.club import Alias, ClubView, Evening, Season

MAX_MEMBERS = 20


@dataclass(frozen=True, slots=True)
class Merger:
    """`member` is kept for undoing it. It is None for somebody who had left already."""

    alias: Alias
    member: Member | None


@dataclass(frozen=True, slots=True)
class Club:
    name: str | None = None
    bench: tuple[Member, ...] = ()
    mergers: tuple[Merger, ...] = ()
    seasons: tuple[Season, ...] = ()
    struck: tuple[int, ...] = ()
    evening: Evening | None = None
    map: OwnMap | None = None
    #: How many times as long as is usual its latest games took.
    paces: tuple[float, ...] = ()

    @property
    def season(self) -> int:
        return len(self.seasons) + 1

    @property
    def last_closed_game(self) -> int:
        return self.seasons[-1].last_game if self.seasons else 0

    @property
    def aliases(self) -> tuple[Alias, ...]:
        return tuple(merger.alias for merger in self.mergers)

    def merger_of(self, player: int) -> Merger | None:
        return next((merger for merger in self.mergers if merger.alias.player == player), None)

    def view(self) -> ClubView:
        bench = tuple(member.occupant for member in self.bench)
        return ClubView(
            self.name,
            bench,
            self.aliases,
            self.season,
            self.struck,
            self.evening,
            self.map.title if self.map else None,
        )
