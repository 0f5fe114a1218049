"""Ostrov's features go by Ostrov's own names. Ids such as `official` and `special_build` are not names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TRADEMARK_NOTICE = "Ostrov is not affiliated with or endorsed by the makers of CATAN"

PRODUCT_NAMES = (
    r"\bcatan\b|seafarer|navigatori|settlers of|coloniștii|cities (&|and) knights|orașe și cavaleri"
)
FEATURE_NAMES = (
    r"year of plenty|special build|faz[aă] specială|paired (turn|player)|tur[aă] pereche|friendly robber"
    r"|5.6 (player )?extension|extensia 5|(?-i:Official)|official (rule|one)|oficial"
)
READ_BY_PLAYERS = (
    "README.md",
    "docs/*.md",
    "frontend/index.html",
    "frontend/src/**/*.json",
    "seeds/*/*.toml",
)
SOURCES = (
    "backend/ostrov/**/*.py",
    "benchmarks/**/*.py",
    "testbed/**/*.py",
    "tests/**/*.py",
    "frontend/src/**/*.ts*",
    "pyproject.toml",
)


def lines_that_match(names, globs):
    pattern = re.compile(names, re.IGNORECASE)
    paths = [path for glob in globs for path in ROOT.glob(glob) if path != Path(__file__)]
    assert paths
    return [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in paths
        for line in (path.name, *path.read_text().replace(TRADEMARK_NOTICE, "").splitlines())
        if pattern.search(line)
    ]


@pytest.mark.parametrize(
    ("names", "globs"),
    [(PRODUCT_NAMES, READ_BY_PLAYERS + SOURCES), (FEATURE_NAMES, READ_BY_PLAYERS)],
    ids=["products", "features"],
)
def test_nothing_goes_by_a_publishers_name(names, globs):
    assert lines_that_match(names, globs) == []


def test_the_readme_keeps_its_trademark_notice():
    assert TRADEMARK_NOTICE in (ROOT / "README.md").read_text()
