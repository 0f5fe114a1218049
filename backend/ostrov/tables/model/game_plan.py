"""The rules and the board of the next game."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ostrov.engine import RULES_VERSION, Board, Rules
from ostrov.engine.options import Layout
from ostrov.formats.maps import MapPlan
from ostrov.tables.wire.parts import Setup

Choices = dict[str, str | int | bool | list[str]]


@dataclass(frozen=True, slots=True)
class GamePlan:
    """The host's choices with all that they came to, so that no seed file is needed to read them back."""

    choices: Choices
    rules: Rules
    board: Board
    min_seats: int
    max_seats: int
    laid: bool = False
    #: The options whose values are not the preset's on this map.
    changed: tuple[str, ...] = ()
    title: str | None = None

    @property
    def next_rules(self) -> Rules:
        """A new game gets today's version, though an earlier release may have made the plan."""
        return replace(self.rules, version=RULES_VERSION)

    @property
    def kept_choices(self) -> Choices:
        """What a change of the rules starts from. A table older than the house's fouls stays without."""
        is_older = self.rules.preset == "house" and not self.rules.fouls
        return self.choices | {"fouls": False} if is_older else self.choices

    @property
    def setup(self) -> Setup:
        chosen = tuple(option for option in self.kept_choices if option != "preset")
        return Setup(
            self.rules.preset, chosen, self.min_seats, self.max_seats, self.laid, self.changed, self.title
        )


@dataclass(frozen=True, slots=True)
class UnlaidPlan:
    """A plan that lacks only a new board, which can take seconds to lay."""

    island: MapPlan
    layout: Layout
    with_board: Callable[[Board], GamePlan]
