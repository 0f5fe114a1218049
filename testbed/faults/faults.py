"""The ways in which the harness breaks things. Each is mended before it returns."""

import asyncio
import time
from pathlib import Path

import psutil

from testbed.server import run_ostrov
from testbed.waiting import eventually, wait_until

_LEASES = "SELECT count(*) FROM processes WHERE expires_at > extract(epoch FROM now())"
# Longer than the shortest turn timer, and than a stop that the server takes no note of.
_FROZEN_SECONDS = 3


class Faults:
    def __init__(self, servers, parties, rng, postgres=None, relay=None, database_url=None):
        """`parties` are those at which somebody always plays."""
        self._servers, self._parties, self._rng = servers, parties, rng
        self._postgres, self._relay, self._database_url = postgres, relay, database_url
        self.stop_seconds = []
        self.complaints = []

    def kinds(self):
        kinds = [self.kill_server, self.stop_server]
        if self._postgres is None:
            return [*kinds, self.fill_disk] if hasattr(psutil.Process, "rlimit") else kinds
        return [
            *kinds,
            self.fill_database_disk,
            self.restart_database,
            self.crash_database,
            self.cut_connections,
            self.cut_listeners,
            self.lose_commit,
            self.lose_commit_answer,
        ]

    def slow_kinds(self):
        """Each takes seconds: only a time-out finds it, or it takes the operator's commands."""
        kinds = [self.freeze_server, self.delete_table, self.restore_backup]
        return [*kinds, self.silence_connections] if self._postgres else kinds

    async def kill_server(self):
        await asyncio.to_thread(self._rng.choice(self._servers).restart)

    async def stop_server(self):
        server, asked_at = self._rng.choice(self._servers), time.monotonic()
        if status := await asyncio.to_thread(server.stop):
            self.complaints.append(f"SIGTERM ended a server with status {status}")
        self.stop_seconds.append(time.monotonic() - asked_at)
        await asyncio.to_thread(server.start)

    async def fill_disk(self):
        """The kernel refuses the server's writes to any file."""
        process = psutil.Process(self._servers[0].pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        await self._until_outage_is_known()
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    async def fill_database_disk(self):
        await asyncio.to_thread(self._postgres.refuse_writes, self._database_url)
        await self._until_outage_is_known()
        await asyncio.to_thread(self._postgres.refuse_writes, self._database_url, False)

    async def restart_database(self, *, crash=False):
        await asyncio.to_thread(self._postgres.stop, crash=crash)
        try:
            await self._until_outage_is_known()
        finally:
            await asyncio.to_thread(self._postgres.start)

    async def crash_database(self):
        await self.restart_database(crash=True)

    async def cut_connections(self):
        self._relay.cut_all()

    async def silence_connections(self):
        self._relay.silence_all()
        await eventually(self._players_are_told, what="the players to be told of the silence")

    async def freeze_server(self):
        """Until the other one has taken it for dead, or, alone, has lost time. It may be holding a lock."""

        def a_lease_has_ended():
            return int(self._postgres.sql(_LEASES, self._database_url)) < len(self._servers)

        process = psutil.Process(self._rng.choice(self._servers).pid)
        process.suspend()
        try:
            if self._postgres:
                await asyncio.to_thread(wait_until, a_lease_has_ended)
            else:
                await asyncio.sleep(_FROZEN_SECONDS)
        finally:
            process.resume()

    async def delete_table(self):
        """In the middle of play. It is brought back once everyone at it has been told."""
        party = self._rng.choice(self._parties)
        for guest in party.guests:
            guest.may_lose_table, guest.has_lost_table = True, False
        await self._operate("tables", "delete", party.code, "--yes")
        await eventually(
            lambda: all(guest.has_lost_table for guest in party.guests), what="the deletion to be told"
        )
        await self._operate("tables", "restore", party.code)
        await eventually(lambda: all(guest.socket for guest in party.guests), what="the table to come back")
        for guest in party.guests:
            guest.may_lose_table = False

    async def restore_backup(self):
        """The servers are killed, and go on from a backup of what they left, in an emptied database."""
        backup = self._servers[0].folder / "faults.backup"
        for server in self._servers:
            await asyncio.to_thread(server.kill)
        await self._operate("backup", backup)
        await asyncio.to_thread(self._empty_database)
        await self._operate("restore", backup)
        backup.unlink()
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in self._servers))

    def _empty_database(self):
        if self._postgres:
            self._postgres.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public", self._database_url)
        else:
            for ending in ("", "-wal", "-shm"):
                Path(self._database_url.removeprefix("sqlite:///") + ending).unlink(missing_ok=True)

    async def _operate(self, *command):
        done = await asyncio.to_thread(run_ostrov, *command, database_url=self._database_url)
        assert done.returncode == 0, done.stderr

    async def cut_listeners(self):
        self._relay.cut_listeners()

    async def lose_commit(self, *, stored=False):
        before = self._relay.commits_cut
        self._relay.cut_next_commit(stored=stored)
        await eventually(lambda: self._relay.commits_cut > before, what="a commit to cut")

    async def lose_commit_answer(self):
        await self.lose_commit(stored=True)

    async def _until_outage_is_known(self):
        def health_fails():
            return any(server.health() == 503 for server in self._servers)

        await eventually(self._players_are_told, what="the players to be told of the outage")
        await eventually(lambda: asyncio.to_thread(health_fails), what="/healthz to fail")

    def _players_are_told(self):
        guests = (guest for party in self._parties for guest in party.guests)
        return any(guest.socket and not guest.presence["storing"] for guest in guests)
