"""Makes any move on the game screen as a player does: by clicks or taps alone."""

import re

from playwright.sync_api import expect

from testbed.browser.visitors import LAPTOP

# Where a player is during a game and after it.
_SCREENS = "[data-testid=game], [data-testid=cover], [data-testid=result]"


class Driver:
    """Moves are given in the record's shape. `presses` counts the clicks or taps."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.presses = 0

    def find(self, selector):
        """On the game screen, and not in a panel that is put away."""
        each = re.split(r", (?![^(]*\))", selector)
        return self.page.locator(", ".join(f"[data-testid=game] {one}:not([data-stowed] *)" for one in each))

    def action(self, name):
        return self.find(f"[data-action={name}]")

    @property
    def prompt(self):
        return self.find("[data-testid=prompt]")

    @property
    def note(self):
        return self.find(".messages .message").first

    def piece(self, kind, at):
        return self.find(f'[data-piece={kind}][data-at="{at}"]')

    def target(self, at):
        return self.find(f'[data-target="{at}"]')

    def press(self, target):
        """`target` is a locator, or the name of an action."""
        self.presses += 1
        self.visitor.press(self.action(target).first if isinstance(target, str) else target)

    def tap_cards(self, row, cards):
        for resource, count in cards.items():
            for _ in range(count):
                self.press(self.find(f"[data-tiles={row}] [data-face={resource}]"))

    def hand(self):
        """The cards that the page shows in the hand."""
        expect(self.find("[data-anchor=hand]")).to_be_visible()
        return self.find("[data-anchor^=hand-]").evaluate_all(
            "cards => Object.fromEntries(cards.map(({dataset}) => [dataset.anchor.slice(5), +dataset.count]))"
        )

    def settle(self, seq=0):
        """As the visitor's, on one of the game's screens."""
        return self.visitor.settle(seq, shows=_SCREENS)

    def make(self, move):
        """Returns the table's `seq` once the page shows the move."""
        before = self.settle()
        trading = move["do"] in ("close_trade", "withdraw_offer")
        if not trading and self.action("close").count():
            self.press("close")
        getattr(self, f"_{move['do']}")(move)
        return self.settle(before + 1)

    def _confirm_if_touch(self):
        if self.visitor.device.touch:
            self.press("confirm")

    def _pick(self, place, choice):
        """Pick a place, and then answer whatever the page asks about it."""
        self.press(self.target(place))
        if self.find("[data-choice]").count():
            self.press(self.find(choice))
        else:
            self._confirm_if_touch()

    def _roll(self, _):
        self.press("roll")

    def _end_turn(self, _):
        self.press("end_turn")
        if self.action("end_anyway").count():
            self.press("end_anyway")

    def _build(self, move):
        piece = move["do"].removeprefix("build_")
        kinds = f"[data-kind={piece}]" + (", [data-kind=route]" if piece in ("road", "ship") else "")
        if not self.find(f'[data-target="{move["at"]}"]:is({kinds})').count():
            self.press(self.find(f"[data-build={piece}]"))
        self._pick(move["at"], f"[data-choice={move['do']}]")

    _build_road = _build_ship = _build_settlement = _build_city = _build_dyke = _build

    def _move_ship(self, move):
        self.press("move_ship")
        self.press(self.find(f'[data-target="{move["at"]}"][data-kind=move]'))
        self._pick(move["to"], "[data-choice]")

    def _move_robber(self, move):
        self._pick(move["to"], f'[data-victim="{move["victim"]}"]')

    _move_pirate = _move_robber

    def _buy_card(self, _):
        self.press(self.find("[data-build=card]"))
        self._confirm_if_touch()

    def choose_card(self, card):
        if self.action("cards").count():
            self.press("cards")
        if self.find("[data-card]").count():
            self.press(self.find(f"[data-card={card}]"))

    def _play(self, move):
        self.choose_card(move["do"].removeprefix("play_"))
        self.tap_cards("pick", {move["resource"]: 1} if "resource" in move else move.get("take", {}))
        self.press("confirm")

    _play_knight = _play_road_building = _play_discoveries = _play_monopoly = _play

    def _discard(self, move):
        self.tap_cards("pick", move.get("cards") or move["take"])
        self.press("confirm")

    _pick_gold = _take_thanks = _discard

    def _give_cards(self, move):
        self.press(self.find("[data-chip=lighthouse]"))
        for resource, count in move["cards"].items():
            for _ in range(count):
                self.press(self.find(f"[data-gift={resource}] button:last-of-type"))
        self.press("give_cards")

    def _declare_vow(self, _):
        self.press(self.find("[data-chip=vows]"))
        self.press("declare_vow")

    def _keep_vow(self, move):
        self.press(self.find(f"[data-vow={move['vow']}]"))
        self.press("keep_vow")

    def _trade_bank(self, move):
        """Single lots only: one card stands for its whole lot."""
        self.press("trade")
        self.tap_cards("give", dict.fromkeys(move["give"], 1))
        self.tap_cards("get", move["get"])
        self.press("trade_bank")

    def _offer(self, move):
        self.press("trade")
        self.tap_cards("give", move["give"])
        self.tap_cards("get", move["get"])
        if move.get("to"):
            self._address(move["to"])
        self.press("offer")

    def _address(self, seats):
        if not self.find(f'[data-addressee="{seats[0]}"]').count():
            self.press("side_deal")
        for seat in range(6):
            wrong = self.find(f'[data-addressee="{seat}"][aria-pressed={str(seat not in seats).lower()}]')
            if wrong.count():
                self.press(wrong)

    def _accept_offer(self, move):
        self.press(move["do"])

    _close_trade = _undo = _accept_offer

    def _decline_offer(self, _):
        self.press("decline")

    def _withdraw_offer(self, _):
        self.press("withdraw")

    def _ask_special_build(self, _):
        self.press(self.find("[role=switch]"))


def seated(visitor, table, seat=0, device=LAPTOP, *, tips=True, spy="", **options):
    """A driver for a new browser that holds this seat. `spy` is a script to run ahead of the page's own."""
    player = visitor(device, server=table.server, **options)
    if not tips:
        player.context.add_init_script("if (location.host) localStorage.setItem('ostrov.tips', 'false')")
    if spy:
        player.context.add_init_script(spy)
    player.sit(table, seat)
    driver = Driver(player)
    driver.settle()
    return driver


def perform(moves, drivers, remotes=()):
    """Play a script: by clicks for the seats in `drivers`, and through their sockets for the others."""
    for move in moves:
        seat = move["seat"]
        if seat in drivers:
            drivers[seat].make(move)
        else:
            chance = ("seat", "dice", "card", "stolen", "draws")
            remotes[seat].do("move", move={name: move[name] for name in move if name not in chance})
    for driver in drivers.values():
        driver.settle()
