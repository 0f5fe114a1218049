"""The reasons that a seat is shown for what it cannot do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Final, cast, get_args

from .cards import COSTS, Cards, FrozenCards
from .counts import CARD_PRICE, KIND_OF, KINDS, as_pile
from .game import Game
from .geometry import HEX_NAMES, places_in
from .legal import fallback_move
from .modules import Piece
from .reasons import Verdict
from .rules.development import why_not_play
from .rules.pieces import PieceKind
from .rules.robber import allowed_hexes, why_barred
from .views import Advice, BarredHex, HeldCards, PriceTag
from .waits import BaseStep

_BASE_STEPS: Final = frozenset(get_args(BaseStep))
_MOST_ASKED: Final = max(count for cost in COSTS.values() for count in cost.values())

# Each piece, or None for a development card, and what would stop its purchase even with the cards in hand.
Obstacles = tuple[tuple[PieceKind | None, Verdict], ...]


def usual_advice(game: Game, seat: int, in_the_way: Obstacles) -> Advice:
    player = game.players[seat]
    # No price asks for more of a resource than this, so few hands differ in their tags.
    hand = tuple([min(count, _MOST_ASKED) for count in player.counts])
    return _advice(hand, tuple(player.lots), in_the_way)


def advice_in_a_wait(game: Game, seat: int, usual: Advice) -> Advice:
    """With what the robber's move or a module's wait adds to it."""
    step = game.awaited.step
    if step == "robber" and seat == game.active:
        return replace(usual, barred=tuple(_barred_hexes(game)))
    return usual if step in _BASE_STEPS else replace(usual, fallback=fallback_move(game, seat))


def obstacles(game: Game, seat: int) -> Obstacles:
    no_card: Verdict = None if any(game.deck.values()) else "deck_empty"
    return (*[(piece, _obstacle(game, seat, piece)) for piece in game.pieces], (None, no_card))


def _obstacle(game: Game, seat: int, piece: PieceKind) -> Verdict:
    if not piece.stock(game, seat):
        return "no_pieces_left"
    return None if game.turn.kind == "setup" or piece.sites(game, seat) else "no_site"


@lru_cache(maxsize=4096)
def _advice(counts: tuple[int, ...], lots: tuple[int, ...], in_the_way: Obstacles) -> Advice:
    tags = [_price_tag(piece, _lacking(piece, counts), why) for piece, why in in_the_way]
    return Advice(tuple(tags), _rates(lots), barred=(), fallback=None)


@cache
def _rates(lots: tuple[int, ...]) -> Cards:
    return FrozenCards(as_pile(list(lots)))


def _lacking(piece: PieceKind | None, counts: tuple[int, ...]) -> tuple[int, ...]:
    price = CARD_PRICE if piece is None else piece.price
    return tuple([max(0, price[kind] - counts[kind]) for kind in range(KINDS)])


@cache
def _price_tag(piece: PieceKind | None, lacking: tuple[int, ...], obstacle: Verdict) -> PriceTag:
    cost = COSTS["card"] if piece is None else piece.cost
    short = FrozenCards({kind: lacking[KIND_OF[kind]] for kind in cost if lacking[KIND_OF[kind]]})
    why_not = obstacle or ("cannot_afford" if short else None)
    return PriceTag("card" if piece is None else cast(Piece, piece.name), cost, short, why_not)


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
