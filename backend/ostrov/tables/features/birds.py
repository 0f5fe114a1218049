"""What the bots say. `model/chatter.py` works it out from the moves, so it has no command and no fact."""

from ostrov.tables.model.chatter import Excuse, Remark
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.state import TableState


@shown("remark")
def _remark(state: TableState) -> Remark | None:
    return state.current.chatter.remark


@shown("excuses")
def _excuses(state: TableState) -> tuple[Excuse, ...]:
    return state.current.chatter.excuses
