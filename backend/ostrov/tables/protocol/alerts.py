"""All that a member can be notified of."""

from collections.abc import Hashable
from operator import attrgetter

from ostrov.tables.features import declared
from ostrov.tables.model.alerts import Alert
from ostrov.tables.model.state import TableState

#: The gravest first.
ALERTS = tuple(sorted(declared(Alert), key=attrgetter("rank")))


def concerns(state: TableState, player: int, now: int) -> dict[Alert, Hashable]:
    """What now calls for this member, each with something that tells it from the last of its kind."""
    return {alert: case for alert in ALERTS if (case := alert.concern(state, player, now)) is not None}


def new_alerts(before: TableState, after: TableState, player: int, now: int) -> list[Alert]:
    old = concerns(before, player, now)
    return [alert for alert, case in concerns(after, player, now).items() if old.get(alert) != case]
