"""What the server, the database and the load generator spend on moves."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import psutil

from benchmarks.load.sockets import Party


class Meter:
    """Adds up over any number of stretches of play. CPU is user and system time together."""

    def __init__(self, server_pids: Sequence[int], database_pid: int) -> None:
        self._servers = [psutil.Process(pid) for pid in server_pids]
        self._database = psutil.Process(database_pid)
        self.reset()

    def reset(self) -> None:
        self._spent = dict.fromkeys(self._clocks(), 0.0)
        self.moves = self.bytes_out = 0

    @contextmanager
    def running(self, parties: Sequence[Party]) -> Iterator[None]:
        before = self._clocks()
        yield
        for name, after in self._clocks().items():
            self._spent[name] += after - before[name]
        self.moves += sum(len(party.heard) for party in parties)
        self.bytes_out += sum(len(text) for party in parties for move in party.heard for text in move)

    def seconds(self, spender: str) -> float:
        return self._spent[spender]

    def microseconds(self, spender: str) -> float:
        """For each move, by the `server`, the `database`, the `generator` or the `wall` clock."""
        return 1e6 * self._spent[spender] / self.moves

    def _clocks(self) -> dict[str, float]:
        return {
            "server": sum(map(_cpu, self._servers)),
            "database": _cpu_with_children(self._database),
            "generator": time.process_time(),
            "wall": time.perf_counter(),
        }


def resident_kb(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss) / 1000


def _cpu(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def _cpu_with_children(process: psutil.Process) -> float:
    times = process.cpu_times()
    total = float(times.user + times.system + times.children_user + times.children_system)
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            total += _cpu(child)
    return total
