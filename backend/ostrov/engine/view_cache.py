"""Keeps the parts of a view that a move has left alone, which saves a fifth of a move on the server.

A test compares kept views with fresh ones, so a part that comes to depend on something more is noticed.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar

from .game import Game

Part = TypeVar("Part")

_on_the_board = attrgetter("board", "buildings", "paths", "longest_road", "largest_army", "over")
_built_by_a_seat = attrgetter("cities", "visible_points", "victory_cards", "road_length")


class KeptParts(dict[Callable[..., Any], Any]):
    def once(self, make: Callable[..., Part], *arguments: object) -> Part:
        if make not in self:
            self[make] = make(*arguments)
        part: Part = self[make]
        return part


class ViewCache:
    """`of_board` lasts until something is built or scored. `of_seat` also ends with the seat's cards."""

    __slots__ = ("_board", "_cards", "of_board", "of_seat")

    def __init__(self, game: Game, before: "ViewCache | None") -> None:
        self._board = (
            _on_the_board(game),
            game.turn.kind == "setup",
            any(game.deck.values()),
            *game.module_states.values(),
            *map(_built_by_a_seat, game.players),
        )
        self._cards = [(*each.counts, each.cards, each.played, each.order_rolls) for each in game.players]
        if before is None or before._board != self._board:
            self.of_board: KeptParts = KeptParts()
            self.of_seat: list[KeptParts] = [KeptParts() for _ in game.players]
        else:
            seats = zip(before.of_seat, before._cards, self._cards, strict=True)
            self.of_board = before.of_board
            self.of_seat = [parts if was == now else KeptParts() for parts, was, now in seats]
