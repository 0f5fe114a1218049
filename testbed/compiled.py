"""Runs Python on a compiled copy of the checkout's source.

    python -m testbed.compiled -m benchmarks.engine

The copy is in build/compiled/, and is made again whenever the source has changed, so it is never stale.
Nothing is put beside the source, and no other command uses the copy.
"""

import hashlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

import hatch_build

CHECKOUT = Path(__file__).parents[1]
PACKAGE = CHECKOUT / "backend/ostrov"
COPIES = CHECKOUT / "build/compiled"
BUNDLED = {"client": "frontend/dist", "seeds": "seeds", "migrations": "migrations"}


def _digest(files):
    recipe = f"{sys.version} {os.environ.get('OSTROV_COMPILE_LEVEL')}".encode()
    texts = (bytes(file.relative_to(CHECKOUT)) + file.read_bytes() for file in sorted(files))
    return hashlib.sha256(b"\0".join([recipe, *texts])).hexdigest()[:12]


def _extensions(copy):
    # Compiled code has the constants of the engine's interpreted files built in.
    sources = {*hatch_build.compiled_sources(PACKAGE), *PACKAGE.glob("engine/**/*.py")}
    folder = COPIES / f"extensions-{_digest([*sources, Path(hatch_build.__file__)])}"
    if not folder.exists():
        print("Compiling, which takes a few minutes.", file=sys.stderr)
        with tempfile.TemporaryDirectory(dir=COPIES) as scratch:
            hatch_build.compile_package(copy, Path(scratch)).rename(folder)
    return folder


def compiled_copy():
    """The folder to put on the path. Each version has its own, so a long run is safe from later edits."""
    COPIES.mkdir(parents=True, exist_ok=True)
    with FileLock(COPIES / "lock"):
        found = (file for place in (PACKAGE, *BUNDLED.values()) for file in (CHECKOUT / place).rglob("*"))
        files = [file for file in found if file.is_file() and file.suffix != ".pyc"]
        folder = COPIES / _digest([*files, Path(hatch_build.__file__)])
        if not (folder / "whole").exists():
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(PACKAGE, folder / "ostrov")
            shutil.copytree(_extensions(folder / "ostrov"), folder, copy_function=os.link, dirs_exist_ok=True)
            # Not links, as Hatch would leave a folder out of the sdist once it had met a link to it.
            for name, place in BUNDLED.items():
                shutil.copytree(CHECKOUT / place, folder / "ostrov/bundled" / name)
            (folder / "whole").touch()
    return folder


if __name__ == "__main__":
    path = os.pathsep.join(filter(None, [str(compiled_copy()), os.environ.get("PYTHONPATH")]))
    os.execve(sys.executable, [sys.executable, *sys.argv[1:]], os.environ | {"PYTHONPATH": path})
