"""What a notification says. It shows on a locked phone, so it names no card."""

from typing import Literal

from ostrov.tables.model.alerts import Alert
from ostrov.tables.model.state import TableState

Language = Literal["en", "ro"]

_WORDS: dict[Alert, dict[Language, str]] = {
    Alert.CLAIM: {"en": "Somebody is asking for your seat.", "ro": "Cineva îți cere locul."},
    Alert.TURN: {"en": "It is your turn.", "ro": "E tura ta."},
    Alert.OFFER: {"en": "You have an offer.", "ro": "Ai o ofertă."},
    Alert.VOTE: {"en": "There is a vote to stop.", "ro": "Se votează oprirea jocului."},
    Alert.FOUL: {"en": "A side deal was called out.", "ro": "S-a reclamat un schimb pe la spate."},
    Alert.START: {"en": "A game has started.", "ro": "A început un joc."},
    Alert.EVENING: {"en": "An evening is proposed. Will you come?", "ro": "S-a propus o seară de joc. Vii?"},
}


def word_alerts(state: TableState, player: int, alerts: Alert, language: Language) -> tuple[str, str]:
    """A title and a text. The title names the player, as several may share a device."""
    title = f"{state.club.name or 'Ostrov'} · {state.member(player).name}"
    return title, " ".join(_WORDS[alert][language] for alert in Alert if alert in alerts)
