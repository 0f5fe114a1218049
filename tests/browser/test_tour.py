"""Every screen at its fullest: six long names, all modules, 25 cards in hand, both languages and each size.

With TOUR_PICTURES set to a folder, it leaves a screenshot there of all that it looked at.
"""

import os

import pytest
from playwright.sync_api import expect

from ostrov import engine
from ostrov.engine import OPTIONAL_MODULES
from testbed.browser.driver import Driver
from testbed.browser.rehearsal import COLLECTOR, SAVER, SPENDER, NoSevens, able, begin, by_taste, roll, stage
from testbed.browser.scenes import LONG_NAMES, hold_talk, legal, move, stored
from testbed.browser.shows import WATCH_SHOWS, having, hold_moments, hold_win, make, stage_before
from testbed.browser.tour import EVERY, PHONES, Tour
from testbed.browser.visitors import LAPTOP, PHONE, REFUSED
from testbed.sitting import Sitting

FULLEST = {"map": "large-shores", "modules": list(OPTIONAL_MODULES)}
WIDE_NAMES = ("Alexandra-Mădălina W", "Wwwwwwwwwwmmmmmmmmmm", *LONG_NAMES[2:])
_SHARE = "seats => localStorage.setItem('ostrov.shared-tokens', JSON.stringify(seats))"


@pytest.fixture
def tour(visitor):
    pictures = os.environ.get("TOUR_PICTURES")
    tour = Tour(visitor(PHONE, art=bool(pictures)), pictures)
    yield tour
    if tour.faults:
        pytest.fail("\n".join(tour.report()), pytrace=False)


class PedlarFirst(NoSevens):
    """The first to roll goes first, and is dealt the vow with the most steps."""

    rolled = False

    def pick(self, stream, draw, options):
        best = "pedlar" if "pedlar" in options else None if self.rolled else max(options)
        self.rolled = True
        return super().pick(stream, draw, [best] if best else options)


def to_the_vows(new_table, seats, board):
    table = new_table(LONG_NAMES[:seats], map=board, modules=list(OPTIONAL_MODULES), target=20)
    table.do(0, "configure", settings={"timer": 600, "hints": True})
    stage(
        begin(table),
        lambda view, _: able(view, "keep_vow"),
        lambda game, _: [(engine.waiting_on(game)[0], engine.Roll())],
        PedlarFirst,
    )
    return table


def builders_and_a_saver(game, rng):
    """The others build, and give two storeys. Seat 0 buys a development card, and then saves."""
    view = engine.view(game, 0)
    giving = ("give_cards",) if view.modules.lighthouse.storeys[1].builder is None else ()
    others = ("declare_vow", "build_dyke", *giving, *SPENDER)
    return by_taste(SAVER if view.cards else COLLECTOR, others)(game, rng)


def is_full(view, game):
    """Seat 0 can trade and give, and two others hold something that its largest pile could be traded for."""
    pile = max(view.hand, key=view.hand.get)
    answering = all(sum(player.hand.values()) > player.hand[pile] for player in game.players[1:3])
    rich = view.cards and sum(view.hand.values()) >= 25
    return rich and answering and able(view, "offer", "end_turn", "give_cards")


def look_at_offers(tour, table):
    """Seat 0 offers its largest pile. Seat 1 accepts, seat 2 counters, and seat 3 declines."""
    hands, player = [table.view(seat)["hand"] for seat in range(3)], Driver(tour.visitor)
    pile = max(hands[0], key=hands[0].get)
    first, second = (next(kind for kind, held in hand.items() if held and kind != pile) for hand in hands[1:])
    player.press("trade")
    player.tap_cards("give", {pile: 2})
    player.tap_cards("get", {first: 1})
    tour.look("making an offer", "[data-addressee]", EVERY, axe=True)
    player.press("offer")
    player.press("close")
    made = table.view()["offers"][-1]["id"]
    tour.look("my offer", "[data-deal=waiting]:not([data-stowed] *)", PHONES)
    move(table, 2, "counter_offer", offer=made, give={second: 1}, get={pile: 5})
    move(table, 3, "decline_offer", offer=made)
    tour.look("a counter-offer", "[data-deal=counter]:not([data-stowed] *)", EVERY)
    tour.sit(table, 1)
    tour.look("an offer to me", "[data-action=accept_offer]:not([data-stowed] *)", EVERY)
    player.make({"do": "accept_offer"})
    tour.look("an offer that I took", "[data-deal=agreed]:not([data-stowed] *)", PHONES)
    tour.sit(table, 3)
    player.press("trade")
    tour.look("an offer out of turn", "[data-action=side_deal]")
    player.press("side_deal")
    player.press(player.find('[data-addressee="2"]'))
    tour.look("a side deal", ".trade-warning", axe=True)
    tour.visitor.open(f"{table.path}/tv")
    tour.look("an offer on the TV", "[data-offer]", axe=True)
    tour.sit(table)
    player.press("trade")
    tour.look("the replies", "[data-sheet=trade] [data-action=close_trade]", EVERY, axe=True)
    player.press("close")


