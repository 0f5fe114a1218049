"""Ships, gold, the pirate and the turns between turns, on the largest map and the smallest screen."""

import math
from itertools import combinations

from playwright.sync_api import expect

from testbed.browser.rehearsal import SAVER, NoSevens, able, begin, by_taste, stage
from testbed.browser.scenes import SIX, THREE, changed, first_settlement, legal, move, regular
from testbed.browser.tour import SMALL
from testbed.browser.visitors import middle

THUMB = 44


def slide(player, *fingers):
    """Each finger goes from one point to another."""
    touch = player.visitor.context.new_cdp_session(player.page)
    for step in range(6):
        points = [
            {"id": finger, "x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
            for finger, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def on_the_coast(new_table):
    table = begin(new_table(SIX, map="large-shores"))

    def takes_either(view, _):
        roads, ships = (
            {each.at for each in view.legal if each.do == do} for do in ("build_road", "build_ship")
        )
        return view.turn.step == "setup_road" and roads & ships

    stage(table, takes_either)
    return table


def test_the_board_pinches_pans_and_fits_itself_again(visitor, new_table):
    ana = regular(visitor, first_settlement(new_table, SIX, map="large-shores"))
    world = ana.find("[data-gestures] .board-world")
    fitted = world.bounding_box()
    x, y = middle(ana.find(".board"))
    slide(ana, ((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    expect(ana.find(".board")).to_have_attribute("data-zoomed", "true")
    zoomed = world.bounding_box()
    assert zoomed["width"] > 2 * fitted["width"]

    slide(ana, ((x, y), (x + 80, y + 60)))
    panned = world.bounding_box()
    assert panned["x"] > zoomed["x"] + 40
    assert panned["y"] > zoomed["y"] + 30
    expect(ana.find("[data-ghost]"), "a gesture picks nothing").to_have_count(0)

    ana.press(ana.page.get_by_role("button", name="Show the whole map"))
    expect(ana.find("[data-zoomed]")).to_have_count(0)
    assert world.bounding_box() == fitted


def test_a_thumb_between_two_edges_zooms_in_until_each_is_a_thumb_wide(visitor, new_table):
    ana = regular(visitor, on_the_coast(new_table))
    expect(ana.find("[data-gestures]")).to_be_visible()
    edges = ana.find("[data-target]").all()
    (x, y), (other_x, other_y) = map(middle, edges[:2])
    ana.page.touchscreen.tap((x + other_x) / 2, (y + other_y) / 2)
    expect(ana.find("[data-zoomed]")).to_be_visible()
    assert all(math.dist(*pair) >= THUMB for pair in combinations(map(middle, edges), 2))
    for edge in edges:
        x, y = middle(edge)
        ana.page.touchscreen.tap(x + THUMB / 4, y - THUMB / 4)
        expect(ana.find(".board")).to_have_attribute("data-ghost", edge.get_attribute("data-target"))


def test_where_a_road_or_a_ship_could_go_the_player_is_asked_which(visitor, new_table):
    ana = regular(visitor, on_the_coast(new_table))
    edge = ana.find("[data-kind=route]").first
    at = edge.get_attribute("data-target")
    ana.press(edge)
    expect(ana.prompt).to_have_text("A road or a ship?")
    ana.press(ana.find("[data-choice=build_ship]"))
    expect(ana.piece("ship", at)).to_be_visible()


def test_a_ship_sails_and_the_pirate_moves(visitor, new_table):
    table = begin(new_table(THREE, map="shores", target=20, robber="open"))
    stage(table, lambda view, _: able(view, "move_ship"))
    sail = legal(table, "move_ship")[0]
    ana = regular(visitor, table)
    ana.make(sail)
    expect(ana.piece("ship", sail["to"])).to_be_visible()
    expect(ana.piece("ship", sail["at"])).to_have_count(0)

    stage(table, lambda view, _: able(view, "move_pirate"))
    expect(ana.prompt).to_have_text("Move the robber or the pirate")
    raid = legal(table, "move_pirate")[0]
    ana.make(raid)
    expect(ana.piece("pirate", raid["to"])).to_be_visible()


def test_gold_is_picked_from_the_bank(visitor, new_table):
    table = begin(new_table(THREE, map="shores", target=20))
    view = stage(table, lambda view, _: able(view, "pick_gold") and view.bank.resources["ore"] > 6)
    count = legal(table, "pick_gold")[0]["count"]
    ana = regular(visitor, table)
    expect(ana.prompt).to_contain_text(f"Gold! Pick {count}")
    ana.make({"do": "pick_gold", "take": {"ore": count}})
    assert ana.hand() == changed(view["hand"], ore=count)


def may_ask(view, _):
    affords = any(tag.item == "road" and not tag.missing for tag in view.advice.prices)
    return view.turn.step == "act" and view.turn.seat != 0 and able(view, "ask_special_build") and affords


def test_the_longest_headline_ends_above_the_players_own_tag(visitor, new_table):
    table = begin(new_table(SIX, map="large"))
    active = stage(table, may_ask, chance=NoSevens)["turn"]["seat"]
    move(table, 0, "ask_special_build", wanted=True), move(table, active, "end_turn")
    page = regular(visitor, table, device=SMALL, language="ro").page
    expect(page.locator(".game-bar h1")).to_have_text("Tură de construit")
    headline, tag = (page.locator(each).bounding_box() for each in (".game-bar h1", ".player-you"))
    assert headline["y"] + headline["height"] <= tag["y"] + 1


def test_one_switch_asks_for_a_special_build(visitor, new_table):
    table = begin(new_table(SIX, map="large"))
    active = stage(table, may_ask, chance=NoSevens)["turn"]["seat"]
    table.attend(active)
    ana = regular(visitor, table)
    ana.make({"do": "ask_special_build"})
    expect(ana.page.get_by_role("switch", name="Build after this turn")).to_be_checked()

    move(table, active, "end_turn")
    expect(ana.prompt).to_have_text("Building turn: build or buy now")
    expect(ana.action("trade")).to_be_disabled()
    ana.make(legal(table, "build_road")[0])
    ana.make({"do": "end_turn"})
    assert table.view()["turn"]["kind"] == "main"


def test_a_paired_turn_trades_only_with_the_bank(visitor, new_table):
    table = begin(new_table(SIX, map="large", between_turns="paired"))
    stage(
        table,
        lambda view, _: view.turn.kind == "paired" and able(view, "trade_bank"),
        by_taste(SAVER),
        NoSevens,
    )
    ana = regular(visitor, table)
    expect(ana.prompt).to_contain_text("Short turn")
    ana.press("trade")
    expect(ana.find("[data-sheet=trade]")).to_contain_text("you trade only with the bank")
    expect(ana.action("offer")).to_have_count(0)
