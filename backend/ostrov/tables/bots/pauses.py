"""How long the bots hold still after a move: as long as a person needs to see what it did."""

from collections.abc import Sequence

from ostrov.engine.events import OfferAnswered, Offered
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import LogEvent, News

# In beats. Whatever is not here, such as a harvest or a module's event, takes one.
_BEATS = {
    "turn_started": 0.2,
    "rolled": 0.8,
    "built": 0.6,
    "bank_traded": 0.3,
    "card_bought": 0.5,
    "discarded": 0.5,
    "traded": 0.6,
    "card_played": 0.8,
    "robber_moved": 0.8,
    "stolen": 0.8,
    "monopolised": 1.5,
    "award_moved": 1.5,
    "water_changed": 1.5,
    "storey_built": 1.5,
    "special_build_asked": 0,
}
_OFFER_WITH_A_PERSON = 0.8
_ANSWER_TO_A_PERSON = 1.5
_OTHER_BARGAINING = 0.1


def beats_to_see(events: Sequence[LogEvent], state: TableState) -> float:
    """The events of one move are shown together, so the longest counts."""
    return max((_beats(event, state) for event in events), default=0)


def _beats(event: LogEvent, state: TableState) -> float:
    if isinstance(event, Offered):
        has_a_person = any(not state.members[seat].bot for seat in (event.seat, *event.to))
        return _OFFER_WITH_A_PERSON if has_a_person else _OTHER_BARGAINING
    if isinstance(event, OfferAnswered):
        offers = state.game.offers if state.game else ()
        is_to_a_person = any(each.id == event.offer and not state.members[each.seat].bot for each in offers)
        return _ANSWER_TO_A_PERSON if is_to_a_person else _OTHER_BARGAINING
    return 1 if isinstance(event, News) else _BEATS.get(event.type, 1)
