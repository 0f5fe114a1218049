"""What the client costs a player: `python -m benchmarks.client`. It exits with 1 if a target is missed.

It needs Chromium and a built client. docs/playing.md has the method and the current figures.
"""

import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import typer
from playwright.sync_api import Browser, Locator, sync_playwright

from testbed.browser.network import Network
from testbed.browser.rehearsal import able, begin, stage
from testbed.browser.tables import Table
from testbed.browser.visitors import CHROMIUM_FLAGS, LAPTOP, PHONE, Device, Visitor
from testbed.server import Server
from testbed.tools import find

MOST_BYTES = 200_000
MOST_TAP_RATIO = 3
SLOWDOWN = 4
DELAY_SECONDS = 0.3
LEAST_SECONDS_BETWEEN_PINGS = 10
MOST_SECONDS_TO_NOTICE = 3

NAMES = ("Ana", "Bogdan", "Cora", "Dan", "Ema", "Filip")
LATE_ROUND = 20
ROAD_SHOWN = "own road is shown"
ANSWERS = ROAD_STORED, UNDO_STORED = "the road is stored", "an undo is stored"
GAME = "[data-testid=game]"
TRADE_SHEET = ".sheet-place:not([data-stowed]) > [data-sheet=trade]"

_STOPWATCH = (Path(__file__).parent / "stopwatch.js").read_text()

_ONE_BUTTON = """<meta name="viewport" content="width=device-width">
<button style="font-size: 40px" onclick="this.textContent = ++this.dataset.taps" data-taps="0">0</button>"""

_REPORT_PINGS = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "ping") pinged(Date.now());
        send.call(this, text);
    };
}"""

_TIME_TO_NOTICE = """event => new Promise((noticed) => {
    const start = performance.now();
    dispatchEvent(new Event(event));
    new MutationObserver(() => {
        if (document.querySelector("[data-connection=offline]")) noticed((performance.now() - start) / 1000);
    }).observe(document.body, {subtree: true, attributes: true});
})"""

# An alert stops the page, so nothing that it fetches afterwards is counted.
_STOP_WHEN_DRAWN = """new MutationObserver((_, changes) => {
    if (!document.querySelector("[data-hex]")) return;
    changes.disconnect();
    alert("drawn");
}).observe(document, {subtree: true, childList: true})"""


class Unhurried(Visitor):
    """Their page is left to run by itself, as settling it would change what is measured."""

    def _watch_pages(self, spoiled):
        pass

    def _act(self, action, *given):
        action(*given)


def main(taps: int = 7, only_taps: bool = False) -> None:
    """--taps is how often each kind of tap is timed. --only-taps leaves out the bytes and the slow line."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, settings={"commands_per_second": 1000}) as server,
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)) as browser,
    ):
        print(f"Chromium {browser.version}, large-shores, six seats")
        with closing(late_game(server)) as game:
            met = []
            if not only_taps:
                met += [report_idle_page_and_weights(browser, game), report_own_piece(browser, game, taps)]
            met += [report_taps(browser, game, device, taps) for device in (PHONE, LAPTOP)]
    raise typer.Exit(not all(met))


def late_game(server: Server) -> Table:
    """The largest map, well built up, with seat 0 able to build a road or a city."""
    table = begin(Table(server, NAMES, map="large-shores", target=20))
    stage(
        table,
        lambda view, _: view.turn.round >= LATE_ROUND and able(view, "build_road", "build_city"),
    )
    return table


def report_idle_page_and_weights(browser: Browser, game: Table) -> bool:
    """One page stays idle while the others are weighed."""
    with Network(game.server) as network:
        visitor, pings = Unhurried(browser, network, PHONE), []
        visitor.context.expose_function("pinged", pings.append)
        visitor.context.add_init_script(_REPORT_PINGS)
        with closing(Table(game.server).start()) as table:
            page = visitor.sit(table)
        light = report_weights(dict(weights(browser, game)))
        while len(pings) < 3:
            page.wait_for_timeout(200)
        gap = min(later - earlier for earlier, later in pairwise(pings)) / 1000
        noticed = {
            name: seconds_to_notice(visitor, network, event)
            for name, event in (("a tap", "pointerdown"), ("a wake", "visibilitychange"))
        }
        visitor.leave()
    print(f"\nSeconds between an idle page's pings (at least {LEAST_SECONDS_BETWEEN_PINGS}){gap:7.1f}")
    print(f"Seconds until a dead line is shown (at most {MOST_SECONDS_TO_NOTICE})")
    for name, seconds in noticed.items():
        print(f"  after {name:<38}{seconds:7.1f}")
    return light and gap >= LEAST_SECONDS_BETWEEN_PINGS and max(noticed.values()) <= MOST_SECONDS_TO_NOTICE


def seconds_to_notice(visitor: Visitor, network: Network, event: str) -> float:
    network.go_silent()
    seconds: float = visitor.page.evaluate(_TIME_TO_NOTICE, event)
    network.come_up()
    visitor.wait_until_online()
    return seconds


