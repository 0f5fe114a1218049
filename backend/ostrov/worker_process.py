"""What a worker process does first. In `tables/workers.py` it would import asyncio, which takes 7 MB."""

import gc
import multiprocessing
import os
import signal
import threading


def settle_in(niceness: int) -> None:
    """Give way to people's moves, leave Ctrl-C to the server, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # A collection would write to the pages that it shares with the other workers.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
