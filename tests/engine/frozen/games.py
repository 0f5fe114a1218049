"""Frozen games: records that a release played, each with checksums of what happened in it.

A checksum covers only what the public API shows, and only the fields that the release had. So it
holds however the engine is arranged inside, and when an event or a view gains a field.
"""

import json
import lzma
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ostrov import engine
from ostrov.formats import read_record

FOLDER = Path(__file__).parent
MOVES_A_CHECKSUM = 50


@dataclass
class FrozenGame:
    release: str
    name: str
    record: dict
    checksums: list[str]
    # The fields of each class of the public API, as the release had them.
    fields: dict[str, list[str]]

    def checksums_today(self):
        record = read_record(json.dumps(self.record).encode())
        return checksums(record, self.fields)


@cache
def frozen_games():
    games = []
    for file in sorted(FOLDER.glob("*.json.xz")):
        corpus = json.loads(lzma.decompress(file.read_bytes()))
        release = file.name.removesuffix(".json.xz")
        games += [FrozenGame(release, **game, fields=corpus["fields"]) for game in corpus["games"]]
    return games


def first_difference(game):
    """The first stretch of moves that goes otherwise today, or None."""
    today = game.checksums_today()
    for stretch, frozen in enumerate(game.checksums):
        try:
            if next(today) == frozen:
                continue
        except engine.IllegalMove:
            pass
        return f"{game.name}: from move {stretch * MOVES_A_CHECKSUM}"
    return None


def checksums(record, fields):
    """Play the record's moves with its seed. Each checksum has a stretch of events and the views after it."""
    game = engine.Game.new(record.rules, record.board, len(record.players))
    chance = engine.SeededChance(record.seed, record.contributions)
    for start in range(0, len(record.moves), MOVES_A_CHECKSUM):
        stretch = record.moves[start : start + MOVES_A_CHECKSUM]
        events = [engine.play(game, played.seat, played.move, chance) for played in stretch]
        told = _plain([events, _position(game, len(record.players), fields)], fields)
        yield f"{zlib.crc32(json.dumps(told, sort_keys=True).encode()):08x}"


def _position(game, seats, fields):
    seen = engine.view(game, None)
    public = [seen.robber, seen.pirate, seen.players, seen.awards, seen.bank, seen.turn, seen.offers]
    pieces = [[sorted(places) for places in _plain(own, fields)] for own in seen.pieces]
    private = [
        [own.hand, own.cards, sorted(json.dumps(_plain(move, fields), sort_keys=True) for move in own.legal)]
        for own in (engine.view(game, seat) for seat in range(seats))
    ]
    parts = [public, pieces, seen.winners, seen.rolls, private]
    if "ModuleSecrets" in fields:
        parts += [seen.modules, seen.scores, [engine.view(game, seat).secrets for seat in range(seats)]]
    return parts


def _plain(value, fields):
    if isinstance(value, list | tuple):
        return [_plain(each, fields) for each in value]
    names = fields.get(type(value).__name__)
    return value if names is None else [_plain(getattr(value, name), fields) for name in names]
