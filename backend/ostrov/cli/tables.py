"""`ostrov tables`: list them, delete, restore or erase one, name its host, or print links to its seats."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, TypeVar
from urllib.parse import urlsplit

import typer

from ostrov.cli.options import DatabaseUrl, existing_database, load_settings, with_store
from ostrov.cli.output import fail, printable, warn
from ostrov.cli.serve import site_of
from ostrov.loopback import is_loopback

if TYPE_CHECKING:
    from ostrov.store import SeatRow, Store, TableRow
    from ostrov.tables.runtime.operating import Candidate

app = typer.Typer()

Code = Annotated[str, typer.Argument(help="The table's code, or its link.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
Someone = TypeVar("Someone", "SeatRow", "Candidate")


@app.callback(invoke_without_command=True)
def tables(
    context: typer.Context,
    database_url: DatabaseUrl = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each table.")] = False,
    deleted: Annotated[bool, typer.Option("--deleted", help="List those that can be restored.")] = False,
) -> None:
    """List the tables, the most recently played first."""
    context.obj = database_url
    if context.invoked_subcommand is not None:
        return
    rows = with_store(existing_database(database_url), lambda store: store.tables(deleted=deleted))
    if as_json:
        for row in rows:
            typer.echo(json.dumps(_describe(row)))
    elif rows:
        _print_table(rows, deleted=deleted)
    else:
        typer.echo("There are no deleted tables." if deleted else "There are no tables.")


@app.command()
def delete(
    context: typer.Context,
    code: Code,
    database_url: DatabaseUrl = None,
    yes: Yes = False,
) -> None:
    """Delete a table with all its games. It can be restored for 30 days."""
    url, code = existing_database(database_url or context.obj), _bare(code)
    seats = with_store(url, lambda store: _seats(store, code))
    if not yes:
        typer.confirm(f"Delete {code} ({_names(seats)}) with all its games?", abort=True)
    with_store(url, lambda store: store.delete_table(code))
    typer.echo(f"Deleted {code}.")
    typer.echo(f"For 30 days, `ostrov tables restore {code}` brings it back.")


@app.command()
def restore(context: typer.Context, code: Code, database_url: DatabaseUrl = None) -> None:
    """Bring back a deleted table, with its seats and games."""
    code = _bare(code)

    async def bring_back(store: "Store") -> None:
        if await store.heads([code]):
            fail(f"{code} is not deleted")
        if not await store.restore_table(code):
            fail(f"there is no deleted table {code}; `ostrov tables --deleted` lists them")

    with_store(existing_database(database_url or context.obj), bring_back)
    typer.echo(f"Restored {code}.")


@app.command()
def erase(context: typer.Context, code: Code, database_url: DatabaseUrl = None, yes: Yes = False) -> None:
    """Remove a table for good, whether it is deleted or not."""
    url, code = existing_database(database_url or context.obj), _bare(code)
    if not yes:
        seats = with_store(url, lambda store: _seats(store, code, or_deleted=True))
        typer.confirm(f"Erase {code} ({_names(seats)}) with all its games, for good?", abort=True)
    if not with_store(url, lambda store: store.erase_table(code)):
        fail(f"there is no table {code}")
    typer.echo(f"Erased {code}. Backups that were made earlier still hold it.")


@app.command()
def link(
    context: typer.Context,
    code: Code,
    name: Annotated[str, typer.Argument(help="The player's name, or the seat's number from 1.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Print a link that gives a seat back for good: opening it signs out the seat's other devices."""
    from ostrov.tables.runtime.operating import LINK_IS_FINAL, link_to

    code = _bare(code)

    async def create(store: "Store") -> tuple[str, str]:
        people = await _people(store, code)
        if (chosen := _chosen({seat.position + 1: seat for seat in people}, name)) is None:
            fail(f"name one of the people at {code}: {_names(people)}")
        return chosen.name, await link_to(store, await _site(store), code, chosen)

    holder, url = with_store(existing_database(database_url or context.obj), create)
    typer.echo(url)
    typer.echo(f"The link is for {printable(holder)}, and {LINK_IS_FINAL}", err=True)


@app.command()
def links(context: typer.Context, code: Code, database_url: DatabaseUrl = None) -> None:
    """Print such a link for every member, for a server that has moved to a new address."""
    from ostrov.tables.runtime.operating import LINK_IS_FINAL, link_to

    code = _bare(code)

    async def create(store: "Store") -> list[str]:
        people, site = await _people(store, code) or fail(f"{code} has no members"), await _site(store)
        return [f"{printable(seat.name)}: {await link_to(store, site, code, seat)}" for seat in people]

    typer.echo("\n".join(with_store(existing_database(database_url or context.obj), create)))
    typer.echo(f"Send each line to that person alone. A link {LINK_IS_FINAL}", err=True)


