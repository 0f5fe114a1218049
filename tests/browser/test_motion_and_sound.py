"""Everyone sees and hears what happened, and nobody has to wait for it."""

import re
from random import Random

from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.rehearsal import SAVER, NoSevens, begin, by_taste, roll, stage, stage_roll
from testbed.browser.scenes import THREE, before_first_roll, legal, regular, stocked
from testbed.browser.visitors import LAPTOP

# Each animation is noted and then held still, so that a test can meet it in the middle.
_WATCH_MOTION = """{
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        const frames = animation.effect.getKeyframes();
        const ofTiming = ["offset", "computedOffset", "easing", "composite"];
        const kinds = {dice: ".dice", hex: ".board-flash", card: ".flight", piece: "[data-piece]"};
        moved.push({
            what: Object.keys(kinds).find((kind) => this.closest(kinds[kind])),
            ms: animation.effect.getTiming().duration,
            changes: [...new Set(frames.flatMap(Object.keys))].filter((name) => !ofTiming.includes(name)),
        });
        animation.pause();
        return animation;
    };
}"""

_COUNT_NOTES = """{
    window.notes = 0;
    window.pitches = [];
    const tune = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (hertz, when) {
        if (hertz) pitches.push(hertz);
        return tune.call(this, hertz, when);
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        notes += 1;
        start.call(this, when);
    };
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.sound = this;
        }
    };
}"""

_COUNT_WAKE_LOCKS = """{
    window.locks = {asked: 0, released: 0};
    // As in WebKit, the first request is refused, since it comes in no tap.
    const request = async () => {
        if (++locks.asked === 1) throw new DOMException("", "NotAllowedError");
        return (locks.held = {release: async () => locks.released++});
    };
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
}"""


def pays_ana(events):
    return any(paid.seat == 0 for event in events if event.type == "produced" for paid in event.payouts)


def one_road_from_the_award(game):
    """The road that would give it to Ana now, if there is one."""
    for move in engine.view(game, 0).legal:
        if move.do == "build_road":
            trial = game.copy()
            engine.play(trial, 0, move, engine.RandomChance(Random(0)))
            if trial.longest_road == 0:
                return move
    return None


def watch_a_roll(visitor, new_table, motion):
    table = begin(new_table(THREE))
    total = stage_roll(table, pays_ana, by_taste(SAVER), NoSevens)
    ana = regular(visitor, table, motion=motion, spy=_WATCH_MOTION)
    view = roll(table, total)
    expect(ana.find("[data-flash]").first).to_be_attached()
    tokens = {tile["at"]: tile["token"] for tile in view["board"]["hexes"]}
    assert {tokens[each.get_attribute("data-flash")] for each in ana.find("[data-flash]").all()} == {total}
    return ana, ana.page.evaluate("moved")


def test_dice_roll_hexes_flash_and_cards_fly_without_blocking_a_tap(visitor, new_table):
    ana, moved = watch_a_roll(visitor, new_table, motion=True)
    assert {each["what"]: each["ms"] for each in moved} == {"dice": 600, "hex": 1200, "card": 450}
    assert {name for each in moved for name in each["changes"]} == {"transform", "opacity"}
    ana.press("trade")
    expect(ana.find("[data-sheet=trade]")).to_be_visible()
    expect(ana.page.locator(".flight").first).to_be_attached()


def test_of_two_rolls_within_one_frame_only_the_last_is_shown(visitor, new_table):
    table = begin(new_table(THREE))
    total = stage_roll(table, pays_ana, by_taste(SAVER), NoSevens)
    ana = regular(visitor, table, motion=True, spy=_WATCH_MOTION)
    ana.page.clock.install(time=0)
    ana.page.clock.pause_at(600)
    roll(table, total)
    table.do(0, "move", move={"do": "end_turn"})
    roll(table, 7)
    ana.settle()
    ana.page.clock.run_for(300)
    assert [each["what"] for each in ana.page.evaluate("moved")] == ["dice", "dice"]


def test_cards_leave_the_page_when_they_land(visitor, new_table):
    ana, _ = watch_a_roll(visitor, new_table, motion=True)
    expect(ana.page.locator(".flight").first).to_be_attached()
    ana.page.evaluate(
        "document.querySelectorAll('.flight').forEach(card => card.getAnimations()[0].finish())"
    )
    expect(ana.page.locator(".flight")).to_have_count(0)


def test_with_reduced_motion_everything_is_a_short_fade(visitor, new_table):
    _, moved = watch_a_roll(visitor, new_table, motion=False)
    assert {(each["ms"], *each["changes"]) for each in moved} == {(120, "opacity")}


def test_a_piece_drops_and_spots_pulse_only_if_motion_is_welcome(visitor, new_table):
    table = stocked(new_table)
    ana = regular(visitor, table, device=LAPTOP, motion=True, spy=_WATCH_MOTION)
    expect(ana.find(".board-halos")).to_have_css("animation-duration", "1.6s")
    ana.page.emulate_media(reduced_motion="reduce")
    expect(ana.find(".board-halos")).to_have_css("animation-name", "none")
    ana.page.emulate_media(reduced_motion="no-preference")
    ana.make(legal(table, "build_road")[0])
    assert [(each["what"], each["ms"]) for each in ana.page.evaluate("moved")] == [("piece", 280)]


