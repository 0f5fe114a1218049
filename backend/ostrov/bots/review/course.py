"""A record played through once, so that any of its positions can be looked at again."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Final

from ...engine import Event, Undo, redact, view
from ...formats import Record
from ...formats.records import new_game, redo_played
from .adviser import Memory, Position

# These change nobody's cards.
_TALK: Final = frozenset(("offer", "counter_offer", "decline_offer", "withdraw_offer", "ask_special_build"))


class Course:
    """`games` has the position before each move, and then the last. `events` has what each move caused."""

    def __init__(self, record: Record) -> None:
        self.moves, self.seats = record.moves, range(len(record.players))
        self.games = [new_game(record)]
        self.events: list[list[Event]] = []
        self._undone: set[int] = set()
        standing: list[int] = []
        for index, played in enumerate(record.moves):
            self.games.append(game := self.games[-1].copy())
            self.events.append(redo_played(game, played))
            if isinstance(played.move, Undo):
                self._undone |= {index, standing.pop()}
            elif not self.is_idle(index):
                standing.append(index)

    def is_idle(self, index: int) -> bool:
        """Whether the move left no mark: it was only talk, or it was taken back."""
        do = self.moves[index].move.do
        is_talk = do in _TALK or do == "accept_offer"
        changes_cards = any(event.type in ("traded", "confiscated") for event in self.events[index])
        return index in self._undone or (is_talk and not changes_cards)

    def positions(self, seat: int, indexes: list[int]) -> Iterator[Position]:
        """What the seat saw and remembered before each of these moves, which must be in order."""
        memory, told = Memory(seat), 0
        for index in indexes:
            for events in self.events[told:index]:
                for event in events:
                    memory.observe(redact(event, seat))
            told = index
            yield Position(self.games[index], seat, view(self.games[index], seat), deepcopy(memory))
