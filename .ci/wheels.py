"""Asks pip whether each pinned library has a wheel for each Python and system in docs/hosting.md.

Without one, installing Ostrov there would need a compiler. It needs the package index, so it is no test.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement
from packaging.tags import mac_platforms
from packaging.utils import canonicalize_name

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# It is plain Python, and has only ever been published as source.
NEEDS_NO_COMPILER = {"http-ece"}


def _linux(machine: str) -> list[str]:
    """Up to Debian 12's C library."""
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{minor}_{machine}" for minor in range(17, 37))]


SYSTEMS = {
    ("linux", "x86_64"): _linux("x86_64"),
    ("linux", "aarch64"): _linux("aarch64"),
    ("darwin", "arm64"): list(mac_platforms((14, 0), "arm64")),
    ("darwin", "x86_64"): list(mac_platforms((14, 0), "x86_64")),
    ("win32", "AMD64"): ["win_amd64"],
}


def needed_pins(markers: dict[str, str]) -> list[str]:
    """pip would judge the markers by this computer, so they are judged here."""

    def applying(lines: list[str], extra: str = "") -> list[Requirement]:
        wanted = [Requirement(line) for line in lines if line and not line.startswith("#")]
        return [
            each for each in wanted if not each.marker or each.marker.evaluate(markers | {"extra": extra})
        ]

    names: set[tuple[str, str]] = set()
    unread = [("ostrov", "")]
    while unread:
        name, extra = unread.pop()
        with suppress(PackageNotFoundError):  # Only another system has it.
            for each in applying(requires(name) or [], extra):
                new = {(str(canonicalize_name(each.name)), extra) for extra in ("", *each.extras)} - names
                names |= new
                unread += new
    pins = applying((Path(__file__).parents[1] / "constraints.txt").read_text().splitlines())
    return [
        f"{pin.name}{pin.specifier}"
        for pin in pins
        if (pin.name, "") in names and pin.name not in NEEDS_NO_COMPILER
    ]


def check(python: str, system: tuple[str, str]) -> bool:
    platform, machine = system
    markers = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": platform,
        "os_name": "nt" if platform == "win32" else "posix",
        "platform_system": {"win32": "Windows"}.get(platform, platform.title()),
        "platform_machine": machine,
    }
    with tempfile.TemporaryDirectory() as target:
        command = [sys.executable, "-m", "pip", "install", "--dry-run", "--only-binary=:all:", "--no-deps"]
        command += ["--quiet", "--ignore-installed", "--target", target, "--python-version", python]
        command += ["--ignore-requires-python"]  # Older pips judge that by their own Python.
        command += [f"--platform={tag}" for tag in SYSTEMS[system]]
        pip = subprocess.run([*command, *needed_pins(markers)], capture_output=True, text=True)
    errors = [line for line in pip.stderr.splitlines() if line.startswith("ERROR")]
    print(f"Python {python} on {platform} {machine}:", errors[-1] if pip.returncode else "ok", flush=True)
    return pip.returncode == 0


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        sys.exit(not all([*pool.map(lambda case: check(*case), product(PYTHONS, SYSTEMS))]))
