"""A table as its journal leaves it."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ostrov.engine import Game
from ostrov.tables.model.club import Club
from ostrov.tables.model.game_in_hand import GameInHand
from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.kept import Kept, Lasting
from ostrov.tables.model.members import FormerHolder, Member
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.wire.parts import Me, Person, Status, TableSettings
from ostrov.tables.wire.refusals import Refusal

SPECTATOR = Me(seat=None, player=None, claim=None)
# The senders of entries who have no seat. A member is their player id, and the table itself is None.
VISITOR, OPERATOR = "guest", "operator"
# More than a whole game takes, so that one that everyone has walked away from cannot fill the disk.
_MOST_UNATTENDED_ENTRIES = 2000

Value = TypeVar("Value", bound=Kept)


def player_of(sender: str | None) -> int | None:
    return int(sender) if sender is not None and sender.isdigit() else None


@dataclass(slots=True)
class TableState:
    """Two values: the `club`, which lasts, and the game in hand, which the next game replaces."""

    club: Club
    current: GameInHand = field(default_factory=GameInHand)
    seq: int = 0
    #: The deadlines allow for all the time that was lost until then.
    timed_at: int = 0

    def copy(self) -> "TableState":
        return TableState(self.club, self.current.copy(), self.seq, self.timed_at)

    def change_club(self, **changes: Any) -> None:
        self.club = replace(self.club, **changes)

    def get(self, kind: type[Value]) -> Value:
        kept = self.club.kept if issubclass(kind, Lasting) else self.current.kept
        value: Any = kept.get(kind.key)
        return value or kind()

    def keep(self, value: Kept) -> None:
        if isinstance(value, Lasting):
            self.change_club(kept={**self.club.kept, value.key: value})
        else:
            self.current.kept = {**self.current.kept, value.key: value}

    @property
    def all_kept(self) -> tuple[Kept, ...]:
        return (*self.club.kept.values(), *self.current.kept.values())

    def count_entry(self, sender: str | None, at: int) -> None:
        if sender != OPERATOR:  # The operator writes from outside the server, which may be stopped.
            self.timed_at = at
        if (player := player_of(sender)) is not None:
            current = self.current
            current.entries_by = {**current.entries_by, player: current.entries_by.get(player, 0) + 1}
            current.last_sent_seq = self.seq
            if player in current.overdue:
                current.overdue -= {player}
            if player in current.offers_taken:
                current.offers_taken = {each: n for each, n in current.offers_taken.items() if each != player}
            if player == self.club.host:
                current.host_heard_at = at

    # The game

    @property
    def status(self) -> Status:
        return self.current.status

    @property
    def game(self) -> Game | None:
        return self.current.game

    @property
    def plan(self) -> GamePlan:
        return self.club.plan

    @property
    def settings(self) -> TableSettings:
        return self.club.settings

    @property
    def is_in_play(self) -> bool:
        """Whether a game is running, and is not paused."""
        return self.current.status == "playing" and self.current.paused_by is None

    @property
    def runs_unattended(self) -> bool:
        """Whether the timer and the bots go on with nobody connected."""
        heard = max(self.current.last_sent_seq, self.current.first_seq)
        return self.club.settings.slow and self.seq - heard < _MOST_UNATTENDED_ENTRIES

    @property
    def finished_games(self) -> int:
        return self.current.number - (self.status == "playing")

    def running_game(self) -> Game:
        current = self.current
        if current.game is None or current.status != "playing":
            raise Refusal("not_playing")
        return current.game

    def require_no_game(self) -> None:
        if self.status == "playing":
            raise Refusal("game_running")

    def require_same_game(self, seen: int | None) -> None:
        """What was agreed to in the lobby, or in the last game, says nothing about this one."""
        if seen is not None and seen < self.current.first_seq:
            raise Refusal("stale", "A game has started since.")

    def deadlines(self, now: int) -> list[int]:
        """The moments at which time alone may change the table."""
        moments = [moment for value in self.all_kept for moment in value.deadlines(now)]
        if first := self.current.clock and self.current.clock.first_deadline():
            moments.append(first[0])
        if self.current.last_round_at is not None and self.current.last_round_at > now:
            moments.append(self.current.last_round_at)
        return moments

    # Its people

    @property
    def members(self) -> tuple[Member, ...]:
        return self.club.members

    @property
    def staying(self) -> tuple[Member, ...]:
        """Who would play the next game."""
        return tuple(member for member in self.club.members if not member.left)

    @property
    def everyone(self) -> tuple[Member, ...]:
        """Bots too, and those who sit out."""
        return self.staying + self.club.bench

    @property
    def people(self) -> tuple[int, ...]:
        """Those with a seat."""
        return tuple([member.id for member in self.club.members if member.is_person])

    @property
    def roster(self) -> tuple[int, ...]:
        """The people with a seat, and then those who sit out."""
        return self.people + tuple([member.id for member in self.club.bench])

    @property
    def regulars(self) -> tuple[int, ...]:
        return tuple(member.id for member in self.everyone if member.regular)

    @property
    def host(self) -> int | None:
        return self.club.host if self.club.host in self.roster else None

    def is_full_host(self, player: int | None) -> bool:
        """A device that came to the host's seat on one approval is only an acting host."""
        return player is not None and player == self.host and not self.member(player).vouched_by

    @property
    def open_seats(self) -> int:
        return 0 if self.status == "playing" else max(0, self.plan.max_seats - len(self.staying))

    def seat_of(self, player: int) -> int:
        for seat, member in enumerate(self.club.members):
            if member.id == player and not member.left:
                return seat
        raise Refusal("unknown_player")

    def seat_in_game(self, me: Me) -> int | None:
        """Somebody who sat down after the game ended sees it as a spectator does."""
        return me.seat if me.seat is not None and me.seat < self.current.seats else None

    def member(self, player: int) -> Member:
        for member in self.club.members + self.club.bench:
            if member.id == player and not member.left:
                return member
        raise Refusal("unknown_player")

    def person(self, player: int) -> Person:
        """Also of somebody who has just gone."""
        gone = (each.member for each in self.club.departures if each.member.id == player)
        return (next(gone, None) or self.member(player)).person

    # Their devices

    def holder(self, token_hash: str | None) -> Me | None:
        """The member whose token this is."""
        for seat, member in enumerate(self.club.members):
            if token_hash in member.tokens:
                return Me(seat, member.id, None)
        benched = (member for member in self.club.bench if token_hash in member.tokens)
        return next((Me(None, member.id, None) for member in benched), None)

    def player_with(self, token_hash: str | None) -> int | None:
        me = self.holder(token_hash)
        return None if me is None else me.player

    def ways_back(self, member: Member, at: int) -> tuple[FormerHolder, ...]:
        """The host's earlier devices keep theirs for as long as the present one is not confirmed."""
        is_in_doubt = member.id == self.club.host and bool(member.vouched_by)
        return tuple(holder for holder in member.former if is_in_doubt or at < holder.until)

    def former_holder(self, token_hash: str | None, at: int) -> tuple[Member, FormerHolder] | None:
        """The member whose seat this token lost and can still take back, and its right to do so."""
        leavers = (each.member for each in self.club.departures if each.how == "left")
        for member in (*self.everyone, *leavers):
            for holder in self.ways_back(member, at):
                if token_hash in holder.tokens:
                    return member, holder
        return None

    def admits(self, ticket: str | None) -> bool:
        """Whether somebody may watch. At a closed table that takes its ticket, or a member's token."""
        if not self.settings.closed:
            return True
        known = [token for member in self.everyone for token in member.tokens]
        known += [hash_token(self.club.ticket)] if self.club.ticket else []
        return ticket is not None and hash_token(ticket) in known
