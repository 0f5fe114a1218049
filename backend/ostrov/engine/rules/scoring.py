"""Where a seat's points come from."""

from ..state import Game
from ..views import ScoreLine
from .awards import AWARD_POINTS


def score_lines(game: Game, seat: int) -> tuple[ScoreLine, ...]:
    """The lines that are not 0. Victory point cards are left out until the game is over."""
    player = game.players[seat]
    points = {
        "settlements": player.settlements.bit_count(),
        "cities": 2 * player.cities.bit_count(),
        "longest_road": AWARD_POINTS * (game.longest_road == seat),
        "largest_army": AWARD_POINTS * (game.largest_army == seat),
        "islands": player.island_points,
        "victory_cards": player.victory_cards if game.over else 0,
    }
    return tuple(ScoreLine(source, count) for source, count in points.items() if count)
