"""`ostrov serve --share`: a tunnel, and behind it a server that starts again whenever the address changes."""

import asyncio
import locale
import multiprocessing
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from multiprocessing.process import BaseProcess

import typer
from pydantic import SecretStr

from ostrov.cli.options import with_database, with_store
from ostrov.cli.output import fail, printable, warn
from ostrov.doctor import address as address_check
from ostrov.settings import Settings
from ostrov.store import SeatRow, Store
from ostrov.store.database import Database
from ostrov.tables.model.codes import new_code
from ostrov.tables.runtime.operating import LINK_IS_FINAL, link_to
from ostrov.tunnels.neighbours import Neighbour
from ostrov.tunnels.programs import PROGRAMS, RunningProgram
from ostrov.tunnels.tunnel import Address, NoTunnel, Tunnel
from ostrov.web import server
from ostrov.words import Words, language_of

_LOOPBACK = "127.0.0.1"
_LOOK_SECONDS = 0.5
# A new name takes a while to be known, and a new certificate to be issued.
_CHECKS, _CHECK_PAUSE_SECONDS = 30, 3
_LAST_ADDRESS_KEY = "last_address"
_MOST_TABLES_TOLD = 5


def serve_shared(settings: Settings, listener: socket.socket, announce: Callable[[Settings], None]) -> None:
    stops = [signal.SIGINT, signal.SIGTERM]
    # The terminal was closed. Under `nohup` that is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        stops.append(signal.SIGHUP)
    for stop in stops:
        signal.signal(stop, lambda *_: sys.exit(0))
    try:
        with _tunnel_to(settings, listener) as (tunnel, settings, listeners):
            typer.echo("Waiting for the tunnel's address…")
            while (address := tunnel.address()) is None:
                time.sleep(_LOOK_SECONDS)
            while True:
                with _serving(settings, address, listeners, announce) as process:
                    while tunnel.address() == address:
                        process.join(_LOOK_SECONDS)
                        if (process.exitcode or 0) < 0:
                            fail("the server's process was killed; no move is lost, so start it again")
                        if process.exitcode is not None:
                            raise typer.Exit(bool(process.exitcode))
                address = tunnel.address() or address
    except NoTunnel as why:
        fail(str(why))


@contextmanager
def _tunnel_to(
    settings: Settings, listener: socket.socket
) -> Iterator[tuple[Tunnel, Settings, list[socket.socket]]]:
    if settings.tunnels[0] not in PROGRAMS:
        yield Neighbour(settings.tunnels), settings, [listener]
        return
    # A port of its own, so that a tunnel which outlives a killed Ostrov does not publish the next one.
    with server.listen(_LOOPBACK, 0) as inlet:
        target = f"http://{_LOOPBACK}:{inlet.getsockname()[1]}"
        trusting = settings.model_copy(update={"trusted_proxies": (*settings.trusted_proxies, _LOOPBACK)})
        with closing(RunningProgram(settings.tunnels, target, warn)) as tunnel:
            yield tunnel, trusting, [listener, inlet]


@contextmanager
def _serving(
    settings: Settings, address: Address, listeners: list[socket.socket], announce: Callable[[Settings], None]
) -> Iterator[BaseProcess]:
    """The listeners stay open here, so a visitor waits through a restart and is not refused."""
    in_store = partial(with_store, settings.database_url)
    made = None
    if settings.create_password is None:
        made = in_store(lambda store: store.sharing.made_password(lambda: new_code().lower()))
        settings = settings.model_copy(update={"create_password": SecretStr(made)})
    settings = settings.model_copy(update={"public_url": address.url})
    process = multiprocessing.get_context("spawn").Process(target=server.run, args=(settings, *listeners))
    with ExitStack() as running:
        links = in_store(partial(_move_in, url=address.url))
        running.callback(in_store, lambda store: store.sharing.end())
        process.start()
        running.callback(process.join)
        running.callback(process.terminate)
        announce(settings)
        if not address.lasts:
            typer.echo("This address changes at each start. With Tailscale, it would last.")
        if made:
            typer.echo(f"A new table or a practice game takes this password, and joining does not: {made}")
        typer.echo(links, nl=bool(links))
        is_over = threading.Event()
        running.callback(is_over.set)
        check = partial(_check, settings, address.url, is_over)
        threading.Thread(target=with_database, args=(settings.database_url, check), daemon=True).start()
        yield process


async def _move_in(store: Store, url: str) -> str:
    """A browser keeps its seats for one address. At a new one, this returns a message for each member."""
    if await store.outbox.find_key(_LAST_ADDRESS_KEY) == url:
        return ""
    peopled = [(row, people) for row in await store.tables() if (people := await _people(store, row.code))]
    # Games against bots must not crowd out the group's table.
    peopled.sort(key=lambda table: len(table[1]) == 1)
    say, lines = Words(language_of((locale.getlocale()[0] or "")[:2].lower())), []
    for row, people in peopled[:_MOST_TABLES_TOLD]:
        lines += ["", printable(f"{row.name or 'Table'} ({row.code})")]
        for seat in people:
            link = await link_to(store, url, row.code, seat)
            lines.append(printable(f"{say('links.message', name=seat.name)} {link}"))
    if len(peopled) > _MOST_TABLES_TOLD:
        lines += ["", "For the other tables, run `ostrov tables links CODE`."]
    await store.outbox.put_key(_LAST_ADDRESS_KEY, url)
    advice = f"The address is new, so send each line to that person alone. A link {LINK_IS_FINAL}"
    return "\n".join(["", advice, *lines, ""]) if lines else ""


async def _people(store: Store, code: str) -> list[SeatRow]:
    return [seat for seat in await store.seats(code) if not seat.is_bot]


async def _check(settings: Settings, url: str, is_over: threading.Event, database: Database) -> None:
    for _ in range(_CHECKS):
        await asyncio.sleep(_CHECK_PAUSE_SECONDS)
        findings, _ahead = await address_check.check(settings, url, database)
        if is_over.is_set():
            return
        if findings[0].level == "ok":
            break
    for finding in findings:
        if finding.level == "ok":
            typer.echo(f"Checked: {finding.text}")
        else:
            warn(f"{finding.text} Try it on a phone, off the Wi-Fi. `ostrov doctor` checks it again.")
