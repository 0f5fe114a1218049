"""How the bots play the optional modules. This is the only file of theirs that names every one."""

from typing import Final

from ...engine.simulation import Game
from .floods import Floods
from .lighthouse import Lighthouse
from .play import Play
from .vows import Vows

# One that can bring cards comes before those that can spend them.
PLAYS: Final[list[Play]] = [Lighthouse(), Floods(), Vows()]


def plays_in(game: Game) -> list[Play]:
    names = game.rules.modules
    return [play for play in PLAYS if play.name in names] if names else []
