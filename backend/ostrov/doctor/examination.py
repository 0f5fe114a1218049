"""Runs the checks in order. One that needs what an earlier one found broken is left out."""

from collections.abc import AsyncIterator
from contextlib import suppress

from ostrov.doctor import address, clock, configuration, database, engine, files
from ostrov.doctor.findings import Finding, problem
from ostrov.settings import Settings
from ostrov.store import CannotOpen, StoreError
from ostrov.store.sharing import Sharing
from ostrov.store.urls import connect


async def examine(settings: Settings, url: str) -> AsyncIterator[Finding]:
    """`url` is where friends would open the site, unless the server has left another address."""
    for finding in configuration.check(settings):
        yield finding
    yield engine.check()
    try:
        opened = connect(settings.database_url)
    except CannotOpen as error:
        yield problem("database", f"The URL is refused: {error}.", "Correct OSTROV_DATABASE_URL.")
        return
    try:
        findings, contents = await database.check(opened)
        for finding in (*findings, *files.check(settings, has_tables=bool(contents and contents.tables))):
            yield finding
        if contents and settings.public_url is None:
            with suppress(StoreError):  # An old schema has no keys.
                sharing = Sharing(opened)
                started_with = None if "port" in settings.model_fields_set else await sharing.own_address()
                url = await sharing.address() or started_with or url
        findings, server_ahead = await address.check(settings, url, opened if contents else None)
        for finding in (*findings, *clock.check(contents, server_ahead)):
            yield finding
    finally:
        await opened.close()
