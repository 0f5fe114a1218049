"""The list of what a viewer may see. Whatever is not named here is secret."""

from dataclasses import dataclass, field

from .board import Board
from .cards import Cards, DevelopmentCard
from .draws import Dice
from .events import TurnKind
from .modules import LegalMove, ModuleSecrets, ModuleViews, Move, Piece, Purchase, Reason, Step
from .options import Rules
from .parts import Offer, ScoreLine


@dataclass(frozen=True, slots=True)
class PlacedPieces:
    roads: tuple[str, ...]
    ships: tuple[str, ...]
    settlements: tuple[str, ...]
    cities: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlayerView:
    """`points` are the visible ones; `victory_cards` is 0 until the game ends and shows them."""

    points: int
    victory_cards: int
    hand_size: int
    unplayed_cards: int
    played: tuple[DevelopmentCard, ...]
    knights: int
    road_length: int
    island_points: int
    shielded: bool
    stock: dict[Piece, int]
    order_rolls: tuple[int, ...]
    wants_special_build: bool
    over_limit: bool


@dataclass(frozen=True, slots=True)
class Awards:
    longest_road: int | None
    largest_army: int | None


@dataclass(frozen=True, slots=True)
class BankView:
    resources: Cards
    deck: int


@dataclass(frozen=True, slots=True)
class Wait:
    """`count` is the cards to discard, the gold to pick or the free roads left; otherwise 1."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class TurnView:
    """`number` rises with every turn of any kind. `round` is 0 in set-up. `seat` is null until the
    order is known. `dice` is the latest roll for production, and `rolled` whether this turn is past it.
    Once the last round is set, `turns_left` counts the main turns that come after this one.
    `turns_to_play` has each seat's main turns until the end, with the one under way. Until the last round is
    set, it has those that calling it now would leave.
    `card_played` is whether a development card has been played in this turn.
    """

    number: int
    round: int
    seat: int | None
    kind: TurnKind
    step: Step
    waiting: tuple[Wait, ...]
    order: tuple[int, ...]
    dice: Dice | None
    rolled: bool
    dead_end: bool
    turns_left: int | None = None
    card_played: bool = False
    turns_to_play: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class HeldCards:
    """A seat's unplayed cards of one kind, `fresh` of them bought in this turn."""

    card: DevelopmentCard
    count: int
    fresh: int
    why_not: Reason | None


@dataclass(frozen=True, slots=True)
class PriceTag:
    """`why_not` leaves aside whose turn it is: null means that the seat could buy it in its turn."""

    item: Purchase
    cost: Cards
    missing: Cards
    why_not: Reason | None


@dataclass(frozen=True, slots=True)
class BarredHex:
    """A hex closed to the robber or the pirate, with the shielded seats that close it."""

    at: str
    why: Reason
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    """The reasons behind `legal`, so that a client needs no rules of its own.

    `fallback` is the least harmful move in a module's wait, for a player that does not know the module.
    """

    prices: tuple[PriceTag, ...]
    rates: Cards
    barred: tuple[BarredHex, ...]
    fallback: Move | None


@dataclass(frozen=True)
class PublicView:
    """`pieces`, `players` and `scores` are by seat. `rolls` counts the totals from 2 to 12."""

    board: Board
    rules: Rules
    pieces: tuple[PlacedPieces, ...]
    robber: str
    pirate: str | None
    players: tuple[PlayerView, ...]
    awards: Awards
    bank: BankView
    turn: TurnView
    offers: tuple[Offer, ...]
    winners: tuple[int, ...]
    rolls: tuple[int, ...]
    scores: tuple[tuple[ScoreLine, ...], ...]
    modules: ModuleViews


@dataclass(frozen=True)
class PrivateView:
    """What only one seat sees. For a spectator, every part is null or empty."""

    seat: int | None
    hand: Cards | None
    cards: tuple[HeldCards, ...]
    legal: tuple[LegalMove, ...]
    advice: Advice | None
    secrets: ModuleSecrets = field(default=ModuleSecrets(), kw_only=True)


@dataclass(frozen=True)
class View(PrivateView, PublicView):
    """All that one viewer may see."""
