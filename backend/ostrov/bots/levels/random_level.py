"""The `random` level: any kind of move that takes the game forward, then any move of that kind."""

from collections import Counter
from random import Random
from typing import Final

from ...engine import (
    AcceptOffer,
    Cards,
    CounterTemplate,
    DeclineOffer,
    Discard,
    DiscardTemplate,
    DiscoveriesTemplate,
    GoldTemplate,
    Move,
    OfferTemplate,
    PlayDiscoveries,
    ThanksTemplate,
    View,
)
from ..knowledge.memory import Memory
from ..knowledge.standing import is_awaited, unanswered_offers

_IDLE: Final = frozenset(("undo", "ask_special_build", "accept_offer", "decline_offer"))


def random_move(view: View, memory: Memory, rng: Random) -> Move | None:
    for offer in unanswered_offers(view):
        accept = AcceptOffer(offer.id)
        willing = not offer.side_deal and accept in view.legal and rng.random() < 0.5
        return accept if willing else DeclineOffer(offer.id)
    if not is_awaited(view):
        return None
    kinds: dict[str, list[Move]] = {}
    for legal in view.legal:
        match legal:
            case DiscardTemplate(count):
                return Discard(_any_cards(view.hand or {}, count, rng))
            case GoldTemplate(count) | ThanksTemplate(count):
                return legal.taking(_any_cards(view.bank.resources, count, rng))
            case DiscoveriesTemplate(count):
                kinds[legal.do] = [PlayDiscoveries(_any_cards(view.bank.resources, count, rng))]
            case OfferTemplate() | CounterTemplate():
                pass
            case _ if legal.do not in _IDLE:
                kinds.setdefault(legal.do, []).append(legal)
    return rng.choice(rng.choice(list(kinds.values())))


def _any_cards(pile: Cards, count: int, rng: Random) -> Cards:
    return dict(Counter(rng.sample(list(Counter(pile).elements()), count)))
