"""A newcomer in the guided game."""

import json

from testbed.browser.checks import assert_tidy
from testbed.browser.driver import Driver

_GUIDANCE = """() => {
    if (document.querySelector("[data-testid=result]")) return {over: true};
    const coach = document.querySelector("[data-testid=coach]"), {note, suggests} = coach?.dataset ?? {};
    return (note || suggests) && {note, suggests, text: coach.innerText};
}"""
_MOST_STEPS = 400


def begin(visitor):
    visitor.press(visitor.open().get_by_test_id("learn"))
    driver = Driver(visitor)
    driver.settle()
    return driver


def follow(driver, otherwise=lambda move: False, read=lambda text: None):
    """Read each note and make each suggested move, unless something else is done. Returns the notes."""
    notes = []
    for _ in range(_MOST_STEPS):
        guidance = driver.page.wait_for_function(_GUIDANCE, polling=20).json_value()
        if guidance.get("over"):
            return notes
        read(guidance["text"])
        if note := guidance.get("note"):
            notes.append(note)
            assert_tidy(driver.page)
            driver.press("next-note")
        elif not otherwise(move := json.loads(guidance["suggests"])):
            driver.make(move)
    raise AssertionError("the game does not end")
