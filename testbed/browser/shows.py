"""For tests of the win and the moments, which every other test skips."""

from pathlib import Path
from random import Random

from playwright.sync_api import expect

from ostrov import engine
from ostrov.formats import dump_move
from testbed.browser.rehearsal import SPENDER, Loaded, by_taste, roll, stage

#: To run in a page ahead of its own scripts. `pitches` then has every note that it plays.
WATCH_SHOWS = Path(__file__).with_name("shows.js").read_text()


def hold_win(page, at):
    """Lets the count run until the selector `at` matches, and holds it there."""
    page.evaluate("(at) => { holdAt = at; hide(false); }", at)


def hold_moments(page):
    """Waits until the page has fetched its moments. Each then stands still in its middle."""
    page.evaluate("holdsMoments = true")
    expect(page.locator(".moments")).to_be_attached()


def stage_before(table, kinds, wanted, direct=by_taste(SPENDER), chance=engine.RandomChance):  # noqa: B008
    """Bring a table to a move of one of these kinds after which `wanted(events, game)`. Any roll is a seven.

    Returns the seat and the move.
    """
    found = []

    def is_ripe(_, game):
        for seat in engine.waiting_on(game):
            for move in (each for each in engine.legal_moves(game, seat) if each.do in kinds):
                after = game.copy()
                if wanted(engine.play(after, seat, move, Loaded(7, Random(0))), after):
                    found.append((seat, move))
                    return True
        return False

    stage(table, is_ripe, direct, chance)
    return found[0]


def make(table, seat, move):
    """The browsers at the table see it happen."""
    if move.do == "roll":
        roll(table, 7)
    else:
        table.do(seat, "move", move=dump_move(move))


def having(kind, **fields):
    """For `stage_before`: an event of this type, with these fields."""
    return lambda events, _: any(
        event.type == kind and all(getattr(event, name) == value for name, value in fields.items())
        for event in events
    )
