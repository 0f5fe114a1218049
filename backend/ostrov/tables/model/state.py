"""A table as its journal leaves it."""

from dataclasses import dataclass, field, replace

from ostrov.engine import Game
from ostrov.tables.model.club import Club
from ostrov.tables.model.turn_clock import Clock
from ostrov.tables.model.values import Claim, FormerHolder, Foul, Member, Plan, Seed, Vote, hash_token
from ostrov.tables.wire.parts import Me, Practice, Status, TableSettings, VoteOutcome
from ostrov.tables.wire.refusals import Refusal

SPECTATOR = Me(seat=None, player=None, claim=None)
# More than a whole game takes, so that one that everyone has walked away from cannot fill the disk.
_MOST_UNATTENDED_ENTRIES = 2000


def player_of(sender: str | None) -> int | None:
    """A seated sender is their player id. Visitors and the table itself have none."""
    return int(sender) if sender is not None and sender.isdigit() else None


@dataclass(slots=True)
class Usage:
    """What the journal has taken since the latest game began."""

    by_player: dict[int, int] = field(default_factory=dict)
    moves: int = 0
    joins: int = 0
    claims: int = 0
    visited_at: int = 0
    last_sent_seq: int = 0

    def copy(self) -> "Usage":
        return Usage(
            self.by_player.copy(), self.moves, self.joins, self.claims, self.visited_at, self.last_sent_seq
        )


