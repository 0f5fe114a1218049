"""Dealing out, in a rebuilt game, the cards and secrets that its view hid."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from .cards import DEVELOPMENT_CARDS, RESOURCES, DevelopmentCard, Resource
from .counts import as_counts
from .game import Game
from .rules.robber import SHIELD_POINTS
from .views import View

# A point is never played, so a card that stays face down is this much likelier to be one.
_POINTS_STAY: Final = 2.5
# The odds of what the counting rules out. It may be wrong, or there may be nothing else left to deal.
_UNLIKELY: Final = 1e-6


def deal_unseen(game: Game, view: View, counted: Sequence[Mapping[Resource, float]], rng: Random) -> None:
    hidden = [seat for seat in range(len(game.players)) if seat != view.seat]
    rng.shuffle(hidden)
    _deal_hands(game, view, hidden, counted, rng)
    _deal_development_cards(game, view, hidden, rng)
    for module in game.modules:
        module.guess_secrets(game, hidden, rng)


def _deal_hands(
    game: Game, view: View, hidden: list[int], counted: Sequence[Mapping[Resource, float]], rng: Random
) -> None:
    """The hidden hands together hold what the bank and the seat do not. Sure cards are dealt first."""
    left = {
        kind: game.board.supply.bank - view.bank.resources[kind] - (view.hand[kind] if view.hand else 0)
        for kind in RESOURCES
    }
    hands = {seat: dict.fromkeys(RESOURCES, 0) for seat in hidden}

    def top_up(seat: int, cards: Mapping[Resource, float]) -> None:
        hand = hands[seat]
        for kind, count in cards.items():
            room = view.players[seat].hand_size - sum(hand.values())
            more = max(0, min(int(count + _UNLIKELY) - hand[kind], left[kind], room))
            hand[kind] += more
            left[kind] -= more

    for offer in view.offers:
        for seat in hidden:
            top_up(seat, offer.give if seat == offer.seat else offer.get if seat in offer.accepted else {})
    for seat in hidden:
        top_up(seat, counted[seat])
    for seat, hand in hands.items():
        for _ in range(view.players[seat].hand_size - sum(hand.values())):
            odds = [max(_UNLIKELY, counted[seat][kind] - hand[kind]) * (left[kind] > 0) for kind in RESOURCES]
            kind = rng.choices(RESOURCES, odds if any(odds) else None)[0]
            hand[kind] += 1
            left[kind] -= 1
        game.players[seat].counts = as_counts(hand)


def _deal_development_cards(game: Game, view: View, hidden: list[int], rng: Random) -> None:
    """The points that a seat is known to hold are dealt first."""
    for seat in hidden:
        player = game.players[seat]
        known, player.victory_cards = player.victory_cards, 0
        for _ in range(known):
            _deal(game, seat, "victory_point")
    for seat in hidden:
        player, shown = game.players[seat], view.players[seat]
        # With more, it would have won, or lost its shield.
        most = (
            SHIELD_POINTS if shown.shielded and game.rules.shield_counts == "all" else game.rules.target - 1
        )
        for _ in range(min(shown.unplayed_cards - len(player.cards), sum(game.deck.values()))):
            stays = _POINTS_STAY if player.points < most and not game.over else _UNLIKELY
            odds = [game.deck[card] * (stays if card == "victory_point" else 1) for card in DEVELOPMENT_CARDS]
            _deal(game, seat, rng.choices(DEVELOPMENT_CARDS, odds)[0])


def _deal(game: Game, seat: int, card: DevelopmentCard) -> None:
    game.deck[card] -= 1
    game.players[seat].take_card(card)
