"""Lays boards in worker processes, since a large map can take seconds."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from ostrov.engine import Board
from ostrov.engine.layout import lay_board
from ostrov.engine.options import Layout
from ostrov.formats import built_in
from ostrov.formats.maps import MapPlan
from ostrov.tables.decisions.draft import Lay
from ostrov.tables.model.own_map import OWN_MAP
from ostrov.tables.workers import Queue, Workers

Result = TypeVar("Result")


class _NotLaidYet(Exception):
    def __init__(self, plan: MapPlan, layout: Layout) -> None:
        self.plan, self.layout = plan, layout


class BoardLayer:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def supply(self, decide: Callable[[Lay], Result]) -> Result:
        """Call `decide`, which cannot wait. If it asks for a board, lay one and call it again."""
        laid: list[tuple[MapPlan, Layout, Board]] = []

        def lay(plan: MapPlan, layout: Layout) -> Board:
            for known_plan, known_layout, board in laid:
                if (known_plan, known_layout) == (plan, layout):
                    return board
            raise _NotLaidYet(plan, layout)

        while True:
            try:
                return decide(lay)
            except _NotLaidYet as wanted:
                plan, layout = wanted.plan, wanted.layout
            board = await self._queue(plan).run(lay_board, plan.blueprint, layout, Random())
            laid.append((plan, layout, board))

    def _queue(self, plan: MapPlan) -> Queue:
        if plan.name == OWN_MAP:
            return self._workers.own_boards
        return (
            self._workers.built_in_boards if plan.name in built_in().maps else self._workers.operators_boards
        )
