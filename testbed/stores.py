"""Short ways to put something in a store."""

from ostrov.store import Entry, Write
from ostrov.store.urls import connect


async def create(store, code="T", *, body="{}", at=2e9, **rows):
    await store.append(Write(code, [Entry(1, body, at=at)], creates=True, **rows))


async def append(store, seq, code="T", *, body="{}", sender=None, command_id=None, at=2e9, **rows):
    await store.append(Write(code, [Entry(seq, body, sender, command_id, at)], **rows))


async def seqs(store, code="T"):
    return [entry.seq for entry in await store.read(code, 1)]


async def run(url, work):
    """Run `work(connection)` in a transaction, with no store and no migration."""
    database = connect(url)
    try:
        return await database.write(work)
    finally:
        await database.close()
