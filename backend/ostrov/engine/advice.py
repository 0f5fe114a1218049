"""The reasons that a seat is shown for what it cannot do."""

from collections.abc import Iterator
from typing import Final, get_args

from .cards import COSTS, Cards, Purchase, missing
from .game import Game
from .geometry import HEX_NAMES, places_in
from .legal import fallback_move
from .reasons import Verdict
from .rules.development import why_not_play
from .rules.pieces import PieceKind
from .rules.robber import allowed_hexes, why_barred
from .views import Advice, BarredHex, HeldCards, PriceTag
from .waits import BaseStep

_BASE_STEPS: Final = frozenset(get_args(BaseStep))


def advise(game: Game, seat: int) -> Advice:
    return Advice(
        prices=_prices(game, seat),
        rates=game.players[seat].rates,
        barred=tuple(_barred_hexes(game)) if game.step == "robber" and seat == game.active else (),
        fallback=None if game.step in _BASE_STEPS else fallback_move(game, seat),
    )


def _prices(game: Game, seat: int) -> tuple[PriceTag, ...]:
    hand = game.players[seat].hand
    pieces = [_price_tag(piece.name, hand, _obstacle(game, seat, piece)) for piece in game.pieces]
    return (*pieces, _price_tag("card", hand, None if any(game.deck.values()) else "deck_empty"))


def _obstacle(game: Game, seat: int, piece: PieceKind) -> Verdict:
    """What would stop the seat even with the cards in hand."""
    if not piece.stock(game, seat):
        return "no_pieces_left"
    return None if game.turn.kind == "setup" or piece.sites(game, seat) else "no_site"


def _price_tag(item: Purchase, hand: Cards, obstacle: Verdict) -> PriceTag:
    short = missing(hand, COSTS[item])
    return PriceTag(item, COSTS[item], short, obstacle or ("cannot_afford" if short else None))


def _barred_hexes(game: Game) -> Iterator[BarredHex]:
    for raider in game.raiders:
        for tile in places_in(raider.hexes(game) & ~allowed_hexes(game, raider)):
            yield BarredHex(HEX_NAMES[tile], *why_barred(game, raider, tile))


def held_cards(game: Game, seat: int) -> tuple[HeldCards, ...]:
    player = game.players[seat]
    if not player.cards:
        return ()
    return tuple(
        HeldCards(
            card,
            count=player.cards.count(card),
            fresh=min(player.fresh.count(card), player.cards.count(card)),
            why_not=None if card == "victory_point" else why_not_play(game, seat, card),
        )
        for card in dict.fromkeys(player.cards)
    )
