"""A game's position, as the rules and the modules see it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Final, Self, TypeVar

from .board import Board
from .cards import Cards, DevelopmentCard, FrozenCards
from .chart import Chart
from .counts import Counts, as_pile, shift
from .draws import ALL_ROLLS, Chance, Dice, Draw, Option
from .events import TurnKind
from .geometry import EDGE_CORNER_MASK, ENDS_OF_EDGE, ends_of
from .harvests import Entitlement, Harvest
from .module import Module
from .moves import GameMove
from .options import Rules
from .parts import Offer
from .player import Player
from .values import Value, by_fields
from .waits import Awaited

if TYPE_CHECKING:
    from .rules.pieces import PieceKind
    from .rules.robber import Raider

MIN_SEATS: Final = 2
MAX_SEATS: Final = 6
NO_SNUBS: Final[frozenset[tuple[int, int]]] = frozenset()


class Turn(Value):
    """A kind of turn. In one that is `only_building`, a seat cannot trade, play a card or win."""

    def __init__(self, kind: TurnKind, player_trades: bool = False, only_building: bool = False) -> None:
        self.kind: TurnKind = kind
        self.player_trades, self.only_building = player_trades, only_building

    def parts(self) -> tuple[object, ...]:
        return self.kind, self.player_trades, self.only_building


SETUP: Final = Turn("setup")
MAIN: Final = Turn("main", player_trades=True)


class ModuleState:
    """A module's state is a frozen dataclass of this kind, so copies of a game can share it."""

    def __reduce__(self) -> tuple[object, ...]:
        return by_fields(self)

    def outlasts_undo(self) -> bool:
        """True of state that other seats change during a turn, which the active seat's undo leaves alone."""
        return False

    def summed(self) -> tuple[object, ...]:
        """Every field, for the checksum: in plain values, with places by name so that masks may change."""
        raise NotImplementedError


_State = TypeVar("_State", bound=ModuleState)


