"""A driver that checks each screen on its way. It works in Chromium and in WebKit."""

from testbed.browser.checks import layout_faults
from testbed.browser.driver import Driver


class Inspector(Driver):
    """Checks the layout before each press, the first time that it makes each kind of move."""

    def __init__(self, visitor):
        super().__init__(visitor)
        self.faults, self.kinds_made, self.new_kind = [], set(), None

    def inspect(self, screen, ready=None):
        if ready:
            self.page.locator(ready).first.wait_for()
        self.faults += [f"{screen}: {fault}" for fault in layout_faults(self.page)]

    def inspect_sheets(self, sheets):
        self.visitor.press(self.page.get_by_test_id("menu"))
        self.inspect("menu", "dialog [data-sheet]")
        self.visitor.close_sheet()
        for sheet, content in sheets.items():
            self.visitor.open_from_menu(sheet)
            self.inspect(sheet, f"dialog {content}")
            self.visitor.press_key("Escape")
            assert not self.page.locator("dialog[open]").count()

    def make(self, move):
        self.new_kind = None if move["do"] in self.kinds_made else move["do"]
        self.kinds_made.add(move["do"])
        return super().make(move)

    def tap_cards(self, row, cards):
        """The press after these shows what they chose."""
        kind, self.new_kind = self.new_kind, None
        super().tap_cards(row, cards)
        self.new_kind = kind

    def press(self, target):
        if self.new_kind:
            self.inspect(self.new_kind)
        super().press(target)
