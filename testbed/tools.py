"""Finds the programs that some tests need, and says how to install one that is missing."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

LEFT_OUT = "needs "


@dataclass(frozen=True)
class Tool:
    programs: tuple[str, ...]
    install: str
    #: Folders that installers use and do not put on PATH, as patterns under the root.
    folders: tuple[str, ...] = ()


_CHROMIUM = Tool(
    ("chromium", "chromium-browser", "google-chrome", "Chromium", "Google Chrome"),
    "sudo apt install chromium, or brew install --cask google-chrome",
    ("Applications/*.app/Contents/MacOS",),
)
TOOLS = {
    "chromium": _CHROMIUM,
    # The shell is the same engine without a window's parts, which cost each visitor a fifth more.
    "headless chromium": Tool(
        ("chromium-headless-shell", *_CHROMIUM.programs),
        "sudo apt install chromium-headless-shell, or brew install --cask google-chrome",
        _CHROMIUM.folders,
    ),
    "webkit": Tool(("WebKitWebDriver",), "sudo apt install webkit2gtk-driver"),
    "firefox": Tool(
        ("firefox-esr", "firefox"),
        "sudo apt install firefox-esr, or brew install --cask firefox",
        _CHROMIUM.folders,
    ),
    "geckodriver": Tool(
        ("geckodriver",), "micromamba install -c conda-forge geckodriver, or brew install geckodriver"
    ),
    "xvfb": Tool(("Xvfb",), "sudo apt install xvfb"),
    "postgresql": Tool(
        ("initdb",),
        "sudo apt install postgresql, or brew install postgresql",
        ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"),
    ),
    "pgbouncer": Tool(("pgbouncer",), "sudo apt install pgbouncer, or brew install pgbouncer", ("usr/sbin",)),
    "nginx": Tool(("nginx",), "sudo apt install nginx, or brew install nginx", ("usr/sbin",)),
    "compiler": Tool(("cc",), "sudo apt install gcc python3-dev, or xcode-select --install"),
    "openssl": Tool(("openssl",), "sudo apt install openssl"),
}


def find(name):
    tool = TOOLS[name]
    folders = [str(folder) for pattern in tool.folders for folder in sorted(Path("/").glob(pattern))[::-1]]
    path = os.pathsep.join([os.environ.get("PATH", ""), *folders])
    return next(filter(None, (shutil.which(program, path=path) for program in tool.programs)), None)


def require(name):
    """The tool's path. Without the tool the test is left out, and under CI it fails."""
    if path := find(name):
        return path
    reason = f"{LEFT_OUT}{name}: {TOOLS[name].install}"
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
