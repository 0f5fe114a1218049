"""What a notification says. It shows on a locked phone, so it names no card."""

from typing import Literal

from ostrov.tables.model.alerts import Alert
from ostrov.tables.model.state import TableState

Language = Literal["en", "ro"]

_WORDS: dict[str, dict[Language, str]] = {
    "claim": {"en": "Somebody is asking for your seat.", "ro": "Cineva îți cere locul."},
    "turn": {"en": "It is your turn.", "ro": "E tura ta."},
    "offer": {"en": "You have an offer.", "ro": "Ai o ofertă."},
    "vote": {"en": "There is a vote to stop.", "ro": "Se votează oprirea jocului."},
    "foul": {"en": "A side deal was called out.", "ro": "S-a reclamat un schimb pe la spate."},
    "start": {"en": "A game has started.", "ro": "A început un joc."},
    "evening": {"en": "An evening is proposed. Will you come?", "ro": "S-a propus o seară de joc. Vii?"},
    "called_off": {"en": "The evening is called off.", "ro": "Seara de joc s-a anulat."},
    "accepted": {"en": "Your offer was accepted.", "ro": "Oferta ta a fost acceptată."},
    "end": {"en": "The game has ended.", "ro": "Jocul s-a încheiat."},
    "haste": {"en": "The host asks for a shorter timer.", "ro": "Gazda cere un cronometru mai scurt."},
}


def word_alerts(state: TableState, player: int, alerts: list[Alert], language: Language) -> tuple[str, str]:
    """A title and a text. The title names the player, as several may share a device."""
    title = f"{state.club.name or 'Ostrov'} · {state.member(player).name}"
    return title, " ".join(_WORDS[alert.name][language] for alert in alerts)
