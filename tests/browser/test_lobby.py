"""Seats, rules and the map, before a game."""

import re

from playwright.sync_api import expect

from testbed.browser.visitors import PHONE


def target(page):
    return page.get_by_role("group", name="Points to win").get_by_role("status")


def flip(someone, switch):
    someone.press(someone.page.get_by_role("switch", name=switch))


def remove(host, name):
    host.push(f"More for {name}")
    host.push("Remove")
    host.agree()


def test_people_rename_choose_colours_and_leave_and_the_host_adds_and_removes(visitor, new_table):
    table, host, guest = new_table(["Ana", "Bogdan", "Cora"]), visitor(), visitor(PHONE)
    host.sit(table)
    guest.sit(table, 1)
    guest.open_players()
    guest.push("More for Bogdan")
    guest.push("Change your name")
    guest.give_name("Bogdănel")
    expect(guest.open_players().get_by_role("button", name="Poppy")).to_be_disabled()
    guest.push("Lagoon")
    guest.close_sheet()
    expect(guest.open_rules().get_by_role("switch", name="The Islets")).to_be_disabled()
    guest.close_sheet()

    host.add_bot()
    expect(host.open_players().get_by_role("button", name="Lagoon")).to_be_disabled()
    host.push("Hard")
    expect(guest.seat_line("Pelican")).to_contain_text("Hard bot")
    host.push("Remove Pelican")
    remove(host, "Cora")
    expect(guest.page.locator("[data-seat-name]")).to_have_count(2)

    guest.choose_from_menu("Leave the table")
    guest.agree()
    expect(guest.notice("watching")).to_contain_text("You no longer have a seat")
    expect(guest.toasts).to_have_count(0)
    guest.push("Take a seat", guest.notice("watching"))
    guest.push("Take a seat", guest.dialog)
    remove(host, "Bogdănel")
    expect(guest.toasts).to_contain_text("no longer holds a seat")


def test_the_target_follows_the_map_until_the_host_sets_it(visitor, new_table):
    table, host = new_table(), visitor()
    page = host.sit(table)
    host.open_rules()
    expect(target(page)).to_have_text("10")
    flip(host, "5–6 players")
    expect(target(page)).to_have_text("14")
    host.press(page.locator("[data-preset=official]"))
    expect(target(page)).to_have_text("10")
    flip(host, "The Islets")
    expect(target(page)).to_have_text("14")
    assert table.get()["rules"].items() >= {"preset": "official", "map": "large-shores"}.items()

    host.push("Fewer", page.get_by_role("group", name="Points to win"))
    expect(target(page)).to_have_text("13")
    flip(host, "The Islets")
    expect(page.locator("[data-terrain=sea]")).to_have_count(0)
    expect(target(page)).to_have_text("13")
    host.push("Let the target follow the map")
    expect(target(page)).to_have_text("10")


def test_a_fifth_friend_asks_the_host_to_10_or_to_14(visitor, new_table):
    table, host, fifth = new_table(["Ana", "Bogdan", "Cora", "Dan"]), visitor(), visitor(PHONE)
    expect(host.sit(table).get_by_text("4 of 4")).to_be_visible()
    expect(host.page.get_by_test_id("larger-map")).to_have_count(0)
    fifth.watch(table)
    expect(host.page.get_by_test_id("larger-map")).to_contain_text("Somebody is watching")
    answers = host.page.get_by_test_id("larger-map").get_by_role("button")
    expect(answers).to_have_text([re.compile(rf"To {target}about 1\sh") for target in (10, 14)])
    foreseen = answers.first.locator("small").inner_text()
    assert foreseen != answers.last.locator("small").inner_text()
    host.press(answers.first)
    fifth.give_name("Ema")
    expect(host.page.get_by_text("5 of 6")).to_be_visible()
    expect(host.page.get_by_test_id("rules-in-brief")).to_contain_text("10 points")
    expect(host.page.get_by_test_id("length")).to_contain_text(foreseen)

    host.open_rules()
    flip(host, "5–6 players")
    expect(host.toasts).to_contain_text("fewer seats than there are players")
    expect(host.page.get_by_role("switch", name="5–6 players")).to_be_checked()


def test_the_rules_page_gives_the_fifteen_rules_as_the_table_has_set_them(visitor, new_table):
    table, host, guest = new_table(), visitor(), visitor(PHONE, language="ro")
    host.sit(table)
    guest.sit(table, 1)
    guest.open_rules("rules")
    rules = guest.dialog.locator("ol > li")
    expect(rules).to_have_count(15)
    expect(rules.nth(5)).to_contain_text("mai mult de 7 cărți")
    expect(rules.nth(5)).to_contain_text("Jucătorii cu 2 puncte nu pot fi blocați")
    expect(guest.dialog).not_to_contain_text("Ostroavele")

    host.open_rules()
    host.push("Open")
    host.push("Blocked")
    flip(host, "The Islets")
    table.do(0, "set_rules", rules={"hand_limit": 20})
    expect(rules.nth(5)).to_contain_text("mai mult de 20 de cărți")
    expect(rules.nth(5)).to_contain_text("nu cruță pe nimeni")
    expect(rules.nth(7)).to_contain_text("nu își pot face oferte")
    expect(rules.nth(11)).to_contain_text("14 puncte")
    expect(guest.dialog).to_contain_text("Ostroavele")
    host.push("Read the rules")
    expect(host.dialog.locator("ol > li").nth(5)).to_contain_text("spares nobody")


def test_chat_in_the_lobby_is_counted_and_a_player_can_be_muted(visitor, new_table):
    table, host = new_table(["Ana", "Bogdan", "Cora"]), visitor()
    page = host.sit(table)
    table.do(1, "chat", text="Buy my sheep")
    expect(page.get_by_test_id("open-chat")).to_have_text("Chat1")
    host.choose_from_menu("Players")
    host.push("More for Bogdan")
    flip(host, "Hide the chat of Bogdan")
    host.press_key("Escape")
    table.do(1, "chat", text="Please")
    table.do(2, "chat", text="Ready")
    expect(host.notice("chat")).to_contain_text("Cora: Ready")
    expect(page.get_by_test_id("open-chat")).to_have_text("Chat1")
    host.press(page.get_by_test_id("open-chat"))
    expect(host.dialog).to_contain_text("Ready")
    expect(host.dialog).not_to_contain_text("sheep")


def test_a_preset_is_ticked_only_while_the_rules_are_its_own(visitor, new_table):
    table, ana, bogdan = new_table(), visitor(), visitor(PHONE)
    ana.sit(table), bogdan.sit(table, 1)
    own, seen = (each.open_rules().locator("[data-preset=house]") for each in (ana, bogdan))
    for rules, pressed in (
        ({"map": "shores"}, "true"),
        ({"robber": "open"}, "mixed"),
        ({"robber": "house"}, "true"),
        ({"target": 12}, "mixed"),
    ):
        table.do(0, "set_rules", rules=rules)
        expect(seen).to_have_attribute("aria-pressed", pressed)
    expect(seen).to_contain_text("Changed: Points to win")

    ana.press(own)
    expect(seen).to_have_attribute("aria-pressed", "true")
    assert table.get()["rules"].items() >= {"map": "shores", "target": 14}.items()
    bogdan.push("Read the rules")
    expect(bogdan.dialog.get_by_role("heading", name="The Islets")).to_be_visible()
