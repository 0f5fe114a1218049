"""A bot knows what its seat is shown, and no more."""

import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from ostrov import engine
from ostrov.bots import LEVELS, Memory, decide, hint, play_game
from ostrov.bots.knowledge.spread import forget_surveys
from ostrov.bots.levels import styled_move
from ostrov.bots.levels.styles import HINT
from ostrov.engine.cards import one_by_one
from ostrov.engine.modules.vows.state import VowsState, put_pledge
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps


@cache
def history(map_name, modules=()):
    """Each position of a game, with the events of the move that led to it."""
    rules = built_in().rules({"map": map_name, "robber": "open", "target": 8, "modules": list(modules)})
    levels = ["normal", "easy", "normal", "easy", "easy"][: built_in().plan(map_name).max_seats]
    record = play_game(levels, rules, seed=5).record
    game = new_game(record)
    return [(game.copy(), events) for _, events in steps(record, game)][:-1]


def dealt_anew(game, seat, rng):
    """The same position to this seat, with the others' hands, their cards and the deck shuffled."""
    twin = game.copy()
    others = [player for other, player in enumerate(twin.players) if other != seat]
    resources = [card for player in others for card in one_by_one(player.hand)]
    cards = one_by_one(twin.deck) + [card for player in others for card in player.cards]
    rng.shuffle(resources)
    rng.shuffle(cards)
    for player in others:
        hand = [resources.pop() for _ in one_by_one(player.hand)]
        player.hand = {resource: hand.count(resource) for resource in player.hand}
        player.cards = tuple(cards.pop() for _ in player.cards)
        player.victory_cards = player.cards.count("victory_point")
    twin.deck = {card: cards.count(card) for card in twin.deck}
    if "vows" in game.rules.modules:
        for other, pledge in enumerate(game.get(VowsState).pledges):
            if other != seat and pledge.dealt and not pledge.declared:
                dealt = tuple(rng.sample(game.get(VowsState).deck, 3))
                put_pledge(twin, other, replace(pledge, dealt=dealt, kept=pledge.kept and dealt[0]))
    return twin


def drawn_anew(event, seat, rng):
    if isinstance(event, engine.Stolen) and seat not in (event.seat, event.victim):
        return replace(event, resource=rng.choice(engine.RESOURCES))
    if isinstance(event, engine.CardBought) and seat != event.seat:
        return replace(event, card=rng.choice(engine.DEVELOPMENT_CARDS))
    if isinstance(event, engine.VowKept) and seat != event.seat:
        return replace(event, vow="hearth")
    return event


@pytest.mark.parametrize(("map_name", "modules"), [("base", engine.OPTIONAL_MODULES), ("large-shores", ())])
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_changing_what_is_hidden_from_a_seat_never_changes_its_move(level, map_name, modules):
    seat, rng, compared = 0, Random(0), 0
    memory, other_memory = Memory(seat), Memory(seat)
    for game, events in history(map_name, modules):
        for event in events:
            memory.observe(engine.redact(event, seat))
            other_memory.observe(engine.redact(drawn_anew(event, seat, rng), seat))
        if (move := decide(level, engine.view(game, seat), memory, Random(1))) is not None:
            twin = dealt_anew(game, seat, rng)
            # Nothing that was worked out for an earlier position, or for another seat, may count either.
            forget_surveys()
            assert decide(level, engine.view(twin, seat), other_memory, Random(1)) == move
            compared += twin != game
    assert compared > 20


@pytest.mark.slow
def test_a_hint_is_hards_move_without_mistakes_and_changes_neither_the_view_nor_the_memory():
    memory = Memory(1)
    for game, events in history("base", engine.OPTIONAL_MODULES):
        for event in events:
            memory.observe(engine.redact(event, 1))
        seen = engine.view(game, 1)
        before = pickle.loads(pickle.dumps((seen, vars(memory))))
        advice = hint(seen, memory)
        assert (seen, vars(memory)) == before
        assert (advice and advice.move) == styled_move(HINT, seen, memory, Random(0))
        if advice:
            engine.judge(game, 1, advice.move)


def test_counted_cards_are_exact_until_an_unseen_theft_and_always_add_up():
    memory, is_exact = Memory(0), True
    for game, events in history("base", engine.OPTIONAL_MODULES):
        for event in (engine.redact(event, 0) for event in events):
            memory.observe(event)
            is_exact &= not (isinstance(event, engine.Stolen) and event.resource is None)
        for counted, player in zip(memory.hands, game.players, strict=False):
            assert sum(counted.values()) == pytest.approx(sum(player.hand.values()))
            assert counted == player.hand or not is_exact
    assert not is_exact
