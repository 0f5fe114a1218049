"""How many sockets a table takes. Players, those who ask for a seat, and spectators are counted apart."""

from collections.abc import Sequence

from ostrov.settings import Settings
from ostrov.tables.model.attendance import Sockets
from ostrov.tables.viewers.audience import Viewer
from ostrov.tables.wire.refusals import Refusal

# Enough for a reconnect that overlaps the socket which it replaces.
_SOCKETS_FOR_A_CLAIM = 4


def count_sockets(viewers: Sequence[Viewer]) -> Sockets:
    is_screen = [viewer.is_screen for viewer in viewers if viewer.is_spectator]
    return Sockets(
        players=tuple(player for viewer in viewers for player in viewer.players),
        claims=tuple(viewer.me.claim for viewer in viewers if viewer.me.claim is not None),
        spectators=is_screen.count(False),
        screens=is_screen.count(True),
        looking=tuple(player for viewer in viewers if viewer.is_looking for player in viewer.players),
    )


def require_place(viewer: Viewer, sockets: Sockets, settings: Settings) -> None:
    """Spectators take no place from a player, and a seat's first socket is always let in."""
    table_is_full = Refusal("too_many_sockets", f"A table may have {settings.max_sockets_per_table} sockets.")
    if viewer.players:
        own = max(map(sockets.players.count, viewer.players))
        if own >= settings.max_sockets_per_seat:
            raise Refusal("too_many_sockets", f"A seat may have {settings.max_sockets_per_seat} sockets.")
        if own and len(sockets.players) >= settings.max_sockets_per_table:
            raise table_is_full
    elif viewer.me.claim is not None:
        if sockets.claims.count(viewer.me.claim) >= _SOCKETS_FOR_A_CLAIM:
            raise Refusal("too_many_sockets", f"A claim may have {_SOCKETS_FOR_A_CLAIM} sockets.")
    else:
        watching = sockets.spectators + sockets.screens
        if watching >= settings.max_spectators:
            raise Refusal("too_many_spectators", f"A table may have {settings.max_spectators} spectators.")
        if watching + len(sockets.players) >= settings.max_sockets_per_table:
            raise table_is_full
