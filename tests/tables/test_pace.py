"""Bots answer together, and hold still for what a person needs to see."""

import asyncio
from itertools import pairwise

import pytest

from ostrov import engine
from testbed.paced import PacedTable, skipping_sleeps
from testbed.sitting import Sitting, able

# The page's dice, and then its cards.
DICE_SECONDS, FLIGHT_SECONDS = 0.6, 0.45


@pytest.fixture
def run():
    with skipping_sleeps(cpu=lambda: 0) as run:
        yield run


def my_turn():
    def is_ready(game):
        return (
            game.active == 0 and able("offer")(game) and not game.offers and engine.view(game, 0).hand["wool"]
        )

    return Sitting.found(is_ready, people=1, bots=["easy"] * 3)


async def three_refusals(sitting):
    table = PacedTable(sitting)
    await table.move(0, engine.MakeOffer({"wool": 1}, {"ore": 9}))
    await table.until(lambda: len(sitting.game.offers[0].declined) == 3)
    table.autoplay.stop()
    return [at - table.told[0][0] for at, _ in table.told[1:]]


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 1.44), ("normal", 0.72), ("fast", 0.252)])
def test_three_bots_answer_together_after_one_pause(run, pace, seconds):
    sitting = my_turn()
    sitting.do(0, "configure", settings={"pace": pace})
    assert run(three_refusals(sitting)) == pytest.approx([seconds] * 3, abs=0.005)


async def rounds(sitting, count):
    table, last = PacedTable(sitting), sitting.game.main_turns + 4 * count
    while sitting.game.main_turns < last:
        await table.until(lambda: 0 in sitting.waiting)
        await table.move(0, engine.fallback_move(sitting.game, 0))
    table.autoplay.stop()
    return table.told


def test_a_bots_roll_is_seen_to_its_end_and_each_piece_drops_alone(run):
    told = run(rounds(my_turn(), 10))

    def times(kind):
        return [
            (at, event.seat, {each.type for each in events})
            for at, events in told
            for event in events
            if event.type == kind
        ]

    harvests = [
        b[0] - a[0] for a, b in pairwise(times("rolled")) if "produced" in a[2] and 0 not in (a[1], b[1])
    ]
    pieces = [b[0] - a[0] for a, b in pairwise(times("built"))]
    assert min(harvests) >= DICE_SECONDS + FLIGHT_SECONDS
    assert min(pieces) >= 0.5


async def refused_out_of_turn(sitting):
    table = PacedTable(sitting)
    await table.move(0, engine.MakeOffer({"wool": 1}, {"ore": 9}))
    await table.until(lambda: len(table.told) == 3)
    table.autoplay.stop()
    return table.told


def test_a_bot_that_refuses_me_in_its_turn_lets_me_read_why(run):
    def is_ready(game):
        return (
            game.active == 1
            and able("end_turn")(game)
            and not game.offers
            and engine.view(game, 0).hand["wool"]
        )

    _, (refused_at, (answer,)), (went_on_at, _) = run(
        refused_out_of_turn(Sitting.found(is_ready, people=1, bots=["easy"]))
    )
    assert answer.answer == "declined"
    assert went_on_at - refused_at > 1.3


async def offers_after_an_hour(sitting):
    table = PacedTable(sitting)
    await asyncio.sleep(3600)
    table.autoplay.stop()
    return sitting.game.offers


def test_a_bots_offer_waits_for_whoever_tries_a_mistake_again(run):
    source = Sitting.found(lambda game: able("offer")(game) and game.players[game.active].hand["wool"])
    offerer = source.game.active
    source.move(offerer, engine.MakeOffer({"wool": 1}, {"ore": 1}))
    assert run(offers_after_an_hour(source.tried_again(seat=1 - offerer))) == source.game.offers
