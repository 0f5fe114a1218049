"""What each move of the robber or the pirate is worth, over the cards that it may steal."""

from collections.abc import Sequence
from math import fsum
from typing import cast

from ...engine import RESOURCES, Move, MovePirate, MoveRobber, PlayKnight
from ...engine.geometry import HEX_CORNER_MASK, HEXES
from ...engine.rules.robber import RobberMove
from ..manners import clear_leader
from ..purse import KINDS, ONE, minus, plus, times
from .judge import ONE_CARD, Judge, Outcome, after

Raid = MoveRobber | MovePirate


def raid_values(judge: Judge, start: Outcome, raids: Sequence[Raid]) -> dict[Raid, float]:
    hand = judge.mind.hand
    now, *richer = judge.worths([hand, *(plus(hand, card) for card in ONE)])
    victims = sorted({raid.victim for raid in raids if raid.victim is not None})
    shifts = iter(judge.shifts([(victim, times(card, -1)) for victim in victims for card in ONE]))
    loot: dict[int | None, float] = {None: 0.0}
    for victim in victims:
        counted = list(judge.mind.memory.hands[victim].values())
        gains = [counted[kind] * (richer[kind] - now - next(shifts)) for kind in KINDS]
        loot[victim] = fsum(gains) / max(1.0, fsum(counted))

    # The pirate blocks no harvest, so it leaves the robber where it is.
    places = {raid: HEXES[raid.to] if isinstance(raid, MoveRobber) else start.game.robber for raid in raids}
    outcomes = {}
    for tile in dict.fromkeys(places.values()):
        game = start.game.copy()
        game.robber = tile
        outcomes[tile] = Outcome(judge, game, start.held)
    values = dict(zip(outcomes, judge.values([(each, hand) for each in outcomes.values()]), strict=True))
    return {raid: round(values[tile] + loot[raid.victim], 6) for raid, tile in places.items()}


def mannerly(judge: Judge, raids: Sequence[Raid]) -> Sequence[Raid]:
    """Those that rob a clear leader at no cost to the seat's own harvest, if there are any."""
    leader, own = clear_leader(judge.view), judge.now.holdings.estate.buildings
    on_leader = [
        raid
        for raid in raids
        if leader is not None and raid.victim == leader
        if isinstance(raid, MovePirate) or not own & HEX_CORNER_MASK[HEXES[raid.to]]
    ]
    return on_leader or raids


def best_raid(judge: Judge) -> Move:
    raids = mannerly(judge, [move for move in judge.view.legal if isinstance(move, Raid)])
    values = raid_values(judge, judge.now, raids)
    return max(raids, key=values.__getitem__)


def knight_gain(judge: Judge) -> float:
    """Of playing a knight now, over keeping it."""
    game, view = after(judge.now.game, judge.seat, [PlayKnight()]), judge.view
    for rival, guessed in judge.guesses.items():
        game.players[rival].hand = dict(zip(RESOURCES, guessed[0].hand, strict=True))
    raids = mannerly(judge, cast(list[Raid], RobberMove().legal(game, judge.seat)))
    played = Outcome(judge, game, minus(judge.now.held, ONE_CARD[0]))
    bonus = judge.point * judge.mind.appraiser.card_gain("knight") if view.rules.modules else 0.0
    return max(raid_values(judge, played, raids).values()) + bonus - judge.worths([judge.mind.hand])[0]
