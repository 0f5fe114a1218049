"""Runs the app under uvicorn, in this process or in several."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import cast

import uvicorn
from starlette.types import ASGIApp
from uvicorn.server import HANDLED_SIGNALS
from uvicorn.supervisors.multiprocess import Multiprocess

from ostrov import logs
from ostrov.settings import Settings
from ostrov.web.edge.connections import ConnectionFactory, watching_requests
from ostrov.web.garbage import tune_collector

_IS_WINDOWS = sys.platform == "win32"
# The loop that Windows gets by default closes the listening socket for good when one accept fails, and hands
# `Connection` data while its reading is paused. The other loop can watch 512 sockets.
_WINDOWS_LOOP, _WINDOWS_CONNECTIONS = "asyncio:SelectorEventLoop", 480
_DRAIN_SECONDS = 2
_EXIT_SECONDS = 3.5
_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """Take the port. Visitors then wait in its queue until the app is ready."""
    family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # A restart need not wait for the old connections to time out.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def run(settings: Settings, *listeners: socket.socket) -> None:
    """Serve until a signal says to stop."""
    logs.configure(settings)
    _allow_many_sockets()
    config = uvicorn.Config(
        partial(_load_app, settings),
        factory=True,
        lifespan="on",
        workers=settings.workers,
        backlog=_BACKLOG,
        loop=_WINDOWS_LOOP if _IS_WINDOWS else "auto",
        http=cast(
            type[asyncio.Protocol], ConnectionFactory(settings, _WINDOWS_CONNECTIONS if _IS_WINDOWS else None)
        ),
        ws="websockets-sansio",
        ws_max_size=settings.max_frame_bytes,
        ws_ping_interval=settings.ping_seconds,
        ws_ping_timeout=max(settings.ping_seconds, 20),
        ws_per_message_deflate=False,  # It doubles the cost of a move, for updates that are small anyway.
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
        timeout_worker_healthcheck=30,
        callback_notify=_stop_if_orphaned,
        timeout_notify=0,
    )
    if settings.workers == 1:
        # uvicorn raises the signal again once it has drained, and a clean stop should end with status 0.
        for stop in HANDLED_SIGNALS:
            signal.signal(stop, lambda *_: sys.exit(0))
        # The terminal was closed. A clean stop leaves an SQLite database whole in its one file.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        uvicorn.Server(config).run(list(listeners))
        return
    with TemporaryDirectory(prefix="ostrov-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor = Multiprocess(config, list(listeners))
        supervisor.run()
    if any(worker.exitcode == uvicorn.config.STARTUP_FAILURE for worker in supervisor.processes):
        sys.exit(1)


def _load_app(settings: Settings) -> ASGIApp:
    """Runs in each process that serves, after uvicorn has taken the signals."""
    from ostrov.web.app import create_app

    logs.configure(settings)
    _bound_the_drain()
    app = create_app(settings)
    tune_collector()
    return watching_requests(app)


def _bound_the_drain() -> None:
    """Whatever hangs, a stop ends in time. Every acknowledged move is on the disk already."""
    drain = signal.getsignal(signal.SIGTERM)  # uvicorn has one handler for all of them.

    def drain_then_exit(number: int, frame: object) -> None:
        deadline = threading.Timer(_EXIT_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        if callable(drain):
            # Told of a Ctrl-C after another signal, uvicorn would skip the app's shutdown.
            drain(signal.SIGTERM, None)

    for stop in HANDLED_SIGNALS:
        signal.signal(stop, drain_then_exit)


async def _stop_if_orphaned() -> None:
    """A worker that outlived a killed parent would keep the port from the next server."""
    parent = multiprocessing.parent_process()
    if parent is not None and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is only 250 tables."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS names no ceiling, and may yet refuse more than its OPEN_MAX.
        for wanted in (65536 if ceiling == resource.RLIM_INFINITY else ceiling, 10240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
                return
