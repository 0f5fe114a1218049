"""Finding one's way round a table's menu and its home, in any browser."""

_MENU_PAGES = ("table", "ending", "settings", "game", "exit")


class Menus:
    """For a visitor, who has a `page`, `press` and `press_key`."""

    def _press(self, selector):
        self.press(self.page.locator(selector))

    def turn_to(self, entry):
        """Open the menu on the page that has this locator, and return that."""
        self._press("[data-testid=menu]")
        for name in _MENU_PAGES:
            if entry.count():
                break
            if (page := self.page.locator(f"dialog [data-sheet={name}]")).count():
                self.press(page)
                if not entry.count():
                    self.go_back()
        return entry

    def open_from_menu(self, sheet):
        self.press(self.turn_to(self.page.locator(f"dialog [data-sheet={sheet}]")))

    def go_back(self):
        """To the sheet that led to this one."""
        self._press(".dialog-back")

    def close_sheet(self):
        self.press_key("Escape")

    def go_home(self):
        """From a game's result to the table's home."""
        self._press("[data-testid=to-home]")

    def add_bot(self):
        self._press("[data-open-seat=addBot]")

    def open_players(self):
        """From the table's home."""
        self._press("[data-testid=lobby] [data-sheet=players]")
        return self.page.locator("dialog[open]")

    def open_rules(self, sheet=None):
        """From the table's home, the sheet that changes them, or one of those behind it."""
        self._press("[data-sheet=changeRules]")
        if sheet:
            self._press(f"dialog [data-sheet={sheet}]")
        return self.page.locator("dialog[open]")
