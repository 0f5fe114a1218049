"""One visitor who looks at each screen in both languages and at each size, without loading it again."""

from pathlib import Path

from playwright.sync_api import expect

from testbed.browser.checks import access_faults, layout_faults
from testbed.browser.visitors import LAPTOP, PHONE, SCREENS

SMALL = SCREENS[0]
PHONES = (PHONE, SMALL)
USUAL = (*PHONES, LAPTOP)
EVERY = (*USUAL, *(screen for screen in SCREENS if screen not in USUAL))

_SURFACES = Path(__file__).with_name("surfaces.js").read_text()
# As if the choice were made in another tab, which leaves open whatever is open in this one.
_CHOOSE_LANGUAGE = """(language) => {
    localStorage.setItem("ostrov.language", JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", {key: "ostrov.language"}));
}"""


class Tour:
    """`visitor` has a phone. Faults are gathered, so that one run names them all.

    The language changes at each stop, so find things by anything but their words.
    """

    def __init__(self, visitor, pictures=None):
        self.visitor, self.page, self.pictures = visitor, visitor.page, pictures
        self.faults = {}

    def look(self, stop, ready, screens=USUAL, *, axe=False):
        """Out through the sizes in one language, and back in the other."""
        expect(self.page.locator(ready).first).to_be_visible()
        self._check(stop, screens)
        other = "ro" if self._language() == "en" else "en"
        self.page.evaluate(_CHOOSE_LANGUAGE, other)
        expect(self.page.locator("html")).to_have_attribute("lang", other)
        self._check(stop, screens[::-1])
        expect(self.page.locator(ready).first).to_be_visible()
        if axe:
            self._note(stop, access_faults(self.page), other)

    def look_behind(self, opener, ready, screens=USUAL, **options):
        """At the sheet that a press opens."""
        self.visitor.press(self.page.locator(opener).first)
        self.look(opener, ready, screens, **options)
        self.visitor.press_key("Escape")

    def report(self):
        return [f"{fault}, at {', '.join(where)}" for fault, where in self.faults.items()]

    def sit(self, table, seat=0):
        # The browser may hold another seat of that table.
        self.visitor.context.clear_cookies()
        self.visitor.sit(table, seat)

    def push(self, **words):
        self.visitor.push(words[self._language()])

    def _note(self, stop, faults, where):
        for fault in faults:
            self.faults.setdefault(f"{stop}: {fault}", []).append(where)

    def _language(self):
        return self.page.locator("html").get_attribute("lang")

    def _check(self, stop, screens):
        language = self._language()
        # The rarer sizes get only Romanian, whose words are mostly the longer.
        for screen in (each for each in screens if each in USUAL or language == "ro"):
            self.page.set_viewport_size({"width": screen.width, "height": screen.height})
            self._note(stop, layout_faults(self.page) + self.page.evaluate(_SURFACES), f"{screen} {language}")
            if self.pictures:
                self.page.screenshot(path=Path(self.pictures) / f"{stop} {screen} {language}.png")
