"""Vows."""

from dataclasses import replace
from random import Random

import pytest

from ostrov import engine
from ostrov.engine import AcceptOffer, DeclareVow, KeepVow, MakeOffer, TradeBank, Undo, VowDeclared
from ostrov.engine.modules.vows.deck import VOWS
from ostrov.engine.modules.vows.state import deeds_of, pledge_of, put_pledge
from ostrov.formats import built_in
from testbed.position import COAST, SHORE, Position, corners
from testbed.random_play import random_move

WEST, MIDDLE, EAST = "-2,1", "0,0", "2,-1"
# No two of these are neighbours. The first three ring one hex, and the last three another.
SITES = corners(WEST)[::2] + corners(EAST)[::2]


def dealt(map_name="base", seats=3, seed=0, board=None):
    rules = built_in().rules({"map": map_name, "modules": ["vows"]})
    game = engine.Game.new(rules, board or built_in().lay(rules, Random(seed)), seats)
    chance = engine.SeededChance(bytes([seed]))
    while game.step == "order":
        engine.play(game, engine.waiting_on(game)[0], engine.Roll(), chance)
    return game, chance


def sworn(vow, terrain="fields", token=5, **options):
    tiles = dict.fromkeys((WEST, EAST), (terrain, token)) | options.pop("tiles", {})
    position = Position(tiles=tiles, modules=["vows"], **options).rolled()
    put_pledge(position.game, 0, replace(pledge_of(position.game, 0), kept=vow))
    return position


def test_each_seat_keeps_one_of_its_own_three_before_anyone_places():
    game, chance = dealt()
    hands = [engine.view(game, seat).secrets.vows.dealt for seat in range(3)]
    assert (len({vow for hand in hands for vow in hand}), engine.waiting_on(game)) == (9, (0, 1, 2))
    with pytest.raises(engine.IllegalMove, match="not dealt"):
        engine.play(game, 0, KeepVow(hands[1][0]), chance)
    for seat in (2, 0, 1):
        assert game.step == "vow"
        engine.play(game, seat, KeepVow(hands[seat][1]), chance)
    assert game.step == "setup_settlement"
    assert [pledge.vow for pledge in engine.public_view(game).modules.vows.pledges] == [None] * 3
    engine.play(game, 0, engine.EndByVote(), chance)
    assert [pledge.vow for pledge in engine.public_view(game).modules.vows.pledges] == [
        hand[1] for hand in hands
    ]


def test_two_games_that_differ_only_in_a_vow_show_a_rival_the_same():
    (game, chance), rng = dealt(), Random(0)
    twin = game.copy()
    first, second, _ = pledge_of(game, 0).dealt
    put_pledge(twin, 0, replace(pledge_of(game, 0), dealt=(second, "hearth", "mayor")))
    seat, moves = 0, (KeepVow(first), KeepVow(second))
    for _ in range(500):
        events = [
            engine.play(each, seat, move, chance) for each, move in zip((game, twin), moves, strict=True)
        ]
        for viewer in (1, None):
            assert [engine.redact(each, viewer) for each in events[0]] == [
                engine.redact(each, viewer) for each in events[1]
            ]
            assert engine.view(game, viewer) == engine.view(twin, viewer)
        while (chosen := random_move(game, rng)) == (0, DeclareVow()):
            pass
        seat, moves = chosen[0], (chosen[1],) * 2
    assert engine.view(game, 0) != engine.view(twin, 0)


@pytest.mark.parametrize("map_name", built_in().maps)
def test_the_deck_has_eighteen_vows_and_none_is_true_after_set_up(map_name):
    for seed in range(3):
        (game, chance), rng = dealt(map_name, built_in().plan(map_name).max_seats, seed), Random(seed)
        while game.step != "roll":
            engine.play(game, *random_move(game, rng), chance)
        deck = engine.public_view(game).modules.vows.deck
        assert len(deck) >= 18
        assert ("islander" in deck) == (len(game.chart.small_islands) >= 2)
        for seat in range(len(game.players)):
            assert [name for name, vow in VOWS.items() if vow.count(deeds_of(game, seat)) >= vow.needed] == []


def test_a_tiny_map_deals_only_what_it_allows():
    hexes = engine.Hex("0,0", "desert"), engine.Hex("1,0", "fields", 6)
    game, chance = dealt(seats=2, board=engine.Board(hexes, (), "0,0", engine.Supply(5, {})))
    assert not {"shepherd", "ferryman", "watchman", "villager"} & set(
        engine.public_view(game).modules.vows.deck
    )
    for seat in range(2):
        engine.play(game, seat, engine.fallback_move(game, seat), chance)
    assert game.step == "setup_settlement"


