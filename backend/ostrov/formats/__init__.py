"""Seeds, moves and records, to and from the engine's types."""

from .catalog import Catalog, built_in
from .errors import Cause, FormatError, explain
from .film import Film
from .maps import map_file
from .moves import dump_move, parse_move
from .options import OPTION_INFO, OptionInfo
from .played import PlayedMove, dump_played, usual_draws
from .records import (
    MAX_RECORD_BYTES,
    LaterSeed,
    Record,
    dump_record,
    read_record,
    redo_played,
    replay,
    summary,
)
from .story import Story, story

__all__ = [
    "MAX_RECORD_BYTES",
    "OPTION_INFO",
    "Catalog",
    "Cause",
    "Film",
    "FormatError",
    "LaterSeed",
    "OptionInfo",
    "PlayedMove",
    "Record",
    "Story",
    "built_in",
    "dump_move",
    "dump_played",
    "dump_record",
    "explain",
    "map_file",
    "parse_move",
    "read_record",
    "redo_played",
    "replay",
    "story",
    "summary",
    "usual_draws",
]
