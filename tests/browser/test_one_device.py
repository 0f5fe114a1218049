"""Three people and one tablet."""

import json

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.driver import Driver
from testbed.browser.rehearsal import (
    STOCKIST,
    NoSevens,
    able,
    begin,
    by_taste,
    roll,
    script,
    stage,
    winner_at,
)
from testbed.browser.scenes import THREE, stocked
from testbed.browser.visitors import PHONE, Device
from testbed.players import simple_move
from tests.browser.test_whole_game import kinds, traders

TABLET = Device(820, 1180, touch=True)
_CARDS = "[data-anchor^=hand], [data-card], [data-face], .card-row"
_SHARE = "seats => localStorage.setItem('ostrov.shared-tokens', JSON.stringify(seats))"


class Tablet(Driver):
    def __init__(self, visitor):
        super().__init__(visitor)
        self.cover, self.holder, self.hands = self.page.get_by_test_id("cover"), None, []
        self.page.on("websocket", self._overhear)

    def _overhear(self, socket):
        hands = []
        self.hands.append(hands)
        socket.on("framereceived", lambda text: hands.append(json.loads(text).get("view", {}).get("hand")))

    def hand_to(self, name, *, asked_for=True):
        if name == self.holder and not self.cover.count():
            return
        if asked_for:
            expect(self.cover.get_by_role("heading")).to_contain_text(name)
        expect(self.cover.locator(f"[data-holder={name}]")).to_have_attribute("aria-disabled", "false")
        assert self.page.locator(_CARDS).count() == 0
        assert not any(self.hands[-1]), "under the cover, the page is not even sent a hand"
        self.press(self.cover.locator(f"[data-holder={name}]"))
        self.holder = name
        expect(self.find("[data-anchor=hand]")).to_be_visible()


def shared(visitor, table, seats, device=TABLET, **options):
    tablet = Tablet(visitor(device, **options))
    tablet.visitor.keep_seat(table, seats[0])
    tablet.page.evaluate(_SHARE, {table.code: [table.tokens[seat] for seat in seats[1:]]})
    tablet.page.evaluate("localStorage.setItem('ostrov.tips', 'false')")
    tablet.visitor.watch(table)
    return tablet


def test_a_game_of_three_on_one_tablet(visitor, new_table):
    table, tablet = new_table(["Ana"], target=3), Tablet(visitor(TABLET))
    page = tablet.visitor.sit(table)
    for name in THREE[1:]:
        tablet.visitor.open_players()
        tablet.visitor.push("Add a player on this device")
        tablet.visitor.give_name(name)
        expect(tablet.visitor.seat_line(name)).to_contain_text("On this device")
    begin(table)
    expect(tablet.cover).to_be_visible()
    assert_tidy(page), assert_accessible(page)

    for each in script(table, traders, lambda moves: "close_trade" in kinds(moves), best_of=40):
        if each["do"] == "accept_offer":
            tablet.press("close")
            tablet.visitor.push("Pass it on")
        # Several may roll for the order, or discard, in any order.
        name, in_any_order = THREE[each["seat"]], each["do"] in ("roll", "discard")
        if in_any_order and tablet.holder != name and not tablet.cover.count():
            awaited = [THREE[wait["seat"]] for wait in table.view()["turn"]["waiting"]]
            if tablet.holder in awaited:  # They would keep the tablet, but let another go first.
                tablet.visitor.choose_from_menu("Hide my cards")
        tablet.hand_to(name, asked_for=not in_any_order)
        tablet.make(each)
    expect(page.locator("[data-testid=result] h1")).to_contain_text(THREE[winner_at(table)])
    expect(page.get_by_test_id("rematch")).to_be_visible()


def test_discards_and_a_vote_go_round_a_device_that_shares_the_table_with_a_phone(visitor, new_table):
    table = begin(new_table(THREE, hand_limit=5))

    def is_ripe(view, game):
        return (
            able(view, "roll")
            and game.main_turns
            and min(sum(each.hand.values()) for each in game.players) > 5
        )

    stage(table, is_ripe, by_taste(STOCKIST), NoSevens)
    roll(table, 7)
    tablet, phone = shared(visitor, table, [1, 2], PHONE, language="ro"), table.attend(0)
    phone.wait_for(lambda: phone.presence["away"] == [])
    expect(tablet.cover).to_contain_text("A ieșit 7")
    assert_tidy(tablet.page)
    for seat in (1, 2):
        tablet.hand_to(THREE[seat])
        tablet.make(simple_move(table.view(seat)))
    expect(tablet.visitor.notice("hidden")).to_be_visible()
    assert tablet.page.locator("[data-anchor=hand]").count() == 0

    phone.do("call_vote")
    for name in THREE[1:]:
        tablet.hand_to(name)
        tablet.visitor.push("Da")
    expect(tablet.page.get_by_test_id("result")).to_be_visible()


def test_a_seat_moves_from_the_tablet_to_its_own_phone(visitor, new_table):
    table = stocked(new_table)
    tablet = shared(visitor, table, [0, 1, 2])
    tablet.hand_to("Cora", asked_for=False)
    tablet.visitor.choose_from_menu("Your devices")
    phone = visitor(PHONE)
    phone.open(tablet.page.get_by_test_id("link").input_value())
    assert Driver(phone).hand() == table.view(2)["hand"]

    tablet.visitor.press_key("Escape")
    tablet.visitor.choose_from_menu("Your devices")
    tablet.visitor.push("Take this seat off this device")
    expect(tablet.cover.locator("[data-holder]")).to_have_text(["I am Ana", "I am Bogdan"])
