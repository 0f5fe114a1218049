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

from testbed.server import Server

CHECKOUT = Path(__file__).parents[1]


def build(kind, source, into, **variables):
    command = [sys.executable, "-m", "hatchling", "build", "--target", kind, "--directory", into]
    subprocess.run(command, cwd=source, env=os.environ | variables, check=True)
    (built,) = into.iterdir()
    return built


def plain(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_without_node_serves_a_table(tmp_path):
    with tarfile.open(build("sdist", CHECKOUT, tmp_path / "sdist")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(tmp_path / "source")
    (source,) = (tmp_path / "source").iterdir()
    with zipfile.ZipFile(build("wheel", source, tmp_path / "wheel", PATH="")) as wheel:
        wheel.extractall(site := tmp_path / "site")
    start = f"import sys; sys.path.insert(0, {str(site)!r}); import ostrov.cli as cli; "
    start += "assert cli.__file__.startswith(sys.path[0]); cli.main()"

    with (
        Server(tmp_path, command=(sys.executable, "-c", start)) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        code = http.post("/api/tables", json={"name": "Ana", "rules": {"map": "shores"}}).json()["code"]
        script = re.search(r'src="([^"]+\.js)"', http.get(f"/t/{code}").text)[1]
        assert "javascript" in http.get(script).raise_for_status().headers["content-type"]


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