@dataclass
class TableState:
    """Every field but `game` and `usage` is immutable and is replaced to change it, so a copy is cheap.

    `seed` is the running game's, and otherwise the next game's. `members` has those with a seat, by seat,
    and `club` those who sit out.
    """

    plan: Plan
    seed: Seed
    seq: int = 0
    status: Status = "lobby"
    members: tuple[Member, ...] = ()
    host: int | None = None
    next_id: int = 0
    settings: TableSettings = field(default_factory=TableSettings)
    claims: tuple[Claim, ...] = ()
    ticket: str | None = field(default=None, repr=False)
    club: Club = field(default_factory=Club)
    usage: Usage = field(default_factory=Usage)
    #: The players whom the timer has moved for, and who have sent nothing since.
    overdue: frozenset[int] = frozenset()
    #: When the host last sent something, or else became host or saw a game end.
    host_heard_at: int = 0

    game: Game | None = None
    game_number: int = 0
    game_seats: int = 0
    game_seq: int = 0
    paused_by: int | None = None
    clock: Clock | None = None
    vote: Vote | None = None
    stopped_by: VoteOutcome | None = None
    nudged_at: int = 0
    started_at: int = 0
    #: When the table has agreed that the last round starts, until it does.
    last_round_at: int | None = None
    foul: Foul | None = None
    #: This game's earlier calls, each with whether it was upheld.
    past_fouls: tuple[tuple[Foul, bool], ...] = ()
    practice: Practice | None = None
    has_seen_side_deal: bool = False
    # Turns of set-up and of play. Special builds and paired turns do not count toward a round.
    turns: int = 0
    dead_end_asked_turn: int | None = None
    active: int | None = None
    turn_seq: int = 0
    move_seq: int = 0

    def copy(self) -> "TableState":
        twin = object.__new__(TableState)
        twin.__dict__.update(self.__dict__)
        twin.usage = self.usage.copy()
        return twin

    def count_entry(self, sender: str | None, at: int) -> None:
        if (player := player_of(sender)) is not None:
            self.usage.by_player[player] = self.usage.by_player.get(player, 0) + 1
            self.usage.last_sent_seq = self.seq
            if player in self.overdue:
                self.overdue -= {player}
            if player == self.host:
                self.host_heard_at = at

    @property
    def staying(self) -> tuple[Member, ...]:
        """Who would play the next game."""
        return tuple(member for member in self.members if not member.left)

    @property
    def everyone(self) -> tuple[Member, ...]:
        """Bots too, and those who sit out."""
        return self.staying + self.club.bench

    @property
    def people(self) -> tuple[int, ...]:
        """Those with a seat."""
        return tuple([member.id for member in self.members if member.is_person])

    @property
    def roster(self) -> tuple[int, ...]:
        """The people with a seat, and then those who sit out."""
        return self.people + tuple([member.id for member in self.club.bench])

    @property
    def trusted(self) -> tuple[Member, ...]:
        """The people who have a seat, or have played here. Anyone with the link can come to sit out."""
        seated = (member for member in self.members if member.is_person)
        return (*seated, *(member for member in self.club.bench if member.has_played))

    @property
    def regulars(self) -> tuple[int, ...]:
        """The people who have played here, or have had a seat together with its host."""
        return tuple(each.id for each in self.trusted if each.has_played or self.host not in each.unmet)

    @property
    def unmet(self) -> set[int]:
        """Those in whose absence somebody sat down, and who have not been back since."""
        return {player for member in self.members + self.club.bench for player in member.unmet}

    def approvers_for(self, player: int) -> tuple[int, ...]:
        """Who can vouch for a request for this seat: those who sat here before its owner went away."""
        return tuple(each.id for each in self.trusted if each.id != player and player not in each.unmet)

    @property
    def runs_unattended(self) -> bool:
        """Whether the timer and the bots go on with nobody connected."""
        heard = max(self.usage.last_sent_seq, self.game_seq)
        return self.settings.slow and self.seq - heard < _MOST_UNATTENDED_ENTRIES

    @property
    def finished_games(self) -> int:
        return self.game_number - (self.status == "playing")

    @property
    def open_seats(self) -> int:
        return 0 if self.status == "playing" else max(0, self.plan.max_seats - len(self.staying))

    def deadlines(self, now: int) -> list[int]:
        """The moments at which time alone may change the table."""
        moments = [claim.grants_at or claim.expires for claim in self.claims]
        if first := self.clock and self.clock.first_deadline():
            moments.append(first[0])
        # A vote whose wait is over is held up by somebody who came back, and no longer by the time.
        if self.vote is not None and self.vote.passes_at is not None and self.vote.passes_at > now:
            moments.append(self.vote.passes_at)
        if self.last_round_at is not None and self.last_round_at > now:
            moments.append(self.last_round_at)
        return moments

    def running_game(self) -> Game:
        if self.game is None or self.status != "playing":
            raise Refusal("not_playing")
        return self.game

    def seat_of(self, player: int) -> int:
        for seat, member in enumerate(self.members):
            if member.id == player and not member.left:
                return seat
        raise Refusal("unknown_player")

    def member(self, player: int) -> Member:
        for member in self.members + self.club.bench:
            if member.id == player and not member.left:
                return member
        raise Refusal("unknown_player")

    def claim_on(self, player: int) -> Claim | None:
        for claim in self.claims:
            if claim.player == player:
                return claim
        return None

    def identify(self, token_hash: str | None) -> Me:
        if token_hash is None:
            return SPECTATOR
        for seat, member in enumerate(self.members):
            if token_hash in member.tokens:
                return Me(seat, member.id, None)
        for member in self.club.bench:
            if token_hash in member.tokens:
                return Me(None, member.id, None)
        for claim in self.claims:
            if claim.token == token_hash:
                return replace(SPECTATOR, claim=claim.player)
        raise Refusal("bad_token")

    def former_holder(self, token_hash: str, at: int) -> tuple[int, FormerHolder] | None:
        """The player whose seat this token lost and can still take back, and its right to do so."""
        for member in self.everyone:
            for holder in member.former_holders(at):
                if token_hash in holder.tokens:
                    return member.id, holder
        return None

    def admits(self, ticket: str | None) -> bool:
        """Whether somebody may watch. At a closed table that takes its ticket, or a seat's token."""
        if not self.settings.closed:
            return True
        known = [token for member in self.everyone for token in member.tokens]
        known += [hash_token(self.ticket)] if self.ticket else []
        return ticket is not None and hash_token(ticket) in known

    def player_with(self, token_hash: str) -> int | None:
        return next((member.id for member in self.everyone if token_hash in member.tokens), None)

    def seat_in_game(self, me: Me) -> int | None:
        """Somebody who sat down after the game ended sees it as a spectator does."""
        return me.seat if me.seat is not None and me.seat < self.game_seats else None
