"""What holds in every position of seeded random games, on every map and under mixed options."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from ostrov import engine
from ostrov.engine import simulation
from ostrov.engine.cards import PIECES
from ostrov.engine.geometry import CORNERS, EDGES, ENDS_OF_EDGE
from ostrov.engine.secrecy import Views
from testbed.random_play import any_additions, fill_in, random_record, some_of

GAMES = [(name, seed) for name in ("base", "large", "shores", "large-shores") for seed in range(4)]
QUICK = [("base", 0), ("shores", 3)]
each_game = pytest.mark.parametrize(
    ("map_name", "seed"),
    [pytest.param(*game, marks=() if game in QUICK else pytest.mark.slow) for game in GAMES],
)


def play_through(map_name, seed, **options):
    """Half of the games have modules, other readings of the rules, and the moves that a table makes."""
    additions = {**any_additions(GAMES.index((map_name, seed))), "agreements": True} if seed >= 2 else {}
    random_record(map_name, seed, **additions, **options)


def module_points(modules, seat):
    river, tower, vows = modules.floods, modules.lighthouse, modules.vows
    storeys = sum(storey.points for storey in tower.storeys if storey.builder == seat) if tower else 0
    return storeys + bool(river and river.keeper == seat) + 2 * bool(vows and vows.pledges[seat].declared)


@each_game
def test_cards_and_pieces_are_conserved_and_points_add_up(map_name, seed):
    def watch(game, rng):
        seen, supply = engine.public_view(game), game.board.supply
        for resource in engine.RESOURCES:
            piles = [game.bank[resource], *(player.hand[resource] for player in game.players)]
            assert (sum(piles), min(piles) >= 0) == (supply.bank, True)
        dealt = Counter(card for player in game.players for card in player.cards + player.played)
        assert dealt + Counter(game.deck) == Counter(supply.deck)

        places = [at for own in seen.pieces for at in own.roads + own.ships + own.settlements + own.cities]
        assert len(places) == len(set(places)) == game.paths.bit_count() + game.buildings.bit_count()
        for seat, (player, own) in enumerate(zip(seen.players, seen.pieces, strict=True)):
            assert all(0 <= left <= PIECES.get(piece, 3) for piece, left in player.stock.items())
            awards = [seen.awards.longest_road, seen.awards.largest_army].count(seat)
            built = len(own.settlements) + 2 * (len(own.cities) + awards) + player.island_points
            assert player.points == built + module_points(seen.modules, seat)
            assert player.points == sum(line.points for line in seen.scores[seat])

    play_through(map_name, seed, watch=watch)


@each_game
def test_views_that_reuse_the_last_ones_are_the_same_as_fresh_ones(map_name, seed):
    kept = None

    def watch(game, rng):
        nonlocal kept
        kept, fresh = Views(game, kept), Views(game)
        assert kept.public_parts() == fresh.public_parts()
        for seat in range(len(game.players)):
            assert kept.private_parts(seat) == fresh.private_parts(seat)

    play_through(map_name, seed, most_moves=600, watch=watch)


@each_game
def test_someone_always_has_a_move_and_every_listed_move_is_accepted(map_name, seed):
    def watch(game, rng):
        assert engine.waiting_on(game)
        for seat in range(len(game.players)):
            listed = engine.legal_moves(game, seat)
            for move in filter(None, (fill_in(game, seat, each, rng) for each in listed)):
                engine.judge(game, seat, move)
            if seat in engine.waiting_on(game):
                assert listed
                engine.play(game.copy(), seat, engine.fallback_move(game, seat), engine.RandomChance(rng))

    play_through(map_name, seed, watch=watch)


def any_move(game, ships, rng):
    """A move of any kind, near enough to the board to be legal now and then."""
    tile = rng.choice(game.board.hexes).at
    corner, edge = f"{tile},{rng.choice('NS')}", f"{tile},{rng.choice(['NE', 'NW', 'W'])}"
    ship = rng.choice(ships or [edge])
    other, offer = rng.choice([None, *range(len(game.players))]), game.offers_made - rng.randrange(2)
    cards = some_of(game.bank, rng.randrange(5), rng)
    given, got = rng.sample(engine.RESOURCES, 2)
    return rng.choice(
        [
            *(kind() for kind in (engine.Roll, engine.BuyCard, engine.EndTurn, engine.Undo)),
            *(kind() for kind in (engine.PlayKnight, engine.PlayRoadBuilding, engine.DeclareVow)),
            *(kind(cards) for kind in (engine.TakeThanks, engine.GiveCards)),
            engine.KeepVow(rng.choice(["hearth", "mayor", "nothing"])),
            *(kind(edge) for kind in (engine.BuildRoad, engine.BuildShip)),
            *(kind(corner) for kind in (engine.BuildSettlement, engine.BuildCity, engine.BuildDyke)),
            *(kind(tile, other) for kind in (engine.MoveRobber, engine.MovePirate)),
            *(kind(cards) for kind in (engine.Discard, engine.PickGold, engine.PlayDiscoveries)),
            *(kind(offer) for kind in (engine.AcceptOffer, engine.DeclineOffer, engine.WithdrawOffer)),
            engine.MoveShip(ship, edge),
            engine.PlayMonopoly(given),
            engine.TradeBank({given: rng.randint(2, 4)}, {got: 1}),
            engine.MakeOffer(cards, {got: 1}),
            engine.CounterOffer(offer, cards, {got: 1}),
            engine.CloseTrade(offer, other or 0),
            engine.AskSpecialBuild(rng.random() < 0.5),
        ]
    )


@each_game
def test_an_unlisted_move_is_refused_and_changes_nothing(map_name, seed):
    def watch(game, rng):
        ships = engine.public_view(game).pieces[game.active].ships
        for seat in (game.active, game.active, rng.randrange(len(game.players))):
            move, trial = any_move(game, ships, rng), game.copy()
            with suppress(engine.IllegalMove):
                engine.play(trial, seat, move, engine.RandomChance(rng))
                listed = engine.legal_moves(game, seat)
                assert move in listed or move.do in [t.do for t in listed if isinstance(t, engine.Template)]
                continue
            assert trial == game

    play_through(map_name, seed, most_moves=800, watch=watch)


def longest_by_brute_force(pieces, seat):
    """Grow every trail from every end of every piece."""
    own = pieces[seat]
    kinds = {EDGES[at]: "road" for at in own.roads} | {EDGES[at]: "ship" for at in own.ships}
    owners = {CORNERS[at]: who for who, each in enumerate(pieces) for at in each.settlements + each.cities}
    trails = [((edge,), end) for edge in kinds for end in ENDS_OF_EDGE[edge]]
    meeting = {end: [edge for edge in kinds if end in ENDS_OF_EDGE[edge]] for _, end in trails}
    for trail, corner in trails:
        for edge in meeting[corner]:
            joins = owners[corner] == seat if corner in owners else kinds[edge] == kinds[trail[-1]]
            if joins and edge not in trail:
                trails.append(((*trail, edge), sum(ENDS_OF_EDGE[edge]) - corner))
    return max((len(trail) for trail, _ in trails), default=0)


@each_game
def test_the_longest_road_equals_a_brute_force_count(map_name, seed):
    counted = {}

    def watch(game, rng):
        seen = engine.public_view(game)
        if seen.pieces not in counted:
            counted[seen.pieces] = [longest_by_brute_force(seen.pieces, s) for s in range(len(seen.pieces))]
        lengths, holder = counted[seen.pieces], seen.awards.longest_road
        assert [player.road_length for player in seen.players] == lengths
        if holder is None:
            assert max(lengths) < 5 or lengths.count(max(lengths)) > 1
        else:
            assert lengths[holder] == max(lengths) >= 5

    play_through(map_name, seed, most_moves=3000, watch=watch, target=20)


@each_game
def test_a_view_is_the_same_whatever_the_others_hide(map_name, seed):
    def watch(game, rng):
        viewer, other = rng.sample(range(len(game.players)), 2)
        altered = game.copy()
        if game.rules.shield_counts == "all":
            # That reading gives face-down points away, as the lobby warns.
            game = game.copy()
            game.rules = altered.rules = replace(game.rules, shield_counts="visible")
        hidden = altered.players[other]
        hidden.hand = dict.fromkeys(hidden.hand, 0) | {"ore": sum(hidden.hand.values())}
        hidden.cards = ("victory_point",) * len(hidden.cards)
        hidden.victory_cards = len(hidden.cards)
        altered.deck = dict.fromkeys(game.deck, 0) | {"monopoly": sum(game.deck.values())}
        for seat in (viewer, None):
            assert engine.view(altered, seat) == engine.view(game, seat)

    play_through(map_name, seed, most_moves=400, watch=watch)


@each_game
def test_a_game_sampled_from_a_view_looks_the_same_and_goes_on_the_same(map_name, seed):
    def watch(game, rng):
        if game.step in ("roll", "act") and game.turn_number > 12 and rng.random() < 0.9:
            return
        seat = rng.choice(engine.waiting_on(game))
        seen = engine.view(game, seat)
        counted = [rng.choice([player.hand, dict.fromkeys(player.hand, 0.5)]) for player in game.players]
        guess = simulation.sample(seen, counted, rng)
        again = engine.view(guess, seat)
        assert set(again.legal) == set(seen.legal) - {engine.Undo()}
        assert replace(again, legal=()) == replace(seen, legal=())
        for kind, resource in enumerate(engine.RESOURCES):
            piles = [guess.stock[kind], *(player.counts[kind] for player in guess.players)]
            assert (sum(piles), min(piles) >= 0) == (game.board.supply.bank, True), resource
        if game.step not in ("thanks", "gold"):
            assert guess.later == game.later

    play_through(map_name, seed, most_moves=800, watch=watch)


@each_game
def test_a_search_has_the_legal_moves_and_reaches_the_same_positions(map_name, seed):
    dealings = ("offer", "counter_offer", "accept_offer", "decline_offer", "withdraw_offer", "close_trade")

    def watch(game, rng):
        seat = simulation.to_move(game)
        listed = simulation.moves(game, seat)
        assert listed == [
            move for move in engine.legal_moves(game, seat) if move.do not in (*dealings, "undo")
        ]
        move = rng.choice(listed)
        if isinstance(move, engine.Template):
            move = rng.choice(simulation.spell_out(game, seat, move))
        played, advanced, luck = game.copy(), game.copy(), rng.random()
        engine.play(played, seat, move, engine.RandomChance(Random(luck)))
        simulation.advance(advanced, seat, move, engine.RandomChance(Random(luck)))
        played.way_back = None
        assert advanced == played

    play_through(map_name, seed, most_moves=600, watch=watch)
