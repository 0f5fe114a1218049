"""Hatch's build hook: puts the built client into the wheel and the sdist, and compiles the wheel's hot code.

OSTROV_COMPILE is `yes` to insist on compiling, or `no` to leave it out. Otherwise a host that cannot compile
gets the same source, interpreted.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_IN_WHEEL = "ostrov/bundled"

# What mypyc compiles, under backend/ostrov/.
COMPILED = [
    "engine/**/*.py",
    *(f"bots/{name}/*.py" for name in ("knowledge", "modules", "evaluation", "search")),
    *(f"tables/viewers/{name}.py" for name in ("audience", "patches", "views")),
]
# Pydantic reads these files' annotations, which compiling erases. Or they are too seldom run to repay it.
INTERPRETED = [
    "engine/**/messages.py",
    "engine/modules/__init__.py",
    *(f"engine/{name}.py" for name in ("__init__", "board", "cards", "events", "moves", "options", "parts")),
    *(f"engine/{name}.py" for name in ("chance", "draws", "errors", "reasons", "templates", "views")),
    *(f"engine/{name}.py" for name in ("layout", "swapping", "rules/__init__")),
    *(f"bots/knowledge/{name}.py" for name in ("choice", "memory")),
    *(f"bots/{name}/__init__.py" for name in ("knowledge", "evaluation", "search")),
    *(f"bots/{name}.py" for name in ("evaluation/network", "search/style")),
]

# Other libraries are `Any` to mypyc, so the result does not depend on which are installed.
# Fused multiply-adds would round otherwise than the interpreter, and a bot would then play another game.
# Functions that are hidden from other libraries can be inlined.
_SETUP = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup

level, *files = sys.argv[1:]
options = ["--follow-imports=silent", "--ignore-missing-imports", "--no-site-packages"]
modules = mypycify([*options, *files], opt_level=level, debug_level="0", group_name="ostrov")
for module in modules:
    module.extra_compile_args += [] if os.name == "nt" else ["-ffp-contract=off", "-fvisibility=hidden"]
setup(name="ostrov", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--build-lib=built"])
"""


def compiled_sources(package: Path) -> list[Path]:
    wanted, left_out = (
        {file for each in kind for file in package.glob(each)} for kind in (COMPILED, INTERPRETED)
    )
    return sorted(wanted - left_out)


def compile_package(package: Path, scratch: Path) -> Path:
    """Return a folder of extension modules, laid out as a wheel has them. The source is left alone."""
    shutil.copytree(package, scratch / package.name, ignore=shutil.ignore_patterns("__pycache__"))
    files = [str(file.relative_to(package.parent)) for file in compiled_sources(package)]
    level = os.environ.get("OSTROV_COMPILE_LEVEL", "2")
    subprocess.run([sys.executable, "-c", _SETUP, level, *files], cwd=scratch, check=True)
    return scratch / "built"


def _tries_to_compile() -> bool:
    wish = os.environ.get("OSTROV_COMPILE", "")
    if wish not in ("", "yes", "no"):
        raise ValueError(f"OSTROV_COMPILE is `yes` or `no`, not {wish!r}.")
    # Python names no compiler on Windows, where only trying can tell.
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return wish == "yes" or (not wish and (not compiler or shutil.which(compiler.split()[0]) is not None))


class BuildOstrov(BuildHookInterface[BuilderConfig]):
    def dependencies(self) -> list[str]:
        """Parts of mypy are C, so a host with no compiler is not asked to install it."""
        return ["mypy~=2.5.0", "setuptools>=65"] if _tries_to_compile() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It reads the checkout's own files, and `make` builds the client.
            return
        root = Path(self.root)
        self._scratch = Path(tempfile.mkdtemp())
        # An sdist has the client ready, so that installing one needs no Node.
        client = root / "frontend/dist" if (root / "PKG-INFO").is_file() else self._build(root / "frontend")
        if self.target_name == "sdist":
            build_data["force_include"][str(client)] = "frontend/dist"
            return
        build_data["force_include"] |= {
            str(client): f"{_IN_WHEEL}/client",
            str(root / "seeds"): f"{_IN_WHEEL}/seeds",
            str(root / "migrations"): f"{_IN_WHEEL}/migrations",
        }
        if built := self._compile(root / "backend/ostrov"):
            build_data["force_include"] |= {str(each): each.name for each in built.iterdir()}
            build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._scratch)

    def _compile(self, package: Path) -> Path | None:
        try:
            return compile_package(package, self._scratch) if _tries_to_compile() else None
        except subprocess.CalledProcessError:
            if os.environ.get("OSTROV_COMPILE") == "yes":
                raise
            self.app.display_warning(
                "Ostrov could not be compiled here. It will run interpreted, more slowly."
            )
            return None

    def _build(self, frontend: Path) -> Path:
        """Build afresh and elsewhere: the checkout's own build may be stale, or being served."""
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Ostrov from its repository needs Node 22.12 or newer, or 20.19.")
        if not (frontend / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=frontend, check=True)
        built = self._scratch / "client"
        subprocess.run([npm, "run", "build", "--", "--outDir", str(built)], cwd=frontend, check=True)
        return built
