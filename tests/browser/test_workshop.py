"""Drawing a map, and taking it to a table."""

import tomllib

import pytest
from playwright.sync_api import expect

from ostrov import resources
from testbed.browser.checks import assert_accessible, assert_tidy, assert_tidy_on_every_screen
from testbed.browser.painting import paint
from testbed.browser.visitors import LAPTOP, PHONE, REFUSED, middle

HERONS = (resources.SEEDS / "maps/two-herons.toml").read_bytes()


def open_file(page, text):
    page.get_by_test_id("map-file").set_input_files(
        {"name": "ours.toml", "mimeType": "text/plain", "buffer": text}
    )


def test_a_map_is_drawn_on_a_phone_and_becomes_the_tables_own(visitor, new_table):
    table, ana = new_table(), visitor(PHONE, language="ro")
    page = ana.sit(table)
    ana.press(ana.open_rules().get_by_role("link", name="Desenează o hartă a ta"))
    findings = page.get_by_test_id("findings")
    expect(findings).to_have_text("Harta se poate juca.")
    paint(ana, "gold", "0,0")
    expect(findings).to_contain_text("Îi trebuie un deșert")
    expect(page.locator("[data-action=play]")).to_be_disabled()
    expect(page.locator("[data-share=gold]")).not_to_have_text("0%")
    assert_tidy(page)
    ana.press(page.locator(".workshop-bar button").first)
    paint(ana, "erase", "2,0", "2,-1")
    paint(ana, "sea", "2,0", "2,-1", "2,1")
    paint(ana, "gold", "3,-1")
    ana.push("Numere")
    paint(ana, "8", "3,-1")
    ana.push("Porturi")
    paint(ana, "ore", "-2,0,W")
    ana.push("Semne")
    paint(ana, "robber", "0,0")
    paint(ana, "pirate", "2,1")
    paint(ana, "B", "3,-1")
    expect(page.get_by_role("button", name="3,-1 · aur 8 · fix · grupa B")).to_be_attached()
    page.get_by_label("Numele hărții").fill("Insula <i>noastră")
    assert_tidy_on_every_screen(ana)
    assert_accessible(page)
    page.reload()
    ana.push("Joac-o la masa noastră")
    expect(ana.open_rules().get_by_role("combobox", name="Hartă")).to_have_value("/own")
    lobby = table.get()
    assert lobby["club"]["map"] == "Insula <i>noastră"
    assert [tile["token"] for tile in lobby["board"]["hexes"] if tile["terrain"] == "gold"] == [8]
    assert [harbour["trade"] for harbour in lobby["board"]["harbours"]] == ["ore"]
    terrains = {tile["at"]: tile["terrain"] for tile in lobby["board"]["hexes"]}
    assert [terrains[lobby["board"][outlaw]] for outlaw in ("robber", "pirate")] == ["desert", "sea"]
    assert_tidy(page)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=str)
def test_the_map_stays_under_the_brush_while_the_findings_change(visitor, device):
    ana = visitor(device)
    page = ana.open("/workshop")
    canvas, findings = page.locator(".workshop-canvas"), page.locator("[data-finding]")
    paint(ana, "desert")
    before = canvas.bounding_box()
    expect(findings).to_have_count(1)
    ana.press_over(*(page.locator(f'[data-spot="{q},{r}"]') for q in (-1, 0, 1) for r in (-1, 0, 1)))
    assert page.get_by_test_id("findings").bounding_box()["height"] > 40
    assert canvas.bounding_box() == before


def test_a_stroke_is_one_step_and_the_keyboard_paints_too(visitor):
    ana = visitor(LAPTOP)
    page, hexes = ana.open("/workshop"), ana.page.locator("[data-hex]")
    page.mouse.move(*middle(page.locator('[data-spot="0,-3"]')))
    page.mouse.down()
    page.mouse.move(*middle(page.locator('[data-spot="3,-3"]')), steps=12)
    page.mouse.up()
    expect(hexes).to_have_count(23)
    ana.press_key("Control+z")
    expect(hexes).to_have_count(19)
    page.locator('[data-spot="2,0"]').focus()
    ana.press_key("ArrowRight")
    ana.press_key("Enter")
    expect(page.locator('[data-hex="3,0"]')).to_be_attached()


def test_a_map_goes_in_as_a_file_is_tried_and_goes_out_as_a_file_and_a_link(visitor, tmp_path):
    ana = visitor(LAPTOP).tolerate(REFUSED)
    page, hexes = ana.open("/workshop"), ana.page.locator("[data-hex]")
    open_file(page, HERONS.replace(b"seats", b"target = 3\nseats"))
    expect(hexes).to_have_count(14)
    for wrong, cause in (
        (HERONS.replace(b"forest = 3", b"forest = 4"), "“regions.m” do not match"),
        (b"#" * 70_000, "over 64 KB"),
    ):
        open_file(page, wrong)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(hexes).to_have_count(14)
    ana.push("Try it")
    expect(page.get_by_test_id("trial")).to_contain_text("with 2 bots, to 3 points", timeout=60_000)
    assert_tidy(page)
    saved = tomllib.loads(ana.download(page.locator("[data-action=download]"), tmp_path).read_text())
    assert saved == tomllib.loads(HERONS.decode()) | {"target": 3}

    ana.push("Share a link")
    cora = visitor(PHONE)
    cora.open("/workshop").get_by_label("The map’s name").fill("Cora’s own")
    cora.open(page.get_by_label("Link to this map").input_value())
    expect(cora.page.locator("[data-hex]")).to_have_count(14)
    for hexes in (19, 14):
        cora.press(cora.page.get_by_test_id("shelf").get_by_role("button"))
        expect(cora.page.locator("[data-hex]")).to_have_count(hexes)
    cora.push("Play it at a new table")
    cora.give_name("Cora")
    expect(cora.open_rules().get_by_role("combobox", name="Map")).to_have_value("/own")
