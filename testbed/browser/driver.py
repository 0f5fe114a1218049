"""Makes any move on the game screen as a player does: by clicks or taps alone."""

from playwright.sync_api import expect

from testbed.browser.visitors import LAPTOP

_IN_USE = ":not([data-stowed] *)"

_CAUGHT_UP = """seq => {
    const game = document.querySelector("[data-testid=game]");
    if (!game) return document.querySelector("[data-testid=result]") && {seq};
    return Number(game.dataset.seq) >= seq && game.dataset.busy !== "true" && {seq: Number(game.dataset.seq)};
}"""


class Driver:
    """Moves are given in the record's shape. `presses` counts the clicks or taps."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.presses = 0

    def find(self, selector):
        return self.page.locator(f"[data-testid=game] {selector}").and_(self.page.locator(_IN_USE))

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

    def catch_up(self, seq=0):
        """Wait until the page has reached `seq` and owes no answer. Returns the page's own."""
        return self.page.wait_for_function(_CAUGHT_UP, arg=seq, polling=20).json_value()["seq"]

    def make(self, move):
        """Returns the table's `seq` once the page shows the move."""
        before = self.catch_up()
        trading = move["do"] in ("close_trade", "withdraw_offer")
        if not trading and self.action("close").count():
            self.press("close")
        getattr(self, f"_{move['do']}")(move)
        return self.catch_up(before + 1)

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
        for seat in move.get("to", ()):
            self.press(self.find(f'[data-addressee="{seat}"]'))
        self.press("offer")

    def _accept_offer(self, move):
        self.press(move["do"])

    _close_trade = _undo = _declare_vow = _accept_offer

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
    driver.catch_up()
    return driver


def perform(moves, drivers, remotes=()):
    """Play a script: by clicks for the seats in `drivers`, and through their sockets for the others."""
    seq = 0
    for move in moves:
        seat = move["seat"]
        if seat in drivers:
            drivers[seat].catch_up(seq)
            seq = drivers[seat].make(move)
        else:
            chance = ("seat", "dice", "card", "stolen", "draws")
            remotes[seat].do("move", move={name: move[name] for name in move if name not in chance})
            seq = remotes[seat].seq
    for driver in drivers.values():
        driver.catch_up(seq)
