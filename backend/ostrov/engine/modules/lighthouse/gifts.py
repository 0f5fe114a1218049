"""Giving cards to the storey being built, and what follows when it is complete."""

from dataclasses import replace
from functools import cache

from ...cards import Resource, size, without_zeros
from ...counts import KIND_OF, as_cards, as_counts, covers, total
from ...draws import Chance
from ...events import GameEvent
from ...rules.bank import judge_cards
from ...rules.ending import set_last_turn
from ...rules.timing import out_of_turn
from ...state import GameState
from .messages import CardsGiven, GiveCards, StoreyBuilt
from .state import STOREYS, LighthouseState, room_for_gifts, storey_size
from .thanks import Thanks


def judge_give(game: GameState, seat: int, move: GiveCards) -> str | None:
    state = game.get(LighthouseState)
    if refusal := out_of_turn(game, seat, "act") or judge_cards(move.cards):
        return refusal
    if state.is_lit:
        return "lamp_is_lit"
    if not size(move.cards):
        return "wrong_count"
    if not without_zeros(move.cards).keys() <= set(STOREYS[len(state.builders)].takes):
        return "wrong_material"
    if size(move.cards) > room_for_gifts(game):
        return "gift_too_large"
    return None if covers(game.players[seat].counts, as_counts(move.cards)) else "cannot_afford"


def give(game: GameState, seat: int, move: GiveCards, chance: Chance) -> list[GameEvent]:
    state, given = game.get(LighthouseState), as_counts(move.cards)
    count = total(given)
    game.pay(seat, given)
    gifts = _adding(state.gifts, seat, count)
    # In a tie, the lead stays with whoever reached that count first.
    leader = seat if state.leader is None or gifts[seat] > gifts[state.leader] else state.leader
    in_all, this_turn = _adding(state.gifts_in_all, seat, count), state.given_this_turn + count
    game.put(LighthouseState(gifts, in_all, state.builders, leader, this_turn))
    finish = _finish_storey(game, leader) if sum(gifts) == storey_size(game) else []
    return [] if game.quiet else [CardsGiven(seat, as_cards(given)), *finish]


def _adding(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])


def _finish_storey(game: GameState, builder: int) -> list[GameEvent]:
    state = game.get(LighthouseState)
    points = STOREYS[len(state.builders)].points
    game.score(builder, points)
    thanked = (seat for seat in game.seats_from(game.active) if state.gifts[seat] and seat != builder)
    game.wait_for(Thanks(tuple((seat, 1) for seat in thanked)))
    state = replace(state, gifts=(0,) * len(game.players), builders=(*state.builders, builder), leader=None)
    game.put(state)
    last_round = set_last_turn(game, game.main_turns + len(game.players)) if state.is_lit else []
    return [StoreyBuilt(builder, len(state.builders), points, state.is_lit), *last_round]


def legal_gifts(game: GameState, seat: int) -> list[GiveCards]:
    state, hand = game.get(LighthouseState), game.players[seat].counts
    if state.is_lit or out_of_turn(game, seat, "act"):
        return []
    (first, second), room = STOREYS[len(state.builders)].takes, room_for_gifts(game)
    return [
        _gift(first, of_first, second, of_second)
        for of_first in range(min(room, hand[KIND_OF[first]]) + 1)
        for of_second in range(min(room - of_first, hand[KIND_OF[second]]) + 1)
        if of_first or of_second
    ]


@cache
def _gift(first: Resource, of_first: int, second: Resource, of_second: int) -> GiveCards:
    return GiveCards(without_zeros({first: of_first, second: of_second}))
