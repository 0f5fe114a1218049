"""The Flood, the Lighthouse and Vows, met on a phone for the first time."""

import re

from playwright.sync_api import expect

from ostrov import engine
from ostrov.engine import OPTIONAL_MODULES
from ostrov.formats import dump_move
from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.driver import seated
from testbed.browser.scenes import stored
from testbed.browser.visitors import LAPTOP, PHONE, Device
from testbed.sitting import Sitting, able, finished, idle_move, waiting_for

ALL = list(OPTIONAL_MODULES)


def meet(visitor, server, table, device=PHONE, **options):
    """The driver of the seat that the game waits for."""
    return seated(visitor, stored(server, table), table.waiting[0], device, **options)


def first(table, kind):
    return dump_move(table.legal(table.waiting[0], kind)[0])


def test_lowland_is_explained_before_the_first_settlement_and_at_a_tapped_place(visitor, server):
    table = Sitting.found(lambda game: game.step == "setup_settlement", 3, modules=["floods"])
    ana = meet(visitor, server, table)
    expect(ana.note).to_contain_text("blue rim are lowland")
    ana.visitor.press_over(ana.find("[data-target][aria-label*=Lowland]").first)
    expect(ana.note).to_contain_text("Lowland: it floods")


def test_a_flood_asks_for_cards_and_its_chip_says_what_follows(visitor, server):
    table = waiting_for("flood")
    table.play(lambda game: len(table.waiting) == 1, idle_move)
    ana = meet(visitor, server, table)
    expect(ana.prompt).to_contain_text("The flood takes")
    expect(ana.note).to_contain_text("unless it has a dyke")
    expect(ana.find("[data-piece=lowland-flood]")).to_have_count(6)
    assert_tidy(ana.page)
    held, lost = ana.hand(), engine.fallback_move(table.game, table.waiting[0])
    ana.make(dump_move(lost))
    assert ana.hand() == {kind: count - lost.cards.get(kind, 0) for kind, count in held.items()}
    ana.press(ana.find("[data-chip=floods]"))
    expect(ana.visitor.dialog).to_contain_text("lowland pays only buildings with a dyke")
    expect(ana.visitor.dialog).to_contain_text("lowland pays every building one extra card")


def test_a_dyke_is_built_beside_its_building_and_taken_back(visitor, server):
    table = Sitting.found(able("build_dyke"), 4, map="shores", modules=ALL)
    ana, dyke = meet(visitor, server, table, tips=False), first(table, "build_dyke")
    ana.make(dyke)
    expect(ana.find(f'[data-piece][data-at="{dyke["at"]}"]')).to_have_count(2)
    assert_tidy(ana.page)
    ana.make({"do": "undo"})
    expect(ana.piece("dyke", dyke["at"])).to_have_count(0)


def test_a_gift_goes_to_the_lighthouse_by_the_keyboard_too(visitor, server):
    table = Sitting.found(lambda game: game.main_turns > 25 and able("give_cards")(game), 4, modules=ALL)
    ana, gift = meet(visitor, server, table, LAPTOP), first(table, "give_cards")
    assert_tidy(ana.page)
    ana.visitor.press_key("l")
    expect(ana.action("give_cards")).to_be_disabled()
    for rule in ("at most three cards a turn", "starts the last round", "in a tie"):
        expect(ana.visitor.dialog).to_contain_text(rule)
    ana.visitor.press_key("Escape")
    ana.make(gift)
    expect(ana.page.locator(".log-panel")).to_contain_text("to the lighthouse")


def test_a_giver_picks_a_card_as_thanks_in_romanian(visitor, server):
    ana = meet(visitor, server, waiting_for("thanks"), language="ro")
    expect(ana.prompt).to_contain_text("Mulțumiri")
    ore = ana.hand()["ore"]
    ana.make({"do": "take_thanks", "take": {"ore": 1}})
    assert ana.hand()["ore"] == ore + 1
    ana.press(ana.find("[data-chip=lighthouse]"))
    expect(ana.visitor.dialog.locator("[data-built=true]")).to_have_count(1)
    assert_tidy(ana.page)


def test_a_vow_is_chosen_after_a_look_at_the_map_and_the_tv_is_not_shown_it(visitor, server):
    table = waiting_for("vow")
    ana, vow = meet(visitor, server, table), first(table, "keep_vow")
    expect(ana.find("[data-vow]")).to_have_count(3)
    name = ana.find(f"[data-vow={vow['vow']}] b").inner_text()
    assert_tidy(ana.page)
    assert_accessible(ana.page)
    ana.visitor.push("Look at the map")
    ana.press("vows")
    ana.make(vow)
    expect(ana.visitor.dialog).to_have_count(0)
    ana.press(ana.find("[data-chip=vows]"))
    expect(ana.visitor.dialog).to_contain_text(name)
    expect(ana.visitor.dialog).to_contain_text(re.compile(r"0 of \d+ steps"))
    tv = visitor(Device(1920, 1080, touch=False))
    tv.open(f"/t/{table.code}/tv")
    expect(tv.page.get_by_test_id("tv")).to_contain_text("Everyone chooses a vow")
    tv.press(tv.page.locator("[data-chip=vows]"))
    expect(tv.dialog).to_contain_text("keeps it secret")
    expect(tv.dialog).not_to_contain_text(name)


def test_a_true_vow_is_declared_for_its_points(visitor, server):
    table = Sitting.found(able("declare_vow"), 3, modules=["vows"])
    ana = meet(visitor, server, table)
    points = table.game.players[table.game.active].visible_points
    expect(ana.prompt).to_contain_text("declare your vow")
    assert_tidy(ana.page)
    ana.make({"do": "declare_vow"})
    expect(ana.find(f"[data-anchor=seat-{table.game.active}] [data-points]")).to_have_attribute(
        "data-points", f"{points + 2}"
    )


def test_the_tv_the_result_and_the_replay_show_all_three(visitor, server):
    table = Sitting.found(lambda game: game.step == "flood" and game.main_turns > 30, 4, modules=ALL)
    tv = visitor(Device(1920, 1080, touch=False))
    tv.open(f"{stored(server, table).path}/tv")
    expect(tv.page.locator("[data-chip]")).to_have_count(3)
    table = finished(Sitting.found(lambda game: game.main_turns > 50, 4, modules=ALL))
    ana = visitor(PHONE)
    page = ana.sit(stored(server, table))
    expect(page.get_by_test_id("result-vows").get_by_role("listitem")).to_have_count(4)
    expect(page.get_by_test_id("result-lost")).to_contain_text("Floods")
    expect(page.get_by_test_id("result-lighthouse")).to_be_visible()
    ana.open(f"/t/{table.code}/games/1?move=200&seat=1")
    expect(page.locator("[data-chip]")).to_have_count(3)
    ana.press(page.locator("[data-chip=vows]"))
    expect(ana.dialog.get_by_text("keeps it secret")).to_have_count(3)


def test_the_dice_check_covers_the_deal_of_the_vows(visitor, new_table):
    table, ana = new_table(["Ana"], bots=["easy"] * 3, modules=["vows"]), visitor(PHONE)
    page = ana.sit(table)
    with table.seat(0) as remote:
        remote.wait_for(lambda: remote.view["commitment"]["contributors"])
    table.start().play_a_round().stop_by_vote()
    expect(page.get_by_test_id("dice-check")).to_have_attribute("data-state", "fair")
    ana.press(page.get_by_test_id("dice-check").get_by_role("button"))
    expect(ana.dialog).to_contain_text("The deal of the vows matches too.")
