"""Vows: what they add to records and the protocol."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final, Literal, Self

from ...events import GameEvent, PublicEvent
from ...moves import GameMove

# A deal counts through the deck in this order, so it can never change.
VowName = Literal[
    "shepherd",
    "ferryman",
    "hearth",
    "pedlar",
    "wanderer",
    "patient",
    "forester",
    "miller",
    "miner",
    "potter",
    "fisher",
    "hermit",
    "watchman",
    "scholar",
    "innkeeper",
    "stargazer",
    "steward",
    "carter",
    "roadmender",
    "mayor",
    "villager",
    "islander",
]


VowReason = Literal["no_such_vow", "vow_not_true", "vow_declared"]


VOW_MESSAGES: Final[Mapping[str, str]] = {
    "no_such_vow": "The seat was not dealt that vow.",
    "vow_not_true": "The seat's vow is not true yet.",
    "vow_declared": "The seat has already declared its vow.",
}


@dataclass(frozen=True, slots=True)
class KeepVow(GameMove):
    vow: VowName
    do: Literal["keep_vow"] = "keep_vow"


@dataclass(frozen=True, slots=True)
class VowsDealt(GameEvent):
    """Only this seat is told."""

    seat: int
    vows: tuple[VowName, ...]
    type: Literal["vows_dealt"] = "vows_dealt"

    def seen_by(self, seat: int | None) -> Self | None:
        return self if seat == self.seat else None


@dataclass(frozen=True, slots=True)
class VowKept(GameEvent):
    """Only this seat is told which `vow`."""

    seat: int
    vow: VowName | None
    type: Literal["vow_kept"] = "vow_kept"

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, vow=None)


@dataclass(frozen=True, slots=True)
class DeclareVow(GameMove):
    do: Literal["declare_vow"] = "declare_vow"


@dataclass(frozen=True, slots=True)
class VowDeclared(PublicEvent):
    seat: int
    vow: VowName
    points: int
    type: Literal["vow_declared"] = "vow_declared"


VowEvent = VowsDealt | VowKept | VowDeclared


@dataclass(frozen=True, slots=True)
class PledgeView:
    """A seat's `vow` is null until it is declared, or the game is over. `trades` are by partner."""

    vow: VowName | None
    declared: bool
    trades: tuple[int, ...]
    bank_lots: int


@dataclass(frozen=True, slots=True)
class VowsView:
    """`deck` has the vows that this game allows. `pledges` are by seat."""

    deck: tuple[VowName, ...]
    points: int
    pledges: tuple[PledgeView, ...]


@dataclass(frozen=True, slots=True)
class OwnVows:
    """The `kept` vow is true once `done` has reached `needed`. Both are 0 until one is kept."""

    dealt: tuple[VowName, ...]
    kept: VowName | None
    done: int
    needed: int
