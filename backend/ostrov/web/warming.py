"""What is slow only the first time is done at the start, as later every table would wait for it."""

from importlib import import_module

from ostrov.bots.review import reviewer
from ostrov.tables.features.notifications import time_zones
from ostrov.words import LANGUAGES, Words

# What libraries import only when they are first used: to send a file, and to post a notification.
_LATE_IMPORTS = ("anyio._backends._asyncio", "httpcore")


def warm_up() -> None:
    for name in _LATE_IMPORTS:
        import_module(name)
    for language in LANGUAGES:
        Words(language)("count.tables", n=0)
    time_zones()
    reviewer()
