"""What a member can ask of a table."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.game_plan import GamePlan, UnlaidPlan
from ostrov.tables.model.permissions import Need
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.incoming import Identified


class Act(ABC):
    """Its class says what it `needs`, and what more `for_another` person. One that does not cannot run."""

    needs: ClassVar[Need]
    for_another: ClassVar[Need | None]
    repeatable: ClassVar[bool]

    def __init_subclass__(
        cls,
        needs: Need | None = None,
        for_another: Need | None = None,
        repeatable: bool = True,
        **others: Any,
    ) -> None:
        super().__init_subclass__(**others)
        if needs is not None:
            cls.needs, cls.for_another, cls.repeatable = needs, for_another, repeatable

    @property
    def about(self) -> int | None:
        return None

    def is_repeatable(self, state: TableState, by: int) -> bool:
        """Whether it is refused once its sender has had their share of the journal.

        It need not be if it happens only once, or undoes something that was counted.
        """
        return self.repeatable

    def plan(self, state: TableState, config: ServerConfig) -> GamePlan | UnlaidPlan | None:
        """The plan that `decide` is to find in its draft. A decision cannot wait for a board to be laid."""
        return None

    @abstractmethod
    def decide(self, draft: Draft, by: int) -> None:
        """Record facts, or raise a refusal."""


class Command(Act, Identified):
    """An act that comes over the socket. A `player` in it is an id, which outlasts a shift of seats."""
