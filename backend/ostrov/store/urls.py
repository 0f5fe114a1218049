"""From a URL to the database that it names."""

from ostrov.store.database import Database
from ostrov.store.errors import CannotOpen
from ostrov.store.sqlite import Sqlite


def is_postgres(url: str) -> bool:
    return url.startswith(("postgres://", "postgresql://", "postgresql+"))


def connect(url: str) -> Database:
    """Nothing is opened until it is first used."""
    if is_postgres(url):
        # Not at the top: a server on SQLite is spared the driver's 10 MB.
        from ostrov.store.postgres import Postgres

        return Postgres(url)
    if url.startswith("sqlite:///"):
        return Sqlite(url.removeprefix("sqlite:///"))
    raise CannotOpen("the database URL must start with sqlite:///, postgres:// or postgresql://")
