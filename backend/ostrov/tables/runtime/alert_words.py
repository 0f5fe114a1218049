"""What a notification says."""

from ostrov.tables.model.alerts import Alert
from ostrov.tables.model.state import TableState
from ostrov.words import Language, Words


def word_alerts(state: TableState, player: int, alerts: list[Alert], language: Language) -> tuple[str, str]:
    """A title and a text. The title names the player, as several may share a device."""
    title = f"{state.club.name or 'Ostrov'} · {state.member(player).name}"
    return title, " ".join(Words(language)(f"alert.{alert.name}") for alert in alerts)
