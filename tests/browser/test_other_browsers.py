"""A whole game in WebKit, which every iPhone uses, and in Firefox. Each screen is checked for overlaps."""

import pytest

from ostrov import engine
from testbed.browser.driver import perform
from testbed.browser.inspector import Inspector
from testbed.browser.rehearsal import choose, script, winner_at
from testbed.browser.scenes import THREE
from testbed.browser.visitors import LAPTOP, PHONE
from testbed.browser.webdriven import DrivenVisitor, firefox, webkit
from testbed.server import Server

# With each sheet, something that is there only once it is filled.
LOBBY_SHEETS = {"invite": ".qr-code", "device": ".qr-code", "settings": ".switch", "rules": "ol"}
GAME_SHEETS = {"players": ".seat-line", "game": ".dice-chart"}
WANTED = {"move_robber", "trade_bank", "offer", "close_trade", "accept_offer"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With a public address, without which the TV shows no QR code."""
    settings = {"public_url": "https://islands.example.org", "commands_per_second": 1000}
    with Server(tmp_path_factory.mktemp("webkit"), settings=settings) as own:
        yield own


def traders(game, rng):
    """Plain play, in which a seat now and then swaps a card with Ana, or she with the next seat."""
    seat = rng.choice(engine.waiting_on(game))
    view = engine.view(game, seat)
    for offer in view.offers:
        (partner,) = offer.to
        return [(partner, engine.AcceptOffer(offer.id)), (seat, engine.CloseTrade(offer.id, partner))]
    partner = 0 if seat else 1
    if view.turn.step == "act" and rng.random() < 0.2:
        theirs = engine.view(game, partner).hand
        spare, wanted = max(view.hand, key=view.hand.get), max(theirs, key=theirs.get)
        if spare != wanted and view.hand[spare] and theirs[wanted]:
            return [(seat, engine.MakeOffer({spare: 1}, {wanted: 1}, (partner,)))]
    return [(seat, choose(game, seat, rng))]


def kinds_of_ana(moves):
    return {move["do"] for move in moves if move["seat"] == 0}


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's warning to itself.
@pytest.mark.parametrize(
    ("launch", "device", "language"),
    [(webkit, LAPTOP, "en"), (webkit, PHONE, "ro"), (firefox, LAPTOP, "ro")],
    ids=["webkit-laptop", "webkit-phone", "firefox-laptop"],
)
def test_a_whole_game_and_every_screen_around_it(server, new_table, tmp_path, launch, device, language):
    table = new_table(THREE, target=4, robber="open")
    remotes = {seat: table.attend(seat) for seat in (1, 2)}
    with launch(tmp_path) as browser:
        visitor = DrivenVisitor(browser, server, device, language=language)
        ana = Inspector(visitor)
        visitor.open(table.path)
        ana.inspect("joining", "dialog input")
        visitor.open(f"{table.path}/tv")
        ana.inspect("the TV's lobby", ".qr-code")
        visitor.sit(table)
        ana.inspect("lobby", "[data-testid=start]")
        ana.inspect_sheets(LOBBY_SHEETS)
        visitor.press(ana.page.get_by_test_id("start"))
        ana.settle()

        *moves, last = script(table, traders, lambda moves: kinds_of_ana(moves) >= WANTED, best_of=5)
        perform(moves, {0: ana}, remotes)
        ana.inspect_sheets(GAME_SHEETS)
        visitor.open(f"{table.path}/tv")
        ana.inspect("the TV's game", ".tv-points")
        visitor.open()
        ana.inspect("home", ".home-tables a")
        visitor.sit(table)
        perform([last], {0: ana}, remotes)

        ana.page.locator("[data-testid=dice-check][data-state=fair]").wait_for()
        ana.inspect("result", "[data-game]")
        assert THREE[winner_at(table)] in ana.page.locator("[data-testid=result] h1").inner_text()
        visitor.open(f"{table.path}/games/1?move=9999")
        ana.inspect("replay", ".recent-moves")
        visitor.open("/rules")
        ana.inspect("rules", "[data-testid=rules]")

        assert not ana.faults, "\n".join(ana.faults)
        assert visitor.errors() == []
