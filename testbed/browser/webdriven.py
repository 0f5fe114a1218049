"""Real WebKit and Firefox, through selenium, behind as much of Playwright's interface as the tests use.

Playwright drives only builds of its own, which no package manager has.
"""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions

from testbed.browser.menus import Menus
from testbed.browser.settling import WATCHER, settle
from testbed.browser.visitors import KEEP_TOKEN
from testbed.ports import free_port
from testbed.tools import require
from testbed.waiting import PATIENCE, wait_until

# The browser's own toolbar would keep its window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; } entry { font-size: 1px; }"
_WATCH_ERRORS = """() => {
    const keep = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
    // Nothing was thrown: the browser only says that it reports a new size with the next frame.
    const isNotice = ({message = ""}) => message.startsWith("ResizeObserver loop");
    addEventListener("error", (event) => isNotice(event) || keep(event.message));
    addEventListener("unhandledrejection", (event) => keep(event.reason));
}"""
_IS_READY = """(element) => !element.matches(":disabled, [aria-disabled=true]")"""
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


class Locator:
    def __init__(self, page, selector):
        self.page, self.selector = page, selector

    @property
    def first(self):
        """Whatever is done to a locator is done to its first element."""
        return self

    def _elements(self):
        return self.page.evaluate("(selector) => [...document.querySelectorAll(selector)]", self.selector)

    def count(self):
        return len(self._elements())

    def wait_for(self):
        return wait_until(self._elements, what=self.selector)[0]

    def inner_text(self):
        return self.wait_for().text

    def click(self):
        def lands():
            try:
                element = self.wait_for()
                if not self.page.evaluate(_IS_READY, element):
                    return False
                element.click()
            except _NOT_YET:
                return False
            return True

        wait_until(lands, what=f"a click on {self.selector}")


class Page:
    viewport_size = None  # The visitor waits for a new size itself.

    def __init__(self, browser):
        self.browser = browser

    def locator(self, selector):
        return Locator(self, selector)

    def get_by_test_id(self, id):
        return self.locator(f"[data-testid={id}]")

    def evaluate(self, function, arg=None):
        return self.browser.execute_script(f"return (\n{function.rstrip().rstrip(';')}\n)(arguments[0])", arg)


class DrivenVisitor(Menus):
    """Somebody with a mouse, at any width: WebKit's driver for Linux makes no touches."""

    def __init__(self, browser, server, device, *, language):
        self.browser, self.origin, self.page = browser, server.url, Page(browser)
        self._watch_page()
        self.resize(device)
        self.open().evaluate(
            "(tag) => localStorage.setItem('ostrov.language', JSON.stringify(tag))", language
        )

    def _watch_page(self):
        """Its driver runs no script ahead of a page's own, so what began while it loaded goes unseen."""
        self.browser.execute_script(WATCHER)
        self.page.evaluate(_WATCH_ERRORS)

    def settle(self, seq=0, shows=None):
        return settle(self.page, seq, shows=shows)

    def open(self, path="/"):
        self.settle()
        self.browser.get(self.origin + path)
        self._watch_page()
        return self.page

    def sit(self, table, seat=0):
        self.open().evaluate(KEEP_TOKEN, {table.code: table.tokens[seat]})
        self.open(table.path).locator("[data-connection=online]").wait_for()
        return self.page

    def press(self, locator):
        self.settle()
        locator.click()
        self.settle()

    def press_key(self, key):
        self.settle()
        webdriver.ActionChains(self.browser).send_keys(getattr(webdriver.Keys, key.upper())).perform()
        self.settle()

    def resize(self, device):
        self.device = device._replace(touch=False)
        across, down = self.page.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(device.width + across, device.height + down)
        wait_until(lambda: self.page.evaluate("() => `${innerWidth}x${innerHeight}`") == str(device))

    def errors(self):
        """What the pages threw after they had loaded."""
        return self.page.evaluate("() => sessionStorage.errors ?? ''").splitlines()


@contextmanager
def _display():
    command = [require("xvfb"), "-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    """A browser on a screen of its own, with `home` for its files. Motion is reduced."""
    driver = require("webkit")
    settings = home / ".config/gtk-3.0"
    settings.mkdir(parents=True)
    (settings / "gtk.css").write_text(_NARROW_TOOLBAR)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with _display() as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            # Without a graphics card, painting straight to the window is several times cheaper.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.timeouts = {"script": 2 * PATIENCE * 1000}
        service = webdriver.WebKitGTKService(driver, port=free_port(), env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def firefox(home):
    """Headless, with `home` for its files. Motion is reduced."""
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox")
    options.add_argument("-headless")
    options.timeouts = {"script": 2 * PATIENCE * 1000}
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.dns.disabled", True)  # So it asks nothing of its makers.
    options.set_preference("network.proxy.type", 0)
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    service = webdriver.FirefoxService(require("geckodriver"), port=free_port(), env=environment)
    with webdriver.Firefox(options, service) as browser:
        yield browser
