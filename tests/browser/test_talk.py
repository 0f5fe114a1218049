"""Talk is seen, heard and answered wherever a player is, and is never in the game's way."""

from itertools import cycle

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_in_sight, assert_tidy
from testbed.browser.driver import perform
from testbed.browser.rehearsal import SPENDER, able, begin, by_taste, script, stage
from testbed.browser.scenes import before_first_roll, hold_talk, offer, regular, stocked
from testbed.browser.tour import SMALL
from testbed.browser.visitors import LAPTOP, Device

FOUR = ("Ana", "Bogdan", "Cora", "Ștefănescu Gheorghiu")
LOW_LAPTOP = Device(1366, 650, touch=False)

_COUNT_NOTES = """{
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
}"""
_IN_THE_WAY = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({visibilityProperty: true}) && !each.closest("[data-stowed]"));
    const box = (element) => element.getBoundingClientRect();
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const [bubbles, scores] = [all(".bubble"), all("[data-points], .tv-points")];
    const faults = scores.length === 4 ? [] : [`${scores.length} scores`];
    for (const each of [...scores, ...all(".board, button:not(.bubble, .feed *, .board *), input")])
        for (const bubble of bubbles)
            if (meet(box(each), box(bubble))) faults.push(`${bubble.innerText} covers ${each.className}`);
    // A bubble takes taps a little beyond its edge.
    for (const each of all("[data-target], .dock [data-action], .player-chip")) {
        const {left, top, width, height} = box(each);
        if (document.elementFromPoint(left + width / 2, top + height / 2)?.closest(".bubble"))
            faults.push(`a bubble takes the tap on ${each.className}`);
    }
    const {width, height} = box(document.querySelector(".board"));
    return {faults, talking: bubbles.length > 0, board: [width, height]};
}"""


def test_a_table_of_four_that_talks_all_game_sees_every_score_and_every_place_to_tap(visitor, new_table):
    table = begin(new_table(FOUR, target=4))
    moves = script(table, by_taste(SPENDER), best_of=20)
    drivers = {0: regular(visitor, table, 0, SMALL, language="ro"), 1: regular(visitor, table, 1, LAPTOP)}
    remotes = [table.attend(seat) for seat in range(4)]
    tv = visitor(LAPTOP)
    tv.open(f"{table.path}/tv")
    lines = cycle(
        [
            ("say", {"phrase": "need_ore"}),
            ("chat", {"text": "Nu cu el, are deja prea multe! " * 15}),
            ("react", {"reaction": "laugh"}),
            ("chat", {"text": "W" * 26}),
            ("chat", {"text": "Da"}),
        ]
    )
    boards, clicked = set(), set()
    for number, move in enumerate(moves):
        # Each browser clicks each kind of move once. The rest goes by socket, which keeps the test short.
        is_first = move["seat"] in drivers and (move["seat"], move["do"]) not in clicked
        looking = (drivers[0].visitor, drivers[1].visitor, tv) if is_first or number % 9 == 0 else ()
        for each in looking:
            hold_talk(each.page, at=number * 2)
        kind, words = next(lines)
        remotes[number % 4].do(kind, **words)
        for each in looking:
            each.settle()
            seen = each.page.evaluate(_IN_THE_WAY)
            assert (seen["faults"], seen["talking"]) == ([], True), (each.device, move)
            boards.add((id(each), *seen["board"]))
        clicked.add((move["seat"], move["do"]))
        if move is not moves[-1]:
            perform([move], drivers if is_first else {}, remotes)
    assert len(boards) == 3, "each board kept one size"


def test_a_phrase_takes_one_tap_suits_the_moment_and_is_read_in_the_readers_language(visitor, new_table):
    table = stocked(new_table)
    ana = regular(visitor, table, 0, LAPTOP, spy=_COUNT_NOTES)
    ana.press(ana.find(".game-brand h1"))
    bogdan = regular(visitor, table, 1, SMALL, language="ro")
    ana.page.evaluate("notes = 0"), hold_talk(ana.page), hold_talk(bogdan.page)
    phrase = bogdan.find(".dock .phrase").first
    expect(phrase).to_have_text("Bravo!")
    bogdan.visitor.press_over(phrase, phrase)
    expect(ana.find("[data-anchor=seat-1] .bubble")).to_have_text("Nice one!")
    expect(ana.page.get_by_test_id("announcer")).to_contain_text("Bogdan Nice one!")
    expect(ana.find(".chat-line").filter(has_text="Nice one!")).to_have_count(1)
    assert ana.page.evaluate("notes") == 1

    chip, bubble = (
        bogdan.find(each).bounding_box() for each in ("[data-anchor=seat-1]", ".talk-lane .bubble")
    )
    assert bubble["x"] < chip["x"] + chip["width"] / 2 < bubble["x"] + bubble["width"]
    expect(bogdan.find(".latest")).not_to_contain_text("Bravo")
    offer(table, 0, {"ore": 1}, {"wool": 1})
    expect(phrase).to_have_text("Mai pune una!")
    assert_tidy(bogdan.page), assert_accessible(bogdan.page), assert_accessible(ana.page)


def test_a_line_shows_over_any_sheet_and_is_answered_from_there(visitor, new_table):
    table = stocked(new_table)
    ana, heard = regular(visitor, table), table.attend(2)
    for speaker, opener, sheet in (
        (1, "[data-action=trade]", "[data-sheet=trade]"),
        (2, "[data-testid=menu]", "dialog [data-sheet=rules]"),
    ):
        ana.visitor.sit(table)
        ana.press(ana.find(opener))
        hold_talk(ana.page)
        table.do(speaker, "chat", text=f"Ready, {speaker}?")
        bubble = ana.page.locator(".bubble:visible", has_text=f"Ready, {speaker}?")
        expect(bubble).to_be_visible()
        assert_in_sight(bubble)
        ana.visitor.press(bubble)
        assert_accessible(ana.page)
        ana.visitor.press(
            ana.page.locator("dialog [data-phrase=yes]" if speaker == 1 else "dialog [data-phrase=no]")
        )
        expect(ana.page.get_by_test_id("say-sheet")).to_have_count(0)
        expect(ana.page.locator(sheet)).to_be_visible()
        ana.visitor.press_key("Escape")
    heard.wait_for(lambda: [each["phrase"] for each in heard.told("phrase")] == ["yes", "no"])

    ana.press("say")
    ana.page.keyboard.type("Tot eu")
    ana.visitor.press_key("Enter")
    heard.wait_for(lambda: heard.told("chat")[-1]["text"] == "Tot eu")


def test_a_foul_is_called_from_a_line_with_what_was_said_filled_in(visitor, new_table):
    table = begin(new_table(FOUR))
    stage(table, lambda view, _: able(view, "end_turn"))
    ana = regular(visitor, table)
    (
        table.do(3, "say", phrase="have_wool"),
        table.do(3, "say", phrase="need_ore"),
        table.do(1, "chat", text="Fine"),
    )
    ana.press("log")
    ana.press(ana.find("button.chat-line").filter(has_text="I need ore"))
    ana.visitor.push("Call out a side deal")
    expect(ana.visitor.dialog.locator(".say-quote")).to_contain_text("I need ore")
    assert_tidy(ana.page)
    ana.visitor.resize(SMALL)
    assert_in_sight(ana.page.locator("[data-action=call-foul]"))
    ana.visitor.push("Call it")
    accused = [{"player": 3, "cards": {"wool": 1}}, {"player": 1, "cards": {"ore": 1}}]
    assert table.view(2)["foul"]["accused"] == accused


def test_notices_and_an_offer_leave_a_laptops_chat_its_lines(visitor, new_table):
    table = stocked(new_table)
    bogdan = regular(visitor, table, 1, LAPTOP)
    offer(table, 0, {"ore": 1}, {"wool": 1})
    for paused in (False, True):
        if paused:
            table.do(0, "pause")
            expect(bogdan.find(".game-right .message").first).to_be_visible()
        for screen, lines in ((LOW_LAPTOP, 6), (LAPTOP, 9)):
            bogdan.visitor.resize(screen)
            assert bogdan.find(".feed").bounding_box()["height"] >= lines * 25, (screen, paused)
            assert_tidy(bogdan.page)


def test_the_host_keeps_a_link_to_the_call_which_members_see_by_its_host_name(visitor, new_table):
    table = before_first_roll(new_table)
    ana, bogdan = regular(visitor, table).visitor, regular(visitor, table, 1, LAPTOP)
    ana.choose_from_menu("Voice call")
    field = ana.dialog.get_by_label("The call’s link")
    field.fill("http://call.example/vineri"), ana.push("Save")
    expect(ana.toasts).to_contain_text("https://")
    expect(ana.toasts, "a refusal is white on red over a sheet too").to_have_css(
        "color", "rgb(255, 255, 255)"
    )
    field.fill("https://call.example/vineri"), ana.push("Save")
    link = bogdan.page.get_by_role("link", name="Join the call call.example")
    expect(link).to_have_attribute("href", "https://call.example/vineri")
    expect(link).to_have_attribute("rel", "noopener noreferrer")
    bogdan.visitor.choose_from_menu("Voice call")
    expect(bogdan.visitor.dialog).to_contain_text("Ana set this link.")
    expect(bogdan.visitor.dialog.locator("input")).to_have_count(0)
    ana.push("Remove the link")
    expect(bogdan.page.locator(".join-call, dialog")).to_have_count(0)
