"""Batches for the network, and everyone's chance of winning with all cards face up."""

from collections.abc import Sequence
from math import exp, log
from typing import Final

from ...engine.simulation import Game
from ..knowledge.hands import Hand, Held, as_held
from .features import Position, Stance
from .network import NETWORK, Network

# A value is the logarithm of the odds of winning. This is a won game's.
WON: Final = 12.0


def chance_of(value: float) -> float:
    return 1 / (1 + exp(-value))


def value_of(chance: float) -> float:
    return max(-WON, min(WON, log((chance + 1e-9) / (1 + 1e-9 - chance))))


class Batch:
    """Rows of inputs from games with the same rules."""

    def __init__(self, game: Game, network: Network = NETWORK) -> None:
        self._modules, self._network = game.rules.modules, network
        self._blocks: list[bytes] = []
        self.rows = 0

    def add(self, stance: Stance, held: Held, hand: Hand, blocked: bytes = b"") -> None:
        """`blocked` is for a robber that stands elsewhere."""
        stance.write(self._blocks, held, hand, blocked or stance.blocked)
        self.rows += 1

    def add_seats(self, game: Game, trades: bool) -> list[Stance]:
        """A row for each seat, with the cards that it really holds."""
        position = Position(game, trades)
        stances = [position.stance(seat, True) for seat in range(len(game.players))]
        for seat, stance in enumerate(stances):
            self.add(stance, as_held(game.players[seat].cards), position.hand_of(seat))
        return stances

    def inputs(self) -> bytes:
        return b"".join(self._blocks)

    def strengths(self) -> list[float]:
        return self._network.strengths(self.inputs(), self._modules) if self.rows else []


def shares(strengths: Sequence[float]) -> list[float]:
    top = max(strengths)
    weights = [exp(strength - top) for strength in strengths]
    whole = sum(weights)
    return [weight / whole for weight in weights]


def chances(games: Sequence[Game], trades: bool = True, network: Network = NETWORK) -> list[list[float]]:
    """For games with the same rules. One in the middle of a turn is judged as if the turn ended now."""
    if not games:
        return []
    batch = Batch(games[0], network)
    for game in games:
        if game.order and not game.over:
            batch.add_seats(game, trades)
    strengths, row = batch.strengths(), 0
    found: list[list[float]] = []
    for game in games:
        seats = len(game.players)
        if game.over:
            found.append([int(seat in game.winners) / len(game.winners) for seat in range(seats)])
        elif not game.order:
            found.append([1 / seats] * seats)
        else:
            found.append(shares(strengths[row : row + seats]))
            row += seats
    return found
