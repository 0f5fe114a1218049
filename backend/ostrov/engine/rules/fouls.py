"""Rule 8, for a side deal made by talking. Once the table agrees, the bank takes the cards named."""

from ..cards import Cards
from ..counts import KINDS, as_cards, as_counts
from ..draws import Chance
from ..events import Confiscated, GameEvent
from ..moves import ForfeitCards
from ..reasons import Verdict
from ..state import GameState
from .bank import judge_cards


def judge_forfeit(game: GameState, seat: int, move: ForfeitCards) -> Verdict:
    if not game.rules.fouls:
        return "not_in_these_rules"
    if move.partner == seat or not 0 <= move.partner < len(game.players):
        return "wrong_partner"
    # A seat that has been asked for cards must still have them.
    if game.step not in ("roll", "act"):
        return "something_pending"
    return judge_cards(move.cards) or judge_cards(move.partner_cards)


def forfeit(game: GameState, seat: int, move: ForfeitCards, chance: Chance) -> list[GameEvent]:
    lost, partner_lost = (
        _take_held(game, seat, move.cards),
        _take_held(game, move.partner, move.partner_cards),
    )
    return [Confiscated(seat, lost, move.partner, partner_lost)]


def _take_held(game: GameState, seat: int, named: Cards) -> Cards:
    hand, asked = game.players[seat].counts, as_counts(named)
    held = [min(hand[kind], asked[kind]) for kind in range(KINDS)]
    game.pay(seat, held)
    return as_cards(held)
