"""A backup: one consistent state of either database, in a file that restores into either.

The file is gzipped JSON, a value on each line: a header, then each table's name and columns followed by its
rows, and last the number of rows. It goes by the schema that is in the database and names its revision, so
a backup can be taken before an upgrade and restored after one.
"""

import codecs
import gzip
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from sqlalchemy import Connection, MetaData, Row, Table, delete, exists, insert, select

from ostrov.store import damage, downtime, journal
from ostrov.store.errors import StoreError
from ostrov.store.migrate import current_revision, is_known, migrate_to
from ostrov.store.schema import OPERATORS_KEY, OWN_ADDRESS_KEY, SHARED_ADDRESS_KEY, metadata, server_keys

_FORMAT = "ostrov-backup"
_LEFT_OUT = ("processes", "presence", "reviews")
# Their rows belong to no table, and a server that nobody has played on may have made them.
_THE_SERVERS = ("server_keys", "pulse", "downtime")
_ROWS_AT_ONCE = 2000
_LONGEST_LINE = 16 * 1024 * 1024


class BackupRefused(StoreError):
    """The message is one line that says why."""


@dataclass
class Saved:
    """`rows` counts by the database's tables. `damaged` names the spoilt rows, by their table's code."""

    rows: Counter[str] = field(default_factory=Counter)
    damaged: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def dump(connection: Connection, file: IO[bytes]) -> Saved:
    """Call it inside `Database.snapshot`."""
    revision = current_revision(connection)
    if revision is None:
        raise BackupRefused("Ostrov has never used this database, so there is nothing to back up")
    saved = Saved()
    codes: set[str] = set()
    with gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=6, mtime=0) as packed:

        def write(*values: object) -> None:
            packed.write("".join(json.dumps(value) + "\n" for value in values).encode())

        write({"format": _FORMAT, "revision": revision})
        for table in _stored_tables(connection).values():
            write({"table": table.name, "columns": table.columns.keys()})
            query = select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
            for found in connection.execute(query).partitions():
                rows = list(_restorable(table, found, codes, saved))
                write(*rows)
                saved.rows[table.name] += len(rows)
        write({"rows": saved.rows.total()})
    return saved


def _restorable(table: Table, rows: Iterable[Row[Any]], codes: set[str], saved: Saved) -> Iterator[list[Any]]:
    """A row with a damaged key is left out. Other damage is marked, so a broken table is restored as broken.

    Every row begins with its key, and the key with a table's code. `codes` gathers those that are saved.
    """
    kinds, key_length = [column.type.python_type for column in table.columns], len(table.primary_key)
    for row in rows:
        values = damage.usable([damage.bytes_if_nul(value) for value in row], kinds)
        code, *rest_of_key = key = values[:key_length]
        has_key = tuple(key) == row[:key_length] and (
            table.name in ("tables", *_THE_SERVERS) or code in codes
        )
        if not has_key or tuple(values) != row:
            saved.damaged[str(code)].append(" ".join(map(str, (table.name, "row", *rest_of_key))))
        if has_key:
            codes.add(code)
            yield values


def check(path: Path) -> str:
    """Read a backup to its end, before any database is touched. Returns its revision."""
    _refuse_text(path)
    lines = _lines(path)
    header = next(lines, None)
    if not isinstance(header, dict) or header.get("format") != _FORMAT:
        raise BackupRefused(f"{path} is not an Ostrov backup")
    revision = str(header.get("revision"))
    if not is_known(revision):
        raise BackupRefused(f"{path} was made by a newer version of Ostrov; upgrade Ostrov")
    rows, last = 0, None
    for last in lines:
        rows += isinstance(last, list)
    if last != {"rows": rows}:
        raise BackupRefused(f"{path} is cut off or damaged; nothing was restored")
    return revision


def restore(connection: Connection, path: Path, revision: str) -> Counter[str]:
    """Call it inside `Database.maintain`, with the revision that `check` found."""
    if current_revision(connection) is not None:
        _require_empty(connection)
    migrate_to(connection, revision)
    tables = _stored_tables(connection)
    for name in tables.keys() & _THE_SERVERS:
        connection.execute(delete(tables[name]))
    counts: Counter[str] = Counter()
    try:
        for name, rows in _batches(path):
            connection.execute(insert(tables[name]), rows)
            counts[name] += len(rows)
    except (KeyError, TypeError, ValueError):
        raise BackupRefused(f"{path} is damaged; nothing was restored") from None
    migrate_to(connection)
    journal.mark_as_restored(connection)
    # Not left to the next start, as a server may be running on this database already.
    downtime.record_since_last_pulse(connection)
    # The operator may have signed out since the backup was made, and its addresses may have gone.
    outdated = (OPERATORS_KEY, OWN_ADDRESS_KEY, SHARED_ADDRESS_KEY)
    connection.execute(delete(server_keys).where(server_keys.c.name.in_(outdated)))
    return counts


def _refuse_text(path: Path) -> None:
    with suppress(OSError), path.open("rb") as file:
        if file.read(4) == codecs.BOM_UTF16_LE + b"\x1f\0":
            raise BackupRefused(
                f"{path} was spoilt by Windows PowerShell's >, which saves as text; make it again in cmd"
            )


def _require_empty(connection: Connection) -> None:
    """A database that a server has started on, and nobody has played on, still counts as empty."""
    if any(
        connection.scalar(select(exists().select_from(table)))
        for table in _stored_tables(connection).values()
        if table.name not in _THE_SERVERS
    ):
        raise BackupRefused(
            "the database has tables, open or deleted, and a restore never overwrites; name an empty one"
        )


def _stored_tables(connection: Connection) -> dict[str, Table]:
    """Ostrov's lasting tables as the database has them, each after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables and name not in _LEFT_OUT)
    return {table.name: table for table in found.sorted_tables}


def _batches(path: Path) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    heading: dict[str, Any] = {}
    rows: list[dict[str, Any]] = []
    for line in _lines(path):
        if rows and (isinstance(line, dict) or len(rows) == _ROWS_AT_ONCE):
            yield heading["table"], rows
            rows = []
        if isinstance(line, dict):
            heading = line
        else:
            rows.append(dict(zip(heading["columns"], line, strict=True)))


def _lines(path: Path) -> Iterator[Any]:
    has_begun = False
    try:
        with gzip.open(path) as packed:
            while line := packed.readline(_LONGEST_LINE):
                yield json.loads(line)
                has_begun = True
    except (EOFError, zlib.error):
        raise BackupRefused(f"{path} is cut off or damaged; nothing was restored") from None
    except (gzip.BadGzipFile, ValueError, RecursionError):
        problem = "is damaged; nothing was restored" if has_begun else "is not an Ostrov backup"
        raise BackupRefused(f"{path} {problem}") from None
    except OSError as error:
        raise BackupRefused(f"cannot read {path}: {error.strerror}") from None
