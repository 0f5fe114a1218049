"""The list of commands. Each imports what is slow to load only when it runs."""

from typing import Annotated

import typer

from ostrov import __version__
from ostrov.cli import backup, doctor, replay, restore, serve, simulate, tables

# A traceback's local variables could hold a password or a game's seed.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(backup.backup)
app.command()(restore.restore)
app.command()(doctor.doctor)
app.add_typer(tables.app, name="tables")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"ostrov {__version__}")
        raise typer.Exit


@app.callback()
def ostrov(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Ostrov: an island trading game for the browser, played by fifteen house rules."""
