"""What a member is notified of, and when the quiet hours end."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from ostrov import engine
from ostrov.tables.features import notifications
from ostrov.tables.features.notifications import end_of_quiet
from ostrov.tables.protocol.alerts import ALERTS
from ostrov.tables.wire.preferences import QuietHours
from testbed.sitting import Sitting, able, without

BUCHAREST = ZoneInfo("Europe/Bucharest")


def subscribed(table, player):
    table.ask(player, notifications.NoteSubscription())
    return table


def alerts(table):
    return {
        int(player): [each.name for each in ALERTS if each.bit & bits]
        for player, bits in table.writes[-1].alerts
    }


def test_a_start_a_vote_a_claim_and_an_evening_alert_a_subscriber_once_each():
    table = without(subscribed(Sitting(3, start=False), 1), 1)
    table.do(0, "propose_evening", at=table.now + 10**7)
    assert alerts(table) == {1: ["evening"]}
    table.do(0, "start")
    assert alerts(table) == {1: ["turn", "start"]}
    table.do(0, "call_vote")
    assert alerts(table) == {1: ["vote"]}
    table.claim(1)
    assert alerts(table) == {1: ["claim"]}
    table.move(0, engine.Roll())
    assert table.writes[-1].only_entries


def test_an_offer_alerts_only_somebody_who_could_pay_and_is_not_looking():
    def can_deal(game):
        mine, theirs = (game.players[seat].hand for seat in (0, 1))
        return game.active == 0 and able("offer")(game) and mine["wool"] and theirs["ore"] == 1

    table = subscribed(Sitting.found(can_deal), 1)
    table.move(0, engine.MakeOffer({"wool": 1}, {"ore": 2}))
    assert alerts(table) == {}
    table.move(0, engine.MakeOffer({"wool": 1}, {"ore": 1}))
    assert alerts(table) == {1: ["offer"]}
    table.attendance.set_here(replace(table.attendance.sockets, looking=(1,)))
    table.move(0, engine.EndTurn())
    assert alerts(table) == {}


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ((22, 8), "2027-01-08 21:59", "2027-01-08 21:59"),
        ((22, 8), "2027-01-08 22:00", "2027-01-09 08:00"),
        ((22, 8), "2027-01-09 03:00", "2027-01-09 08:00"),
        ((22, 8), "2027-01-09 08:00", "2027-01-09 08:00"),
        ((22, 8), "2027-03-27 23:00", "2027-03-28 08:00"),  # The clocks go forward in this night.
        ((13, 15), "2027-01-08 14:00", "2027-01-08 15:00"),
        ((9, 9), "2027-01-08 09:00", "2027-01-08 09:00"),
    ],
)
def test_quiet_hours_go_by_the_members_own_clock(hours, now, end):
    now, end = (datetime.fromisoformat(each).replace(tzinfo=BUCHAREST).timestamp() for each in (now, end))
    assert end_of_quiet(QuietHours(60 * hours[0], 60 * hours[1], BUCHAREST.key), now) == end


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc/passwd", ""])
def test_an_unknown_time_zone_is_refused(zone):
    assert Sitting().refusal(0, "set_quiet_hours", quiet={"start": 0, "end": 1, "zone": zone}) == "bad_zone"


def test_in_a_slow_game_an_accepted_offer_and_the_end_alert_whoever_is_not_there():
    def can_deal(game):
        return (
            game.active == 0
            and able("offer")(game)
            and game.players[0].hand["wool"]
            and game.players[1].hand["ore"]
        )

    for maker, give, get in ((0, "wool", "ore"), (1, "ore", "wool")):
        table = subscribed(Sitting.found(can_deal), maker)
        table.do(0, "configure", settings={"slow": True})
        table.move(maker, engine.MakeOffer({give: 1}, {get: 1}))
        table.move(1 - maker, engine.AcceptOffer(table.game.offers[-1].id))
        assert alerts(table) == {maker: ["accepted"]}
    table.do(1, "call_vote"), table.do(0, "vote", yes=True)
    assert alerts(table) == {1: ["end"]}


def test_an_evening_that_is_called_off_alerts_the_members():
    table = subscribed(Sitting(start=False), 1)
    table.do(1, "propose_evening", at=table.now + 10**7), table.do(0, "cancel_evening")
    assert alerts(table) == {1: ["called_off"]}


def test_every_alert_has_a_bit_and_a_rank_of_its_own():
    assert len({each.bit for each in ALERTS}) == len({each.rank for each in ALERTS}) == len(ALERTS)
