"""The memory of a server and of every process below it, on Linux."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil


class Memory(NamedTuple):
    """In bytes. `own` is the server's RSS, and the other two are sums over all of the `processes`.

    A page that they share counts once in `pss`, and once for each of them in `rss`.
    """

    processes: int
    own: int
    pss: int
    rss: int


async def peak_memory(pid: int, until: asyncio.Future[Any]) -> Memory:
    samples: list[Memory] = []
    while not (samples and until.done()):
        samples.append(await asyncio.to_thread(_memory_now, pid))
        await asyncio.wait([until], timeout=0.1)
    return Memory(*map(max, zip(*samples, strict=True)))


def _memory_now(server: int) -> Memory:
    family, sizes = [server], []
    for pid in family:
        with suppress(OSError, psutil.NoSuchProcess):  # It has just ended.
            sizes.append(psutil.Process(pid).memory_full_info())
            # To list them, psutil would read every process of the machine.
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                with suppress(OSError):
                    family += map(int, children.read_text().split())
    return Memory(len(sizes), sizes[0].rss, sum(each.pss for each in sizes), sum(each.rss for each in sizes))
