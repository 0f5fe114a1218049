"""What is `master`'s own. Its fairness and manners are tested with the other levels'."""

from collections import Counter
from importlib.resources import files

from benchmarks.bots.mixed import Chaperone
from ostrov.bots import play_game
from ostrov.bots.master.guessing import guesses
from ostrov.bots.master.judge import Outcome
from ostrov.engine import BuildRoad, PlayRoadBuilding, Rules, Stolen
from tests.bots.company import Company


def test_master_trades_its_way_past_easy_bots():
    match = play_game([Chaperone("master", Counter()), "easy", "easy"], Rules(), seed=0)
    made = {played.move.do for played in match.record.moves if played.seat == 0}
    assert (match.winners, made >= {"offer", "close_trade", "buy_card"}) == ((0,), True)


def test_the_guesses_at_a_hand_fit_all_that_the_seat_has_seen():
    company = (
        Company()
        .give(1, ore=2)
        .give(2, wool=1, grain=1)
        .deal(1, "knight", "knight")
        .deal(0, "monopoly", "monopoly")
    )
    company.game.hand_over(2, 1, {"wool": 1})
    company.memories[0].observe(Stolen(1, 2, None))
    guessed = guesses(company.view(0), company.memories[0], 1)
    assert {each.hand for each in guessed} == {(0, 1, 0, 0, 2), (0, 0, 1, 0, 2)}
    assert {(sum(each.held), each.held[-1]) for each in guessed} == {(2, 0)}


def test_master_plays_on_however_sure_it_is_of_winning(monkeypatch):
    monkeypatch.setattr(Outcome, "field", -30.0)
    company = Company().deal(0, "road_building").rolled()
    company.play(0, PlayRoadBuilding())
    assert isinstance(company.choice("master", 0), BuildRoad)


def test_the_weights_are_under_two_megabytes():
    assert len(files("ostrov.bots.master").joinpath("network.npz").read_bytes()) < 2_000_000