@app.command()
def host(
    context: typer.Context,
    code: Code,
    name: Annotated[
        str | None, typer.Argument(help="The new host's name, or their number in the list.")
    ] = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Name a table's host, even one who has left or was removed. With no name, show who it is."""
    from ostrov.tables.runtime.operating import candidates, name_host, read_table
    from ostrov.tables.wire.refusals import Refusal

    settings, code = load_settings(), _bare(code)

    async def settle(store: "Store") -> str:
        await _seats(store, code)
        people = {each.number: each for each in candidates(await read_table(store, code))}
        listed = [f"{number} {_standing(person)}" for number, person in people.items()]
        if name is None:
            return "\n".join(listed)
        if (chosen := _chosen(people, name)) is None:
            fail(f"name one of the people at {code}, or give their number: {', '.join(listed)}")
        await name_host(store, settings, code, chosen.player)
        back = "a member again, and " if chosen.has_gone else ""
        return f"{printable(chosen.name)} is {back}the host of {code}."

    try:
        typer.echo(with_store(existing_database(database_url or context.obj), settle))
    except Refusal as refusal:
        fail(refusal.message)


def _standing(person: "Candidate") -> str:
    remark = " (the host)" if person.is_host else " (left, or was removed)" if person.has_gone else ""
    return printable(person.name) + remark


def _chosen(people: Mapping[int, Someone], typed: str) -> Someone | None:
    """A name that two people have chooses neither: one may have taken it from the other."""
    from ostrov.tables.model.text import same_name

    chosen = (
        [each for each in people.values() if each.name.casefold() == typed.strip().casefold()]
        or [each for number, each in people.items() if str(number) == typed]
        or [each for each in people.values() if same_name(each.name, typed)]
    )
    return chosen[0] if len(chosen) == 1 else None


async def _site(store: "Store") -> str:
    settings, sharing = load_settings(), store.sharing
    site = settings.public_url or await sharing.address() or await sharing.own_address() or site_of(settings)
    if is_loopback(urlsplit(site).hostname or ""):
        warn(f"only this computer can open {site}; for a friend, first serve with --lan or --share")
    return site


def _bare(code: str) -> str:
    from ostrov.tables.model.codes import code_within, read_code

    return read_code(code_within(code)) or fail(f"{code} is not a code")


async def _people(store: "Store", code: str) -> list["SeatRow"]:
    return [seat for seat in await _seats(store, code) if not seat.is_bot]


async def _seats(store: "Store", code: str, *, or_deleted: bool = False) -> list["SeatRow"]:
    if not await store.heads([code]):
        if code not in (row.code for row in await store.tables(deleted=True)):
            fail(f"there is no table {code}")
        if not or_deleted:
            fail(f"there is no table {code} now; `ostrov tables restore {code}` brings it back")
    return await store.seats(code)


def _names(seats: list["SeatRow"]) -> str:
    return ", ".join(f"{seat.position + 1} {printable(seat.name)}" for seat in seats)


def _describe(row: "TableRow") -> dict[str, object]:
    described: dict[str, object] = {
        "code": row.code,
        "name": row.name or None,
        "status": row.status,
        "games": row.games,
        "players": row.names,
        "created": _local(row.created_at).isoformat(timespec="seconds"),
        "changed": _local(row.changed_at).isoformat(timespec="seconds"),
    }
    if row.deleted_at is not None:
        described["deleted"] = _local(row.deleted_at).isoformat(timespec="seconds")
    return described


def _local(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds).astimezone()


def _print_table(rows: list["TableRow"], *, deleted: bool) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    titles = ("Code", "Status", "Games", "Deleted" if deleted else "Last change")
    fixed = (Column(title, no_wrap=True) for title in titles)
    table = Table(*fixed, Column("Players", overflow="fold"), box=None)
    for row in rows:
        changed = f"{_local(row.deleted_at or row.changed_at):%Y-%m-%d %H:%M}"
        players = ": ".join(filter(None, (row.name, ", ".join(row.names))))
        table.add_row(row.code, row.status, str(row.games), changed, printable(players))
    Console(markup=False, emoji=False, highlight=False).print(table)
