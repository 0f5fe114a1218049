"""What the engine raises."""

from typing import Final

from .modules import MODULES, Reason
from .reasons import BASE_MESSAGES

MESSAGES: Final[dict[str, str]] = {
    code: message
    for messages in (BASE_MESSAGES, *(module.messages for module in MODULES))
    for code, message in messages.items()
}


class IllegalMove(Exception):
    """The rules refuse this move. The game is unchanged."""

    def __init__(self, code: Reason) -> None:
        super().__init__(code)
        self.code: Reason = code
        self.message = MESSAGES[code]

    def __str__(self) -> str:
        return self.message


class RulesChanged(ValueError):
    """This engine cannot play a stored game as it was played, so it refuses to load it."""
