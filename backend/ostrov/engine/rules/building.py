"""Placing roads, settlements and cities: paid for, in set-up, or free by a card."""

from functools import lru_cache

from ..cards import FrozenCards
from ..counts import KINDS, covers
from ..draws import Chance
from ..events import Built, GameEvent
from ..geometry import CORNER_EDGE_MASK, CORNER_HEX_MASK, CORNER_VICINITY_MASK, CORNERS, EDGES, ENDS_OF_EDGE
from ..moves import Build, BuildCity, BuildRoad, BuildSettlement, GameMove
from ..state import GameState
from ..waits import Awaited, Listed
from . import longest_road
from .pieces import CITY, ROAD, SETTLEMENT, PathKind, PieceKind
from .production import renew_claims
from .timing import out_of_turn


class FreePiece(Awaited):
    """A wait for a piece that costs nothing."""

    def on_placed(self, game: GameState, place: int) -> None:
        game.finish_wait()


class FreePath(FreePiece):
    """A wait for a road, or for a path of any other kind, that costs nothing."""

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        return [*legal_paths(game, seat)]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        def pips(move: Build) -> int:
            return sum(game.chart.corner_pips(end) for end in ENDS_OF_EDGE[EDGES[move.at]])

        return max(legal_paths(game, seat), key=pips)


def legal_paths(game: GameState, seat: int) -> list[Build]:
    """The moves that would place a path of any kind if it cost nothing."""
    return [move for piece in game.pieces if isinstance(piece, PathKind) for move in piece.legal(game, seat)]


def judge_build(game: GameState, seat: int, piece: PieceKind, at: str) -> str | None:
    if late := out_of_turn(game, seat, game.step if game.step in piece.steps else "act"):
        return late
    place = piece.places.get(at)
    if place is None:
        return "no_such_place"
    if not piece.sites(game, seat) >> place & 1:
        return piece.why_not(game, place)
    if not piece.stock(game, seat):
        return "no_pieces_left"
    is_free = isinstance(game.awaited, FreePiece)
    return None if is_free or covers(game.players[seat].counts, piece.price) else "cannot_afford"


def pay_for(game: GameState, seat: int, piece: PieceKind, at: str) -> list[GameEvent]:
    """With cards, unless the game is waiting for a free piece."""
    awaited = game.awaited
    if isinstance(awaited, FreePiece):
        awaited.on_placed(game, piece.places[at])
        return [] if game.quiet else [_built(seat, piece, at, False)]
    game.pay(seat, piece.price)
    return [] if game.quiet else [_built(seat, piece, at, True)]


@lru_cache(maxsize=4096)
def _built(seat: int, piece: PieceKind, at: str, is_paid: bool) -> Built:
    return Built(seat, piece.name, at, piece.cost if is_paid else FrozenCards())


def judge_build_road(game: GameState, seat: int, move: BuildRoad) -> str | None:
    return judge_build(game, seat, ROAD, move.at)


def build_road(game: GameState, seat: int, move: BuildRoad, chance: Chance) -> list[GameEvent]:
    edge = EDGES[move.at]
    place_road(game, seat, edge)
    return pay_for(game, seat, ROAD, move.at) + longest_road.after_adding(game, seat, edge)


def place_road(game: GameState, seat: int, edge: int) -> None:
    game.players[seat].roads |= 1 << edge
    game.toggle_path(seat, edge)


def judge_build_settlement(game: GameState, seat: int, move: BuildSettlement) -> str | None:
    return judge_build(game, seat, SETTLEMENT, move.at)


def build_settlement(game: GameState, seat: int, move: BuildSettlement, chance: Chance) -> list[GameEvent]:
    corner = CORNERS[move.at]
    events = pay_for(game, seat, SETTLEMENT, move.at)
    for module in game.modules:
        events += module.on_settlement(game, seat, corner)
    place_settlement(game, seat, corner)
    # It breaks an opponent's road that passes here, and joins the seat's own paths of different kinds.
    passing = [
        each
        for each, player in enumerate(game.players)
        if (player.paths & CORNER_EDGE_MASK[corner]).bit_count() > 1
    ]
    return events + longest_road.recount(game, passing)


def place_settlement(game: GameState, seat: int, corner: int) -> None:
    player = game.players[seat]
    player.buildings |= 1 << corner
    player.hexes |= CORNER_HEX_MASK[corner]
    game.buildings |= 1 << corner
    game.crowded |= CORNER_VICINITY_MASK[corner] & game.chart.land_corners
    game.score(seat, 1)
    renew_claims(game, seat, corner)
    offered = game.chart.corner_lots[corner]
    player.lots = [min(player.lots[kind], offered[kind]) for kind in range(KINDS)]


def judge_build_city(game: GameState, seat: int, move: BuildCity) -> str | None:
    return judge_build(game, seat, CITY, move.at)


def build_city(game: GameState, seat: int, move: BuildCity, chance: Chance) -> list[GameEvent]:
    place_city(game, seat, CORNERS[move.at])
    return pay_for(game, seat, CITY, move.at)


def place_city(game: GameState, seat: int, corner: int) -> None:
    game.players[seat].cities |= 1 << corner
    game.score(seat, 1)
    renew_claims(game, seat, corner)
