"""A table with its guests."""

from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from random import Random

from testbed.faults.guest import Guest
from testbed.waiting import eventually


@dataclass
class Party:
    code: str
    #: In the order of their seats, then a spectator.
    guests: list

    @property
    def host(self):
        return self.guests[0]

    @property
    def has_ended(self):
        return all(
            guest.is_idle and guest.view["status"] == "finished" and guest.seq == self.host.seq
            for guest in self.guests
        )


@asynccontextmanager
async def gather(servers, code, tokens, seed=0, **habits):
    """Seat the guests, with a spectator. They begin on different servers, and then take any that answers."""
    urls = [server.socket_url(code) for server in servers]
    async with AsyncExitStack() as stack:
        guests = [
            await stack.enter_async_context(
                Guest([urls[n % len(urls)]], token, Random(f"{seed} {n}"), **habits)
            )
            for n, token in enumerate([*tokens, None])
        ]
        await eventually(lambda: all(guest.socket for guest in guests), what="the guests to connect")
        for guest in guests:
            guest.urls = urls
        yield Party(code, guests)
