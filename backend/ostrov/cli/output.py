"""What every command's output has in common."""

from typing import NoReturn

import typer

from ostrov.terminal import printable

__all__ = ["fail", "printable", "warn"]


def warn(message: str) -> None:
    typer.echo(f"ostrov: {printable(message)}", err=True)


def fail(message: str) -> NoReturn:
    """End the command with one line on standard error."""
    warn(message)
    raise typer.Exit(1)
