from collections import Counter
from itertools import combinations
from random import Random

import pytest

from ostrov.engine import Hex, swap
from ostrov.engine.board import pips
from ostrov.engine.chart import Chart
from ostrov.engine.geometry import HEXES, HEXES_OF_CORNER, NEIGHBOURS_OF_HEX, hex_groups
from ostrov.formats import built_in
from testbed.position import COAST

MAPS = ["base", "large", "shores", "large-shores"]
BASE = Counter(forest=4, pasture=4, fields=4, hills=3, mountains=3, desert=1)
LARGE = Counter(forest=6, pasture=6, fields=6, hills=5, mountains=5, desert=2)
ISLETS = Counter(forest=1, pasture=1, fields=1, hills=2, mountains=2, gold=2)


def laid(map_name="base", layout="balanced", seed=0):
    return built_in().lay(built_in().rules({"map": map_name, "layout": layout}), Random(seed))


def touching_tokens(board):
    for first, second in combinations([tile for tile in board.hexes if tile.token], 2):
        if HEXES[first.at] in NEIGHBOURS_OF_HEX[HEXES[second.at]]:
            yield first.token, second.token


@pytest.mark.parametrize(
    ("map_name", "terrains", "harbours", "bank", "deck"),
    [
        ("base", BASE, 9, 19, 25),
        ("large", LARGE, 11, 24, 34),
        ("shores", BASE + ISLETS, 9, 19, 25),
        ("large-shores", LARGE + ISLETS + Counter(gold=1), 11, 24, 34),
    ],
)
def test_each_map_has_its_box_of_pieces(map_name, terrains, harbours, bank, deck):
    board = laid(map_name)
    assert Counter(tile.terrain for tile in board.hexes if tile.terrain != "sea") == terrains
    assert (len(board.harbours), board.supply.bank, sum(board.supply.deck.values())) == (harbours, bank, deck)
    assert next(tile.terrain for tile in board.hexes if tile.at == board.robber) == "desert"


def test_harbours_are_counted_clockwise_from_the_top_left():
    assert COAST[:4] == ["0,-2,NW", "0,-2,NE", "1,-2,NW", "1,-2,NE"]
    board = laid()
    assert [COAST.index(harbour.at) for harbour in board.harbours] == [0, 3, 7, 10, 13, 17, 20, 23, 27]
    trades = Counter(harbour.trade for harbour in board.harbours)
    assert trades == {"any": 4, "lumber": 1, "wool": 1, "grain": 1, "brick": 1, "ore": 1}


@pytest.mark.parametrize("map_name", MAPS)
def test_a_balanced_layout_meets_all_four_conditions(map_name):
    for seed in range(40):
        board = laid(map_name, "balanced", seed)
        assert not [pair for pair in touching_tokens(board) if len(set(pair)) == 1 or set(pair) == {6, 8}]
        tokens = {HEXES[tile.at]: tile.token for tile in board.hexes}
        assert max(sum(pips(tokens.get(tile)) for tile in tiles) for tiles in HEXES_OF_CORNER) <= 13
        for terrain in BASE + ISLETS:
            groups = hex_groups(HEXES[tile.at] for tile in board.hexes if tile.terrain == terrain)
            assert all(len(group) < 3 for group in groups)


@pytest.mark.parametrize("map_name", MAPS)
def test_a_random_layout_only_keeps_sixes_and_eights_apart(map_name):
    pairs = [set(pair) for seed in range(40) for pair in touching_tokens(laid(map_name, "random", seed))]
    assert not [pair for pair in pairs if pair <= {6, 8}]
    assert {9} in pairs


def test_the_spiral_runs_anticlockwise_from_a_corner_and_skips_the_desert():
    outer = "0,-2 -1,-1 -2,0 -2,1 -2,2 -1,2 0,2 1,1 2,0 2,-1 2,-2 1,-2"
    inner = "0,-1 -1,0 -1,1 0,1 1,0 1,-1"
    rings = outer.split(), inner.split()
    spirals = [
        [*rings[0][2 * turn :], *rings[0][: 2 * turn], *rings[1][turn:], *rings[1][:turn], "0,0"]
        for turn in range(6)
    ]
    for seed in range(12):
        tokens = {tile.at: tile.token for tile in laid("base", "spiral", seed).hexes}
        read = [[tokens[at] for at in spiral if tokens[at]] for spiral in spirals]
        assert [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11] in read


@pytest.mark.parametrize("map_name", ["shores", "large-shores"])
def test_six_small_islands_lie_around_the_main_one(map_name):
    assert len(Chart(laid(map_name)).small_islands) == 6


def test_swapping_hexes_leaves_tokens_unless_one_is_the_desert():
    board = laid()
    first, second = [tile for tile in board.hexes if tile.token][:2]
    swapped = {tile.at: tile for tile in swap(board, "hex", first.at, second.at).hexes}
    assert (swapped[first.at].terrain, swapped[first.at].token) == (second.terrain, first.token)

    moved = swap(board, "hex", board.robber, first.at)
    assert moved.robber == first.at
    assert {tile.at: tile.token for tile in moved.hexes}[board.robber] == first.token


def test_swapping_tokens_and_harbours():
    board = laid()
    six = next(tile for tile in board.hexes if tile.token == 6)
    eight = next(tile for tile in board.hexes if tile.token == 8)
    changed = set(swap(board, "token", six.at, eight.at).hexes) - set(board.hexes)
    assert changed == {Hex(six.at, six.terrain, 8), Hex(eight.at, eight.terrain, 6)}

    first, last = board.harbours[0], board.harbours[-1]
    assert swap(board, "harbour", first.at, last.at).harbours[0].trade == last.trade
    for what, at in [("token", board.robber), ("hex", "9,0"), ("harbour", "0,0,W")]:
        with pytest.raises(ValueError, match=r"token|land|harbour"):
            swap(board, what, at, six.at)
