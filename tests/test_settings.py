import re
import sys
from ipaddress import ip_address, ip_network
from pathlib import Path

from ostrov import container_network
from ostrov.settings import Settings

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")


def test_the_docs_give_every_setting_with_its_real_default():
    rows = re.findall(r"^\| `OSTROV_(\w+)`.*?\|\s*`?([^`|]*?)`?\s*\|", PAGE.partition("## Settings")[2], re.M)
    documented = {name.lower(): default for name, default in rows}
    assert documented.keys() == Settings.model_fields.keys()
    as_documented = Settings(**{name: default for name, default in documented.items() if default})
    assert as_documented.model_dump() == Settings().model_dump()
    for name in (name for name, default in documented.items() if not default):
        assert name == "database_url" or not Settings.model_fields[name].default


def test_a_container_trusts_its_neighbours_or_its_host_and_never_a_published_port(monkeypatch, tmp_path):
    def in_hex(address):
        return f"{int.from_bytes(ip_address(address).packed, sys.byteorder):08X}"

    def trusted(word):
        networks = [ip_network(each) for each in Settings(trusted_proxies=word).trusted_proxies]
        tried = ("172.19.0.1", "172.19.0.2", "172.19.0.3", "172.19.200.9", "172.20.0.3")
        return [each for each in tried if any(ip_address(each) in network for network in networks)]

    routes = (("0.0.0.0", "172.19.0.1", "0.0.0.0"), ("172.19.0.0", "0.0.0.0", "255.255.0.0"))
    rows = [f"eth0 {in_hex(to)} {in_hex(by)} 1 0 0 0 {in_hex(mask)}" for to, by, mask in routes]
    (tmp_path / "route").write_text("\n".join(["Iface", *rows]))
    monkeypatch.setattr(container_network, "_ROUTES", tmp_path / "route")
    monkeypatch.setattr(container_network, "_own_address", lambda _: ip_network("172.19.0.2"))
    assert trusted("containers") == ["172.19.0.3", "172.19.200.9"]
    assert trusted("gateway, 172.20.0.3") == ["172.19.0.1", "172.20.0.3"]


def test_the_example_for_compose_names_real_settings_and_quotes_each():
    known = {f"OSTROV_{name.upper()}" for name in Settings.model_fields} | {"TZ", "COMPOSE_PROFILES"}
    known |= set(re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text()))
    lines = dict(re.findall(r"^#(\w+)=(.*)", (ROOT / ".env.example").read_text(), re.M))
    assert lines.keys() <= known
    assert {value[0] + value[-1] for value in lines.values()} == {"''"}
