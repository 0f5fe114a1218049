"""What is worked out from a stretch of the journal or from a record. It all runs in a worker process.

Answers are JSON in gzip. A long game's would otherwise stop the server while it was copied in.
"""

import gzip
import pickle
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from msgspec import Raw, json

from ostrov.formats import FormatError, LaterSeed, PlayedMove, Record, dump_record, read_record, replay, story
from ostrov.formats.film import first_scene, frames_of
from ostrov.store import Entry
from ostrov.tables.features.dice import Reseeded
from ostrov.tables.features.games import GameSetAside
from ostrov.tables.features.votes import VotePassed
from ostrov.tables.model.club import Club
from ostrov.tables.model.facts import Fact, Moved, Started
from ostrov.tables.model.text import visible
from ostrov.tables.protocol.journal import parse_facts
from ostrov.tables.viewers.patches import patch

Result = TypeVar("Result")
Telling = Literal["record", "replay", "story"]

MAX_REPLAY_BYTES = 20_000_000


def work_on_pages(work: Callable[[list[Entry]], Result], pages: list[bytes], first: int, last: int) -> Result:
    """It is not in `archive.py`, which would have a worker import the database's libraries."""
    entries: list[Entry] = [entry for page in pages for entry in pickle.loads(page)]
    if len(entries) != last - first + 1:
        raise ValueError(f"entries are missing between {first} and {last}")
    return work(entries)


def tell_game(entries: Sequence[Entry], telling: Telling) -> bytes:
    """`entries` are those of one game, which has ended: all three tellings hold its secrets."""
    record = record_of(entries)
    if telling == "replay":
        return _packed(replay_json(record))
    return _packed(json.encode(dump_record(record) if telling == "record" else story(record)))


def replay_file(data: bytes, name_length: int) -> bytes:
    """Raises `FormatError`. The names in a file were not typed at a table, and may be anything."""
    record = read_record(data)
    replay(record)
    names = (visible(name, name_length)[:name_length] for name in record.players)
    shown = tuple(name or f"#{seat + 1}" for seat, name in enumerate(names))
    return _packed(replay_json(replace(record, players=shown)))


def replay_json(record: Record) -> bytes:
    """A `Film` whose changes are patches. Raises `FormatError` as soon as it passes the limit."""
    start = first_scene(record)
    shown = dict(vars(start))
    frames, turning_points, size = [], [], 0
    for frame, point in frames_of(record):
        frames.append(json.encode(replace(frame, changes=patch(shown, frame.changes))))
        shown |= frame.changes
        turning_points += [point] if point else []
        _check_size(size := size + len(frames[-1]))
    whole = json.encode(
        {
            "players": record.players,
            "start": start,
            "frames": [Raw(frame) for frame in frames],
            "turning_points": turning_points,
        }
    )
    _check_size(len(whole))
    return whole


def _packed(answer: bytes) -> bytes:
    return gzip.compress(answer, compresslevel=3)


def _check_size(size: int) -> None:
    if size > MAX_REPLAY_BYTES:
        raise FormatError("too_large", f"The game's replay would be over {MAX_REPLAY_BYTES // 1_000_000} MB.")


def record_of(entries: Sequence[Entry]) -> Record:
    start = start_of(entries)
    facts = [fact for entry in entries for fact in parse_facts(entry.body)]
    moves = [fact.played for fact in facts if isinstance(fact, Moved)]
    if any(_calls_it_off(fact) for fact in facts):
        moves.pop()  # The move that ended it would name winners.
    plan, seed = start.club.plan, start.club.seed
    names = tuple(member.name for member in start.club.members)
    if start.practice:
        # Its seed did not give its draws.
        return Record(plan.rules, names, plan.board, moves)
    replacements = (fact.seed for fact in facts if isinstance(fact, Reseeded))
    later = tuple(LaterSeed(each.from_move, bytes.fromhex(each.secret)) for each in replacements)
    return Record(plan.rules, names, plan.board, moves, bytes.fromhex(seed.secret), seed.randomness, later)


def _calls_it_off(fact: Fact) -> bool:
    return isinstance(fact, GameSetAside) or (isinstance(fact, VotePassed) and fact.outcome.too_early)


def start_of(entries: Sequence[Entry]) -> Started:
    fact = parse_facts(entries[0].body)[0]
    if not isinstance(fact, Started):
        raise ValueError(f"entry {entries[0].seq} starts no game")
    return fact


def beginning_of(entries: Sequence[Entry], moves: int) -> tuple[Club, Sequence[PlayedMove]] | None:
    """The club as a finished game began, and its first moves, if the game went on after so many."""
    played = record_of(entries).moves
    return (start_of(entries).club, played[:moves]) if moves < len(played) else None
