"""The overview's list of tables: searched, and a page at a time."""

import unicodedata
from dataclasses import dataclass
from math import ceil

from ostrov.store import Store, TableRow
from ostrov.tables.model.codes import code_within

_PAGE_ROWS = 25


@dataclass(frozen=True, slots=True)
class Listing:
    """The deleted tables come after the open ones. `count` is of all the pages."""

    find: str
    rows: list[TableRow]
    count: int
    page: int
    pages: int


async def list_tables(store: Store, find: str, page: str) -> Listing:
    words, code = _plain(find.strip()), code_within(find)
    every = await store.tables() + await store.tables(deleted=True)
    found = [row for row in every if (code and code in row.code) or words in _plain(_names(row))]
    pages = max(1, ceil(len(found) / _PAGE_ROWS))
    number = min(max(int(page[:9]), 1), pages) if page.isdecimal() else 1
    rows = found[(number - 1) * _PAGE_ROWS : number * _PAGE_ROWS]
    return Listing(find, rows, len(found), number, pages)


def _names(row: TableRow) -> str:
    return f"{row.name} {', '.join(row.names)}"


def _plain(text: str) -> str:
    """So that "stefan" finds Ștefan."""
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char)
    )
