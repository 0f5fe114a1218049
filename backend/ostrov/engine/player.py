"""One seat's cards, pieces and points."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from .cards import DEVELOPMENT_CARDS, RESOURCES, Cards, Counts, DevelopmentCard, FrozenCards, as_counts


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """`count` things of one kind, such as three cities, which together are worth `points`."""

    source: str
    count: int
    points: int


@dataclass(slots=True)
class Player:
    hand: Cards = field(default_factory=lambda: dict.fromkeys(RESOURCES, 0))
    # Unplayed development cards in the deck's fixed order, and those of them bought in this turn.
    cards: tuple[DevelopmentCard, ...] = ()
    fresh: tuple[DevelopmentCard, ...] = ()
    played: tuple[DevelopmentCard, ...] = ()
    # Masks of edges, and of corners. `buildings` is settlements and cities together.
    roads: int = 0
    buildings: int = 0
    cities: int = 0
    # The mask of the hexes that its buildings touch.
    hexes: int = 0
    visible_points: int = 0
    victory_cards: int = 0
    road_length: int = 0
    # How many of each resource the bank takes for one card.
    rates: Cards = FrozenCards(dict.fromkeys(RESOURCES, 4))  # noqa: RUF009 - it cannot be changed
    order_rolls: tuple[int, ...] = ()

    # The pips of each crop that its buildings earn, its paths of every kind, and the corners that they touch.
    income: list[int] = field(default_factory=lambda: [0] * 6)
    paths: int = 0
    reach: int = 0

    @property
    def counts(self) -> Counts:
        return as_counts(self.hand)

    @property
    def lots(self) -> Counts:
        return as_counts(self.rates)

    @property
    def hand_size(self) -> int:
        return sum(self.hand.values())

    @property
    def settlements(self) -> int:
        return self.buildings & ~self.cities

    @property
    def knights(self) -> int:
        return self.played.count("knight")

    @property
    def points(self) -> int:
        return self.visible_points + self.victory_cards

    def take_card(self, card: DevelopmentCard) -> None:
        self.cards = tuple(sorted((*self.cards, card), key=DEVELOPMENT_CARDS.index))
        self.victory_cards += card == "victory_point"

    def copy(self) -> "Player":
        twin = Player(*_all_fields(self))
        twin.hand = self.hand.copy()
        return twin


_all_fields = attrgetter(*(each.name for each in fields(Player)))
