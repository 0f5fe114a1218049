"""Where a seat's points come from."""

from ..parts import ScoreLine
from ..state import GameState
from .awards import AWARD_POINTS


def score_lines(game: GameState, seat: int) -> tuple[ScoreLine, ...]:
    """The lines that are not 0. Victory point cards are left out until the game is over."""
    player = game.players[seat]
    # How many the seat has of each, and what one is worth.
    sources = {
        "settlements": (player.settlements.bit_count(), 1),
        "cities": (player.cities.bit_count(), 2),
        "longest_road": (int(game.longest_road == seat), AWARD_POINTS),
        "largest_army": (int(game.largest_army == seat), AWARD_POINTS),
    }
    lines = [ScoreLine(source, count, count * worth) for source, (count, worth) in sources.items() if count]
    for module in game.modules:
        lines += module.score_lines(game, seat)
    if game.over and player.victory_cards:
        lines.append(ScoreLine("victory_cards", player.victory_cards, player.victory_cards))
    return tuple(lines)
