"""URLs as providers hand them out, and the poolers that they lead to."""

import asyncio
import socket
import subprocess

import asyncpg
import pytest

from ostrov.store import CannotOpen, Notice, Store
from ostrov.store.connections import Connections
from testbed.pooler import pooler
from testbed.stores import append, create
from testbed.tools import require
from testbed.waiting import eventually


@pytest.mark.parametrize(
    "query",
    [
        "channel_binding=prefer&connect_timeout=10",
        "sslmode=prefer&gssencmode=disable&sslsni=1&sslcompression=0&target_session_attrs=read-write",
        "keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3&tcp_user_timeout=9000",
        "connect_timeout=0&client_encoding=UTF8&fallback_application_name=x&load_balance_hosts=disable",
    ],
)
async def test_the_usual_options_are_taken(postgres, query):
    connection = await Connections(f"{postgres.url()}?{query}").open()
    assert await connection.fetchval("SHOW application_name") == "ostrov"
    await connection.close()


async def test_a_name_and_settings_reach_the_server(postgres):
    query = "application_name=fridays&options=-c%20work_mem%3D5MB&search_path=games"
    connection = await Connections(f"{postgres.url()}?{query}").open("listener")
    shown = [
        await connection.fetchval(f"SHOW {name}") for name in ("application_name", "work_mem", "search_path")
    ]
    assert shown == ["fridays listener", "5MB", "games"]
    await connection.close()


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("channel_binding=require", "channel_binding=require cannot be honoured; sslmode=verify-full"),
        ("gssencmode=require", "gssencmode=require cannot"),
        ("require_auth=scram-sha-256", "require_auth=scram-sha-256 cannot"),
        ("requirepeer=postgres", "requirepeer=postgres cannot"),
        ("sslcertmode=require", "sslcertmode=require cannot"),
        ("sslcrldir=revoked", "sslcrldir=revoked cannot"),
        ("sslmode=require", "rejected SSL"),
        ("ssl=true", "rejected SSL"),
        ("requiressl=1&sslmode=prefer", "rejected SSL"),
        ("ssl=require", "name an sslmode"),
        ("sslmode=strict", "`sslmode` parameter must be one of"),
        ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
        ("sslmode=verify-ca&sslrootcert=nothing.pem", "sslrootcert names nothing.pem"),
        ("connect_timeout=soon", "connect_timeout must be a whole number"),
        ("pgbouncer=true", 'parameter "pgbouncer"'),
    ],
)
async def test_an_option_that_cannot_be_honoured_is_named(postgres, query, reason):
    with pytest.raises(CannotOpen, match=reason):
        await Store.open(f"{postgres.url()}?{query}")


async def test_a_demand_in_a_variable_or_a_service_file_is_not_dropped(postgres, monkeypatch, tmp_path):
    (tmp_path / "services").write_text("[games]\nrequire_auth=scram-sha-256\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    with pytest.raises(CannotOpen, match="require_auth"):
        await Store.open(f"{postgres.url()}?service=games")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(CannotOpen, match="channel_binding=require"):
        await Store.open(postgres.url())


async def test_the_systems_certificates_prove_the_server_and_its_name(postgres, postgres_url, monkeypatch):
    key, certificate = postgres.folder / "pooler.key", postgres.folder / "pooler.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost"
    names = ["-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate]
    subprocess.run([require("openssl"), *request.split(), *names], check=True, **postgres.as_owner)  # noqa: ASYNC221
    tls = {"client_tls_sslmode": "require", "client_tls_key_file": key, "client_tls_cert_file": certificate}
    with pooler(postgres, f"{postgres_url}?sslrootcert=system", **tls) as by_address:
        by_name = by_address.replace("127.0.0.1", "localhost")
        with pytest.raises(CannotOpen, match="certificate verify failed"):
            await Store.open(by_name)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with pytest.raises(CannotOpen, match="mismatch"):
            await Store.open(by_address)
        await (await Store.open(by_name)).close()


async def test_a_server_that_never_answers_is_given_up_as_asked():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://ana@127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=1"
        with pytest.raises(CannotOpen, match="no answer in 1 s"):
            await Store.open(url)


async def test_a_pooler_in_session_mode_carries_moves_and_notices(postgres, postgres_url):
    with pooler(postgres, postgres_url, pool_mode="session") as url:
        here, there, heard = await Store.open(url), await Store.open(url), []
        there.subscribe(heard.append)
        await create(here)
        await append(here, 2)
        await eventually(lambda: Notice("journal", "T", 2) in heard)
        await asyncio.gather(here.close(), there.close())


@pytest.mark.parametrize("taking_turns", [0, 1])
async def test_a_pooler_in_transaction_mode_is_named(postgres, postgres_url, taking_turns):
    with pooler(postgres, postgres_url, pool_mode="transaction", server_round_robin=taking_turns) as url:
        others = [await asyncpg.connect(url) for _ in range(3)]
        await asyncio.gather(*(other.execute("SELECT pg_sleep(0.05)") for other in others))
        await asyncio.gather(*(other.close() for other in others))
        with pytest.raises(CannotOpen, match=r"pooler in transaction mode.*direct address"):
            await Store.open(url)
    assert postgres.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'", postgres_url) == "0"
