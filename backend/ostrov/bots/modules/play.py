"""The points at which a module adds to the bots. Each module has a subclass, in a file of its own."""

from ...engine import Move
from ...engine.simulation import Game
from ..knowledge.choice import HintReason
from ..knowledge.hands import Hand
from ..knowledge.spread import Spread


class Play:
    """A module's pieces need nothing here: the search builds whatever kinds the game has."""

    def __init__(self, name: str, width: int) -> None:
        self.name, self.width = name, width

    def inputs(self, game: Game, seat: int, spread: Spread, gap: float, knows_secrets: bool) -> bytes:
        """`width` inputs for the network. The first is a rough guess at the points that it promises.

        `gap` is how many points the leader still needs, which tells how long the game will last.
        """
        raise NotImplementedError

    def secret_points(self, game: Game, seat: int) -> int:
        """Those that the seat could show at any time, for nothing."""
        return 0

    def claim(self, game: Game, seat: int, is_secretive: bool) -> Move | None:
        """The move that shows them, if the seat should make it now."""
        return None

    def wares(self, game: Game) -> list[tuple[Hand, Move]]:
        """What it sells besides pieces, whether or not the active seat holds the cards."""
        return []

    def ceiling(self, game: Game, seat: int, cards: int, free_paths: int) -> tuple[int, int]:
        """The most points that it could give for so many cards in this turn, and the most cards."""
        raise NotImplementedError

    def counts_bank_trades(self, game: Game, seat: int) -> bool:
        """Whether a trade with the bank can score by itself."""
        return False

    def trade_gain(self, game: Game, seat: int, partner: int) -> float:
        """In points, of any trade with this partner."""
        return 0.0

    def building_gain(self, game: Game, seat: int, corner: int, gap: float) -> float:
        """In points, of a settlement on this corner, or of a city if the seat has one there."""
        return 0.0

    def easy_move(self, game: Game, seat: int, spare: Hand) -> Move | None:
        """What `easy` does with the cards that it is not saving."""
        return None

    def reason(self, game: Game, seat: int, move: Move) -> HintReason | None:
        """The hint for a move that is made for its sake."""
        return None