def test_a_game_of_six_from_its_vows_to_its_replay(tour, new_table):
    table, ana = to_the_vows(new_table, 6, "large-shores"), Driver(tour.visitor)
    tour.sit(table)
    tour.look("the vows", "[data-vow]")
    ana.make({"do": "keep_vow", "vow": "pedlar"})
    stage(table, lambda view, _: able(view, "build_settlement"))
    tour.visitor.press_over(ana.find("[data-target]:is([aria-label*=Lowland], [aria-label*=Luncă])").first)
    tour.look("a tapped place", "[data-action=confirm]")

    stage(table, is_full, builders_and_a_saver, NoSevens)
    tour.sit(table)
    tour.look("my turn", "[data-action=end_turn]", EVERY, axe=True)
    for module in OPTIONAL_MODULES:
        tour.look_behind(f"[data-chip={module}]", "dialog", axe=True)
    tour.look_behind("[data-anchor=seat-1] button", "dialog", PHONES)
    tour.look_behind("[data-anchor=bank]", "dialog", PHONES)
    tour.look_behind("[data-action=log]", "[data-sheet=log]", PHONES)
    tour.look_behind("[data-action=dice]", "dialog .dice-chart", PHONES)
    look_at_offers(tour, table)

    stage(table, lambda view, _: able(view, "roll"), builders_and_a_saver, NoSevens)
    roll(table, 7)
    tour.look("a seven", "[data-tiles=pick]", EVERY)
    tour.visitor.open(f"{table.path}/tv")
    tour.look("the TV", ".tv-points", EVERY, axe=True)

    table.stop_by_vote()
    tour.sit(table)
    for chart in tour.page.locator(".chart-table summary").all():
        tour.visitor.press(chart)
    tour.look("the result", "[data-testid=result-lost]", EVERY, axe=True)
    tour.look_behind("[data-testid=dice-check] button", "dialog", axe=True)
    tour.visitor.open(f"{table.path}/games/1?move=9999")
    tour.look("the replay", ".recent-moves", EVERY, axe=True)
    tour.push(en="Cards", ro="Cărți")
    tour.look("the replay's cards", "[data-hand]", axe=True)


def test_a_game_of_four_whose_chips_and_panels_have_another_shape(tour, new_table):
    table = to_the_vows(new_table, 4, "base")
    stage(table, is_full, builders_and_a_saver, NoSevens)
    tour.sit(table)
    tour.look("four players", "[data-action=end_turn]", EVERY, axe=True)

    tour.visitor.press(tour.page.locator("[data-anchor=bank]"))
    expect(tour.visitor.dialog).to_be_visible()
    tour.visitor.resize(LAPTOP)
    expect(tour.page.locator("[data-open], dialog[open]"), "a phone's sheet closes").to_have_count(0)
    tour.visitor.resize(PHONE)

    def has_three_victims(view, _):
        hexes = [each.to for each in view.legal if each.do == "move_robber"]
        return any(hexes.count(each) > 2 for each in hexes)

    table, ana = (
        begin(new_table(LONG_NAMES, map="large-shores", robber="open", target=20)),
        Driver(tour.visitor),
    )
    stage(table, has_three_victims)
    tour.sit(table)
    hexes = [each["to"] for each in legal(table, "move_robber")]
    ana.press(ana.target(max(hexes, key=hexes.count)))
    tour.look("three victims", "[data-victim]:nth-child(3)", EVERY)


