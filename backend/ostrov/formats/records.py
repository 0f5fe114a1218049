"""The game record, to and from JSON. docs/record.md describes it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import pairwise, zip_longest
from typing import Annotated, Any, Final

from pydantic import BaseModel, Field, TypeAdapter

from ..engine import (
    RULES_VERSION,
    Board,
    Draw,
    Event,
    Game,
    IllegalMove,
    RecordedChance,
    Rules,
    SeededChance,
    play,
    public_view,
    redo,
    seed_hash,
)
from ..engine.state import MAX_SEATS, MIN_SEATS
from .boards import dump_board, parse_board
from .catalog import built_in
from .errors import Cause, FormatError, validate
from .played import PlayedMove, dump_played, parse_played
from .presets import dump_rules, parse_rules
from .text import read_json

FORMAT: Final = "ostrov-record"
VERSION: Final = 1
MAX_RECORD_BYTES: Final = 8_000_000
MAX_RECORD_MOVES: Final = 50_000
_MAX_LATER_SEEDS: Final = 1000

# A record that gives all of these needs neither its preset nor its map to be known here.
_SPELT_OUT: Final = frozenset(
    ("map", "target", "robber", "side_deals", "hand_limit", "play_fresh_cards", "dice", "between_turns")
)


@dataclass(frozen=True, slots=True)
class LaterSeed:
    """It took over when the game was restored from a backup. `from_move` is an index into the moves."""

    from_move: int
    seed: bytes


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    players: tuple[str, ...]
    board: Board
    moves: Sequence[PlayedMove]
    seed: bytes | None = None
    contributions: tuple[str, ...] = ()
    later_seeds: tuple[LaterSeed, ...] = ()


_Seed = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]


class _LaterSeed(BaseModel):
    from_move: Annotated[int, Field(ge=0, le=MAX_RECORD_MOVES, strict=True)]
    seed: _Seed
    seed_hash: str | None = None


class _Player(BaseModel):
    name: str


class _Head(BaseModel):
    rules: dict[str, Any]
    players: Annotated[list[_Player], Field(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    board: dict[str, Any]
    # Records without one were written before there was a second.
    rules_version: Annotated[int, Field(ge=1)] = 1
    seed: _Seed | None = None
    seed_hash: str | None = None
    contributions: list[str] = Field(default_factory=list)
    later_seeds: Annotated[list[_LaterSeed], Field(max_length=_MAX_LATER_SEEDS)] = Field(default_factory=list)


_HEAD: Final = TypeAdapter(_Head)


def dump_record(record: Record) -> dict[str, Any]:
    proof: dict[str, Any] = {}
    if record.seed is not None:
        proof = {**_dump_seed(record.seed), "contributions": list(record.contributions)}
    if record.later_seeds:
        proof["later_seeds"] = [
            {"from_move": later.from_move, **_dump_seed(later.seed)} for later in record.later_seeds
        ]
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules_version": record.rules.version,
        "rules": dump_rules(record.rules),
        "players": [{"name": name} for name in record.players],
        "board": dump_board(record.board),
        **proof,
        "moves": [dump_played(played) for played in record.moves],
    }


def _dump_seed(seed: bytes) -> dict[str, str]:
    return {"seed": seed.hex(), "seed_hash": seed_hash(seed)}


def read_record(data: bytes) -> Record:
    """Read a record's file, however an editor saved it. `replay` then says whether its moves are legal."""
    if len(data) > MAX_RECORD_BYTES:
        raise FormatError("too_large", f"The file is over {MAX_RECORD_BYTES // 1_000_000} MB.")
    document = read_json(data)
    record = _read_head(document)
    if not isinstance(document.get("moves"), list):
        raise _field_fault(document, "moves", "A record needs a list of moves.")
    if len(document["moves"]) > MAX_RECORD_MOVES:
        message = f"The record has over {MAX_RECORD_MOVES:,} moves."
        raise FormatError("too_large", message, cause=Cause("too_many_moves"))
    moves: list[PlayedMove] = []
    for index, move in enumerate(document["moves"]):
        try:
            moves.append(parse_played(move))
        except FormatError as malformed:
            # The first wrong move is the one to name, and an earlier one may be illegal.
            replay(replace(record, moves=moves))
            raise FormatError(malformed.code, malformed.message, index, malformed.cause) from None
    return replace(record, moves=moves)


def _field_fault(document: dict[str, Any], field: str, message: str) -> FormatError:
    cause = Cause("wrong_field" if field in document else "missing_field", field)
    return FormatError("not_a_record", f"{field}: {message}", cause=cause)


