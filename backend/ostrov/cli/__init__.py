"""The `ostrov` command: one module for each of its commands."""

import gc
import io
import sys


def main() -> None:
    # Imports make many objects and little garbage. At the usual 700, collecting takes an eighth of a start.
    gc.set_threshold(50_000)
    from ostrov.cli.app import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show every name.
    app(prog_name="ostrov")
