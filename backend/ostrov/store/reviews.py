"""Finished games' reviews. Each can be made again from the journal, so backups leave them out."""

from sqlalchemy import Connection, delete, insert, select

from ostrov.store.schema import reviews


def keep(connection: Connection, table: str, number: int, reviewer: str, body: str, summary: str) -> None:
    connection.execute(delete(reviews).where(reviews.c.table_code == table, reviews.c.number == number))
    row = {"table_code": table, "number": number, "reviewer": reviewer, "body": body, "summary": summary}
    connection.execute(insert(reviews).values(row))


def body_of(connection: Connection, table: str, number: int, reviewer: str) -> str | None:
    it = reviews.c.table_code == table, reviews.c.number == number, reviews.c.reviewer == reviewer
    body = connection.scalar(select(reviews.c.body).where(*it))
    return body if isinstance(body, str) else None


def summaries_of(connection: Connection, table: str, reviewer: str) -> dict[int, str]:
    """By the game's number."""
    its = reviews.c.table_code == table, reviews.c.reviewer == reviewer
    rows = connection.execute(select(reviews.c.number, reviews.c.summary).where(*its))
    return {number: summary for number, summary in rows if isinstance(summary, str)}
