"""`ostrov` with one part broken on purpose: `python -m testbed.faults.sabotage PART serve`."""

import asyncio
import secrets
import sys
from dataclasses import replace

import ostrov.bots
from ostrov.cli import main
from ostrov.engine.secrecy import Views
from ostrov.push.delivery import Courier
from ostrov.store import Store

_append = Store.append


def commit_order():
    """Tell first and store a moment later, as a write-behind cache would."""
    behind = asyncio.Lock()
    tasks = set()

    async def store_at(due, store, write):
        async with behind:
            await asyncio.sleep(due - asyncio.get_running_loop().time())
            await _append(store, write)

    async def append(store, write):
        due = asyncio.get_running_loop().time() + (1 if write.only_entries else 0)
        tasks.add(task := asyncio.create_task(store_at(due, store, write)))
        if not write.only_entries:
            await task

    Store.append = append


def resend_check():
    """Take every command for a new one."""

    async def append(store, write):
        entries = [replace(entry, command_id=secrets.token_hex(8)) for entry in write.entries]
        await _append(store, replace(write, entries=entries))

    Store.append = append


def notifications():
    """Post each notification twice."""
    deliver = Courier.deliver

    async def deliver_twice(*args):
        return (await asyncio.gather(deliver(*args), deliver(*args)))[0]

    Courier.deliver = deliver_twice


def bots():
    """Every bot throws."""

    def decide(*_):
        raise RuntimeError("a bot's bug")

    ostrov.bots.decide = decide


def cached_leak():
    """Show every hand in the public view, from a cache that is keyed on public things alone."""
    honest, cache = Views.public_parts, {}

    def public_parts(views):
        seen = honest(views)
        hands = (player.hand.copy() for player in views._game.players)
        players = tuple(replace(each, stock=hand) for each, hand in zip(seen["players"], hands, strict=True))
        return cache.setdefault(repr(seen), seen | {"players": players})

    Views.public_parts = public_parts


def command(part):
    return (sys.executable, "-m", __spec__.name, part.__name__)


if __name__ == "__main__":
    globals()[sys.argv.pop(1)]()
    main()
