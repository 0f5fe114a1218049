"""What `pip install` gives, away from the checkout."""

import os
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import httpx
import pytest

from testbed.server import Server, environment
from testbed.tools import require
from testbed.waiting import PATIENCE

CHECKOUT = Path(__file__).parents[1]

WHICH_FORM = "from ostrov.doctor import engine; print(engine.check().text)"
WHAT_IT_DOES = """
import json
from ostrov import bots, engine, formats
from ostrov.web import schema

print(json.dumps(schema.document()))
everything = {"map": "shores", "modules": engine.OPTIONAL_MODULES, "target": 7}
for choices in ({"target": 6}, everything):
    match = bots.play_game(["master", "hard", "normal", "easy"], formats.built_in().rules(choices), seed=1)
    print(formats.dump_record(match.record))
"""
# Between them, they store, load, view, patch and pickle games, on a real server with its workers.
ALSO_COMPILED = (
    "tests/engine/test_frozen_games.py",
    "tests/engine/test_checksum.py",
    "tests/engine/test_python_api.py",
    "tests/web/test_patches.py",
    "tests/web/test_whole_games.py",
)


def build(kind, source, into, **variables):
    command = [sys.executable, "-m", "hatchling", "build", "--target", kind, "--directory", into]
    subprocess.run(command, cwd=source, env=os.environ | variables, check=True)
    (built,) = into.iterdir()
    return built


def plain(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


def install(source, into, **variables):
    with zipfile.ZipFile(build("wheel", source, into / "wheel", **variables)) as wheel:
        wheel.extractall(into / "site")
    return into / "site"


def python(*args, site=None):
    """What it prints, with Ostrov taken from the `site`, or else from the checkout."""
    variables = environment() | ({"PYTHONPATH": str(site)} if site else {})
    command = [sys.executable, *map(str, args)]
    done = subprocess.run(command, cwd=CHECKOUT, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    with tarfile.open(build("sdist", CHECKOUT, tmp_path / "sdist")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(tmp_path / "source")
    (source,) = (tmp_path / "source").iterdir()
    return source


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_without_node_or_a_compiler_serves_a_table(source, tmp_path):
    site = install(source, tmp_path, PATH="")
    assert [file.name[-16:] for file in (tmp_path / "wheel").iterdir()] == ["py3-none-any.whl"]
    assert "are interpreted" in python("-c", WHICH_FORM, site=site)
    start = f"import sys; sys.path.insert(0, {str(site)!r}); import ostrov.cli as cli; "
    start += "assert cli.__file__.startswith(sys.path[0]); cli.main()"

    with (
        Server(tmp_path, command=(sys.executable, "-c", start)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as http,
    ):
        code = http.post("/api/tables", json={"name": "Ana", "rules": {"map": "shores"}}).json()["code"]
        script = re.search(r'src="([^"]+\.js)"', http.get(f"/t/{code}").text)[1]
        assert "javascript" in http.get(script).raise_for_status().headers["content-type"]


@pytest.mark.slow
@pytest.mark.timeout(1500)
def test_a_compiled_wheel_plays_the_same_games_and_serves_the_same_protocol(source, tmp_path):
    """The optimiser is left off, which halves the wait. It is not allowed to change a result."""
    require("compiler")
    site = install(source, tmp_path, OSTROV_COMPILE="yes", OSTROV_COMPILE_LEVEL="0")
    assert "are compiled" in python("-c", WHICH_FORM, site=site)
    assert python("-c", WHAT_IT_DOES, site=site) == python("-c", WHAT_IT_DOES)
    python("-m", "pytest", "-q", "-x", f"--basetemp={tmp_path / 'inner'}", *ALSO_COMPILED, site=site)


def test_every_library_that_the_server_imports_is_declared_and_pinned():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    declared = set(map(plain, project["dependencies"]))
    pinned = set(map(plain, re.findall(r"^\w.*==", (CHECKOUT / "constraints.txt").read_text(), re.MULTILINE)))
    imported = {
        module
        for file in (CHECKOUT / "backend").rglob("*.py")
        for module in re.findall(
            r"^ *(?:from (?=[\w.]+ import )|import )(\w+)", file.read_text(), re.MULTILINE
        )
    }
    providers = packages_distributions()
    needed = {plain(providers[module][0]) for module in imported - sys.stdlib_module_names - {"ostrov"}}

    assert needed - declared == set()
    assert declared - pinned == set()


def test_the_docs_name_the_safari_that_the_client_is_built_for():
    (built_for,) = re.findall(r'"safari([\d.]+)"', (CHECKOUT / "frontend/vite.config.ts").read_text())
    pages = "".join(page.read_text() for page in [CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md")])
    assert set(re.findall(r"Safari (\d+(?:\.\d+)?)", pages)) == {built_for} == {"16.4"}