def test_talk_at_a_table_of_six(tour, new_table):
    table, ana = begin(new_table(WIDE_NAMES, map="large")), Driver(tour.visitor)
    stage(table, lambda view, _: able(view, "end_turn"))
    table.do(0, "set_voice_link", url=f"https://{'a-long-name.' * 6}example/call")

    def talk():
        tour.visitor.wait_until_online()
        hold_talk(tour.page)
        for seat in (1, 3):
            table.do(seat, "chat", text="Nu face schimb cu ea, că mai are doar două puncte! " * 3)

    tour.sit(table, 2)
    talk()
    tour.look("talk in another's turn", ".bubble", EVERY, axe=True)
    tour.visitor.press(ana.action("log"))
    tour.look("the log under talk", ".join-call", PHONES, axe=True)
    ana.press(ana.find("button.chat-line").last)
    tour.look("an answer", "[data-action=foul-from-talk]", axe=True)
    ana.press(tour.page.locator("[data-action=foul-from-talk]"))
    tour.look("a foul from a line", "[data-action=call-foul]")
    tour.sit(table)
    look_at_sheets(tour, voice=".join-call")
    tour.visitor.open(f"{table.path}/tv")
    talk()
    tour.look("talk on the TV", ".bubble", (LAPTOP, PHONE), axe=True)
    tour.sit(table)
    table.attend(1).do("call_vote")
    talk()
    tour.look("talk and a question in my turn", ".bubble", PHONES)


def look_at_sheets(tour, **ready):
    for sheet, content in ready.items():
        tour.visitor.open_from_menu(sheet)
        tour.look(f"the sheet {sheet}", f"dialog {content}", axe=True)
        tour.visitor.close_sheet()


def test_a_tables_home_for_a_newcomer_its_host_and_the_tv(tour, new_table):
    table, host = new_table(WIDE_NAMES[:5], **FULLEST), tour.visitor
    host.watch(table)
    tour.look("a newcomer's name", "dialog input", axe=True)
    tour.push(en="Just watch", ro="Doar mă uit")
    tour.look("a spectator", "[data-notice]", axe=True)
    host.open(f"{table.path}/tv")
    tour.look("the TV between games", ".qr-code", EVERY, axe=True)

    table.post("/seats", name=WIDE_NAMES[5])
    tour.sit(table)
    tour.look("the table's home", "[data-testid=start]", EVERY, axe=True)
    host.press(host.open_rules().locator("summary"))
    tour.look("the rules to change", "[data-preset]", EVERY, axe=True)
    host.press(host.dialog.locator("[data-sheet=island]"))
    tour.push(en="Lay by hand", ro="Aranjează")
    tour.look("laying the map", "[data-target]", EVERY, axe=True)
    host.close_sheet()
    look_at_sheets(
        tour, players=".seat-line", invite=".qr-code", device=".qr-code", settings=".switch", rules="ol"
    )


def test_a_club_between_two_evenings_its_review_and_a_shared_device(tour, server):
    club = Sitting(6, start=False, target=3, **FULLEST)
    for player, name in enumerate(WIDE_NAMES):
        club.do(player, "rename", name=name)
    club.do(0, "start")
    assert club.play(lambda game: game.over)
    club.reviewed().do(0, "name_table", name="W" * 40), club.do(1, "propose_evening", at=club.now + 10**9)
    for player, reply in ((2, "yes"), (3, "maybe"), (4, "no")):
        club.do(player, "answer_evening", at=club.now + 10**9, reply=reply)
    club.do(0, "open_lobby")
    table = stored(server, club)
    tour.sit(table)
    tour.look("a club's home", ".lobby-leader", axe=True)
    look_at_sheets(tour, standings="table", evening="[data-reply]")
    tour.visitor.open(f"{table.path}/games/1/review")
    tour.look("the review", "[data-testid=swings]", axe=True)
    tour.visitor.open("/workshop")
    tour.look("the workshop", "[data-testid=findings]")

    tour.page.evaluate(_SHARE, {table.code: table.tokens[1:4]})
    tour.visitor.watch(table)
    tour.visitor.press(tour.page.get_by_test_id("start"))
    tour.look("a shared device's cover", "[data-testid=cover]", axe=True)


