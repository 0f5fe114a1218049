"""A builder that sets up any position in a line or two, so that a rule's test reads like the rule."""

from dataclasses import replace
from random import Random

import pytest

from ostrov.engine import (
    RULES_VERSION,
    Game,
    Harbour,
    Hex,
    IllegalMove,
    RecordedChance,
    Roll,
    legal_moves,
    play,
    view,
)
from ostrov.engine.counts import as_counts
from ostrov.engine.geometry import (
    CORNER_NAMES,
    CORNERS,
    CORNERS_OF_HEX,
    EDGE_NAMES,
    EDGES,
    EDGES_OF_HEX,
    ENDS_OF_EDGE,
    HEXES,
    mask_of,
)
from ostrov.engine.modules.sea.state import SeaState
from ostrov.engine.rules import building, longest_road, turns
from ostrov.engine.state import MAIN
from ostrov.formats import built_in
from ostrov.formats.pictures import main_coast

DESERT = "0,2"


def corners(tile):
    """A hex's corners, clockwise from the top."""
    return [CORNER_NAMES[corner] for corner in CORNERS_OF_HEX[HEXES[tile]]]


def edges(tile):
    """A hex's edges, clockwise. Edge i runs from corner i to the next."""
    return [EDGE_NAMES[edge] for edge in EDGES_OF_HEX[HEXES[tile]]]


def meeting(first, second):
    (corner,) = set(ENDS_OF_EDGE[EDGES[first]]) & set(ENDS_OF_EDGE[EDGES[second]])
    return CORNER_NAMES[corner]


# The base island's 30 coastal edges, clockwise. COAST[i] runs from SHORE[i] to SHORE[i + 1].
COAST = main_coast(built_in().plan("base").blueprint.regions[0].places)
SHORE = [meeting(COAST[step - 1], edge) for step, edge in enumerate(COAST)]


def plain_board(rules, tiles, harbours):
    """The map's shape, all fields on a 12 but for one desert and the tiles that a test names."""
    board = built_in().lay(rules, Random(0))
    tiles = {DESERT: ("desert", None), **tiles}
    return replace(
        board,
        hexes=tuple(
            tile if tile.terrain == "sea" else Hex(tile.at, *tiles.get(tile.at, ("fields", 12)))
            for tile in board.hexes
        ),
        harbours=tuple(Harbour(at, trade) for at, trade in harbours.items()),
        robber=DESERT,
    )


class Position:
    """An empty board on which seat 0 is about to roll. Seats play in the order of their numbers."""

    def __init__(self, seats=3, tiles=None, harbours=None, started=True, version=RULES_VERSION, **options):
        rules = replace(built_in().rules(options), version=version)
        self.game = Game.new(rules, plain_board(rules, tiles or {}, harbours or {}), seats)
        if started:
            self.game.order = tuple(range(seats))
            self.game.awaited = turns.TURN_ROLL
            turns.start_turn(self.game, 0, MAIN)

    def settle(self, seat, *places):
        for corner in map(CORNERS.get, places):
            building.place_settlement(self.game, seat, corner)
        return self._recount()

    def city(self, seat, *places):
        for place in places:
            building.place_city(self.settle(seat, place).game, seat, CORNERS[place])
        return self

    def road(self, seat, *places):
        for edge in map(EDGES.get, places):
            building.place_road(self.game, seat, edge)
        return self._recount()

    def ship(self, seat, *places):
        sea = self.game.get(SeaState)
        fleet = sea.ships[seat] | mask_of(map(EDGES.get, places))
        self.game.put(replace(sea, ships=sea.ships_with(seat, fleet)))
        for edge in map(EDGES.get, places):
            self.game.toggle_path(seat, edge)
        return self._recount()

    def _recount(self):
        longest_road.recount(self.game, range(len(self.game.players)))
        return self

    def give(self, seat, **cards):
        self.game.take(seat, as_counts(cards))
        return self

    def deal(self, seat, *cards):
        for card in cards:
            self.game.deck[card] -= 1
            self.game.players[seat].take_card(card)
        return self

    def knights(self, seat, count):
        for _ in range(count):
            self.game.players[seat].show_card("knight")
        return self

    def points(self, seat, extra):
        """Visible points from buildings that the test has no need to place."""
        self.game.score(seat, extra)
        return self

    def bank(self, **cards):
        self.game.stock = as_counts({**self.game.bank, **cards})
        return self

    def robber(self, tile):
        self.game.robber = HEXES[tile]
        return self

    def pirate(self, tile):
        self.game.put(replace(self.game.get(SeaState), pirate=HEXES[tile]))
        return self

    def rolled(self):
        """Roll a 2, which pays nobody."""
        self.roll(2)
        return self

    def roll(self, total, seat=None):
        dice = (total // 2, total - total // 2)
        return self.play(self.game.active if seat is None else seat, Roll(), dice)

    def play(self, seat, move, outcome=None):
        return play(self.game, seat, move, RecordedChance(outcome))

    def refusal(self, seat, move, outcome=None):
        before = self.game.copy()
        with pytest.raises(IllegalMove) as refused:
            self.play(seat, move, outcome)
        assert self.game == before
        return refused.value.code

    def legal(self, seat, kind):
        return [move for move in legal_moves(self.game, seat) if isinstance(move, kind)]

    def sites(self, seat, kind):
        return {move.at for move in self.legal(seat, kind)}

    def hand(self, seat):
        return {resource: count for resource, count in self.view(seat).hand.items() if count}

    def view(self, seat=None):
        return view(self.game, seat)

    def player(self, seat):
        return self.view().players[seat]

    @property
    def turn(self):
        return self.view().turn
