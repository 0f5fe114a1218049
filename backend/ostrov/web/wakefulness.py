"""Keeps the computer from falling asleep under a game. Where its system offers no way, nothing happens."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LOOK_SECONDS = 30


@contextmanager
def kept_awake(is_played_on: Callable[[], bool]) -> Iterator[None]:
    """It has a thread of its own, as asking the system can block."""
    stop = threading.Event()

    def watch() -> None:
        while not stop.wait(_LOOK_SECONDS):
            if is_played_on():
                from wakepy import keep  # A server that nobody plays on never needs it.

                with keep.running(on_fail="pass"):
                    while is_played_on() and not stop.wait(_LOOK_SECONDS):
                        pass

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join(1)
