"""A game's position, as the rules and the modules see it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self, TypeVar

from .board import Board
from .cards import Cards, Counts, DevelopmentCard, as_cards, as_counts
from .chart import Chart
from .draws import ALL_ROLLS, Chance, Dice, Draw, Option
from .events import Payout, TurnKind
from .geometry import ends_of
from .module import Module
from .moves import GameMove
from .options import Rules
from .player import Player
from .waits import Awaited

if TYPE_CHECKING:
    from .rules.pieces import PieceKind
    from .rules.robber import Raider

MIN_SEATS: Final = 2
MAX_SEATS: Final = 6


@dataclass(frozen=True, slots=True)
class Entitlement:
    """The hex `tile` owes the seat `count` cards. It has a `payout` if its terrain yields a resource."""

    seat: int
    tile: int
    count: int
    payout: Payout | None


@dataclass(frozen=True, slots=True)
class Turn:
    """A kind of turn. In one that is `only_building`, a seat cannot trade, play a card or win."""

    kind: TurnKind
    player_trades: bool = False
    only_building: bool = False


SETUP: Final = Turn("setup")
MAIN: Final = Turn("main", player_trades=True)


@dataclass(frozen=True, slots=True)
class Offer:
    """`seat` would give `give` for `get`. One of the two may be empty, to ask for proposals."""

    id: int
    seat: int
    give: Cards
    get: Cards
    to: tuple[int, ...]
    counters: int | None
    side_deal: bool
    accepted: tuple[int, ...]
    declined: tuple[int, ...]
    countered: tuple[int, ...]


class ModuleState:
    """A module's state is a frozen dataclass of this kind, so copies of a game can share it."""

    __slots__ = ()

    # True for state that other seats change during a turn, which the active seat's undo must leave alone.
    outlasts_undo: ClassVar[bool] = False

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
    bank: Cards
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
    starting_sites: tuple[int, ...] = ()
    # What each hex owes when its number is rolled. It is replaced whenever a building is put down.
    claims: Mapping[int, tuple[Entitlement, ...]] = field(default_factory=dict)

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
    snubs: frozenset[tuple[int, int]] = frozenset()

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

    # The last move, while it can be undone, and the position before it.
    way_back: tuple[GameMove, GameState] | None = None

    def copy(self) -> Self:
        twin = type(self)(*_all_fields(self))
        twin.players = [player.copy() for player in self.players]
        twin.bank = self.bank.copy()
        twin.deck = self.deck.copy()
        twin.module_states = self.module_states.copy()
        twin.rolls = self.rolls.copy()
        twin.draw_counts = self.draw_counts.copy()
        return twin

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

    @property
    def stock(self) -> Counts:
        return as_counts(self.bank)

    def toggle_paths(self, seat: int, edges: int) -> None:
        """The seat's paths of any kind are put on these edges, or taken off them."""
        player = self.players[seat]
        self.paths ^= edges
        player.paths ^= edges
        player.reach = ends_of(player.paths)

    def pay(self, seat: int, counts: Counts) -> None:
        self.pay_bank(seat, as_cards(counts))

    def take(self, seat: int, counts: Counts) -> None:
        self.take_from_bank(seat, as_cards(counts))

    def pay_bank(self, seat: int, cards: Cards) -> None:
        _move_cards(self.players[seat].hand, self.bank, cards)
        self.lapse_offers(seat)

    def take_from_bank(self, seat: int, cards: Cards) -> None:
        _move_cards(self.bank, self.players[seat].hand, cards)
        self.lapse_offers(seat)

    def hand_over(self, seat: int, receiver: int, cards: Cards) -> None:
        _move_cards(self.players[seat].hand, self.players[receiver].hand, cards)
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


def _move_cards(source: Cards, target: Cards, cards: Cards) -> None:
    for resource, count in cards.items():
        source[resource] -= count
        target[resource] += count


_all_fields = attrgetter(*(each.name for each in fields(GameState)))
