"""The one way to wait for a page.

A page has settled when no command, request or lazy part is outstanding, it has heard all that any player in
this process has, and it is drawn. Debounces and short animations are run to their end, and not waited for.
The win is tapped through and a moment is ended at once, unless the page has run `shows.WATCH_SHOWS`.
"""

from pathlib import Path

from playwright.sync_api import Error

from testbed.waiting import PATIENCE

#: To run in each page, ahead of its own scripts.
WATCHER = Path(__file__).with_name("settling.js").read_text()

#: The furthest that anybody has seen of each table's journal.
latest = {}


def note_seq(code, seq):
    latest[code] = max(seq, latest.get(code, 0))


def settle(page, seq=0, *, shows=None, insist=False):
    """Returns the page's `seq`, if it is at a table. `shows` is a selector that must match by then.

    A test that gave the page a `Network` is about what happens while the line is slow or lost. There, the
    socket is waited for only with `insist`, and a request never.
    """
    wish = {"latest": latest, "seq": seq, "shows": shows, "insist": insist, "patience": PATIENCE * 1000}
    wish["size"] = page.viewport_size
    while True:
        try:
            reached = page.evaluate("(wish) => settle(wish)", wish)
        except Error as error:
            # It went to another document, which must settle in its turn.
            if "context was destroyed" not in error.message:
                raise
        else:
            if reached["seq"]:
                note_seq(reached["table"], reached["seq"])
            return reached["seq"]