def _read_head(document: Any) -> Record:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FormatError("not_a_record", f'The file has no "format": "{FORMAT}".')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise _field_fault(document, "version", "A record needs a version: a whole number, from 1.")
    newer = FormatError("newer_version", "The record is from a newer Ostrov. Upgrade to read it.")
    if version > VERSION:
        raise newer
    head = validate(
        _HEAD, {key: document[key] for key in _Head.model_fields if key in document}, "not_a_record"
    )
    if head.rules_version > RULES_VERSION:
        raise newer

    rules = parse_rules(head.rules) if head.rules.keys() >= _SPELT_OUT else built_in().rules(head.rules)
    board = head.board
    if "supply" not in board:
        plan = built_in().plan(rules.map)
        if not plan.min_seats <= len(head.players) <= plan.max_seats:
            message = f"The map seats {plan.min_seats} to {plan.max_seats} players."
            raise FormatError("not_a_record", message, cause=Cause("wrong_seats"))
        board = {**board, "supply": asdict(plan.blueprint.supply)}
    seed = None if head.seed is None else _read_seed(head.seed, head.seed_hash)
    later = tuple(
        LaterSeed(each.from_move, _read_seed(each.seed, each.seed_hash)) for each in head.later_seeds
    )
    if later and seed is None:
        raise _field_fault(document, "seed", "A record with later seeds needs its first.")
    if any(first.from_move > second.from_move for first, second in pairwise(later)):
        raise _field_fault(document, "later_seeds", "They must be in the order of their moves.")
    names = tuple(player.name for player in head.players)
    rules = replace(rules, version=head.rules_version)
    return Record(rules, names, parse_board(board), (), seed, tuple(head.contributions), later)


def _read_seed(digits: str, promised_hash: str | None) -> bytes:
    seed = bytes.fromhex(digits)
    if promised_hash not in (None, seed_hash(seed)):
        raise FormatError("wrong_seed", "The record's seed does not have the hash that the record gives.")
    return seed


def new_game(record: Record) -> Game:
    return Game.new(record.rules, record.board, len(record.players))


def redo_played(game: Game, played: PlayedMove) -> list[Event]:
    """Carry out a stored move unjudged. Raise `RulesChanged` if it may no longer do what it did."""
    return redo(game, played.seat, played.move, played.draws, played.checksum)


def steps(record: Record, game: Game) -> Iterator[tuple[PlayedMove, list[Event]]]:
    """Carry out the record's moves on `game` unjudged, so that a corrected rule never hides a stored game."""
    for played in record.moves:
        yield played, redo_played(game, played)


def replay(record: Record) -> Game:
    """Judge every move, and every draw against its seed. Raise FormatError at the first that is wrong."""
    game = new_game(record)
    seeded = None if record.seed is None else SeededChance(record.seed, record.contributions)
    taking_over = {later.from_move: SeededChance(later.seed) for later in record.later_seeds}
    for index, played in enumerate(record.moves):
        seeded = taking_over.get(index, seeded)
        chance = seeded or RecordedChance(*[outcome for _, outcome in played.draws])
        try:
            play(game, played.seat, played.move, chance)
        except IllegalMove as illegal:
            raise FormatError(illegal.code, illegal.message, index) from None
        if game.last_draws != played.draws:
            raise _draw_fault(game.last_draws, played.draws, index)
    return game


def _draw_fault(drawn: Sequence[Draw], recorded: Sequence[Draw], index: int) -> FormatError:
    pairs = zip_longest(drawn, recorded, fillvalue=(None, None))
    (stream, outcome), (claimed_stream, claimed) = next(pair for pair in pairs if pair[0] != pair[1])
    if stream is None or claimed_stream not in (stream, None):
        return FormatError("impossible_chance", "The move makes no such draw.", index)
    return FormatError("wrong_draw", f"The seed gives {outcome}, not {claimed}.", index)


def summary(record: Record, game: Game) -> dict[str, Any]:
    """What `ostrov replay --json` prints for a legal record."""
    seen = public_view(game)
    reseeded_at = [later.from_move for later in record.later_seeds]
    return {
        "moves": len(record.moves),
        "winners": list(seen.winners),
        "longest_road": seen.awards.longest_road,
        "largest_army": seen.awards.largest_army,
        "robber": seen.robber,
        "bank": seen.bank.resources,
        "players": [
            {
                "points": each.points,
                "road_length": each.road_length,
                "knights": each.knights,
                "hand": each.hand,
            }
            for each in game.players
        ],
        "draws_checked": None if record.seed is None else sum(game.draw_counts.values()),
        **({"reseeded_at": reseeded_at} if reseeded_at else {}),
    }
