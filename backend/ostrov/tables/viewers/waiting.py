"""The sockets of those who ask for a seat at a closed table. They hear of their request, and nothing else."""

from ostrov.tables.features.claims import Claims, approvers, identify
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol.messages import WaitingMessage
from ostrov.tables.viewers.audience import Viewer
from ostrov.tables.wire.encoding import to_json
from ostrov.tables.wire.refusals import Refusal


def must_wait(viewer: Viewer, state: TableState) -> bool:
    return viewer.me.claim is not None and state.settings.closed


class WaitingList:
    def __init__(self) -> None:
        self._told: dict[Viewer, WaitingMessage] = {}

    @property
    def viewers(self) -> list[Viewer]:
        return list(self._told)

    def add(self, viewer: Viewer, state: TableState, now: int) -> None:
        claim = next(each for each in state.get(Claims).open if each.player == viewer.me.claim)
        silent = (each for each in approvers(state, claim) if each not in (*claim.yes, *claim.no))
        message = WaitingMessage(claim.grants_at, now, tuple(map(state.person, silent)))
        told = self._told.get(viewer)
        if told is None or (told.grants_at, told.waits_for) != (message.grants_at, message.waits_for):
            viewer.line.send(to_json(message))
        self._told[viewer] = message

    def remove(self, viewer: Viewer) -> None:
        self._told.pop(viewer, None)

    def follow(self, state: TableState, now: int) -> list[Viewer]:
        """Follow a change of the table. Returns those who need wait no longer."""
        let_in = []
        for viewer in self.viewers:
            try:
                viewer.me = identify(state, viewer.token_hash)
            except Refusal as why:
                self.remove(viewer)
                viewer.line.hang_up(why)
                continue
            if must_wait(viewer, state):
                self.add(viewer, state, now)
            else:
                self.remove(viewer)
                let_in.append(viewer)
        return let_in
