"""Taking back one's last moves, when they drew no chance, revealed nothing and involved nobody else."""

from dataclasses import fields
from typing import Final, cast, get_args

from .cards import RESOURCES
from .draws import Chance
from .events import GameEvent
from .modules import UndoableMove, Undone
from .moves import GameMove, Undo
from .reasons import Verdict
from .state import GameState

UNDOABLE: Final = frozenset(get_args(UndoableMove))

# Offers are made and answered beside the active seat's moves, so an undo leaves them as they are.
_OFFER_FIELDS: Final = ("offers", "offers_made", "snubs")
_RESTORED_FIELDS: Final = tuple(each.name for each in fields(GameState) if each.name not in _OFFER_FIELDS)


def keep_way_back(
    game: GameState, before: GameState | None, seat: int, move: GameMove, events: list[GameEvent]
) -> None:
    """Note what can be undone after this move. `before` is given if it is of a kind that can be."""
    if game.last_draws or not events or any(event.closes_undo(seat) for event in events):
        game.way_back = None
    elif before is not None:
        game.way_back = (move, before)


def judge_undo(game: GameState, seat: int, move: Undo) -> Verdict:
    if not game.rules.undo:
        return "not_in_these_rules"
    return "nothing_to_undo" if game.way_back is None or seat != game.active else None


def undo(game: GameState, seat: int, move: Undo, chance: Chance) -> list[GameEvent]:
    if game.way_back is None:
        raise ValueError("There is no move to undo.")
    undone, before = game.way_back
    now, then = game.players[seat].hand, before.players[seat].hand
    refund = {kind: then[kind] - now[kind] for kind in RESOURCES if then[kind] != now[kind]}
    # Copies of this game share `before`, so it must not be changed.
    restored = before.copy()
    for state in game.module_states.values():
        if state.outlasts_undo:
            restored.put(state)
    for name in _RESTORED_FIELDS:
        setattr(game, name, getattr(restored, name))
    if refund:
        game.lapse_offers(seat)
    return [Undone(seat, cast(UndoableMove, undone), refund)]
