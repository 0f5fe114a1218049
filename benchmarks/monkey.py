"""The monkey's long run: `python -m benchmarks.monkey`. It exits with 1 if a page erred or was stuck."""

import tempfile
import traceback
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import typer
from playwright.sync_api import sync_playwright

from testbed.browser import monkey
from testbed.browser.tables import Table
from testbed.browser.visitors import CHROMIUM_FLAGS, Visitor
from testbed.server import Server
from testbed.tools import require


def main(steps: int = 3000, seed: int = 2, pictures: Path | None = None) -> None:
    """With --pictures, a failed run leaves each browser's screenshot in that folder."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Server(folder, settings={"bot_pace": 0.05, "away_seconds": 1}))
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=require("chromium"), args=CHROMIUM_FLAGS)
        visitors, faults = [], []

        def arrive(device, **options):
            visitors.append(Visitor(browser, server, device, **options))
            return visitors[-1]

        def new_table(names, **options):
            return stack.enter_context(closing(Table(server, names, **options)))

        try:
            print(dict(monkey.run(arrive, new_table, Random(seed), steps)))
        except Exception:
            faults.append(traceback.format_exc())
            for number, each in enumerate(visitors if pictures else ()):
                each.page.screenshot(path=pictures / f"monkey-{seed}-{number}.png")
        faults += [fault for each in visitors for fault in each.leave()]
        faults += [line for line in server.log().splitlines() if '"level": "error"' in line]
    print(f"{len(faults)} faults", *faults, sep="\n")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)
