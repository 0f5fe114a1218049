"""How the bots play the optional modules. This is the only file of theirs that names every one."""

from ...engine import Cards, Game, Move, View
from ..position import Position
from ..purse import Hand
from ..pursuit import Pursuit
from . import floods, lighthouse, vows


def pursuits_of(view: View, seat: int, position: Position) -> tuple[Pursuit, ...]:
    """For a seat other than the viewer's, only what is public."""
    if not view.rules.modules:
        return ()
    found = (module.pursuit(view, seat, position) for module in (floods, lighthouse, vows))
    return tuple(pursuit for pursuit in found if pursuit)


def module_ceiling(game: Game, seat: int, cards: int, free_paths: int) -> tuple[int, int]:
    """The most points that the modules could give for so many cards in this turn, and the most cards."""
    played = game.rules.modules
    points, thanks = lighthouse.ceiling(game, seat, cards) if "lighthouse" in played else (0, 0)
    points += floods.ceiling(game, seat, cards + thanks) if "floods" in played else 0
    points += vows.ceiling(game, seat, cards + thanks, free_paths) if "vows" in played else 0
    return points, thanks


def module_bills(game: Game, seat: int) -> list[tuple[Cards, list[Move]]]:
    """What the modules sell besides pieces, whether or not the seat holds the cards."""
    return lighthouse.bills(game) if "lighthouse" in game.rules.modules else []


def wants_bank_trades(game: Game, seat: int) -> bool:
    """Whether a trade with the bank can score by itself."""
    return "vows" in game.rules.modules and vows.counts_bank_trades(game, seat)


def easy_extra(view: View, spare: Hand) -> Move | None:
    """What `easy` does for a module with the cards that it is not saving."""
    return floods.easy_dyke(view, spare) or lighthouse.easy_gift(view, spare)
