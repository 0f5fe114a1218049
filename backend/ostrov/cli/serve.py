"""`ostrov serve`."""

import errno
import socket
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from ostrov import resources
from ostrov.cli.options import DatabaseUrl, load_settings, with_store
from ostrov.cli.output import fail, warn
from ostrov.cli.qr_code import print_qr_code
from ostrov.loopback import is_loopback

if TYPE_CHECKING:
    from ostrov.settings import Settings
    from ostrov.store import Store

_EVERY_ADDRESS = ("0.0.0.0", "::")


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="The port; 0 takes a free one.", show_default="8000")
    ] = None,
    database_url: DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(help="How many processes; more than one needs PostgreSQL.", show_default="1")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network join, by a QR code.")
    ] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends anywhere join, through Tailscale or cloudflared.")
    ] = False,
) -> None:
    """Migrate the database, then serve the game. Every option is also an OSTROV_* variable."""
    from ostrov.doctor.configuration import misspelt_variables
    from ostrov.store import CannotOpen
    from ostrov.store.urls import connect, is_postgres
    from ostrov.web import server

    settings = load_settings(
        host=host, port=port, database_url=database_url, workers=workers, lan=lan or None, share=share or None
    )
    for finding in misspelt_variables():
        warn(f"{finding.text} {finding.advice}")
    if settings.workers > 1 and not is_postgres(settings.database_url):
        fail("several workers need PostgreSQL: SQLite cannot tell one process of another's moves")
    if settings.share and settings.public_url is not None:
        fail("--share finds the public address itself; unset OSTROV_PUBLIC_URL")
    if settings.lan:
        settings = _open_to_lan(settings)
    try:
        listener = server.listen(settings.host, settings.port)
    except (OSError, UnicodeError) as error:
        fail(_explain(error, settings))
    settings = settings.model_copy(update={"port": listener.getsockname()[1]})
    if settings.lan and settings.public_url is None:
        address = _lan_address() if settings.host in _EVERY_ADDRESS else settings.host
        settings = settings.model_copy(update={"public_url": _http_url(address, settings.port)})
    try:
        database = connect(settings.database_url)
        reservation = database.reserve_for_server()
    except CannotOpen as error:
        fail(str(error))
    with reservation:
        with_store(settings.database_url, partial(_leave_address, settings=settings))
        if settings.share:
            from ostrov.cli.share import serve_shared

            serve_shared(settings, listener, partial(_announce, database=database.label))
        else:
            _announce(settings, database.label)
            server.run(settings, listener)


async def _leave_address(store: "Store", settings: "Settings") -> None:
    from ostrov.store import StoreError
    from ostrov.store.urls import is_postgres

    # A server that was killed leaves its shared address behind. On PostgreSQL it ends with its lease.
    if not is_postgres(settings.database_url):
        await store.sharing.end()
    with suppress(StoreError):  # On a full disk, the games can still be looked at.
        await store.sharing.note_own_address(site_of(settings))


def site_of(settings: "Settings") -> str:
    return settings.public_url or _http_url(settings.host, settings.port)


def _http_url(host: str, port: int) -> str:
    host = "127.0.0.1" if host in _EVERY_ADDRESS else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _open_to_lan(settings: "Settings") -> "Settings":
    if "host" not in settings.model_fields_set:
        return settings.model_copy(update={"host": "0.0.0.0"})
    if settings.public_url is None and is_loopback(settings.host):
        fail(f"phones cannot reach {settings.host}; with --lan, leave the host out or name this computer's")
    return settings


def _lan_address() -> str:
    """This computer's address on the network that it would reach the internet through."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a UDP socket only picks a route. Nothing is sent, and the address is nobody's.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        fail("this computer's network address was not found; connect it, or name the address with --host")


def _explain(error: Exception, settings: "Settings") -> str:
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return f"port {settings.port} is in use; stop what uses it, or choose another with --port"
    return f"cannot listen on {settings.host}, port {settings.port}: {getattr(error, 'strerror', error)}"


def _announce(settings: "Settings", database: str) -> None:
    from ostrov.backups.folder import BackupFolder

    typer.echo(f"Ostrov is at {_http_url(settings.host, settings.port)}{settings.prefix}/")
    typer.echo(f"Games are kept in {database}")
    folder = BackupFolder.of(settings)
    typer.echo(f"Backups are kept in {folder.path}" if folder.kept else "No backups are made.")
    if not (resources.CLIENT / "index.html").is_file():
        typer.echo("The client is not built, so only the API is served. `make run` builds it.")
    if settings.public_url is not None:
        typer.echo(f"Friends open {settings.public_url}/")
    elif is_loopback(settings.host):
        typer.echo("Only this computer can open it. Add --lan for this Wi-Fi, or --share for other towns.")
    if settings.owner_password is not None:
        typer.echo(f"The owner's page is at {site_of(settings)}/owner")
    if settings.lan or settings.share:
        print_qr_code(f"{settings.public_url}/")
