"""Keeps the parts of a view that a move has left alone, which saves a fifth of a move on the server.

A test compares kept views with fresh ones, so a part that comes to depend on something more is noticed.
"""

from .advice import Obstacles
from .cards import Cards
from .game import Game
from .modules import Piece
from .parts import ScoreLine
from .player import Player
from .views import Advice, Awards, PlacedPieces, PlayerView


class OfBoard:
    """It lasts until something is built or scored, or a module's state changes."""

    def __init__(self, key: list[object], seats: int) -> None:
        self.key = key
        self.pieces: tuple[PlacedPieces, ...] = ()
        self.scores: tuple[tuple[ScoreLine, ...], ...] = ()
        self.stocks: list[dict[Piece, int]] = []
        self.awards: Awards | None = None
        self.obstacles: list[Obstacles] = [()] * seats


class OfSeat:
    """It ends with the board's, and when the seat's cards change."""

    def __init__(self, player: Player) -> None:
        self._counts, self._cards = player.counts.copy(), player.cards
        self._played, self._order_rolls = player.played, player.order_rolls
        self.player: PlayerView | None = None
        self.hand: Cards | None = None
        self.advice: Advice | None = None

    def holds_for(self, player: Player) -> bool:
        return (
            self._counts == player.counts
            and self._cards == player.cards
            and self._played == player.played
            and self._order_rolls == player.order_rolls
        )


class ViewCache:
    """Its parts are filled in when they are first asked for."""

    def __init__(self, game: Game, before: "ViewCache | None") -> None:
        key = _on_the_board(game)
        if before is None or before.of_board.key != key:
            self.of_board: OfBoard = OfBoard(key, len(game.players))
            self.of_seat: list[OfSeat] = [OfSeat(player) for player in game.players]
        else:
            self.of_board = before.of_board
            self.of_seat = [
                before.of_seat[seat] if before.of_seat[seat].holds_for(player) else OfSeat(player)
                for seat, player in enumerate(game.players)
            ]


def _on_the_board(game: Game) -> list[object]:
    key: list[object] = [game.board, game.buildings, game.paths, game.longest_road, game.largest_army]
    key += [game.over, game.turn.kind == "setup", any(game.deck.values()), game.module_states.copy()]
    for player in game.players:
        key += [player.cities, player.visible_points, player.victory_cards, player.road_length]
    return key