def test_a_new_road_lies_under_the_buildings(visitor, new_table):
    table = stocked(new_table)
    road = legal(table, "build_road")[0]
    ana = regular(visitor, table, device=LAPTOP)
    ana.make(road)
    pieces = ana.find(".built [data-piece]").evaluate_all("all => all.map(piece => ({...piece.dataset}))")
    kinds = [piece["piece"] for piece in pieces]
    assert road["at"] in [piece["at"] for piece in pieces[: kinds.index("settlement")]]
    assert set(kinds[kinds.index("settlement") :]) == {"settlement"}


def test_a_move_makes_a_sound_until_it_is_muted(visitor, new_table):
    table = stocked(new_table)
    road = legal(table, "build_road")[0]
    ana = regular(visitor, table, device=LAPTOP, spy=_COUNT_NOTES)
    ana.press(ana.prompt)
    ana.page.wait_for_function("() => window.sound?.state === 'running'")
    before = ana.page.evaluate("notes")
    ana.make(road)
    assert ana.page.evaluate("notes") > before

    ana.press(ana.page.get_by_role("button", name="Turn sound off"))
    ana.page.reload()
    expect(ana.page.get_by_role("button", name="Turn sound on")).to_be_visible()
    ana.make({"do": "undo"})
    ana.make(road)
    assert ana.page.evaluate("notes") == 0


def test_the_title_the_icon_and_a_chime_say_that_it_is_your_turn(visitor, new_table):
    table = before_first_roll(new_table)
    bogdan = regular(visitor, table, 1, LAPTOP, spy=_COUNT_NOTES)
    icon, turn = bogdan.page.locator("link[rel=icon]").first, re.compile("Your turn")
    bogdan.press(bogdan.prompt)
    bogdan.page.wait_for_function("() => window.sound?.state === 'running'")
    bogdan.page.evaluate("Object.defineProperty(document, 'hidden', {value: true}) && undefined")
    expect(bogdan.page).not_to_have_title(turn)
    notes = bogdan.page.evaluate("notes")

    stage(table, lambda view, _: view.turn.seat == 1, by_taste(SAVER), NoSevens)
    expect(bogdan.page).to_have_title(turn)
    expect(icon).to_have_attribute("href", re.compile("icon-turn.svg$"))
    assert bogdan.page.evaluate("notes") > notes

    stage(table, lambda view, _: view.turn.seat != 1, by_taste(SAVER), NoSevens)
    expect(bogdan.page).not_to_have_title(turn)
    expect(icon).not_to_have_attribute("href", re.compile("icon-turn"))


def test_an_award_flies_to_its_new_holder(visitor, new_table):
    table = begin(new_table(THREE))
    stage(table, lambda _, game: game.longest_road is None and one_road_from_the_award(game))
    ana = regular(visitor, table, motion=True, spy=_WATCH_MOTION)
    expect(ana.page.locator(".flight")).to_have_count(0)
    stage(table, lambda _, game: game.longest_road == 0, lambda game, _: [(0, one_road_from_the_award(game))])
    expect(ana.page.locator(".flight[data-face=longest_road]")).to_be_attached()


def test_sound_waits_for_a_tap_and_then_warns_when_time_runs_short(visitor, new_table):
    table = before_first_roll(new_table)
    # Whatever a test does on a page counts as a tap for Chromium's own record.
    untouched = "Object.defineProperty(navigator, 'userActivation', {value: {hasBeenActive: false}});"
    ana = regular(visitor, table, device=LAPTOP, spy=untouched + _COUNT_NOTES)
    expect(ana.page).to_have_title(re.compile("Your turn"))
    assert ana.page.evaluate("[window.sound ?? null, notes]") == [None, 0]

    ana.press(ana.prompt)
    ana.page.wait_for_function("() => window.sound?.state === 'running'")
    table.attend(1), table.attend(2)
    table.do(0, "pause")
    table.do(0, "configure", settings={"timer": 2})
    expect(ana.page.get_by_role("timer").first).to_have_text("0:02")
    table.do(0, "resume")
    ana.page.wait_for_function("() => pitches.join().includes('988,988,988')")


def test_the_screen_is_kept_awake_at_the_table_and_again_after_a_look_elsewhere(visitor, new_table):
    page = regular(visitor, before_first_roll(new_table), spy=_COUNT_WAKE_LOCKS).page
    page.wait_for_function("() => locks.asked === 1")
    for _ in range(2):
        page.evaluate("document.body.click()")
    assert page.evaluate("locks.asked") == 2
    page.evaluate("locks.held.onrelease(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.asked === 3")
    page.evaluate("history.pushState(null, '', '/'); dispatchEvent(new PopStateEvent('popstate'))")
    page.wait_for_function("() => locks.released === 1")
