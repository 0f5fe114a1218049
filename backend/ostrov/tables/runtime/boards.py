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
from ostrov.tables.workers import Workers

Result = TypeVar("Result")


class _NotLaidYet(Exception):
    def __init__(self, plan: MapPlan, layout: Layout) -> None:
        self.plan, self.layout = plan, layout


class BoardLayer:
    def __init__(self) -> None:
        # Ostrov's own maps take milliseconds. Each kind has its own queue, so that none delays another.
        self._for_built_in_maps = Workers(1, max_waiting=1000)
        self._for_hosts_maps = Workers(2, max_waiting=32)
        self._for_tables_maps = Workers(1, max_waiting=32)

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
            board = await self._workers(plan).run(lay_board, plan.blueprint, layout, Random())
            laid.append((plan, layout, board))

    def _workers(self, plan: MapPlan) -> Workers:
        if plan.name == OWN_MAP:
            return self._for_tables_maps
        return self._for_built_in_maps if plan.name in built_in().maps else self._for_hosts_maps

    def close(self) -> None:
        for workers in (self._for_built_in_maps, self._for_hosts_maps, self._for_tables_maps):
            workers.close()
