"""An impatient player, who clicks, types, resizes, reloads and goes back at random, and is never stuck."""

from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error, expect

from testbed.browser.driver import Driver
from testbed.browser.rehearsal import stage
from testbed.browser.visitors import LAPTOP, LINE_DOWN, PHONE, REFUSED, SCREENS
from testbed.players import simple_move

_NAMES = ("Ana", "Ștefan-Țurcanu Ionuț", "<b>Bogdan</b>")
_TEXTS = ("", " ", "Ana", "<img src=x onerror=alert(1)>", "{{name}} $t(home.title)", "ă" * 600, "\u202e🐑")
_KEYS = ("Escape", "Enter", "Tab", "Space", "ArrowRight", "ArrowUp", "?", *"rtebucomynk12345")
_ANTICS = {"press": 60, "press_anywhere": 8, "double_press": 4, "type": 4, "key": 12, "resize": 3}
_ANTICS |= {"reload": 1, "go_back": 1, "play_on": 7}
_ANTICS |= {"wander": 1}
_MODULES = ("floods", "lighthouse", "vows")
_SIDE_PAGES = ("/workshop", "/games/1/review", "/games/1", "/games/1/result")
_STEPS_AT_A_TABLE = 150

# The middle of everything that a finger could reach, within the dialog if one is open.
_REACHABLE = """selector => {
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    return [...root.querySelectorAll(selector)].flatMap((each) => {
        if (each.closest("[data-stowed]")) return [];
        const box = each.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return box.width && x > 0 && y > 0 && x < innerWidth && y < innerHeight ? [[x, y]] : [];
    });
}"""
_CONTROLS = "button:enabled, a[href]:not([target]), summary, [role=switch], [data-target]"
_FIELDS = "input:not([type=file], [readonly])"


class Monkey:
    def __init__(self, visitor, rng):
        self.visitor, self.page, self.rng = visitor.tolerate(REFUSED, LINE_DOWN), visitor.page, rng
        self.driver = Driver(visitor)
        self.page.on("filechooser", lambda _: None)

    def sit(self, table, seat):
        self.table, self.seat = table, seat
        self.visitor.sit(table, seat)

    def step(self):
        (antic,) = self.rng.choices(list(_ANTICS), list(_ANTICS.values()))
        getattr(self, antic)()
        return antic

    def press(self, selector=_CONTROLS, times=1):
        # A page that is navigating has nothing to press.
        with suppress(Error):
            if spots := self.page.evaluate(_REACHABLE, selector):
                self._press_at(*self.rng.choice(spots), times)

    def double_press(self):
        self.press(times=2)

    def press_anywhere(self):
        size = self.page.viewport_size
        self._press_at(self.rng.randrange(size["width"]), self.rng.randrange(size["height"]))

    def _press_at(self, x, y, times=1):
        if not self.visitor.device.touch:
            self.page.mouse.click(x, y, click_count=times)
            return
        for _ in range(times):
            self.page.touchscreen.tap(x, y)

    def type(self):
        self.press(_FIELDS)
        self.page.keyboard.insert_text(self.rng.choice(_TEXTS))
        self.page.keyboard.press("Enter")

    def key(self):
        self.page.keyboard.press(self.rng.choice(_KEYS))

    def resize(self):
        self.visitor.resize(self.rng.choice(SCREENS))

    def reload(self):
        self.page.reload()

    def wander(self):
        self.visitor.open(self.table.path + self.rng.choice(_SIDE_PAGES))

    def go_back(self):
        self.page.go_back()
        if self.table.code not in self.page.url:
            self.page.go_forward()

    def play_on(self):
        """Close whatever is open, and do what the table waits for, by the page's own controls."""
        if not self.page.url.endswith(self.table.path):
            self.visitor.open(self.table.path)
        view = self.table.view(self.seat)
        if view is None:
            # It left, was removed or deleted the table. The page must still lead somewhere.
            expect(self.page.locator("[data-testid=menu], a[href='/']").first).to_be_attached()
            return
        self.visitor.wait_until_online()
        self._close_everything()
        if view["status"] == "playing":
            self._move()
        elif view["host"] == view["me"]["player"] and len(view["seats"]) >= view["setup"]["min_seats"]:
            self._start(view)

    def _close_everything(self):
        things = self.page.locator(
            "dialog[open], [data-open], [data-action=cancel], [data-action=back]:enabled"
        )
        for _ in range(30):
            if not things.count():
                return
            self.visitor.press_key("Escape")
        raise AssertionError(f"Escape does not close {things.first.evaluate('each => each.outerHTML')[:300]}")

    def _start(self, view):
        if sum(not seat["left"] for seat in view["seats"]) >= view["setup"]["min_seats"]:
            on = self.page.locator("[data-testid=start], [data-testid=rematch], .to-result")
            self.visitor.press(on.first)

    def _move(self):
        view = self.table.view(self.seat)
        if view["status"] != "playing":
            return
        if view["paused"] is not None:
            self.visitor.press(self.page.locator("[data-notice=paused] button"))
        elif view["seats"][view["seat"]]["stand_in"]:
            self.visitor.press(self.page.locator("[data-notice=stand-in] button"))
        elif move := simple_move(view):
            # The trade sheet keeps whatever was last tapped into it, which the driver does not expect.
            move = {"do": "end_turn"} if move["do"] == "trade_bank" else move
            try:
                self.driver.make(move)
            except Error:
                # No fault of the page's, if a bot or the timer has changed what the table waits for.
                now = self.table.view(self.seat)
                if now and now["status"] == "playing" and now["turn"] == view["turn"]:
                    raise


def _lay_table(new_table, rng):
    """A lobby, a game at its start, or one that is well under way."""
    island = rng.choice(["base", "shores", "large-shores", "the-ford"])
    additions = {"modules": [name for name in _MODULES if rng.random() < 0.6], "fouls": rng.random() < 0.7}
    bots = ["easy", "random"] if island == "large-shores" else ["easy"]
    table = new_table(_NAMES, bots=bots, map=island, target=rng.choice([4, 10]), **additions)
    table.do(0, "configure", settings={"hints": True, "timer": rng.choice([0, 0, 60])})
    if rounds := rng.choice([None, 1, 8, 8, 15]):
        stage(table.start(), lambda view, game: game.over or view.turn.round >= rounds)
    return table


def run(visitor, new_table, rng, steps):
    """Three monkeys at one table after another. Returns how often they tried each antic."""
    company = [visitor(LAPTOP, motion=True), visitor(PHONE, language="ro"), visitor(PHONE)]
    monkeys, antics = [Monkey(each, rng) for each in company], Counter()
    for done in range(0, steps, _STEPS_AT_A_TABLE):
        table = _lay_table(new_table, rng)
        for seat, monkey in enumerate(monkeys):
            monkey.sit(table, seat)
        for _ in range(min(_STEPS_AT_A_TABLE, steps - done)):
            antics[rng.choice(monkeys).step()] += 1
        for monkey in monkeys:
            monkey.play_on()
    return antics
