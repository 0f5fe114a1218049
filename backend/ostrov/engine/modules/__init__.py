"""The list of modules, and the types that they make together with the base game.

This is the only file that names every module. To register one, add it wherever it has something to add.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final, Literal

from ..cards import BasePiece, Cards
from ..events import BaseEvent, Built, ReversibleEvent
from ..module import Module
from ..moves import BaseListedMove, BaseUndoableMove, BaseUnlistedMove
from ..reasons import BaseReason
from ..templates import BaseTemplate
from ..waits import BaseStep
from .five_or_six import FiveOrSix
from .five_or_six.messages import AskSpecialBuild, CrowdView, SpecialBuildAsked
from .floods import Floods
from .floods.messages import BuildDyke, FloodEvent, FloodPiece, FloodReason, FloodView
from .lighthouse import Lighthouse
from .lighthouse.messages import (
    GiveCards,
    LighthouseEvent,
    LighthouseReason,
    LighthouseView,
    TakeThanks,
    ThanksTemplate,
)
from .sea import Sea
from .sea.messages import GoldTemplate, MovePirate, PickGold, SeaEvent, SeaPiece, SeaReason, SeaView, ShipMove
from .vows import Vows
from .vows.messages import DeclareVow, KeepVow, OwnVows, VowEvent, VowReason, VowsView

# The base game calls them in this order.
MODULES: Final[tuple[Module, ...]] = (Sea(), FiveOrSix(), Floods(), Lighthouse(), Vows())
OPTIONAL_MODULES: Final = tuple(module.name for module in MODULES if module.optional)


@dataclass(frozen=True, slots=True)
class ModuleViews:
    """Each module's part of the view, under its name. It is null in a game that does not play the module."""

    sea: SeaView | None = None
    crowd: CrowdView | None = None
    floods: FloodView | None = None
    lighthouse: LighthouseView | None = None
    vows: VowsView | None = None


@dataclass(frozen=True, slots=True)
class ModuleSecrets:
    """What a module shows to one seat alone, under its name."""

    vows: OwnVows | None = None


# Moves that are listed in full when they are legal, and those for which a template stands.
ListedMove = (
    BaseListedMove | ShipMove | MovePirate | AskSpecialBuild | BuildDyke | GiveCards | KeepVow | DeclareVow
)
Move = ListedMove | BaseUnlistedMove | PickGold | TakeThanks
Template = BaseTemplate | GoldTemplate | ThanksTemplate
LegalMove = ListedMove | Template
UndoableMove = BaseUndoableMove | ShipMove | BuildDyke

Piece = Literal[BasePiece, SeaPiece, FloodPiece]
Purchase = Literal[Piece, "card"]
# The base game builds any piece by its name. The protocol's schema lists the names.
Built.__annotations__["piece"] = Built.__dataclass_fields__["piece"].type = Piece

Step = Literal[BaseStep, "gold", "flood", "thanks", "vow"]
Reason = Literal[BaseReason, SeaReason, FloodReason, LighthouseReason, VowReason]


@dataclass(frozen=True, slots=True)
class Undone(ReversibleEvent):
    """`refund` is the change to the seat's hand, so its counts may be negative."""

    seat: int
    move: UndoableMove
    refund: Cards
    type: Literal["undone"] = "undone"


Event = BaseEvent | Undone | SeaEvent | SpecialBuildAsked | FloodEvent | LighthouseEvent | VowEvent


def target_bonus(names: Collection[str]) -> int:
    """What these optional modules add to the points to win."""
    return sum(module.target_bonus for module in MODULES if module.name in names)
