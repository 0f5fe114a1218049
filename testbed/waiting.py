"""Waiting for a condition, never for a number of seconds."""

import asyncio
import inspect
import time

PATIENCE = 60


def wait_until(condition, timeout=PATIENCE, what=None):
    """Return the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        _check(deadline, what or condition)
        time.sleep(0.03)
    return value


async def eventually(condition, seconds=PATIENCE, what=None):
    """The same inside an event loop. The condition may be a coroutine function."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := (await value if inspect.isawaitable(value) else value):
            return value
        _check(deadline, what or condition)
        await asyncio.sleep(0.03)


def _check(deadline, what):
    if time.monotonic() > deadline:
        raise TimeoutError(f"waited in vain for {what}")
