"""`ostrov backup`."""

import os
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from typing import IO, Annotated

import typer

from ostrov.cli.options import DatabaseUrl, existing_database, with_database
from ostrov.cli.output import fail, printable, warn

_ROWS_NAMED = 10


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for standard output.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Save every table to a file. Games can go on meanwhile."""
    from ostrov.store.backup import dump

    url = existing_database(database_url)

    def save(to: IO[bytes]) -> Counter[str]:
        saved = with_database(url, lambda database: database.snapshot(partial(dump, file=to)))
        for code, rows in saved.damaged.items():
            more = f" and {len(rows) - _ROWS_NAMED} more" if len(rows) > _ROWS_NAMED else ""
            warn(f"table {code} is damaged, and not saved whole: {', '.join(rows[:_ROWS_NAMED])}{more}")
        return saved.rows

    if str(file) == "-":
        if sys.stdout.isatty():
            fail("a backup is not text; send it to a file")
        typer.echo(f"Saved {describe(save(sys.stdout.buffer))}.", err=True)
        return
    if file.exists():
        fail(f"{file} exists already; choose another name")
    try:
        # It takes its name only when it is whole, and only this user may read it.
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".ostrov-") as folder:
            unfinished = Path(folder, "backup")
            unfinished.touch(mode=0o600)
            with unfinished.open("wb") as output:
                counts = save(output)
                output.flush()
                os.fsync(output.fileno())
            unfinished.replace(file)
    except OSError as error:
        fail(f"cannot write {file}: {error.strerror}")
    typer.echo(f"Saved {describe(counts)} to {printable(str(file))}.")


def describe(counts: Counter[str]) -> str:
    tables, games = counts["tables"], counts["games"]
    return f"{tables} table{'s' * (tables != 1)} with {games} game{'s' * (games != 1)}"
