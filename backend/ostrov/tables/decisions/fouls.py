"""Rule 8, broken aloud: a player says so, and the table decides. Play goes on meanwhile."""

from dataclasses import replace

from ostrov.engine import ForfeitCards, IllegalMove, judge
from ostrov.engine.cards import size
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.values import Foul
from ostrov.tables.wire.parts import MOST_FOUL_CARDS, Accused
from ostrov.tables.wire.refusals import Refusal

_FAILED_CALLS_ALLOWED = 2


def call(draft: Draft, player: int, accused: tuple[Accused, Accused]) -> None:
    """No hand is looked at, so neither a call nor its refusal tells anything of one."""
    state = draft.state
    game = state.running_game()
    if not game.rules.fouls:
        raise IllegalMove("not_in_these_rules")
    if game.turn.kind == "setup":
        raise IllegalMove("something_pending")
    named = {each.player for each in accused}
    is_small = all(size(each.cards) <= MOST_FOUL_CARDS for each in accused)
    if len(named.intersection(state.people) - {player}) < len(accused) or not is_small:
        raise Refusal("bad_foul")
    if state.foul is not None:
        raise Refusal("foul_open")
    own = [(foul, upheld) for foul, upheld in state.past_fouls if foul.by == player]
    is_too_soon = any(state.turns < foul.turn + state.game_seats for foul, _ in own)
    if is_too_soon or sum(not upheld for _, upheld in own) >= _FAILED_CALLS_ALLOWED:
        raise Refusal("too_many_fouls")
    draft.record(facts.FoulSet(Foul(player, accused, state.turns, yes=(player,))))


def answer(draft: Draft, player: int, number: int, *, agree: bool) -> None:
    foul = draft.state.foul
    if foul is None or number != len(draft.state.past_fouls) + 1:
        raise Refusal("no_foul")
    if player == foul.by and not agree:
        draft.record(facts.FoulClosed(upheld=False))
    elif player in (*foul.yes, *foul.no):
        raise IllegalMove("already_answered")
    else:
        answered = replace(foul, yes=(*foul.yes, player)) if agree else replace(foul, no=(*foul.no, player))
        draft.record(facts.FoulSet(answered))


def settle(draft: Draft) -> None:
    state, foul = draft.state, draft.state.foul
    if foul is None or state.paused_by is not None:
        return
    people = set(state.people)
    if _is_upheld(foul, people, people.intersection(foul.yes)):
        _take_cards(draft, foul)
    elif state.turns > foul.turn + state.game_seats or not _is_upheld(foul, people, people - set(foul.no)):
        draft.record(facts.FoulClosed(upheld=False))


def _is_upheld(foul: Foul, people: set[int], agreeing: set[int]) -> bool:
    """Both admit it, or most of the others agree. The caller's word alone is never enough."""
    accused = {each.player for each in foul.accused}
    witnesses = agreeing - accused
    has_majority = len(witnesses) > 1 and 2 * len(witnesses) > len(people - accused)
    return accused <= people and (accused <= agreeing or has_majority)


def _take_cards(draft: Draft, foul: Foul) -> None:
    state, (first, second) = draft.state, foul.accused
    seat, move = (
        state.seat_of(first.player),
        ForfeitCards(first.cards, state.seat_of(second.player), second.cards),
    )
    try:
        judge(state.running_game(), seat, move)
    except IllegalMove:
        return  # Something is pending, such as a discard. This is tried again after each move.
    draft.record(facts.FoulClosed(upheld=True))
    draft.play(seat, move, "table")
