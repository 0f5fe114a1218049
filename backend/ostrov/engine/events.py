"""What a move caused, in the order in which it happened."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from .cards import Cards, DevelopmentCard, Resource
from .draws import Dice

Award = Literal["longest_road", "largest_army"]
TurnKind = Literal["setup", "main", "special_build", "paired"]


class GameEvent:
    """Every event, a module's too, is a frozen dataclass of this kind, with its name in `type`.

    Unless it says otherwise, nobody is told of it, and no move before it can be undone.
    """

    __slots__ = ()

    def seen_by(self, seat: int | None) -> Self | None:
        """As much of the event as this seat may know, or None. A spectator has no seat."""
        return None

    def closes_undo(self, mover: int) -> bool:
        return True


class PublicEvent(GameEvent):
    """Everyone sees all of it."""

    __slots__ = ()

    def seen_by(self, seat: int | None) -> Self:
        return self


class ReversibleEvent(PublicEvent):
    """It reveals nothing and costs no other seat anything, so undo stays open."""

    __slots__ = ()

    def closes_undo(self, mover: int) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class CardsPicked(PublicEvent):
    """A module let a seat choose cards from the bank. Card counting and a game's story know all its kinds."""

    seat: int
    cards: Cards
    # What a game's story counts them as.
    source: ClassVar[str] = "rolls"


@dataclass(frozen=True, slots=True)
class CardsReturned(PublicEvent):
    """A seat's cards went to the bank, and bought nothing."""

    seat: int
    cards: Cards
    cause: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Payout:
    seat: int
    at: str
    resource: Resource
    count: int


@dataclass(frozen=True, slots=True)
class OrderRolled(PublicEvent):
    seat: int
    dice: Dice
    type: Literal["order_rolled"] = "order_rolled"


@dataclass(frozen=True, slots=True)
class OrderTied(PublicEvent):
    """These seats roll again, among themselves."""

    seats: tuple[int, ...]
    type: Literal["order_tied"] = "order_tied"


@dataclass(frozen=True, slots=True)
class OrderSet(PublicEvent):
    order: tuple[int, ...]
    type: Literal["order_set"] = "order_set"


@dataclass(frozen=True, slots=True)
class TurnStarted(PublicEvent):
    seat: int
    kind: TurnKind
    type: Literal["turn_started"] = "turn_started"


@dataclass(frozen=True, slots=True)
class Rolled(PublicEvent):
    seat: int
    dice: Dice
    type: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Produced(PublicEvent):
    """What a roll paid, or with `starting`, the cards for the second settlements."""

    payouts: tuple[Payout, ...]
    starting: bool = False
    type: Literal["produced"] = "produced"


@dataclass(frozen=True, slots=True)
class Blocked(PublicEvent):
    """The robber kept this hex from paying these seats."""

    at: str
    seats: tuple[int, ...]
    type: Literal["blocked"] = "blocked"


@dataclass(frozen=True, slots=True)
class BankShort(PublicEvent):
    """The bank could not pay these seats in full. `resource` is null for cards of their choice."""

    resource: Resource | None
    seats: tuple[int, ...]
    type: Literal["bank_short"] = "bank_short"


@dataclass(frozen=True, slots=True)
class DiscardsDue(PublicEvent):
    seats: tuple[int, ...]
    type: Literal["discards_due"] = "discards_due"


@dataclass(frozen=True, slots=True)
class Discarded(CardsReturned):
    cause = "sevens"
    type: Literal["discarded"] = "discarded"


@dataclass(frozen=True, slots=True)
class RobberMoved(PublicEvent):
    seat: int
    to: str
    type: Literal["robber_moved"] = "robber_moved"


@dataclass(frozen=True, slots=True)
class RobberRetreated(PublicEvent):
    """No hex qualified, so nobody was robbed. The robber is on its desert, unless it `stayed`."""

    seat: int
    to: str
    type: Literal["robber_retreated"] = "robber_retreated"
    stayed: bool = False


