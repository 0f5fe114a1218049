"""A tunnel program on this computer: started, read, and started again when it ends."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ostrov.tunnels.tunnel import Address, NoTunnel

_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 1, 30
_STOP_SECONDS = 3
# Tailscale's app for macOS does not put its command on the path.
_MAC_APP = "/Applications/Tailscale.app/Contents/MacOS"
_HOW_TO_GET_CLOUDFLARED = {
    "win32": "run `winget install --id Cloudflare.cloudflared` and open a new terminal",
    "darwin": "run `brew install cloudflared`",
}
_CLOUDFLARED_PACKAGES = "install its package from https://pkg.cloudflare.com"


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    #: The address to lead to follows them.
    arguments: tuple[str, ...]
    #: The line that gives its address.
    announcement: re.Pattern[str]
    #: The lines that the host should read while it starts.
    worth_telling: re.Pattern[str]
    lasts: bool

    def find(self) -> str | None:
        return shutil.which(self.name, path=os.pathsep.join((*os.get_exec_path(), _MAC_APP)))


PROGRAMS = {
    # Without --bg, the funnel goes with the process. The first time, it prints a link and waits for consent.
    "tailscale": Program(
        "tailscale",
        ("funnel",),
        re.compile(r"^(https://[^\s/]+)/$"),
        re.compile(r"^(?!Available on the internet)\s*\S"),
        lasts=True,
    ),
    # The host's own configuration could publish other services, and an update would be a download.
    "cloudflared": Program(
        "cloudflared",
        ("tunnel", "--no-autoupdate", "--config", os.devnull, "--grace-period", "1s", "--url"),
        re.compile(r"\|\s+(https://[^\s/]+)\s+\|$"),
        re.compile(r"^(?!\S+ (INF|WRN|ERR Configuration file) )\s*\S"),
        lasts=False,
    ),
}


class RunningProgram:
    """The first of the programs that gives an address. `tell` is called on another thread."""

    def __init__(self, names: Sequence[str], target: str, tell: Callable[[str], None]) -> None:
        self._installed = [(PROGRAMS[name], path) for name in names if (path := PROGRAMS[name].find())]
        if not self._installed:
            raise NoTunnel(_how_to_get(names))
        self._target, self._tell = target, tell
        self._address: Address | None = None
        self._process: subprocess.Popen[str] | None = None
        self._starting = threading.Lock()
        self._closed = threading.Event()
        self._keeper = threading.Thread(target=self._keep_running, daemon=True)
        self._keeper.start()

    def address(self) -> Address | None:
        if not self._keeper.is_alive():
            names = " and ".join(program.name for program, _ in self._installed)
            raise NoTunnel(f"{names} ended without an address; the lines above say why")
        return self._address

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        if self._process is not None:
            self._process.terminate()
            self._keeper.join(_STOP_SECONDS)
            self._process.kill()

    def _keep_running(self) -> None:
        chosen = next((each for each in self._installed if self._run(*each)), None)
        has_worked, pause = True, 0
        while chosen and not self._closed.wait(_FIRST_PAUSE_SECONDS + pause):
            if has_worked:
                self._tell(f"{chosen[0].name} has stopped, and is being started again.")
            has_worked = self._run(*chosen)
            pause = 0 if has_worked else min(2 * pause + 1, _LONGEST_PAUSE_SECONDS)

    def _run(self, program: Program, path: str) -> bool:
        """Until it ends. Returns whether it gave an address."""
        with self._starting:
            if self._closed.is_set():
                return False
            try:
                process = self._process = subprocess.Popen(
                    [path, *program.arguments, self._target],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    encoding="utf-8",
                    errors="replace",
                )
            except OSError as error:
                self._tell(f"{program.name}: {error.strerror}")
                return False
        is_up = False
        with process:
            # What it prints later is read and dropped, as its errors quote links that open tables.
            for line in map(str.rstrip, process.stdout or ()):
                if not is_up and (found := program.announcement.search(line)):
                    self._address, is_up = Address(found[1], program.lasts), True
                elif not is_up and program.worth_telling.search(line):
                    self._tell(f"{program.name}: {line.strip()}")
        return is_up


def _how_to_get(names: Sequence[str]) -> str:
    ways = {
        "tailscale": "For an address that lasts, install Tailscale and sign in: "
        "https://tailscale.com/download.",
        "cloudflared": "For one that needs no account and changes at each start, get cloudflared: "
        f"{_HOW_TO_GET_CLOUDFLARED.get(sys.platform, _CLOUDFLARED_PACKAGES)}.",
    }
    return " ".join(
        ("--share needs a tunnel program, and none is installed.", *(ways[name] for name in names))
    )
