"""What a worker process does first. In `tables/workers.py` it would import asyncio, which takes 7 MB."""

import multiprocessing
import os
import signal
import threading


def settle_in(niceness: int) -> None:
    """Give way to people's moves, leave Ctrl-C to the server, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # numpy would start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
