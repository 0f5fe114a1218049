from ostrov import engine
from testbed.position import corners, edges
from tests.bots.company import Company


def advice(company, seat=0):
    hint = company.hint(seat)
    engine.judge(company.game, seat, hint.move)
    return type(hint.move), hint.reason


def test_a_hint_sees_a_win_that_takes_a_bank_trade_first():
    company = Company().deal(0, *["victory_point"] * 4).give(0, grain=2, ore=2, wool=4)
    company.city(0, corners("-1,0")[0]).city(0, corners("1,1")[0]).points(0, -3).rolled()
    assert advice(company) == (engine.TradeBank, "wins_game")


def test_a_hint_frees_a_blocked_hex_before_the_roll():
    assert advice(Company().deal(0, "knight").robber("0,0")) == (engine.PlayKnight, "free_own_hex")


def test_a_hint_takes_the_longest_road_when_it_is_one_road_away():
    company = Company().road(0, *edges("0,0")[3:6]).give(0, lumber=1, brick=1).rolled()
    assert advice(company) == (engine.BuildRoad, "longest_road")


def test_a_hint_discards_around_the_next_build():
    company = Company().give(1, grain=2, ore=3, wool=5)
    company.roll(7)
    assert advice(company, 1) == (engine.Discard, "keep_for_goal")
    assert company.hint(1).move.cards["wool"] >= 4


def test_a_hint_says_why_not_to_trade_with_the_leader():
    company = Company().points(0, 4).give(0, ore=1).give(1, wool=1).rolled()
    company.offer(0, {"ore": 1}, {"wool": 1})
    assert advice(company, 1) == (engine.DeclineOffer, "helps_leader")


def test_a_seat_with_nothing_to_do_gets_no_hint():
    assert Company().hint(1) is None