@dataclass(frozen=True, slots=True)
class Stolen(GameEvent):
    """Only thief and victim are told the `resource`."""

    seat: int
    victim: int
    resource: Resource | None
    type: Literal["stolen"] = "stolen"

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.victim) else replace(self, resource=None)


@dataclass(frozen=True, slots=True)
class Built(ReversibleEvent):
    """`paid` is empty for a starting or a free piece."""

    seat: int
    piece: str
    at: str
    paid: Cards
    type: Literal["built"] = "built"


@dataclass(frozen=True, slots=True)
class CardBought(GameEvent):
    """Only the buyer is told the `card`."""

    seat: int
    card: DevelopmentCard | None
    paid: Cards
    type: Literal["card_bought"] = "card_bought"

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class CardPlayed(PublicEvent):
    seat: int
    card: DevelopmentCard
    type: Literal["card_played"] = "card_played"


@dataclass(frozen=True, slots=True)
class Discovered(PublicEvent):
    seat: int
    cards: Cards
    type: Literal["discovered"] = "discovered"


@dataclass(frozen=True, slots=True)
class Monopolised(PublicEvent):
    """`taken` has a count for each seat."""

    seat: int
    resource: Resource
    taken: tuple[int, ...]
    type: Literal["monopolised"] = "monopolised"


@dataclass(frozen=True, slots=True)
class BankTraded(ReversibleEvent):
    seat: int
    give: Cards
    get: Cards
    type: Literal["bank_traded"] = "bank_traded"


@dataclass(frozen=True, slots=True)
class Offered(ReversibleEvent):
    """A new offer, or with `counters`, a counter to that one."""

    seat: int
    offer: int
    give: Cards
    get: Cards
    to: tuple[int, ...]
    counters: int | None
    side_deal: bool
    type: Literal["offered"] = "offered"


@dataclass(frozen=True, slots=True)
class OfferAnswered(ReversibleEvent):
    seat: int
    offer: int
    answer: Literal["accepted", "declined", "withdrawn"]
    type: Literal["offer_answered"] = "offer_answered"


@dataclass(frozen=True, slots=True)
class Traded(PublicEvent):
    """`seat` is the active seat, and the terms read from its side."""

    seat: int
    partner: int
    give: Cards
    get: Cards
    type: Literal["traded"] = "traded"


@dataclass(frozen=True, slots=True)
class Confiscated(PublicEvent):
    """Two waiting seats negotiated, and the bank took what each put up."""

    seat: int
    cards: Cards
    partner: int
    partner_cards: Cards
    type: Literal["confiscated"] = "confiscated"


@dataclass(frozen=True, slots=True)
class AwardMoved(PublicEvent):
    award: Award
    seat: int | None
    previous: int | None
    type: Literal["award_moved"] = "award_moved"

    def closes_undo(self, mover: int) -> bool:
        return not {self.seat, self.previous} <= {mover, None}


@dataclass(frozen=True, slots=True)
class LastRoundSet(PublicEvent):
    """The game ends with `seat`'s turn in this `round`, and most points then wins."""

    round: int
    seat: int
    type: Literal["last_round_set"] = "last_round_set"


@dataclass(frozen=True, slots=True)
class GameEnded(PublicEvent):
    """`points` has each seat's score, victory point cards included."""

    winners: tuple[int, ...]
    points: tuple[int, ...]
    by_vote: bool
    type: Literal["game_ended"] = "game_ended"
    by_last_round: bool = False


BaseEvent = (
    OrderRolled
    | OrderTied
    | OrderSet
    | TurnStarted
    | Rolled
    | Produced
    | Blocked
    | BankShort
    | DiscardsDue
    | Discarded
    | RobberMoved
    | RobberRetreated
    | Stolen
    | Built
    | CardBought
    | CardPlayed
    | Discovered
    | Monopolised
    | BankTraded
    | Offered
    | OfferAnswered
    | Traded
    | Confiscated
    | AwardMoved
    | LastRoundSet
    | GameEnded
)