def comes_true_with(position, last_step):
    assert position.refusal(0, DeclareVow()) == "vow_not_true"
    last_step()
    points = position.player(0).points
    assert position.play(0, DeclareVow()) == [VowDeclared(0, pledge_of(position.game, 0).kept, 2)]
    assert position.player(0).points == points + 2
    assert position.refusal(0, DeclareVow()) == "vow_declared"


@pytest.mark.parametrize(
    ("vow", "terrain", "token", "buildings", "cities"),
    [
        ("shepherd", "pasture", 5, 4, 0),
        ("forester", "forest", 5, 4, 0),
        ("miller", "fields", 5, 3, 2),
        ("miner", "mountains", 5, 3, 1),
        ("potter", "hills", 5, 3, 2),
        ("hermit", "desert", None, 2, 1),
        ("patient", "fields", 11, 4, 0),
        ("hearth", "fields", 5, 3, 1),
        ("villager", "fields", 5, 5, 0),
        ("mayor", "fields", 5, 3, 3),
    ],
)
def test_a_vow_of_buildings_comes_true_with_the_last(vow, terrain, token, buildings, cities):
    position = sworn(vow, terrain, token, target=20)
    steps = [
        (position.city if number < cities else position.settle, at)
        for number, at in enumerate(SITES[:buildings])
    ]
    for build, at in steps[:-1]:
        build(0, at)
    comes_true_with(position, lambda: steps[-1][0](0, steps[-1][1]))


def test_the_fisher_and_the_ferryman_want_the_coast_and_harbours():
    position = sworn("fisher").settle(0, corners(MIDDLE)[0], *SHORE[0:9:3])
    comes_true_with(position, lambda: position.settle(0, SHORE[9]))
    position = sworn("ferryman", harbours=dict.fromkeys(COAST[0:9:3], "any")).settle(
        0, SHORE[0], SHORE[3], SHORE[12]
    )
    comes_true_with(position, lambda: position.settle(0, SHORE[6]))


def test_the_wanderers_line_must_end_at_its_buildings_and_be_unbroken():
    length = VOWS["wanderer"].needed
    position = sworn("wanderer").settle(0, SHORE[0]).road(0, *COAST[:length])
    comes_true_with(position, lambda: position.settle(0, SHORE[length]))
    broken = sworn("wanderer").settle(0, SHORE[0], SHORE[length]).road(0, *COAST[:length]).settle(1, SHORE[3])
    assert broken.refusal(0, DeclareVow()) == "vow_not_true"


def test_vows_of_roads_cards_and_neighbours():
    position = sworn("roadmender").road(0, *COAST[:9])
    comes_true_with(position, lambda: position.road(0, COAST[20]))
    position = sworn("watchman").knights(0, 2)
    comes_true_with(position, lambda: position.knights(0, 1))
    position = sworn("scholar").knights(0, 1).deal(0, "monopoly")
    comes_true_with(position, lambda: position.play(0, engine.PlayMonopoly("ore")))
    position = (
        sworn("innkeeper")
        .settle(0, *SITES[:2], *SITES[3:5], corners("0,-2")[0])
        .settle(1, SITES[2], SITES[5])
    )
    comes_true_with(position, lambda: position.settle(2, corners("0,-2")[2]))


def test_the_pedlar_must_trade_with_every_opponent():
    position = sworn("pedlar").give(0, ore=19).give(1, wool=18).give(2, wool=1)

    def trade(partner):
        (offered,) = position.play(partner, MakeOffer({"wool": 1}, {"ore": 1}))
        position.play(0, AcceptOffer(offered.offer))

    for _ in range(VOWS["pedlar"].needed):
        trade(1)
    comes_true_with(position, lambda: trade(2))


def test_an_undone_bank_trade_does_not_count_for_the_carter():
    position, lot = sworn("carter").bank(ore=99).give(0, ore=40), TradeBank({"ore": 4}, {"wool": 1})
    for _ in range(VOWS["carter"].needed):
        position.play(0, lot)
    position.play(0, Undo())
    comes_true_with(position, lambda: position.play(0, lot))


def test_a_vow_is_declared_in_the_seats_own_turn_and_is_then_kept_for_good():
    position = sworn("villager").settle(0, *SITES[:5])
    position.play(0, engine.EndTurn())
    assert position.refusal(0, DeclareVow()) == "not_your_turn"
    for seat in (1, 2):
        position.rolled().play(seat, engine.EndTurn())
    position.play(0, DeclareVow())
    position.rolled().give(0, grain=2, ore=3).play(0, engine.BuildCity(SITES[0]))
    assert (position.player(0).points, position.view(1).modules.vows.pledges[0].vow) == (8, "villager")
