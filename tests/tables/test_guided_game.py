"""Whatever the learner does, the guided game shows its lessons and ends in the learner's win."""

from random import Random

import pytest

from ostrov import bots, engine
from ostrov.formats.boards import check_board
from ostrov.tables.bots.guided import guided_move
from ostrov.tables.features import guide
from ostrov.tables.history.retelling import record_of
from testbed.sitting import Sitting


def obedient(view, memory, rng):
    hint = bots.hint(view, memory)
    return hint and hint.move


def contrary(view, memory, rng):
    """Places anywhere, and does anything in one move out of three."""
    is_wayward = view.turn.kind == "setup" or rng.random() < 1 / 3
    return bots.decide("random" if is_wayward else "easy", view, memory, rng)


def played(learner, seed):
    table = Sitting(1, start=False, seed=seed)
    table.state.change_club(plan=guide.plan())
    table.decide(guide.start)
    memories, told, rng = [bots.Memory(seat) for seat in range(3)], 0, Random(seed)
    while not table.game.over and table.game.main_turns < 150:
        for event in table.events[told:]:
            for memory in memories if isinstance(event, engine.Event) else ():
                memory.observe(engine.redact(event, memory.seat))
        told = len(table.events)
        for seat in sorted(range(3), key=lambda seat: seat in table.waiting):
            seen = engine.view(table.game, seat)
            move = (guided_move if seat else learner)(seen, memories[seat], rng)
            if move:
                table.decide(lambda draft, seat=seat, move=move: draft.play(seat, move, "person"))
                break
        else:
            pytest.fail("nobody has a move")
    return table


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("learner", "most_rounds"), [(obedient, 7), (contrary, 40)])
def test_the_learner_wins_and_has_seen_rules_6_and_8(learner, most_rounds, seed):
    table = played(learner, seed)
    assert table.game.winners == (0,)
    assert table.game.main_turns <= 3 * most_rounds
    assert table.game.rolls[7 - 2] >= 1
    assert {"confiscated", "offered"} <= {event.type for event in table.events}


def test_its_island_is_sound_its_record_claims_no_seed_and_it_counts_for_nobody():
    table = played(obedient, 0)
    check_board(table.game.board)
    entries = [
        entry
        for write in table.writes
        for entry in write.entries
        if entry.seq >= table.state.current.first_seq
    ]
    assert record_of(entries).seed is None
    assert (table.standings().players, table.reloaded().game) == ((), table.game)
