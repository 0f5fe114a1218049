"""The turns of five or six seats: what they add to records and the protocol."""

from dataclasses import dataclass
from typing import Literal

from ...events import ReversibleEvent
from ...moves import GameMove


@dataclass(frozen=True, slots=True)
class AskSpecialBuild(GameMove):
    wanted: bool
    do: Literal["ask_special_build"] = "ask_special_build"


@dataclass(frozen=True, slots=True)
class SpecialBuildAsked(ReversibleEvent):
    seat: int
    wanted: bool
    type: Literal["special_build_asked"] = "special_build_asked"


@dataclass(frozen=True, slots=True)
class CrowdView:
    """`asking` are the seats that want the next special build."""

    asking: tuple[int, ...]
