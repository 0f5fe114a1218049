"""Lays boards in worker processes, since a large map can take seconds."""

from random import Random

from ostrov.engine.layout import lay_board
from ostrov.formats import built_in
from ostrov.tables.model.game_plan import GamePlan, UnlaidPlan
from ostrov.tables.model.own_map import OWN_MAP
from ostrov.tables.workers import Workers


async def laid(plan: UnlaidPlan, workers: Workers) -> GamePlan:
    if plan.island.name == OWN_MAP:
        queue = workers.own_boards
    else:
        queue = workers.built_in_boards if plan.island.name in built_in().maps else workers.operators_boards
    return plan.with_board(await queue.run(lay_board, plan.island.blueprint, plan.layout, Random()))
