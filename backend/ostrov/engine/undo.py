"""Taking back one's last moves, when they drew no chance, revealed nothing and involved nobody else."""

from typing import Final, cast, get_args

from .counts import KINDS, as_cards
from .draws import Chance
from .events import GameEvent
from .modules import UndoableMove, Undone
from .moves import GameMove, Undo
from .reasons import Verdict
from .state import GameState

UNDOABLE: Final = frozenset(get_args(UndoableMove))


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
    now, then = game.players[seat].counts, before.players[seat].counts
    refund = as_cards([then[kind] - now[kind] for kind in range(KINDS)])
    # Offers are made and answered beside the active seat's moves, so an undo leaves them as they are.
    dealings = game.offers, game.offers_made, game.snubs
    lasting = [state for state in game.module_states.values() if state.outlasts_undo()]
    game.become(before)
    game.offers, game.offers_made, game.snubs = dealings
    game.last_draws = ()
    for state in lasting:
        game.put(state)
    if refund:
        game.lapse_offers(seat)
    return [Undone(seat, cast(UndoableMove, undone), refund)]
