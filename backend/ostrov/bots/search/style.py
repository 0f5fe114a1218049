"""How a level thinks: what it looks at, how much it may try, and how large its mistakes are."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    # The purchases in a turn's plan, and the plans that are carried on to the next purchase.
    depth: int
    width: int
    # The samples of what the rivals hold. With none, it judges a plan by its own position alone.
    guesses: int
    # The starting sites that it looks at, and how often it plays set-up out for each of the best.
    sites: int
    playouts: int = 0
    # How often it plays a round on, for each of two or three plans that are close.
    futures: int = 0
    # The most cards that it offers for one. At 0 it does not trade with players.
    generosity: int = 2
    # By how much it misjudges a position, as a spread of the odds' logarithm.
    mistakes: float = 0.0
    # How much it overrates a point now, beside what leads to points later.
    greed: float = 0.0
    is_secretive: bool = False
