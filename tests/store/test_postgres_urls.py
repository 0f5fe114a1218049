"""URLs as providers hand them out, and the poolers that they lead to."""

import asyncio
import socket
import subprocess

import psycopg
import pytest

from ostrov.store import CannotOpen, Notice, Store
from ostrov.store.connections import Connections
from testbed.pooler import pooler
from testbed.postgres import Postgres
from testbed.stores import append, create
from testbed.tools import require
from testbed.waiting import eventually


async def shown(url, *names):
    async with await Connections(url).open("listener") as session:
        return [(await (await session.execute(f"SHOW {name}")).fetchone())[0] for name in names]


async def carry_a_move(url):
    here, there, heard = await Store.open(url), await Store.open(url), []
    there.subscribe(heard.append)
    await create(here)
    await append(here, 2)
    await eventually(lambda: Notice("journal", "T", 2) in heard)
    await asyncio.gather(here.close(), there.close())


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
    assert await shown(f"{postgres.url()}?{query}", "client_encoding") == ["UTF8"]


async def test_a_name_and_settings_reach_the_server(postgres):
    assert await shown(postgres.url(), "application_name") == ["ostrov listener"]
    url = f"{postgres.url()}?application_name=fridays&options=-c%20work_mem%3D5MB"
    assert await shown(url, "application_name", "work_mem") == ["fridays", "5MB"]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("channel_binding=require", "channel binding required"),
        ("require_auth=scram-sha-256", "scram-sha-256"),
        ("sslmode=require", "does not support SSL"),
        ("ssl=true", "does not support SSL"),
        ("sslmode=strict", 'invalid sslmode value: "strict"'),
        ("sslmode=require&sslrootcert=system", 'weak sslmode "require"'),
        ("connect_timeout=soon", "connect_timeout must be a whole number"),
        ("pgbouncer=true", 'parameter: "pgbouncer"'),
    ],
)
async def test_an_option_that_cannot_be_honoured_is_named(postgres, query, reason):
    with pytest.raises(CannotOpen, match=reason):
        await Store.open(f"{postgres.url()}?{query}")


async def test_a_demand_in_a_variable_or_a_service_file_is_not_dropped(postgres, monkeypatch, tmp_path):
    (tmp_path / "services").write_text("[games]\nrequire_auth=scram-sha-256\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    with pytest.raises(CannotOpen, match="scram-sha-256"):
        await Store.open(f"{postgres.url()}?service=games")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(CannotOpen, match="channel binding required"):
        await Store.open(postgres.url())


def make_certificate(postgres):
    key, certificate = postgres.folder / "tls.key", postgres.folder / "tls.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost"
    names = ["-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate]
    subprocess.run([require("openssl"), *request.split(), *names], check=True, **postgres.as_owner)
    return key, certificate


async def test_a_url_that_requires_channel_binding_carries_moves_and_notices():
    with Postgres(durable=False) as postgres:
        key, certificate = make_certificate(postgres)
        postgres.sql("ALTER USER ostrov PASSWORD 'secret'")
        for setting in ("ssl = on", f"ssl_key_file = '{key}'", f"ssl_cert_file = '{certificate}'"):
            postgres.sql(f"ALTER SYSTEM SET {setting}")
        (postgres.folder / "data" / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256\n")
        postgres.restart()
        await carry_a_move(
            postgres.url().replace("@", ":secret@") + "?sslmode=require&channel_binding=require"
        )


async def test_the_systems_certificates_prove_the_server_and_its_name(postgres, postgres_url, monkeypatch):
    key, certificate = make_certificate(postgres)
    tls = {"client_tls_sslmode": "require", "client_tls_key_file": key, "client_tls_cert_file": certificate}
    with pooler(postgres, f"{postgres_url}?sslrootcert=system", **tls) as by_address:
        by_name = by_address.replace("127.0.0.1", "localhost")
        with pytest.raises(CannotOpen, match="certificate verify failed"):
            await Store.open(by_name)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with pytest.raises(CannotOpen, match="does not match"):
            await Store.open(by_address)
        await (await Store.open(by_name)).close()


async def test_a_server_that_never_answers_is_given_up_as_asked():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://ana@127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=2"
        with pytest.raises(CannotOpen, match="no answer in 2 s"):
            await Store.open(url)


async def test_a_pooler_in_session_mode_carries_moves_and_notices(postgres, postgres_url):
    with pooler(postgres, postgres_url, pool_mode="session") as url:
        await carry_a_move(url)


@pytest.mark.parametrize("taking_turns", [0, 1])
async def test_a_pooler_in_transaction_mode_is_named(postgres, postgres_url, taking_turns):
    with pooler(postgres, postgres_url, pool_mode="transaction", server_round_robin=taking_turns) as url:
        others = [await psycopg.AsyncConnection.connect(url, autocommit=True) for _ in range(3)]
        await asyncio.gather(*(other.execute("SELECT pg_sleep(0.05)") for other in others))
        await asyncio.gather(*(other.close() for other in others))
        with pytest.raises(CannotOpen, match=r"pooler in transaction mode.*direct address"):
            await Store.open(url)
    assert postgres.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'", postgres_url) == "0"
