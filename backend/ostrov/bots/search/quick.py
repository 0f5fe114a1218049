"""The search at its smallest, to play a whole game on. Each seat sees its own cards, and nobody trades."""

from typing import Final

from ...engine import EndTurn, Roll
from ...engine.simulation import Chance, Game, advance, to_move
from ..evaluation.network import NETWORK, Network
from ..knowledge.payments import Moves, Till
from ..modules import plays_in
from .choices import best_lines
from .judge import Judge
from .steps import stalls
from .style import Style

QUICK: Final = Style(depth=3, width=1, guesses=0, sites=8, generosity=1, is_secretive=True)
_ROLL: Final[Moves] = (Roll(),)
_END_TURN: Final[Moves] = (EndTurn(),)


def quick_moves(
    game: Game, style: Style = QUICK, whim: int = 0, network: Network = NETWORK
) -> tuple[int, Moves]:
    """The seat that the game waits for, and its next moves, which are all to be played in this order."""
    seat, step = to_move(game), game.step
    player = game.players[seat]
    # Most turns leave no choice, and need no judge.
    has_nothing_to_show = len(player.cards) == player.victory_cards
    for play in plays_in(game):
        has_nothing_to_show = has_nothing_to_show and not play.secret_points(game, seat)
    if has_nothing_to_show and step == "roll":
        return seat, _ROLL
    is_ashore = has_nothing_to_show and step == "act" and player.paths == player.roads
    if is_ashore and _buys_nothing(game, seat):
        return seat, _END_TURN
    return seat, best_lines(Judge(game, seat, style, [], whim, network))[0].moves


def _buys_nothing(game: Game, seat: int) -> bool:
    till, hand = Till(game, seat), tuple(game.players[seat].counts)
    return not till.lots(hand) and not any(
        till.ways_to_pay(hand, stall.price) for stall in stalls(game, True)
    )


def play_moves(game: Game, seat: int, moves: Moves, chance: Chance) -> None:
    for move in moves:
        if not game.over:
            advance(game, seat, move, chance)
