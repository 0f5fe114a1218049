"""Lays boards in worker processes, since a large map can take seconds."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from ostrov.engine import Board, Rules
from ostrov.engine.layout import lay_board
from ostrov.formats import Catalog, built_in
from ostrov.tables.decisions.draft import Lay
from ostrov.tables.workers import Workers

Result = TypeVar("Result")


class _NotLaidYet(Exception):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules


class BoardLayer:
    def __init__(self, catalog: Callable[[], Catalog]) -> None:
        self._catalog = catalog
        # Ostrov's own maps take milliseconds, and have their own queue so that a host's cannot delay them.
        self._for_built_in_maps = Workers(1, max_waiting=1000)
        self._for_hosts_maps = Workers(2, max_waiting=32)

    async def supply(self, decide: Callable[[Lay], Result]) -> Result:
        """Call `decide`, which cannot wait. If it asks for a board, lay one and call it again."""
        boards: dict[Rules, Board] = {}

        def lay(rules: Rules) -> Board:
            if rules not in boards:
                raise _NotLaidYet(rules)
            return boards[rules]

        while True:
            try:
                return decide(lay)
            except _NotLaidYet as wanted:
                rules = wanted.rules
            workers = self._for_built_in_maps if rules.map in built_in().maps else self._for_hosts_maps
            blueprint = self._catalog().plan(rules.map).blueprint
            boards[rules] = await workers.run(lay_board, blueprint, rules.layout, Random())

    def close(self) -> None:
        self._for_built_in_maps.close()
        self._for_hosts_maps.close()
