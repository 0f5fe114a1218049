"""Whole games in real browsers, from the first click to the winner."""

from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.driver import Driver, perform, seated
from testbed.browser.rehearsal import SPENDER, begin, choose, script, winner_at
from testbed.browser.visitors import LAPTOP, LINE_DOWN, PHONE

NAMES = ("Ana", "Bogdan", "Ștefan", "Ioana", "Mihai", "Țucă")
NEW_KINDS = {"build_ship", "move_ship", "pick_gold", "move_pirate", "ask_special_build"}


def traders(game, rng):
    """Plain play, in which the active seat sometimes swaps a spare card for one that it lacks."""
    seat = rng.choice(engine.waiting_on(game))
    view = engine.view(game, seat)
    if view.offers:
        offer = view.offers[0]
        (partner,) = offer.to
        return [(partner, engine.AcceptOffer(offer.id)), (seat, engine.CloseTrade(offer.id, partner))]
    if view.turn.step == "act" and rng.random() < 0.3:
        partner = (seat + 1) % len(view.players)
        spare = max(view.hand, key=view.hand.get)
        theirs = engine.view(game, partner).hand
        wanted = [kind for kind in theirs if theirs[kind] and not view.hand[kind]]
        if wanted and view.hand[spare]:
            return [(seat, engine.MakeOffer({spare: 1}, {rng.choice(wanted): 1}, (partner,)))]
    return [(seat, choose(game, seat, rng))]


def sailors(game, rng):
    """Plain play, in which the first two seats now and then ask for a building turn while they wait."""
    asker, ask = rng.randrange(20), engine.AskSpecialBuild(wanted=True)
    if asker < 2 and asker != game.active and game.step == "act" and ask in engine.view(game, asker).legal:
        return [(asker, ask)]
    seat = rng.choice(engine.waiting_on(game))
    return [(seat, choose(game, seat, rng, SPENDER))]


def kinds(moves):
    return [move["do"] for move in moves]


def assert_all_see_the_winner(visitors, table):
    name = NAMES[winner_at(table)]
    for each in visitors:
        expect(each.page.get_by_test_id("result").get_by_role("heading", level=1)).to_contain_text(name)


def test_three_friends_play_from_the_home_page_to_a_winner_through_a_crash(start_server, visitor):
    server = start_server()
    friends = [
        visitor(LAPTOP, server=server).tolerate(LINE_DOWN),
        visitor(PHONE, server=server).tolerate(LINE_DOWN),
        visitor(LAPTOP, server=server, language="ro").tolerate(LINE_DOWN),
    ]
    host = friends[0].open()
    assert host.evaluate("[isSecureContext, 'subtle' in crypto, 'clipboard' in navigator]") == [False] * 3
    host.locator("[name=name]").fill(NAMES[0])
    friends[0].press(host.get_by_test_id("new-table"))
    link = host.get_by_test_id("link").input_value()
    for friend, name in zip(friends[1:], NAMES[1:], strict=False):
        friend.open(link).locator("[name=name]").fill(name)
        friend.press(friend.page.get_by_test_id("sit"))
        expect(host.locator(f"[data-seat-name={name}]")).to_be_visible()
    target = friends[0].open_rules().get_by_role("group", name="Points to win")
    for points in range(9, 3, -1):
        friends[0].push("Fewer", target)
        expect(target.locator("output")).to_have_text(str(points))
    friends[0].close_sheet()
    friends[0].press(host.get_by_test_id("start"))
    drivers = dict(enumerate(map(Driver, friends)))
    drivers[0].settle()

    table = SimpleNamespace(server=server, code=urlsplit(link).path.removeprefix("/t/"))
    moves = script(table, traders, lambda moves: "close_trade" in kinds(moves), best_of=40)
    # In the middle of a trade: accepted, and not yet closed.
    crash = kinds(moves).index("close_trade")
    perform(moves[:crash], drivers)
    seq = drivers[0].settle()

    for friend in friends:
        friend.fetch_the_rest()
    server.kill()
    for friend in friends:
        expect(friend.page.locator("[data-connection=online]")).to_have_count(0)
    server.start()
    for friend in friends:
        friend.wait_until_online()

    assert [driver.settle() for driver in drivers.values()] == [seq] * 3
    perform(moves[crash:], drivers)
    assert_all_see_the_winner(friends, table)


def test_six_seats_sail_the_largest_map_to_a_winner(new_table, visitor):
    table = begin(new_table(NAMES, map="large-shores", target=7))
    drivers = {0: seated(visitor, table, 0, PHONE, language="ro"), 1: seated(visitor, table, 1)}
    remotes = [table.attend(seat) for seat in range(len(NAMES))]

    def has_every_new_kind(moves):
        return NEW_KINDS.issubset(kinds(move for move in moves if move["seat"] in drivers))

    moves = script(table, sailors, has_every_new_kind, best_of=3)
    # Each browser clicks each kind of move once. The rest goes by socket, which keeps the test short.
    clicked, unclicked = set(), []
    for move in moves:
        is_first = move["seat"] in drivers and (move["seat"], move["do"]) not in clicked
        if not is_first:
            unclicked.append(move)
        if is_first or len(unclicked) == 25 or move is moves[-1]:
            perform(unclicked, {}, remotes)
            unclicked.clear()
            for driver in drivers.values():
                driver.settle()
        if is_first:
            clicked.add((move["seat"], move["do"]))
            perform([move], drivers)

    assert {kind for _, kind in clicked} >= NEW_KINDS
    assert_all_see_the_winner([driver.visitor for driver in drivers.values()], table)
