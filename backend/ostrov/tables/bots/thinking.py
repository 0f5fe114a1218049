"""What a bot's worker process runs. It imports little, so that the process starts quickly."""

import pickle
from random import Random

from ostrov import bots
from ostrov.engine import Move, View


def pack(seen: View, memory: bots.Memory) -> bytes:
    """Done at once: the pool would pickle on another thread, while the memory goes on learning."""
    return pickle.dumps((seen, memory))


def decide(level: bots.Level, knowledge: bytes, stream: str) -> Move | None:
    seen, memory = pickle.loads(knowledge)
    return bots.decide(level, seen, memory, Random(stream))


def hint(knowledge: bytes) -> bots.Hint | None:
    return bots.hint(*pickle.loads(knowledge))
