"""The ways in which the harness breaks things. Each is mended before it returns."""

import asyncio
import time

import psutil

from testbed.waiting import eventually, wait_until

_LEASES = "SELECT count(*) FROM processes WHERE expires_at > extract(epoch FROM now())"


class Faults:
    def __init__(self, servers, guests, rng, postgres=None, relay=None, database_url=None):
        self._servers, self._guests, self._rng = servers, guests, rng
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
        """Only a time-out finds these, so each takes ten seconds or more."""
        return [self.silence_connections, self.freeze_server] if self._postgres else []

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
        """Until the other one has taken it for dead. It may be holding a lock."""

        def a_lease_has_ended():
            return int(self._postgres.sql(_LEASES, self._database_url)) < len(self._servers)

        process = psutil.Process(self._rng.choice(self._servers).pid)
        process.suspend()
        try:
            await asyncio.to_thread(wait_until, a_lease_has_ended)
        finally:
            process.resume()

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
        return any(guest.socket and not guest.presence["storing"] for guest in self._guests)
