"""One seat's cards, pieces and points."""

from dataclasses import dataclass, field

from .cards import DEVELOPMENT_CARDS, Cards, DevelopmentCard, FrozenCards
from .counts import Counts, as_counts, as_pile, total
from .geometry import edges_at


@dataclass(slots=True)
class Player:
    """Only `counts` is changed in place. The other lists are replaced, so copies share them."""

    # Its hand, and how many of each resource the bank takes for one card.
    counts: Counts = field(default_factory=lambda: [0, 0, 0, 0, 0])
    lots: Counts = field(default_factory=lambda: [4, 4, 4, 4, 4])
    # The pips of each crop that its buildings earn, wherever the robber is.
    income: list[int] = field(default_factory=lambda: [0, 0, 0, 0, 0, 0])
    # Unplayed development cards in the deck's fixed order, and those of them bought in this turn.
    cards: tuple[DevelopmentCard, ...] = ()
    fresh: tuple[DevelopmentCard, ...] = ()
    played: tuple[DevelopmentCard, ...] = ()
    knights: int = 0
    # Masks of edges: its roads, and its paths of every kind.
    roads: int = 0
    paths: int = 0
    # Masks of corners: its settlements and cities together, its cities, and the ends of its paths.
    buildings: int = 0
    cities: int = 0
    reach: int = 0
    # The mask of the hexes that its buildings touch.
    hexes: int = 0
    visible_points: int = 0
    victory_cards: int = 0
    road_length: int = 0
    order_rolls: tuple[int, ...] = ()
    # The last question to `edges_from`, and its answer.
    _corners: int = field(default=0, compare=False)
    _edges: int = field(default=0, compare=False)

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.counts = self.counts.copy()
        twin.lots = self.lots
        twin.income = self.income
        twin.cards = self.cards
        twin.fresh = self.fresh
        twin.played = self.played
        twin.knights = self.knights
        twin.roads = self.roads
        twin.paths = self.paths
        twin.buildings = self.buildings
        twin.cities = self.cities
        twin.reach = self.reach
        twin.hexes = self.hexes
        twin.visible_points = self.visible_points
        twin.victory_cards = self.victory_cards
        twin.road_length = self.road_length
        twin.order_rolls = self.order_rolls
        twin._corners = self._corners
        twin._edges = self._edges
        return twin

    def edges_from(self, corners: int) -> int:
        """`edges_at`, for the corners that the seat builds on from. They seldom change, and mostly grow."""
        if corners != self._corners:
            if corners & self._corners == self._corners:
                self._edges |= edges_at(corners ^ self._corners)
            else:
                self._edges = edges_at(corners)
            self._corners = corners
        return self._edges

    @property
    def hand(self) -> Cards:
        """`counts` by name, for those who are in no hurry."""
        return FrozenCards(as_pile(self.counts))

    @hand.setter
    def hand(self, cards: Cards) -> None:
        self.counts = as_counts(cards)

    @property
    def hand_size(self) -> int:
        return total(self.counts)

    @property
    def settlements(self) -> int:
        return self.buildings ^ self.cities

    @property
    def points(self) -> int:
        return self.visible_points + self.victory_cards

    def take_card(self, card: DevelopmentCard) -> None:
        held = (*self.cards, card)
        self.cards = tuple([each for kind in DEVELOPMENT_CARDS for each in held if each == kind])
        self.victory_cards += card == "victory_point"

    def show_card(self, card: DevelopmentCard) -> None:
        self.played += (card,)
        self.knights += card == "knight"
