"""What a seat remembers: the cards that it saw change hands, and its own dealings."""

from math import fsum

from ...engine import (
    RESOURCES,
    BankTraded,
    Built,
    CardBought,
    Cards,
    CardsPicked,
    CardsReturned,
    Confiscated,
    Discovered,
    Event,
    Monopolised,
    OfferAnswered,
    Offered,
    Produced,
    Resource,
    Stolen,
    Traded,
    TurnStarted,
    Undone,
)
from ...engine.simulation import MAX_SEATS
from .hands import KINDS, Hand, as_hand

Terms = tuple[Hand, Hand]


class Memory:
    """Feed it each of a game's events, redacted for this seat. Deciding never changes it."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        # Expected counts. They are exact until a theft that this seat did not see.
        self.hands = [dict.fromkeys(RESOURCES, 0.0) for _ in range(MAX_SEATS)]
        # Terms read from this seat's side. An offer counts as refused by a seat until that seat takes it.
        self.offered_this_turn: dict[int, Terms] = {}
        self.refused: set[tuple[int, Terms]] = set()
        # An outright no stands, even if that seat later trades on those very terms.
        self._declined: set[tuple[int, Terms]] = set()
        # The kinds traded with players since this seat last bought anything or began a turn.
        self.traded_in: set[int] = set()
        self.traded_away: set[int] = set()

    def observe(self, event: Event | None) -> None:
        """None is what `redact` leaves of an event that is secret from this seat."""
        match event:
            case TurnStarted():
                self.offered_this_turn = {}
                if event.kind == "main":
                    self._forget_trades(event.seat)
            case Produced():
                for payout in event.payouts:
                    self.hands[payout.seat][payout.resource] += payout.count
            case Built() | CardBought():
                self._change(event.seat, lost=event.paid, got={})
                self._forget_trades(event.seat)
            case Offered() if event.seat == self.seat:
                terms = self.offered_this_turn[event.offer] = as_hand(event.give), as_hand(event.get)
                self.refused.update((seat, terms) for seat in event.to)
            case OfferAnswered() if event.offer in self.offered_this_turn and event.seat != self.seat:
                answer = event.seat, self.offered_this_turn[event.offer]
                if event.answer == "accepted":
                    self.refused -= {answer} - self._declined
                else:
                    self.refused.add(answer)
                    self._declined.add(answer)
            case Traded():
                self._trade(event.seat, event.partner, event.give, event.get)
                self._trade(event.partner, event.seat, event.get, event.give)
            case BankTraded():
                self._change(event.seat, lost=event.give, got=event.get)
            case Stolen():
                self._theft(event.seat, event.victim, event.resource)
            case CardsReturned():
                self._change(event.seat, lost=event.cards, got={})
            case CardsPicked() | Discovered():
                self._change(event.seat, lost={}, got=event.cards)
            case Undone():
                self._change(event.seat, lost={}, got=event.refund)
            case Confiscated():
                self._change(event.seat, lost=event.cards, got={})
                self._change(event.partner, lost=event.partner_cards, got={})
            case Monopolised():
                for seat, count in enumerate(event.taken):
                    if seat != event.seat:
                        self._learn(seat, event.resource, count)
                        self.hands[seat][event.resource] = 0.0
                self.hands[event.seat][event.resource] += sum(event.taken)

    def _forget_trades(self, seat: int) -> None:
        if seat == self.seat:
            self.traded_in, self.traded_away = set(), set()

    def _trade(self, seat: int, partner: int, give: Cards, get: Cards) -> None:
        self._change(seat, lost=give, got=get)
        if seat == self.seat:
            given, got = terms = as_hand(give), as_hand(get)
            # When the active seat takes a counter there is no answer event, only the trade.
            if terms in self.offered_this_turn.values():
                self.refused -= {(partner, terms)} - self._declined
            self.traded_away.update(kind for kind in KINDS if given[kind])
            self.traded_in.update(kind for kind in KINDS if got[kind])

    def _change(self, seat: int, lost: Cards, got: Cards) -> None:
        hand = self.hands[seat]
        for resource, count in lost.items():
            if hand[resource] < count:
                self._learn(seat, resource, count)
            hand[resource] -= count
        for resource, count in got.items():
            hand[resource] += count

    def _learn(self, seat: int, resource: Resource, count: int) -> None:
        """The seat turns out to hold this many. The doubtful counts of its other cards make up for it."""
        hand = self.hands[seat]
        surprise = count - hand[resource]
        hand[resource] = 0.0
        shares = {kind: held % 1 for kind, held in hand.items()}
        if fsum(shares.values()) < max(surprise, 1e-6):
            shares = hand.copy()
        whole = fsum(shares.values())
        for kind, share in shares.items():
            if share:
                hand[kind] = max(0.0, hand[kind] - surprise * share / whole)
        hand[resource] = count

    def _theft(self, thief: int, victim: int, resource: Resource | None) -> None:
        if resource is not None:
            self._change(victim, lost={resource: 1}, got={})
            self.hands[thief][resource] += 1
            return
        hand = self.hands[victim]
        size = max(fsum(hand.values()), 1.0)
        for kind, count in hand.items():
            self.hands[thief][kind] += count / size
            hand[kind] -= count / size
