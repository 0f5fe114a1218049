"""Somebody with a browser."""

import json
import re
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import expect

from testbed.browser.menus import Menus
from testbed.browser.network import Network
from testbed.browser.settling import WATCHER, settle
from testbed.waiting import PATIENCE

# Browsers trust `localhost`, and would give the page what plain HTTP on a home network does not have.
HOST = "ostrov.test"

# The address bar's pop-ups cost each visitor more processor time than Ostrov's page does. This list replaces
# Playwright's own, so the rest repeats what matters of that.
_FEATURES_OFF = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "MediaRouter", "OptimizationHints", "LensOverlay"),
    *("NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "SkipListAccountsWithoutGaiaCookies"),
)

CHROMIUM_FLAGS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# What Chromium itself writes to the console when a line is down, or a request is refused.
LINE_DOWN = r"WebSocket connection to .* failed|net::ERR_"
REFUSED = r"Failed to load resource: the server responded with a status of 4"

_BLANK = '<link rel="icon" href="data:,">'
# In the page, as Playwright's own events for each of its pictures cost a tenth of the time that it loads.
_OWN_ORIGIN = """new PerformanceObserver((requests) => {
    for (const {name} of requests.getEntries())
        if (new URL(name).origin !== origin) console.error(`asked another origin for ${name}`);
}).observe({type: "resource"});"""
# A table has some seventy drawings, each a document of its own, and over a third of its page's load.
# The page sizes them itself, so only pixels change if all are one empty drawing at one address.
_BLANK_DRAWINGS = """{
    const [type, addressOf] = ["image/svg+xml", URL.createObjectURL];
    const empty = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
    let blank;
    URL.createObjectURL = (file) =>
        file.type === type ? (blank ??= addressOf(new Blob([empty], {type}))) : addressOf(file);
}"""
KEEP_TOKEN = """seat => {
    const kept = JSON.parse(localStorage.getItem("ostrov.tokens"));
    localStorage.setItem("ostrov.tokens", JSON.stringify({...kept, ...seat}));
}"""


class Device(NamedTuple):
    width: int
    height: int
    touch: bool

    def __str__(self):
        return f"{self.width}x{self.height}"


