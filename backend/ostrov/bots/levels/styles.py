"""The levels that search. They share one search and one network, and differ only in this."""

from dataclasses import replace
from typing import Final

from ..search.style import Style

NORMAL: Final = Style(depth=1, width=1, guesses=0, sites=6, mistakes=0.2, greed=0.4)
HARD: Final = Style(depth=3, width=2, guesses=2, sites=12, mistakes=0.1, greed=0.25)
MASTER: Final = Style(
    depth=5, width=4, guesses=6, sites=24, playouts=2, futures=6, generosity=3, is_secretive=True
)
HINT: Final = replace(HARD, playouts=1, mistakes=0.0)
