"""The points at which the table calls a feature. Each is declared by decorating a function."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

from ostrov.tables.model.draft import Decision
from ostrov.tables.model.state import TableState


class Phase(IntEnum):
    """What follows from any change is worked out in this order. Within a phase, any order will do."""

    #: Who is back, and whether the timer runs. The timer's moves go by both.
    ATTENDANCE = auto()
    #: It follows every command, so that no run of commands can keep the timer from its turn.
    TIMER = auto()
    #: Moves made for a seat, which a move of the timer's may have called for.
    ANSWERS = auto()
    #: Cards change hands by a verdict, which may have waited for one of those answers.
    VERDICTS = auto()
    #: A game ends only after all of that, as nothing can be played afterwards.
    ENDINGS = auto()
    #: What depends on whether a game is still running: who gets a seat, and whether a result stands.
    AFTERMATH = auto()


@dataclass(frozen=True, slots=True)
class Consequence:
    phase: Phase
    settle: Decision


def follows(phase: Phase) -> Callable[[Decision], Consequence]:
    """It runs after every command, deadline, arrival and departure, and mostly records nothing."""
    return lambda settle: Consequence(phase, settle)


@dataclass(frozen=True, slots=True)
class Shown:
    path: str
    read: Callable[[TableState], Any]
    members_only: bool = False


def shown(path: str) -> Callable[[Callable[[TableState], Any]], Shown]:
    """A public part of the view, such as `vote` or `club.evening`. The return type goes into the schema."""
    return lambda read: Shown(path, read)


def shown_to_members(path: str) -> Callable[[Callable[[TableState], Any]], Shown]:
    """A top-level part of the view that is null for everybody else, so its type must allow None."""
    return lambda read: Shown(path, read, members_only=True)
