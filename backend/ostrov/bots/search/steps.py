"""What a seat can do next in its turn: what is for sale, and what costs nothing."""

from typing import Final, cast

from ...engine import BuyCard, DiscoveriesTemplate, Move
from ...engine.simulation import Game, PieceKind, moves, spell_out
from ..knowledge.hands import PRICE, Hand
from ..modules import plays_in

BUY_CARD: Final = BuyCard()
# The moves that are for sale, and those that take no turn forward.
_LISTED_ELSEWHERE: Final = frozenset(("roll", "end_turn", "ask_special_build", "trade_bank", "buy_card"))


class Stall:
    """Moves that have one price. A piece's places are listed only for a seat that can pay."""

    def __init__(self, price: Hand, piece: PieceKind | None, listed: list[Move] | None) -> None:
        self.price, self.piece, self._listed = price, piece, listed

    def moves(self, game: Game, seat: int) -> list[Move]:
        if self._listed is None:
            self._listed = cast(list[Move], self.piece.legal(game, seat)) if self.piece else []
        return self._listed


_DECK: Final = Stall(PRICE["card"], None, [BUY_CARD])


def stalls(game: Game, may_draw: bool) -> list[Stall]:
    found = [Stall(tuple(piece.price), piece, None) for piece in game.pieces]
    for play in plays_in(game):
        found += [Stall(price, None, [move]) for price, move in play.wares(game)]
    if may_draw:
        found.append(_DECK)
    return found


def free_moves(game: Game, seat: int) -> list[Move]:
    """Those that cost no cards, such as playing one or sailing, and whatever a wait asks for."""
    found: list[Move] = []
    is_buying = game.step == "act"
    for legal in moves(game, seat):
        if isinstance(legal, DiscoveriesTemplate):
            found += spell_out(game, seat, legal)
        elif legal.do not in _LISTED_ELSEWHERE and not (is_buying and _is_bought(legal.do)):
            found.append(cast(Move, legal))
    return found


def _is_bought(name: str) -> bool:
    return name.startswith(("build_", "give_"))