def test_questions_and_the_menu_over_a_game_and_the_pages_outside_a_table(tour, new_table):
    table, ana = new_table(WIDE_NAMES, **FULLEST).start(), tour.visitor.tolerate(REFUSED)
    tour.sit(table)
    caller = table.attend(1)
    caller.wait_for(lambda: 2 in caller.presence["away"])
    table.post("/claims", player=2)
    expect(ana.notice("claim")).to_be_visible()  # Questions are shown in the order in which they came.
    caller.do("call_vote")
    tour.look("two questions", "[data-notice=claim]", EVERY, axe=True)
    tour.look_behind("[data-testid=menu]", "dialog [data-sheet]", EVERY, axe=True)
    look_at_sheets(tour, players=".seat-line", game=".dice-chart")

    wrong = {"name": "W" * 60, "mimeType": "", "buffer": b"[]"}
    ana.open().get_by_test_id("record-file").set_input_files(wrong)
    tour.look("the home page", "[data-fault]", EVERY, axe=True)
    ana.open("/rules")
    tour.look("the rules", "[data-testid=rules]", axe=True)
    ana.open("/t/AAAAAAAAAAAA")
    tour.look("a wrong link", "[data-testid=message]", axe=True)


def test_the_moments_of_a_game_of_six(tour, new_table):
    tour.page.emulate_media(reduced_motion="no-preference")
    tour.visitor.context.add_init_script(WATCH_SHOWS)
    table = begin(new_table(LONG_NAMES, target=20, **FULLEST))
    buyers, givers = by_taste(("buy_card", *COLLECTOR)), by_taste(("give_cards", *SPENDER))
    for name, kind, wanted, direct in (
        ("flood", "roll", having("water_changed", water="flood"), by_taste(SPENDER)),
        ("seven", "roll", having("discards_due", seats=(0,)), by_taste(SAVER, SPENDER)),
        ("monopoly", "play_monopoly", having("monopolised"), buyers),
        ("award", "play_knight", having("award_moved"), by_taste(SPENDER)),
        ("lamp", "give_cards", having("storey_built", lamp=True), givers),
    ):
        cause = stage_before(table, [kind], wanted, direct)
        tour.sit(table)
        hold_moments(tour.page)
        make(table, *cause)
        # One move may bring two.
        if tour.page.locator(".moment").get_attribute("data-moment") != name:
            tour.visitor.press_key("Shift")
        tour.look(f"the moment {name}", f"[data-moment={name}]")


def test_a_win_among_six_and_one_that_all_share(tour, new_table):
    tour.page.emulate_media(reduced_motion="no-preference")
    tour.visitor.context.add_init_script(WATCH_SHOWS)
    table = begin(new_table(WIDE_NAMES, **FULLEST))
    stage(table, lambda _, game: game.players[0].victory_cards, by_taste(COLLECTOR), NoSevens)
    builder = ("declare_vow", "build_dyke", "play_knight", *(each for each in SPENDER if each != "buy_card"))
    won = having("game_ended", winners=(0,))
    winning = stage_before(table, ["build_city", "build_settlement"], won, by_taste(builder, SAVER), NoSevens)
    tour.sit(table, 1)
    for stop, ready in (
        ("the count", ".win-sources .current + li:last-child"),
        ("the vows turned over", "[data-back=module-sealed][data-turned=true]:last-child"),
        ("the points turned over", "[data-back=back-dev][data-turned=true]:last-child"),
        ("the winner", "[data-stage=won]"),
    ):
        hold_win(tour.page, ready)
        if stop == "the count":
            make(table, *winning)
        tour.look(stop, ready, EVERY, axe=True)
    tour.visitor.press(tour.page.locator(".to-result"))
    tour.look("what made the game", "[data-highlight]")
    tour.look_behind("[data-testid=picture]", ".result-picture", [LAPTOP])

    table = begin(new_table(WIDE_NAMES, map="large"))
    stage(table, lambda view, _: view.turn.round > 1, by_taste(SAVER), NoSevens)
    tour.sit(table)
    table.stop_by_vote()
    tour.look("a shared win", "[data-stage=won]", EVERY)
