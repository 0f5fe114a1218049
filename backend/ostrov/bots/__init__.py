"""Players that see one seat's view and events, and nothing else. docs/python.md shows how to write one."""

import os

from .arena.match import Match, play_game
from .knowledge.choice import Hint, HintReason
from .knowledge.memory import Memory
from .levels import LEVELS, Bot, Level, decide, hint

__all__ = ["LEVELS", "Bot", "Hint", "HintReason", "Level", "Match", "Memory", "decide", "hint", "play_game"]

# More threads only waste time on the network's small batches. numpy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
