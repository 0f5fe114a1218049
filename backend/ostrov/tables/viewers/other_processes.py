"""What the processes that serve one table tell each other about their sockets."""

from dataclasses import dataclass

from msgspec import json

from ostrov.store import Store
from ostrov.tables.clocks import now_ms
from ostrov.tables.model.attendance import Attendance, Sockets


@dataclass(frozen=True, slots=True)
class _Report:
    """`left` says when a player's last socket here closed, on the wall clock, which all processes share."""

    sockets: Sockets
    left: dict[int, int]


class OtherProcesses:
    def __init__(self, code: str, store: Store) -> None:
        #: The players who are connected through other processes.
        self.players: set[int] = set()
        self._code = code
        self._presence = store.presence
        self._told = _Report(Sockets(), {})

    def tell(self, sockets: Sockets, people: tuple[int, ...]) -> None:
        left = self._told.left | dict.fromkeys(self._told.sockets.players, now_ms())
        gone = set(people).difference(sockets.players)
        self._told = _Report(sockets, {player: at for player, at in left.items() if player in gone})
        self._presence.announce(self._code, [json.encode(self._told).decode()])

    def withdraw(self) -> None:
        self._presence.announce(self._code, [])

    async def ask(self, attendance: Attendance, people: tuple[int, ...]) -> bool:
        """Bring the attendance up to date. Returns whether a process went down with a player on it."""
        reports = [json.decode(text, type=_Report) for text in await self._presence.elsewhere(self._code)]
        before, self.players = self.players, {each for report in reports for each in report.sockets.players}
        for report in reports:
            for player, at in report.left.items():
                attendance.saw(player, ago=now_ms() - at)
        attendance.set_elsewhere(report.sockets for report in reports)
        return bool(
            before.intersection(people).difference(self.players, *(report.left for report in reports))
        )