LAPTOP = Device(1440, 900, touch=False)
PHONE = Device(390, 844, touch=True)
SCREENS = (
    Device(360, 640, touch=True),
    PHONE,
    Device(844, 390, touch=True),
    Device(820, 1180, touch=True),
    Device(1280, 720, touch=False),
    Device(1920, 1080, touch=False),
)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor(Menus):
    """`server` is anything with a `port`. Motion is reduced unless a test is about it.

    Whatever they do, they do to a page that has settled, and they let it settle again.
    """

    def __init__(
        self, browser, server, device=LAPTOP, *, language="en", motion=False, art=True, host=HOST, zone="UTC"
    ):
        self.device = device
        self.origin = f"http://{host}:{server.port}"
        self.context = browser.new_context(
            base_url=self.origin,
            viewport={"width": device.width, "height": device.height},
            has_touch=device.touch,
            is_mobile=device.touch,
            locale={"en": "en-GB", "ro": "ro-RO"}.get(language, language),
            timezone_id=zone,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000 / 2)
        self._faults, self._tolerated = [], []
        self.context.on("console", lambda line: line.type == "error" and self._faults.append(line.text))
        self.context.on(
            "weberror", lambda thrown: self._faults.append(thrown.error.stack or str(thrown.error))
        )
        self.context.on("framenavigated", self._check_origin)
        self._watch_pages(spoiled=isinstance(server, Network))
        if not art:
            self.context.add_init_script(_BLANK_DRAWINGS)
        self.page = self.context.new_page()

    def _watch_pages(self, spoiled):
        self.context.add_init_script(
            WATCHER + _OWN_ORIGIN + ("window.lineIsSpoiled = true;" if spoiled else "")
        )

    def settle(self, seq=0, shows=None):
        """Wait for the page, and for its socket on any line. Returns the page's `seq`."""
        return settle(self.page, seq, shows=shows, insist=True)

    @contextmanager
    def patient(self):
        """Meanwhile the page does not give up on a silent line, however long a busy machine takes to tap."""
        self.page.evaluate("window.isPatient = true")
        yield
        self.page.evaluate("window.isPatient = false")

    def _act(self, action, *given):
        settle(self.page)
        action(*given)
        settle(self.page)

    def _check_origin(self, frame):
        if not frame.url.startswith((f"{self.origin}/", "about:blank")):
            self._faults.append(f"went to another origin: {frame.url}")

    def tolerate(self, *patterns):
        """Expect these console errors, such as LINE_DOWN in a test that kills the server."""
        self._tolerated += patterns
        return self

    def open(self, path="/"):
        self._act(self.page.goto, path)
        return self.page

    def sit(self, table, seat=0):
        """Open the table in a browser that already holds that seat."""
        with self.page.add_init_script(f"({KEEP_TOKEN})({json.dumps({table.code: table.tokens[seat]})})"):
            self.open(table.path)
        self.wait_until_online()
        return self.page

    def keep_seat(self, table, seat):
        self.page.route("/blank", lambda route: route.fulfill(content_type="text/html", body=_BLANK), times=1)
        self.open("/blank")
        self.page.evaluate(KEEP_TOKEN, {table.code: table.tokens[seat]})

    def watch(self, table):
        self.open(table.path)
        self.wait_until_online()
        return self.page

    def fetch_the_rest(self):
        """Call this before an outage. A page that loses a part on its way reloads once the server is back."""
        self.settle()
        self.page.evaluate("fetchTheRest()")

    def wait_until_online(self):
        expect(self.page.locator("[data-connection=online]")).to_be_attached()

    def wait_for_status(self, status):
        expect(self.page.locator(f"[data-status={status}]")).to_be_visible()

    def press(self, locator):
        """A tap or a click, whichever this device makes."""
        self._act(locator.tap if self.device.touch else locator.click)

    def press_over(self, *locators):
        """The same at the middle of each in turn, whatever lies there: a board takes its places' presses."""
        press = self.page.touchscreen.tap if self.device.touch else self.page.mouse.click
        self._act(lambda: [press(*middle(locator)) for locator in locators])

    def press_key(self, key):
        self._act(self.page.keyboard.press, key)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    @property
    def toasts(self):
        return self.page.locator("[data-notice=toast]")

    def notice(self, name):
        return self.page.locator(f"[data-notice={name}]")

    def seat_line(self, name):
        return self.page.locator(f'[data-seat-name="{name}"]').last

    def _button(self, name, within):
        """A row of the menu goes by its title, without the line under it."""
        row = within.locator("button.menu-row").filter(has=self.page.get_by_text(name, exact=True))
        return within.get_by_role("button", name=name, exact=True).or_(row)

    def push(self, name, within=None):
        """Press the button with these words on it."""
        self.press(self._button(name, within or self.page))

    def choose_from_menu(self, name):
        self.press(self.turn_to(self._button(name, self.dialog)))

    def link_in_menu(self, name):
        return self.turn_to(self.dialog.get_by_role("link", name=name))

    def agree(self):
        self.press(self.page.get_by_test_id("confirm-yes"))

    def give_name(self, name):
        """Answer the dialog that asks for one."""
        self.dialog.get_by_role("textbox").fill(name)
        self.press_key("Enter")

    def download(self, button, folder):
        with self.page.expect_download() as started:
            self.press(button)
        file = folder / started.value.suggested_filename
        started.value.save_as(file)
        return file

    def resize(self, device):
        self._act(self.page.set_viewport_size, {"width": device.width, "height": device.height})

    def faults(self):
        """What had gone wrong in the browser by the last call to Playwright."""
        return [
            fault for fault in self._faults if not any(re.search(each, fault) for each in self._tolerated)
        ]

    def leave(self):
        """Close the browser, and return what went wrong in it."""
        faults = self.faults()
        self.context.close()
        return faults
