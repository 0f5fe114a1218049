"""How long the guided game takes a newcomer who follows it on a phone: `python -m benchmarks.guided`.

The page, the bots and their pauses are real, and timed. Reading and tapping are counted, and charged for.
"""

import tempfile
import time
from contextlib import closing

import typer
from playwright.sync_api import Browser, sync_playwright

from testbed.browser.learner import begin, follow
from testbed.browser.visitors import CHROMIUM_FLAGS, PHONE, Visitor
from testbed.server import Server
from testbed.tools import find

# Slow for an adult, as it is all new. A line that was read before is only recognised, while finding the tap.
WORDS_A_MINUTE = 150
SECONDS_A_TAP = 3


def main(games: int = 2) -> None:
    """So many games in each language."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)) as browser,
    ):
        for language in ("en", "ro") * games:
            print(f"{language}: {_one_game(browser, server, language)}", flush=True)


def _one_game(browser: Browser, server: Server, language: str) -> str:
    visitor, lines, started = Visitor(browser, server, PHONE, language=language), set(), time.monotonic()
    learner = begin(visitor)
    follow(learner, read=lines.add)
    waited, words = time.monotonic() - started, sum(len(line.split()) for line in lines)
    visitor.leave()
    minutes = (waited + SECONDS_A_TAP * learner.presses) / 60 + words / WORDS_A_MINUTE
    return f"{minutes:.1f} minutes: {waited:.0f} s of waiting, {learner.presses} taps and {words} words"


if __name__ == "__main__":
    typer.run(main)
