"""Moving a ship: once a turn, from an open end to wherever a new one could be built."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ...draws import Chance
from ...events import GameEvent
from ...geometry import CORNER_EDGE_MASK, EDGE_NAMES, EDGES, ENDS_OF_EDGE, STEPS_FROM_CORNER, places_in
from ...rules import longest_road
from ...rules.timing import out_of_turn
from ...state import GameState
from .messages import (
    MoveShip,
    SeaReason,
    ShipMoved,
)
from .pirate import pirate_edges
from .ships import SHIP
from .state import SeaState


def _routes(own: int, corner: int, fleet: int, visited: int) -> Iterator[tuple[int, int]]:
    """Each corner that the fleet reaches from here, with the corners on the way to it.

    A route stops at the seat's `own` buildings. It passes an opponent's, which does not open a closed line.
    """
    visited |= 1 << corner
    yield corner, visited
    if not own >> corner & 1:
        for step, far in STEPS_FROM_CORNER[corner]:
            if step & fleet and not visited >> far & 1:
                yield from _routes(own, far, fleet, visited)


def _is_open(own: int, fleet: int, ship: int) -> bool:
    others = fleet ^ 1 << ship
    bow, stern = ENDS_OF_EDGE[ship]
    if any(not own >> end & 1 and not CORNER_EDGE_MASK[end] & others for end in (bow, stern)):
        return True
    # With no loose end, it must close a ring, or a loop at the loop's one building.
    if own >> bow & 1:
        bow, stern = stern, bow
    if all(corner != stern for corner, _ in _routes(own, bow, others, 0)):
        return False
    links_two_buildings = any(
        own >> second & 1
        for first, taken in _routes(own, bow, others, 1 << stern)
        if own >> first & 1
        for second, _ in _routes(own, stern, others, taken)
    )
    return not links_two_buildings


def _why_no_sailing(game: GameState, seat: int) -> str | None:
    if late := out_of_turn(game, seat, "act"):
        return late
    if game.turn.only_building:
        return "not_in_this_turn"
    return "ship_already_moved" if game.get(SeaState).ship_moved else None


def _why_anchored(game: GameState, seat: int, ship: int) -> SeaReason | None:
    sea = game.get(SeaState)
    if not sea.ships[seat] >> ship & 1:
        return "not_your_ship"
    if sea.new_ships >> ship & 1:
        return "ship_is_new"
    if pirate_edges(game, seat) >> ship & 1:
        return "pirate_blocks"
    return None if _is_open(game.players[seat].buildings, sea.ships[seat], ship) else "ship_not_open"


def _berths(game: GameState, seat: int, ship: int) -> int:
    return SHIP.sites_from(game, seat, SHIP.placed(game, seat) ^ 1 << ship)


def judge_move_ship(game: GameState, seat: int, move: MoveShip) -> str | None:
    if refusal := _why_no_sailing(game, seat):
        return refusal
    if move.at not in EDGES or move.to not in EDGES:
        return "no_such_place"
    ship, berth = EDGES[move.at], EDGES[move.to]
    if refusal := _why_anchored(game, seat, ship):
        return refusal
    if berth == ship:
        return "must_move"
    return None if _berths(game, seat, ship) >> berth & 1 else SHIP.why_not(game, berth)


def move_ship(game: GameState, seat: int, move: MoveShip, chance: Chance) -> list[GameEvent]:
    sea, both = game.get(SeaState), 1 << EDGES[move.at] | 1 << EDGES[move.to]
    game.put(replace(sea, ships=sea.ships_with(seat, sea.ships[seat] ^ both), ship_moved=True))
    game.toggle_path(seat, EDGES[move.at])
    game.toggle_path(seat, EDGES[move.to])
    return [ShipMoved(seat, move.at, move.to), *longest_road.recount(game, [seat])]


def legal_sailings(game: GameState, seat: int) -> list[MoveShip]:
    if _why_no_sailing(game, seat):
        return []
    return [
        _sailing(ship, berth)
        for ship in places_in(SHIP.placed(game, seat))
        if _why_anchored(game, seat, ship) is None
        for berth in places_in(_berths(game, seat, ship))
    ]


@lru_cache(maxsize=8192)
def _sailing(ship: int, berth: int) -> MoveShip:
    return MoveShip(EDGE_NAMES[ship], EDGE_NAMES[berth])
