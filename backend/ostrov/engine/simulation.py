"""The one door for search: a whole game sampled from what a seat knows, its moves, and playing them.

`game.copy()` gives a game to try moves on. Whoever looks ahead may read a game's fields and the other
names exported here, and changes a game only by `advance`, `apply`, `Game.pay` and `Game.take`.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from .board import GOLD, NO_CROP
from .cards import DEVELOPMENT_CARDS, RESOURCES, Resource
from .chance import RecordedChance
from .chart import Chart
from .counts import CARD_PRICE, Counts, as_cards, as_counts, covers, selections, total
from .draws import ALL_ROLLS, Chance, Option
from .game import Game
from .geometry import (
    CORNER_EDGE_MASK,
    CORNER_NAMES,
    CORNER_VICINITY_MASK,
    CORNERS,
    EDGE_CORNER_MASK,
    EDGE_NAMES,
    EDGES,
    ENDS_OF_EDGE,
    HEX_CORNER_MASK,
    HEX_NAMES,
    HEXES,
    HEXES_OF_CORNER,
    edges_at,
    ends_of,
    places_in,
    union_over,
)
from .guessing import deal_unseen
from .legal import fallback_move, moves_alone
from .modules import LegalMove, Move, Template
from .modules.five_or_six import SPECIAL_BUILD
from .modules.floods.dykes import DYKE, KEEPER_DYKES, KEEPER_POINTS, dyke_of
from .modules.floods.river import flood_mark
from .modules.floods.state import FloodState, water
from .modules.lighthouse.state import GIFTS_A_TURN, STOREYS, LighthouseState, room_for_gifts, storey_size
from .modules.sea.islets import ISLAND_POINTS
from .modules.sea.pirate import pirate_edges
from .modules.sea.ships import SHIP
from .modules.sea.state import SeaState
from .modules.vows.deck import VOWS
from .modules.vows.declaring import VOW_POINTS
from .modules.vows.deeds import Deeds
from .modules.vows.messages import VowName
from .modules.vows.state import VowsState, deeds_of, pledge_of
from .moves import Discard, PlayDiscoveries
from .player import Player
from .quick_chance import RandomChance
from .rebuilding import rebuild
from .referee import advance, apply
from .rules.awards import AWARD_POINTS
from .rules.development import DISCOVERIES, FREE_ROADS, MIN_ARMY
from .rules.ending import at_dead_end, turns_to_play
from .rules.longest_road import MIN_LENGTH
from .rules.pieces import CITY, ROAD, SETTLEMENT, PieceKind
from .rules.robber import shielded
from .rules.turns import TURN_ACTIONS, start_turn
from .state import MAX_SEATS
from .templates import DiscardTemplate, DiscoveriesTemplate, PickTemplate
from .views import View

__all__ = [
    "ALL_ROLLS",
    "AWARD_POINTS",
    "CARD_PRICE",
    "CITY",
    "CORNERS",
    "CORNER_EDGE_MASK",
    "CORNER_NAMES",
    "CORNER_VICINITY_MASK",
    "DEVELOPMENT_CARDS",
    "DISCOVERIES",
    "DYKE",
    "EDGES",
    "EDGE_CORNER_MASK",
    "EDGE_NAMES",
    "ENDS_OF_EDGE",
    "FREE_ROADS",
    "GIFTS_A_TURN",
    "GOLD",
    "HEXES",
    "HEXES_OF_CORNER",
    "HEX_CORNER_MASK",
    "HEX_NAMES",
    "ISLAND_POINTS",
    "KEEPER_DYKES",
    "KEEPER_POINTS",
    "MAX_SEATS",
    "MIN_ARMY",
    "MIN_LENGTH",
    "NOBODY",
    "NO_CROP",
    "RESOURCES",
    "ROAD",
    "SETTLEMENT",
    "SHIP",
    "SPECIAL_BUILD",
    "STOREYS",
    "TURN_ACTIONS",
    "VOWS",
    "VOW_POINTS",
    "Chance",
    "Chart",
    "Counts",
    "Deeds",
    "FloodState",
    "Game",
    "LighthouseState",
    "Option",
    "PickTemplate",
    "PieceKind",
    "Player",
    "RandomChance",
    "RecordedChance",
    "SeaState",
    "VowName",
    "VowsState",
    "advance",
    "apply",
    "as_cards",
    "as_counts",
    "at_dead_end",
    "covers",
    "deeds_of",
    "dyke_of",
    "edges_at",
    "ends_of",
    "fallback_move",
    "flood_mark",
    "moves",
    "one_step_on",
    "pirate_edges",
    "places_in",
    "pledge_of",
    "room_for_gifts",
    "sample",
    "samples",
    "selections",
    "shielded",
    "spell_out",
    "start_turn",
    "storey_size",
    "to_move",
    "total",
    "turns_to_play",
    "union_over",
    "water",
]

NOBODY: Final = -1


def samples(view: View, counted: Sequence[Mapping[Resource, float]], rng: Random, count: int) -> list[Game]:
    """Whole games that this view could be of. `counted` has the cards that each seat is thought to hold."""
    seen = rebuild(view)
    games = [seen.copy() for _ in range(count)]
    for game in games:
        deal_unseen(game, view, counted, rng)
    return games


def sample(view: View, counted: Sequence[Mapping[Resource, float]], rng: Random) -> Game:
    return samples(view, counted, rng, 1)[0]


def to_move(game: Game) -> int:
    """The first seat that the game waits for, or NOBODY once it is over."""
    seats = game.awaited.seats(game)
    return seats[0] if seats else NOBODY


def moves(game: Game, seat: int) -> list[LegalMove]:
    """The seat's legal moves, without undo and without dealings between players."""
    return moves_alone(game, seat)


def spell_out(game: Game, seat: int, template: Template) -> list[Move]:
    """Every move that a template for a discard, or for cards from the bank, stands for."""
    if isinstance(template, DiscardTemplate):
        return [Discard(as_cards(each)) for each in selections(game.players[seat].counts, template.count)]
    if isinstance(template, DiscoveriesTemplate):
        return [PlayDiscoveries(as_cards(each)) for each in selections(game.stock, template.count)]
    if isinstance(template, PickTemplate):
        return [template.taking(as_cards(each)) for each in selections(game.stock, template.count)]
    raise ValueError("An offer may have any terms, so its moves cannot be listed.")


def one_step_on(game: Game, corners: int) -> int:
    """The corners that a new path of any kind, from one of these, would lead to."""
    return union_over(game.ways, corners) & ~corners
