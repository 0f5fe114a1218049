"""The reasons that a seat is shown for what it cannot do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Final, get_args

from .cards import COSTS, RESOURCES, Cards, FrozenCards, Purchase, missing
from .counts import as_pile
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
_MOST_ASKED: Final = max(count for cost in COSTS.values() for count in cost.values())

# Each purchase with its cost, and what would stop it even with the cards in hand.
Obstacles = tuple[tuple[Purchase, FrozenCards, Verdict], ...]


def usual_advice(game: Game, seat: int, in_the_way: Obstacles) -> Advice:
    player = game.players[seat]
    # No price asks for more of a resource than this, so few hands differ in their tags.
    hand = tuple([min(count, _MOST_ASKED) for count in player.counts])
    return Advice(_price_tags(hand, in_the_way), as_pile(player.lots), barred=(), fallback=None)


def advice_in_a_wait(game: Game, seat: int, usual: Advice) -> Advice:
    """With what the robber's move or a module's wait adds to it."""
    step = game.awaited.step
    if step == "robber" and seat == game.active:
        return replace(usual, barred=tuple(_barred_hexes(game)))
    return usual if step in _BASE_STEPS else replace(usual, fallback=fallback_move(game, seat))


def obstacles(game: Game) -> list[Obstacles]:
    """By seat."""
    no_card: Verdict = None if any(game.deck.values()) else "deck_empty"
    return [
        (
            *[(piece.name, piece.cost, _obstacle(game, seat, piece)) for piece in game.pieces],
            ("card", COSTS["card"], no_card),
        )
        for seat in range(len(game.players))
    ]


def _obstacle(game: Game, seat: int, piece: PieceKind) -> Verdict:
    if not piece.stock(game, seat):
        return "no_pieces_left"
    return None if game.turn.kind == "setup" or piece.sites(game, seat) else "no_site"


@lru_cache(maxsize=4096)
def _price_tags(counts: tuple[int, ...], in_the_way: Obstacles) -> tuple[PriceTag, ...]:
    hand = dict(zip(RESOURCES, counts, strict=True))
    return tuple(
        _price_tag(item, cost, FrozenCards(missing(hand, cost)), why) for item, cost, why in in_the_way
    )


@cache
def _price_tag(item: Purchase, cost: Cards, short: Cards, obstacle: Verdict) -> PriceTag:
    return PriceTag(item, cost, short, obstacle or ("cannot_afford" if short else None))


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
