"""What the commands that touch the database share."""

from collections.abc import Awaitable, Callable, Container, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ostrov.cli.output import fail

if TYPE_CHECKING:
    from pydantic import ValidationError

    from ostrov.settings import Settings
    from ostrov.store import Store
    from ostrov.store.database import Database

T = TypeVar("T")

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="sqlite:///path or postgresql://user:password@host/name.",
        show_default="SQLite in your data folder",
    ),
]


def load_settings(**flags: Any) -> "Settings":
    """The flags that were given, over the `OSTROV_*` variables, over the defaults."""
    from pydantic import ValidationError

    from ostrov.settings import Settings

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fail(next(describe_wrong_settings(error, given)))


def describe_wrong_settings(error: "ValidationError", flags: Container[str]) -> Iterator[str]:
    for problem in error.errors():
        name = str(problem["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in flags else f"OSTROV_{name.upper()}"
        yield f"{source} is wrong: {problem['msg'].removeprefix('Value error, ')}"


def existing_database(flag: str | None) -> str:
    """The database's URL. A mistyped path is refused here, as opening it would make an empty file."""
    url = load_settings(database_url=flag).database_url
    path = url.removeprefix("sqlite:///")
    if path != url and not Path(path).expanduser().is_file():
        fail(f"there is no database at {path}")
    return url


def with_database(url: str, work: Callable[["Database"], Awaitable[T]]) -> T:
    """Work on the database as it is, without migrating it. Any failure becomes one line."""
    from ostrov.store import StoreError, loop
    from ostrov.store.urls import connect

    async def connect_and_work() -> T:
        database = connect(url)
        try:
            return await work(database)
        except StoreError as error:
            raise StoreError(f"{error} ({database.label})") from None
        finally:
            await database.close()

    try:
        return loop.run(connect_and_work())
    except StoreError as error:
        fail(str(error))


def with_store(url: str, work: Callable[["Store"], Awaitable[T]]) -> T:
    """Open the database, migrate it after a backup, do the work, and turn any failure into one line."""
    from ostrov import logs
    from ostrov.backups.upgrading import open_store
    from ostrov.store import StoreError, Unavailable, loop

    settings = load_settings(database_url=url)

    async def open_and_work() -> T:
        store = await open_store(settings, serving=False)
        try:
            return await work(store)
        except Unavailable as error:
            raise StoreError(f"the database failed: {error}; `ostrov doctor` says what to do") from None
        finally:
            await store.close()

    try:
        with logs.shown(settings):
            return loop.run(open_and_work())
    except StoreError as error:
        fail(str(error))
