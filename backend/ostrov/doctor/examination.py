"""Runs the checks in order. One that needs what an earlier one found broken is left out."""

from collections.abc import AsyncIterator

from ostrov.doctor import address, clock, configuration, database, files
from ostrov.doctor.findings import Finding, problem
from ostrov.settings import Settings
from ostrov.store import CannotOpen
from ostrov.store.urls import connect


async def examine(settings: Settings, url: str) -> AsyncIterator[Finding]:
    """`url` is where friends would open the site."""
    for finding in configuration.check(settings):
        yield finding
    try:
        opened = connect(settings.database_url)
    except CannotOpen as error:
        yield problem("database", f"The URL is refused: {error}.", "Correct OSTROV_DATABASE_URL.")
        return
    try:
        findings, contents = await database.check(opened)
        for finding in (*findings, *files.check(settings, has_tables=bool(contents and contents.tables))):
            yield finding
        findings, server_ahead = await address.check(settings, url, opened if contents else None)
        for finding in (*findings, *clock.check(contents, server_ahead)):
            yield finding
    finally:
        await opened.close()
