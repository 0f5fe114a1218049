"""Compares what the guests were told with what is in the database."""

import json
from collections import Counter, defaultdict

from pydantic import TypeAdapter

from ostrov.engine import Game, PublicView, public_view
from ostrov.formats import FormatError, read_record, redo_played, replay
from ostrov.store import Store
from testbed.faults.guest import position_of
from testbed.players import Site

_MODULES_MOVES = ("build_dyke", "give_cards", "take_thanks", "keep_vow", "declare_vow")
_PUBLIC_VIEW = TypeAdapter(PublicView)


async def read_journal(database_url, code):
    store = await Store.open(database_url, serving=False)
    try:
        return {entry.seq: entry for entry in await store.read(code, 1)}
    finally:
        await store.close()


def facts_of(entry, kind):
    return [fact for fact in json.loads(entry.body) if fact["fact"] == kind]


async def audit(party, server, database_url):
    """Every broken promise, as a line that begins with its kind."""
    journal = await read_journal(database_url, party.code)
    found = [f"protocol: {complaint}" for guest in party.guests for complaint in guest.complaints]
    if list(journal) != list(range(1, len(journal) + 1)):
        found.append("lost: the journal has a gap")
    found += _acks_are_stored(party, journal)
    found += _nothing_is_stored_twice(journal)
    ends = {(guest.seq, position_of(guest.view), guest.view["status"]) for guest in party.guests}
    if len(ends) != 1 or party.host.seq != max(journal) or party.host.view["status"] != "finished":
        found.append(f"unfinished: the viewers are at {[end[0] for end in ends]} of {max(journal)}")
    else:
        try:
            positions = _positions(journal, await _records(party, server))
            found += await _standings_are_whole(party, server)
            found += _sightings_are_stored(party, journal, positions)
        except (FormatError, AssertionError) as error:
            found.append(f"replay: {error}")
    return [f"{line} (table {party.code})" for line in found]


def _acks_are_stored(party, journal):
    for guest in party.guests:
        for command_id, seqs in guest.acks.items():
            command = guest.sent[command_id]
            if len(seqs) > 1:
                yield f"twice: {command} was acked at {sorted(seqs)}"
            for seq in seqs:
                if seq not in journal or not _holds(journal[seq], command, guest.sent_from[command_id]):
                    yield f"lost: {command} was acked at {seq}, and is not there"


def _holds(entry, command, seat):
    # A lost move may well be made again, alike, under another id.
    if entry.command_id != command["id"]:
        return False
    if command["type"] == "chat":
        return [fact["text"] for fact in facts_of(entry, "said")] == [command["text"]]
    if command["type"] == "move":
        stored = [(fact["seat"], fact["move"]) for fact in facts_of(entry, "moved")]
        return any(who == seat and command["move"].items() <= move.items() for who, move in stored)
    return True


def _nothing_is_stored_twice(journal):
    places = defaultdict(list)
    for seq, entry in journal.items():
        for mark in (entry.command_id, *(fact["text"] for fact in facts_of(entry, "said"))):
            places[mark].append(seq)
    return [f"twice: {mark} is stored at {seqs}" for mark, seqs in places.items() if mark and len(seqs) > 1]


async def _records(party, server):
    """Each game's export, judged move by move and with its dice checked against the seed."""
    records = []
    async with Site(server) as site:
        for number in range(1, party.host.view["game"] + 1):
            export = await site.request("GET", f"/tables/{party.code}/games/{number}/record")
            assert export.is_success, f"game {number} has no record: {export.text}"
            records.append(read_record(export.content))
            assert replay(records[-1]).over, f"game {number} does not end"
    return records


async def _standings_are_whole(party, server):
    async with Site(server) as site:
        standings = await site.get(f"/tables/{party.code}/standings")
    view, found = party.host.view, []
    if len(standings["games"]) != view["game"]:
        found.append(f"lost: the standings have {len(standings['games'])} of {view['game']} games")
    roster = [each["id"] for each in (*view["seats"], *view["club"]["bench"])]
    if len(set(roster)) != len(roster) or {guest.view["me"]["player"] for guest in party.guests[:-1]} - set(
        roster
    ):
        found.append(f"lost: the roster is {roster}")
    return found


def _positions(journal, records):
    """The position after each entry, by the engine alone."""
    records, positions, game, moves = iter(records), {}, None, iter(())
    for seq, entry in journal.items():
        if facts_of(entry, "started"):
            assert next(moves, None) is None, "a record has more moves than the journal"
            record = next(records)
            game, moves = Game.new(record.rules, record.board, len(record.players)), iter(record.moves)
        for _ in facts_of(entry, "moved"):
            played = next(moves, None)
            assert played is not None, "a record has fewer moves than the journal"
            redo_played(game, played)
        view = game and _PUBLIC_VIEW.dump_python(public_view(game), mode="json", exclude={"board"})
        positions[seq] = view and position_of(view)
    return positions


def _sightings_are_stored(party, journal, positions):
    for sighting in set().union(*(guest.sightings for guest in party.guests)):
        entry = journal.get(sighting.seq)
        is_stored = entry and sighting.at in (None, round(entry.at * 1000))
        if not is_stored or sighting.position != positions[sighting.seq]:
            yield f"unstored: what a viewer saw at {sighting.seq} is not in the journal"


def count_extras(journal):
    """The modules' moves, and the times that somebody sat out."""
    counts = Counter(fact["move"]["do"] for entry in journal.values() for fact in facts_of(entry, "moved"))
    sat_out = sum(len(facts_of(entry, "benched")) for entry in journal.values())
    return Counter({"sat out": sat_out} | {kind: counts[kind] for kind in _MODULES_MOVES})


def count_moves(journal):
    """By who made them: a person, a bot, the timer or standing orders."""
    return Counter(fact["by"] for entry in journal.values() for fact in facts_of(entry, "moved"))