@dataclass(slots=True)
class GameState:
    # What is played. These do not change once the modules are set up.
    rules: Rules
    board: Board
    chart: Chart
    modules: tuple[Module, ...]
    pieces: tuple[PieceKind, ...]
    raiders: tuple[Raider, ...]

    players: list[Player]
    # What the bank holds.
    stock: Counts
    deck: dict[DevelopmentCard, int]
    robber: int
    # The stack of waits: the one on top, and those that come up when it is finished, in that order.
    awaited: Awaited
    later: tuple[Awaited, ...] = ()
    module_states: dict[type, Any] = field(default_factory=dict)

    # Everyone's pieces together: corners with a building, corners too near one, edges with a piece.
    buildings: int = 0
    crowded: int = 0
    paths: int = 0
    # For each corner, the mask of the corners that are one free edge away. It is replaced, never changed.
    ways: list[int] = field(default_factory=list)
    starting_sites: tuple[int, ...] = ()
    # What each hex owes when its number is rolled. It is replaced whenever a building is put down.
    claims: dict[int, tuple[Entitlement, ...]] = field(default_factory=dict)
    # The same by the total rolled, worked out when it first comes up. Copies share it until one builds.
    harvests: dict[int, Harvest] = field(default_factory=dict, compare=False)

    # `active` acts now. `roller` has the main turn, and differs in a turn that a module adds.
    order: tuple[int, ...] = ()
    active: int = 0
    roller: int = 0
    turn: Turn = SETUP
    turn_number: int = 0
    main_turns: int = 0
    rolled: bool = False
    card_played: bool = False

    offers: tuple[Offer, ...] = ()
    offers_made: int = 0
    # Pairs of a seat and a maker whose offers it declines for the rest of the turn.
    snubs: frozenset[tuple[int, int]] = NO_SNUBS

    longest_road: int | None = None
    largest_army: int | None = None
    last_scoring_turn: int = 0
    # The count of `main_turns` after which most points wins, once that is settled.
    last_turn: int | None = None
    winners: tuple[int, ...] = ()

    dice: Dice | None = None
    rolls: list[int] = field(default_factory=lambda: [0] * 11)
    rolls_left: tuple[Dice, ...] = ALL_ROLLS
    draw_counts: dict[str, int] = field(default_factory=dict)
    # What the latest move drew, for whoever stores it.
    last_draws: tuple[Draw, ...] = field(default=(), compare=False)

    # Whether nobody wants the events of the move under way. The frequent kinds are then not made.
    quiet: bool = field(default=False, compare=False)

    # The last move, while it can be undone, and the position before it.
    way_back: tuple[GameMove, GameState] | None = None

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.become(self)
        return twin

    def become(self, other: GameState) -> None:
        """Take over every field, and copy those that are changed in place."""
        self.players = [player.copy() for player in other.players]
        self.stock = other.stock.copy()
        self.deck = other.deck.copy()
        self.module_states = other.module_states.copy()
        self.rolls = other.rolls.copy()
        self.draw_counts = other.draw_counts.copy()
        self.rules = other.rules
        self.board = other.board
        self.chart = other.chart
        self.modules = other.modules
        self.pieces = other.pieces
        self.raiders = other.raiders
        self.robber = other.robber
        self.awaited = other.awaited
        self.later = other.later
        self.buildings = other.buildings
        self.crowded = other.crowded
        self.paths = other.paths
        self.ways = other.ways
        self.starting_sites = other.starting_sites
        self.claims = other.claims
        self.harvests = other.harvests
        self.order = other.order
        self.active = other.active
        self.roller = other.roller
        self.turn = other.turn
        self.turn_number = other.turn_number
        self.main_turns = other.main_turns
        self.rolled = other.rolled
        self.card_played = other.card_played
        self.offers = other.offers
        self.offers_made = other.offers_made
        self.snubs = other.snubs
        self.longest_road = other.longest_road
        self.largest_army = other.largest_army
        self.last_scoring_turn = other.last_scoring_turn
        self.last_turn = other.last_turn
        self.winners = other.winners
        self.dice = other.dice
        self.rolls_left = other.rolls_left
        self.last_draws = other.last_draws
        self.quiet = other.quiet
        self.way_back = other.way_back

    @property
    def bank(self) -> Cards:
        """`stock` by name, for those who are in no hurry."""
        return FrozenCards(as_pile(self.stock))

    @property
    def step(self) -> str:
        return self.awaited.step

    @property
    def turn_kind(self) -> TurnKind:
        return self.turn.kind

    @property
    def over(self) -> bool:
        return self.awaited.step == "over"

    def wait_for(self, first: Awaited, *then: Awaited) -> None:
        """These come next, in this order. Then the game goes back to what it was waiting for."""
        self.awaited, self.later = first, (*then, self.awaited, *self.later)

    def finish_wait(self) -> None:
        self.awaited, self.later = self.later[0], self.later[1:]

    def get(self, kind: type[_State]) -> _State:
        state: _State = self.module_states[kind]
        return state

    def put(self, state: ModuleState) -> None:
        self.module_states[type(state)] = state

    def seats_from(self, seat: int) -> tuple[int, ...]:
        """Every seat in order of play, this one first."""
        place = self.order.index(seat)
        return self.order[place:] + self.order[:place]

    def draw(self, chance: Chance, stream: str, options: Sequence[Option]) -> Option:
        """Ask chance for one of the options. A move may do so any number of times."""
        earlier = self.draw_counts.get(stream, 0)
        outcome = chance.pick(stream, earlier, options)
        self.draw_counts[stream] = earlier + 1
        self.last_draws += ((stream, outcome),)
        return outcome

    def score(self, seat: int, points: int) -> None:
        self.players[seat].visible_points += points
        self.last_scoring_turn = self.main_turns

    def toggle_path(self, seat: int, edge: int) -> None:
        """A path of any kind is put on this edge, or taken off it."""
        player, bit = self.players[seat], 1 << edge
        self.paths ^= bit
        player.paths ^= bit
        player.reach = player.reach | EDGE_CORNER_MASK[edge] if player.paths & bit else ends_of(player.paths)
        start, end = ENDS_OF_EDGE[edge]
        self.ways = self.ways.copy()
        self.ways[start] ^= 1 << end
        self.ways[end] ^= 1 << start

    def pay(self, seat: int, counts: Counts) -> None:
        """To the bank."""
        shift(self.players[seat].counts, self.stock, counts)
        self.lapse_offers(seat)

    def take(self, seat: int, counts: Counts) -> None:
        """From the bank."""
        shift(self.stock, self.players[seat].counts, counts)
        self.lapse_offers(seat)

    def hand_over(self, seat: int, receiver: int, counts: Counts) -> None:
        shift(self.players[seat].counts, self.players[receiver].counts, counts)
        self.lapse_offers(seat)
        self.lapse_offers(receiver)

    def lapse_offers(self, seat: int) -> None:
        """Rule 8: a changed hand ends all of a seat's offers and acceptances, so they tell nothing of it."""
        if self.offers:
            self.offers = tuple(
                replace(offer, accepted=tuple(other for other in offer.accepted if other != seat))
                for offer in self.offers
                if offer.seat != seat
            )
