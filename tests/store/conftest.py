import pytest

from testbed.stores import create


@pytest.fixture
async def store(open_store, database_url):
    """A store of each kind, with one table named T."""
    store = await open_store(database_url)
    await create(store)
    return store
