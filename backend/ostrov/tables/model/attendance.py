"""Who is at a table, and who keeps it waiting. None of it is in the journal.

All times here are durations on the monotonic clock, in milliseconds.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ostrov.engine import waiting_on
from ostrov.tables.clocks import monotonic_ms, now_ms
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.parts import Presence

if TYPE_CHECKING:
    from ostrov.settings import Settings


@dataclass(frozen=True, slots=True)
class Sockets:
    """Open sockets. `players` has a player's id for each of theirs, and `claims` the id that one asks for.

    `looking` is like `players`, without the pages that are out of sight.
    """

    players: tuple[int, ...] = ()
    claims: tuple[int, ...] = ()
    spectators: int = 0
    screens: int = 0
    looking: tuple[int, ...] = ()

    def __add__(self, other: "Sockets") -> "Sockets":
        return Sockets(
            self.players + other.players,
            self.claims + other.claims,
            self.spectators + other.spectators,
            self.screens + other.screens,
            self.looking + other.looking,
        )


class Attendance:
    def __init__(
        self,
        settings: "Settings",
        known_since: int,
        now: Callable[[], int] = monotonic_ms,
        wall: Callable[[], int] = now_ms,
    ) -> None:
        """Nothing is known of the time before `known_since`, so nobody counts as away during it."""
        self.sockets = Sockets()
        self.connected: frozenset[int] = frozenset()
        self._away_after = round(settings.away_seconds * 1000)
        self._host_away_after = round(settings.host_away_seconds * 1000)
        self._idle_after = round(settings.idle_seat_seconds * 1000)
        self._known_since = known_since
        self._now, self._wall = now, wall
        self._here = self._elsewhere = Sockets()
        self._last_seen: dict[int, int] = {}
        self._first_came: int | None = None
        # How long the game has waited for each connected player since their own last move.
        self._waited: dict[int, int] = {}
        self._awaited: Sequence[int] = ()
        self._waits_counted_at = now()

    def set_here(self, sockets: Sockets) -> None:
        self._here = sockets
        self._recount()

    def set_elsewhere(self, sockets: Iterable[Sockets]) -> None:
        """The sockets of each of the other processes."""
        self._elsewhere = sum(sockets, Sockets())
        self._recount()

    def saw(self, player: int, ago: int = 0) -> None:
        at = self._now() - max(0, ago)
        self._last_seen[player] = max(at, self._last_seen.get(player, at))

    def excuse(self, lost: int) -> None:
        """Nobody was away or idle in time that the server has just lost."""
        self._count_waits()
        now = self._now()
        self._known_since = min(now, self._known_since + lost)
        self._last_seen = {player: min(now, at + lost) for player, at in self._last_seen.items()}
        self._waited = {player: max(0, waited - lost) for player, waited in self._waited.items()}

    def follow(
        self,
        state: TableState,
        before: TableState | None = None,
        sender: int | None = None,
        *,
        told: bool = False,
    ) -> None:
        """Note whom the game waits for in `state`, which `sender` brought about, with news if `told`."""
        self._count_waits()
        if before is not None and state.seq == state.current.first_seq:
            self._waited = {each.id: self._waited.get(each.id, 0) for each in state.members if each.stand_in}
        if before is not None and sender is not None and _ends_idleness(before, state, sender, told=told):
            self._waited.pop(sender, None)
        if state.settings.slow:
            self._waited.clear()
        is_running = state.is_in_play and not state.settings.slow
        awaited = [state.members[seat] for seat in waiting_on(state.running_game())] if is_running else []
        self._awaited = [member.id for member in awaited if member.bot is None]

    def gone_for(self, player: int) -> int:
        if player in self.connected:
            return 0
        return self._now() - max(self._known_since, self._last_seen.get(player, self._known_since))

    def is_away(self, player: int) -> bool:
        """A reload takes a moment, so a seat is away only some seconds after its last socket closed."""
        return player not in self.connected and self.gone_for(player) >= self._away_after

    def was_here_within(self, player: int, span: int) -> bool:
        """Unlike `is_away`, this does not take a server's start for a sign of anyone."""
        seen = self._last_seen.get(player)
        return player in self.connected or (seen is not None and self._now() < seen + span)

    def active(self, state: TableState) -> set[int]:
        """The members whom the table cannot go on without: in a live game, those neither away nor idle."""
        if state.settings.slow:
            return set(state.roster) - (state.current.overdue - self.connected)
        return {each for each in state.roster if not self.is_away(each) and not self.is_idle(each)}

    def is_idle(self, player: int) -> bool:
        """Whether their page is open, and yet the game has long waited for them."""
        return self._waited_for(player) >= self._idle_after and not self.is_away(player)

    def is_anyone_idle(self) -> bool:
        longest = max(self._waited.values(), default=0) + self._now() - self._waits_counted_at
        return longest >= self._idle_after and any(map(self.is_idle, self.connected))

    def has_gathered(self) -> bool:
        """Whether somebody has been here for as long as it takes the others to come back too."""
        return self._first_came is not None and self._now() >= self._first_came + self._away_after

    def acting_host(self, state: TableState) -> int | None:
        """The host, or while they are absent a regular who is present.

        At a table that has no regular to turn to, it is a guest, who may do less.
        """
        host = state.host
        is_gone = host is None or self._is_host_gone(state, host)
        if host is not None and not is_gone and self._waited_for(host) < self._idle_after:
            return host
        guests = () if state.club.is_founded and state.regulars else state.roster
        present = [each for each in (*state.regulars, *guests) if each != host and not self.is_away(each)]
        awake = [each for each in present if not self.is_idle(each)]
        return next(iter(awake or (present if is_gone else ())), host)

    def _is_host_gone(self, state: TableState, host: int) -> bool:
        if host in self.connected:
            return False
        if not state.settings.slow:
            return self.gone_for(host) >= self._host_away_after
        is_silent = self._wall() > state.current.host_heard_at + 1000 * state.settings.timer
        return host in state.current.overdue or (is_silent and state.status != "playing")

    def next_change(self, state: TableState) -> int | None:
        """How long it is until time alone changes one of the answers above."""
        delays = [] if self._first_came is None else [self._first_came + self._away_after - self._now()]
        for player in state.roster:
            if player not in self.connected:
                delays.append(self._away_after - self.gone_for(player))
                if player == state.host:
                    delays.append(self._host_away_after - self.gone_for(player))
            elif player in self._awaited:
                delays.append(self._idle_after - self._waited_for(player))
        return min((delay for delay in delays if delay > 0), default=None)

    def presence(self, state: TableState, *, storing: bool) -> Presence:
        overdue = state.current.overdue - self.connected if state.settings.slow else frozenset()
        return Presence(
            away=tuple(filter(self.is_away, state.roster)),
            host=self.acting_host(state),
            spectators=self.sockets.spectators + len(self.sockets.claims),
            screens=self.sockets.screens,
            storing=storing,
            idle=tuple(each for each in state.people if each in overdue or self.is_idle(each)),
        )

    def _waited_for(self, player: int) -> int:
        is_counting = player in self._awaited and player in self.connected
        return self._waited.get(player, 0) + is_counting * (self._now() - self._waits_counted_at)

    def _count_waits(self) -> None:
        for player in self._awaited:
            self._waited[player] = self._waited_for(player)
        self._waits_counted_at = self._now()

    def _recount(self) -> None:
        self._count_waits()
        self.sockets = self._here + self._elsewhere
        for player in self.connected:
            self.saw(player)
        # Somebody who comes back is given the whole wait again. A reload is not a coming back.
        for player in filter(self.is_away, self.sockets.players):
            self._waited.pop(player, None)
        self.connected = frozenset(self.sockets.players)
        if not self.connected:
            self._first_came = None
        elif self._first_came is None:
            self._first_came = self._now()


def _ends_idleness(before: TableState, state: TableState, player: int, *, told: bool) -> bool:
    """In a game it takes a move, or taking the seat back. Between games, anything that the others see."""
    if state.status != "playing" or state.seq == state.current.first_seq:
        return told
    if state.current.move_seq == state.seq:
        return True
    was, is_now = (any(each.id == player and each.stand_in for each in at.members) for at in (before, state))
    return was and not is_now
