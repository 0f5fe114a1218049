"""Where a server is found, and its password under `--share`, for commands and other servers to read."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from sqlalchemy import select

from ostrov.store.database import Database
from ostrov.store.outbox import Outbox
from ostrov.store.presence import IS_ALIVE
from ostrov.store.schema import OWN_ADDRESS_KEY, SHARED_ADDRESS_KEY, processes, server_keys

if TYPE_CHECKING:
    from ostrov.store.postgres import Postgres

_PASSWORD_KEY, _PROCESS_KEY = "create", "shared_by"


class Sharing:
    def __init__(self, database: Database) -> None:
        self._database, self._keys = database, Outbox(database)

    async def begin(self, url: str) -> None:
        """On PostgreSQL the address holds for as long as this process's lease, and so ends with a kill."""
        if self._database.is_shared:
            await self._keys.put_key(_PROCESS_KEY, cast("Postgres", self._database).process_id)
        await self._keys.put_key(SHARED_ADDRESS_KEY, url)

    async def end(self) -> None:
        if await self._keys.find_key(SHARED_ADDRESS_KEY):
            await self._keys.drop_key(SHARED_ADDRESS_KEY)

    async def address(self) -> str | None:
        """Where a tunnel leads to these games now."""
        find = select(server_keys.c.value).where(server_keys.c.name == SHARED_ADDRESS_KEY)
        if self._database.is_shared:
            sharer = server_keys.alias()
            named = select(sharer.c.value).where(sharer.c.name == _PROCESS_KEY).scalar_subquery()
            find = find.where(select(processes).where(processes.c.id == named, IS_ALIVE).exists())
        url: str | None = await self._database.read(lambda connection: connection.scalar(find))
        return url

    async def note_own_address(self, url: str) -> None:
        if await self.own_address() != url:
            await self._keys.put_key(OWN_ADDRESS_KEY, url)

    async def own_address(self) -> str | None:
        """Where the latest server is found without a tunnel. A command cannot see that server's flags."""
        return await self._keys.find_key(OWN_ADDRESS_KEY)

    async def made_password(self, make: Callable[[], str]) -> str:
        """For a host who has chosen none. It is made once."""
        return await self._keys.key(_PASSWORD_KEY, make)

    async def neighbours_password(self) -> str | None:
        """The made password, while another server shares these games."""
        is_shared = self._database.is_shared and await self.address()
        return await self._keys.find_key(_PASSWORD_KEY) if is_shared else None
