"""Positions that several tests of the game screen start from. Seat 0 is Ana's."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from ostrov.engine import RESOURCES
from testbed.browser.driver import seated
from testbed.browser.rehearsal import STOCKIST, NoSevens, able, begin, by_taste, stage
from testbed.browser.visitors import PHONE

THREE = ("Ana", "Bogdan", "Cora")
SIX = (*THREE, "Dan", "Ema", "Filip")
LONG_NAMES = (
    "Alexandru-Constantin",
    "Maria-Magdalena Popa",
    "Ștefănescu Gheorghiu",
    "Wilhelmina Moldovanu",
    "Smaranda Brâncoveanu",
    "Dumitru Țărăncuțescu",
)


def regular(visitor, table, seat=0, device=PHONE, **options):
    """A player who needs no first-time tips."""
    return seated(visitor, table, seat, device, tips=False, **options)


def is_stocked(view, game):
    everything = all(player.hand[resource] for player in game.players for resource in RESOURCES)
    return everything and max(view.hand.values()) >= 4 and able(view, "end_turn", "build_road")


def stocked(new_table, also=lambda view: True, **rules):
    """Ana has rolled. Everybody holds every resource, and she has enough of one for the bank."""
    table = begin(new_table(THREE, **rules))
    stage(table, lambda view, game: is_stocked(view, game) and also(view), by_taste(STOCKIST), NoSevens)
    return table


def before_first_roll(new_table, **rules):
    table = begin(new_table(THREE, **rules))
    stage(
        table, lambda view, _: view.turn.step == "roll" and able(view, "roll"), by_taste(STOCKIST), NoSevens
    )
    return table


def first_settlement(new_table, names=THREE, **rules):
    table = begin(new_table(names, **rules))
    stage(table, lambda view, _: able(view, "build_settlement"))
    return table


def move(table, seat, do, **fields):
    table.do(seat, "move", move={"do": do, **fields})


def offer(table, seat, give, get, **fields):
    """Make an offer from outside any browser, and return its id."""
    move(table, seat, "offer", give=give, get=get, **fields)
    return table.view(seat)["offers"][-1]["id"]


def legal(table, kind, seat=0):
    return [each for each in table.view(seat)["legal"] if each["do"] == kind]


def changed(hand, **changes):
    return {resource: count + changes.get(resource, 0) for resource, count in hand.items()}


def stored(server, sitting):
    """A table that was played with no server, where a browser can open it."""
    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, sitting.store(server.database_url)).result()
    return SimpleNamespace(server=server, code=sitting.code, tokens=sitting.tokens, path=f"/t/{sitting.code}")


def hold_talk(page, at=0):
    """Stop the clock by which bubbles pass, at this many seconds. They pass only when it is set later."""
    page.evaluate("ms => { performance.now = () => ms; }", at * 1000)
