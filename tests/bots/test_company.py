"""How the bots deal and rob. In whole games, the chaperone of test_whole_games.py watches the same."""

from itertools import permutations
from random import Random

import pytest

from ostrov import engine
from ostrov.bots import LEVELS
from ostrov.engine import (
    RESOURCES,
    AcceptOffer,
    BuildCity,
    CloseTrade,
    CounterOffer,
    DeclineOffer,
    EndTurn,
    MakeOffer,
    MoveRobber,
)
from tests.bots.company import OFFERED, PLANNERS, THINKERS, Company

each_level = pytest.mark.parametrize("level", OFFERED)
each_thinker = pytest.mark.parametrize("level", THINKERS)
each_planner = pytest.mark.parametrize("level", PLANNERS)


def one_ore_short_of_a_city(seat, seats=3):
    company = Company(seats).give(seat, grain=2, ore=2, brick=2)
    for other in set(range(seats)) - {seat}:
        company.give(other, ore=3, lumber=1, wool=1)
    return company.rolled()


def answer_all(company, answer):
    offer = company.game.offers[-1]
    for seat in offer.to:
        company.play(seat, answer(offer.id))


@each_level
def test_a_bot_takes_the_card_that_it_needs_and_keeps_it(level):
    company = one_ore_short_of_a_city(1)
    good = company.offer(0, {"ore": 1}, {"brick": 1})
    assert company.let(level, 1) == AcceptOffer(good)
    company.offer(0, {"lumber": 1}, {"ore": 2})
    assert not isinstance(company.choice(level, 1), AcceptOffer)


@each_planner
def test_a_bot_asks_for_the_card_that_it_needs_closes_and_builds(level):
    company = one_ore_short_of_a_city(0)
    company.give(1, grain=1).give(2, grain=1)
    offer = company.let(level, 0)
    assert (type(offer), offer.get, list(offer.give)) == (MakeOffer, {"ore": 1}, ["brick"])
    answer_all(company, AcceptOffer)
    assert isinstance(company.let(level, 0), CloseTrade)
    assert isinstance(company.let(level, 0), BuildCity | MakeOffer)


@each_planner
def test_a_bot_asks_only_those_who_by_its_count_hold_the_card(level):
    company = Company().give(0, grain=2, ore=2, brick=2).give(1, brick=3)
    company.give(2, ore=3, lumber=2).rolled()
    assert company.choice(level, 0).to == (2,)


@each_planner
def test_a_bot_counters_a_poor_offer_with_terms_that_suit_both(level):
    company = Company().give(0, ore=3, grain=2).give(1, grain=2, ore=2, wool=2).rolled()
    # With no settlement left to enlarge, the maker has more use for wool than for ore.
    company.game.players[0].cities = company.game.players[0].buildings
    poor = company.offer(0, {"ore": 1}, {"wool": 2})
    counter = company.choice(level, 1)
    assert (type(counter), counter.offer, counter.give) == (CounterOffer, poor, {"wool": 1})
    assert counter.get["ore"] == 1


@each_planner
def test_a_bot_makes_two_offers_a_turn_at_most_and_none_that_was_refused(level):
    company, made = one_ore_short_of_a_city(0).give(1, grain=1).give(2, grain=1), []
    for _ in range(4):
        offers = []
        while not isinstance(move := company.choice(level, 0), EndTurn | engine.BuyCard):
            company.play(0, move)
            if isinstance(move, MakeOffer):
                offers += [[(seat, str(move.give), str(move.get)) for seat in move.to]]
                answer_all(company, DeclineOffer)
        assert len(offers) <= 2
        made += [each for offer in offers for each in offer]
        for seat in range(3):
            company.play(seat, EndTurn())
            company.rolled()
    assert made
    assert len(set(made)) == len(made)


@each_planner
def test_a_bot_never_follows_a_refused_offer_with_a_worse_one(level):
    company = Company(3).give(0, grain=2, ore=2, brick=3)
    company.give(1, ore=3, grain=1).give(2, ore=3, grain=1).rolled()
    assert company.choice(level, 0).get == {"ore": 1}
    refused = company.offer(0, {"brick": 3}, {"ore": 1})
    answer_all(company, DeclineOffer)
    company.play(0, engine.WithdrawOffer(refused))
    assert not isinstance(company.choice(level, 0), MakeOffer)

    for seat in range(3):
        company.play(seat, EndTurn())
        company.rolled()
    move = company.choice(level, 0)
    assert not isinstance(move, MakeOffer) or (list(move.give), move.get) != (["brick"], {"ore": 1})


@each_level
def test_nobody_feeds_a_seat_that_is_about_to_win(level):
    company = one_ore_short_of_a_city(1).points(0, 4)
    tempting = company.offer(0, {"ore": 2}, {"brick": 1})
    assert company.choice(level, 1) == DeclineOffer(tempting)

    company = one_ore_short_of_a_city(0).points(1, 4)
    assert 1 not in getattr(company.choice(level, 0), "to", ())


@each_thinker
def test_of_two_takers_a_bot_picks_the_one_who_is_behind_whoever_answered_first(level):
    for takers in permutations((1, 2)):
        company = one_ore_short_of_a_city(0).points(1, 3)
        offer = company.offer(0, {"brick": 1}, {"ore": 1})
        for seat in takers:
            company.play(seat, AcceptOffer(offer))
        assert company.choice(level, 0) == CloseTrade(offer, 2)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_takes_part_in_a_side_deal(level):
    company = one_ore_short_of_a_city(1)
    tempting = company.offer(2, {"ore": 2}, {"brick": 1}, to=(1,))
    assert company.choice(level, 1) == DeclineOffer(tempting)


@each_level
@pytest.mark.parametrize("bots_turn", [False, True])
def test_no_chain_of_trades_drains_a_bots_hand(level, bots_turn):
    """A rich seat tries every small trade again and again. The bot never ends with less of what it had."""
    bot, rival = (0, 1) if bots_turn else (1, 0)
    company = Company().give(bot, grain=2, ore=1, wool=2, lumber=2).give(rival, **dict.fromkeys(RESOURCES, 9))
    hands, rng = [company.rolled().view(bot).hand], Random(0)
    terms = [({given: 1}, {got: count}) for given, got in permutations(RESOURCES, 2) for count in (1, 2)]
    for give, get in rng.sample(terms * 3, 3 * len(terms)):
        offer = company.offer(rival, give, get, to=(bot,))
        if company.choice(level, bot) == AcceptOffer(offer):
            company.play(bot, AcceptOffer(offer))
            if not bots_turn:
                company.play(rival, CloseTrade(offer, bot))
            hand = company.view(bot).hand
            assert not any(all(hand[kind] <= earlier[kind] for kind in RESOURCES) for earlier in hands)
            hands.append(hand)
        else:
            company.play(rival, engine.WithdrawOffer(offer))
    assert len(hands) > 1
    assert bots_turn or sum(hands[-1].values()) == sum(hands[0].values())


@each_level
@pytest.mark.parametrize("leader", [1, 2, 3])
def test_a_bot_robs_the_leader_in_whichever_seat(level, leader):
    company = Company(4).points(leader, 2)
    for seat in (1, 2, 3):
        company.give(seat, **{"wool": 1} if seat == leader else {"ore": 3})
    company.roll(7)
    raid = company.choice(level, 0)
    assert (type(raid), raid.victim) == (MoveRobber, leader)
