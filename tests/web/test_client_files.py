"""How the built client is served, on a small stand-in for it."""

import gzip
import os
import re
from contextlib import ExitStack
from html.parser import HTMLParser

import pytest
from starlette.testclient import TestClient

from ostrov import resources
from ostrov.settings import Settings
from ostrov.web.app import create_app
from testbed.sitting import Sitting

SCRIPT = "console.log('the same line again');\n" * 200
CODE = "0123456789AB"


@pytest.fixture
def built(tmp_path, monkeypatch):
    folder = tmp_path / "dist"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<!doctype html><html><head><title>Ostrov</title></head></html>")
    (folder / "assets" / "index-a1b2.js").write_text(SCRIPT)
    (folder / "assets" / "index-a1b2.js.gz").write_bytes(gzip.compress(SCRIPT.encode()))
    (folder / "assets" / "index-a1b2.js.br").write_bytes(b"as the build wrote it")
    (folder / "icon.svg").write_text("<svg/>")
    (tmp_path / "private.txt").write_text("not for the web")
    monkeypatch.setattr(resources, "CLIENT", folder)
    return folder


@pytest.fixture
def site(built, sqlite_url):
    with ExitStack() as running:
        yield lambda **settings: running.enter_context(
            TestClient(create_app(Settings(database_url=sqlite_url, **settings)))
        )


class Head(HTMLParser):
    def __init__(self, answer):
        super().__init__()
        self.tags, self.says = [], {}
        self.feed(answer.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append(tag)
        self.says[attrs.get("name") or attrs.get("property") or tag] = attrs.get("content", attrs.get("href"))


@pytest.mark.parametrize("path", ["/", "/index.html", f"/t/{CODE}", f"/t/{CODE}.", f"/t/{CODE}/tv"])
def test_every_page_of_the_client_is_its_one_page(site, path):
    page = site().get(path)
    assert (page.status_code, page.headers["cache-control"]) == (200, "no-cache")
    assert Head(page).says["base"] == "/"


@pytest.mark.parametrize(
    "path",
    ["/api/nothing", "/assets/old-c3d4.js", "/assets", "/%2e%2e/private.txt", "/a%00.js", f"/{'a' * 999}.js"],
)
def test_what_is_not_a_page_or_a_file_of_the_client_is_not_found(site, path):
    assert site().get(path).status_code == 404


def test_under_a_prefix_a_proxy_may_strip_it_or_not(site):
    visitor = site(public_url="https://example.org/games/ostrov/")
    for prefix in ("", "/games/ostrov"):
        head = Head(visitor.get(prefix or "/")).says
        assert head["base"] == "/games/ostrov/"
        assert head["ostrov-public-url"] == "https://example.org/games/ostrov"
        assert head["og:url"].startswith("https://example.org/games/ostrov/")
        assert head["og:url"].count("/games/ostrov") == 1
        assert head["og:image"].startswith("https://example.org/games/ostrov/")
        assert visitor.get(f"{prefix}/icon.svg").text == "<svg/>"
        assert visitor.get(f"{prefix}/healthz").json() == {"status": "ok"}


@pytest.mark.parametrize(
    ("accepted", "sent", "suffix"),
    [
        ("gzip, br", "br", ".br"),
        ("gzip, deflate", "gzip", ".gz"),
        ("br;q=0, gzip;q=0.5", "gzip", ".gz"),
        ("", None, ""),
    ],
)
def test_hashed_files_go_as_the_build_compressed_them_and_are_cached_for_good(
    site, built, accepted, sent, suffix
):
    with site().stream("GET", "/assets/index-a1b2.js", headers={"accept-encoding": accepted}) as script:
        assert b"".join(script.iter_raw()) == (built / f"assets/index-a1b2.js{suffix}").read_bytes()
    assert (script.headers.get("content-encoding"), script.headers["vary"]) == (sent, "Accept-Encoding")
    assert script.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert script.headers["content-type"].startswith("text/javascript")


def test_the_real_build_has_both_compressed_copies():
    scripts = list(resources.CLIENT.glob("assets/*.js"))
    assert scripts
    for script in scripts:
        assert gzip.decompress(script.with_suffix(".js.gz").read_bytes()) == script.read_bytes()
        assert script.with_suffix(".js.br").is_file()


@pytest.mark.parametrize(
    "path",
    [
        "/%2e%2e/private.txt",
        "/assets/%2e%2e/%2e%2e/private.txt",
        "/%5C%5Chost%5Cshare%5Ca.js",
        "/%2F%2Fhost/share/a.js",
        "/assets/..%5C..%5Cprivate.txt",
        "/C:%5Cprivate.txt",
        "/C:private.txt",
        "/icon.svg::$DATA",
    ],
)
def test_a_path_that_could_lead_out_of_the_folder_is_never_looked_up(site, monkeypatch, path):
    visitor, looked_up = site(), []

    def recording(look_up):
        return lambda name, **options: looked_up.append(str(name)) or look_up(name, **options)

    for name in ("stat", "lstat"):
        monkeypatch.setattr(os, name, recording(getattr(os, name)))
    assert visitor.get(path).status_code == 404
    assert not [name for name in looked_up if re.search("private|host|icon", name)]
    assert visitor.get("/icon.svg").status_code == 200
    assert any(name.endswith("icon.svg") for name in looked_up)


def test_other_files_are_asked_for_again_and_sent_only_if_changed(site):
    visitor = site()
    icon = visitor.get("/icon.svg")
    again = visitor.get("/icon.svg", headers={"if-none-match": icon.headers["etag"]})
    assert (icon.headers["cache-control"], again.status_code) == ("no-cache", 304)


def test_a_new_client_is_a_new_build(site, built):
    before = Head(site().get("/")).says["ostrov-build"]
    (built / "index.html").write_text("<head><script src='assets/index-c3d4.js'></script></head>")
    assert Head(site().get("/")).says["ostrov-build"] != before


async def test_the_link_preview_names_who_invites_and_keeps_the_name_as_text(site, sqlite_url):
    name = '"><script>{0}&amp;'
    table = Sitting(start=False)
    table.do(0, "rename", name=name)
    await table.store(sqlite_url)
    visitor = site()
    visitor.get(f"/api/tables/{table.code}")  # The page waits only a moment for a table to load.
    english = Head(visitor.get(f"/t/{table.code.lower()}"))
    romanian = Head(visitor.get(f"/t/{table.code}", headers={"accept-language": "ro-RO,ro;q=0.9"}))
    assert english.says["og:title"] == f"{name} invites you to Ostrov"
    assert romanian.says["og:title"] == f"{name} te invită la Ostrov"
    assert "script" not in english.tags


async def test_the_link_preview_of_a_closed_table_names_nobody(site, sqlite_url):
    table = Sitting(start=False)
    table.do(0, "configure", settings={"closed": True})
    await table.store(sqlite_url)
    assert Head(site().get(f"/t/{table.code}")).says["og:title"] == "Ostrov"


async def test_the_link_preview_is_no_way_around_the_limit_on_wrong_codes(site, sqlite_url):
    table = await Sitting(start=False).store(sqlite_url)
    visitor = site(wrong_codes_per_minute=2)
    for wrong in ("A" * 12, "B" * 12):
        visitor.get(f"/t/{wrong}")
    page = visitor.get(f"/t/{table.code}")
    assert (page.status_code, Head(page).says["og:title"]) == (200, "Ostrov")


def test_without_a_built_client_the_page_says_how_to_build_it(site, built):
    (built / "index.html").unlink()
    page = site().get("/")
    assert (page.status_code, "make run" in page.text) == (503, True)