def weights(browser: Browser, game: Table) -> Iterator[tuple[str, int]]:
    with closing(Table(game.server, NAMES[:5], map="large-shores")) as lobby:
        for language in ("en", "ro"):
            yield f"an invitation to the lobby, {language}", weigh(browser, lobby, language)
            yield f"a game in round {LATE_ROUND}, {language}", weigh(browser, game, language)


def weigh(browser: Browser, table: Table, language: str) -> int:
    """Every byte sent to a new browser until the board is drawn, headers and socket included."""
    with Network(table.server) as network:
        visitor = Unhurried(browser, network, PHONE, language=language)
        received = []
        visitor.context.add_init_script(_STOP_WHEN_DRAWN)
        visitor.page.on("dialog", lambda alert: (received.append(network.received), alert.dismiss()))
        if table.get()["status"] == "playing":
            visitor.sit(table)
        else:
            visitor.watch(table)
        visitor.page.wait_for_selector("[data-hex]")
        visitor.leave()
    return received[0]


class Stopwatch:
    """Times taps on a slowed page, from the finger's release to the frame that shows the effect."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.times: dict[str, list[float]] = defaultdict(list)
        visitor.page.evaluate(_STOPWATCH)
        throttle = visitor.context.new_cdp_session(visitor.page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def time(self, target: Locator | str, effects: dict[str, str]) -> None:
        """Each effect has a name, and a selector that matches once the tap has had that effect."""
        page = self.visitor.page
        page.evaluate("effects => stopwatch.arm(effects)", list(effects.values()))
        self.visitor.press(page.locator(target) if isinstance(target, str) else target)
        for name, milliseconds in zip(effects, page.evaluate("stopwatch.read()"), strict=True):
            self.times[name].append(milliseconds)

    def finish(self) -> dict[str, float]:
        """The median of each effect."""
        self.visitor.leave()
        return {name: statistics.median(samples) for name, samples in self.times.items()}


def at_table(visitor: Visitor, table: Table) -> Stopwatch:
    visitor.sit(table).wait_for_selector("[data-build=road]")
    return Stopwatch(visitor)


def time_one_button(browser: Browser, server: Server, device: Device, taps: int) -> float:
    visitor = Unhurried(browser, server, device, motion=True)
    visitor.page.set_content(_ONE_BUTTON)
    watch = Stopwatch(visitor)
    for tap in range(1, taps + 1):
        watch.time("button", {"button": f'[data-taps="{tap}"]'})
    return watch.finish()["button"]


def build_and_undo(watch: Stopwatch) -> None:
    """Leaves the position as it was."""
    watch.time("[data-build=road]", {"a piece is chosen": "[data-build=road][aria-pressed=true]"})
    edge = watch.visitor.page.locator("[data-target][data-kind=road]").first
    road = f'[data-piece=road][data-at="{edge.get_attribute("data-target")}"]'
    touch = watch.visitor.device.touch
    if touch:
        watch.time(edge, {"an edge shows its ghost": "[data-ghost]"})
    stored = f"{GAME}[data-busy=false]:has({road})"
    watch.time("[data-action=confirm]" if touch else edge, {ROAD_SHOWN: road, ROAD_STORED: stored})
    watch.time("[data-action=undo]", {UNDO_STORED: f"{GAME}:not(:has({road}))"})


def report_own_piece(browser: Browser, game: Table, taps: int) -> bool:
    with Network(game.server, DELAY_SECONDS) as network:
        watch = at_table(Unhurried(browser, network, PHONE, motion=True), game)
        for _ in range(taps // 2):
            build_and_undo(watch)
        medians = watch.finish()
    shown, stored = medians[ROAD_SHOWN], medians[ROAD_STORED]
    print(f"\nOwn road on a line with {DELAY_SECONDS * 1000:.0f} ms of delay (before the answer)")
    print(f"  shown after {shown:.0f} ms, stored after {stored:.0f} ms: {shown / stored:.2f}x")
    return shown < DELAY_SECONDS * 1000 <= stored


def report_taps(browser: Browser, game: Table, device: Device, taps: int) -> bool:
    button = time_one_button(browser, game.server, device, taps)
    watch = at_table(Unhurried(browser, game.server, device, motion=True), game)
    for _ in range(taps):
        watch.time("[data-action=trade]", {"the trade sheet opens": TRADE_SHEET})
        watch.time(
            f"{TRADE_SHEET} [data-action=close]", {"the sheet closes": f"{GAME}:not(:has({TRADE_SHEET}))"}
        )
        build_and_undo(watch)
    medians = watch.finish()
    print(f"\nA tap's effect at {device}, against one button's {button:.0f} ms (at most {MOST_TAP_RATIO}x)")
    for name, median in medians.items():
        note = "  has the server's answer in it, and no target" if name in ANSWERS else ""
        print(f"  {name:<34}{median:7.0f} ms{median / button:6.1f}x{note}")
    return all(median / button <= MOST_TAP_RATIO for name, median in medians.items() if name not in ANSWERS)


def report_weights(sizes: dict[str, int]) -> bool:
    print(f"\nKB before the board is drawn (at most {MOST_BYTES // 1000})")
    for name, size in sizes.items():
        print(f"  {name:<44}{size / 1000:7.1f}")
    return max(sizes.values()) <= MOST_BYTES


if __name__ == "__main__":
    typer.run(main)
