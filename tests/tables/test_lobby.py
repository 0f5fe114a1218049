"""Seats, rules and the map, before a game and between games."""

import shutil

import pytest

from ostrov import engine, resources
from ostrov.tables.model.draft import Draft
from ostrov.tables.protocol import journal
from ostrov.tables.runtime.seed_folder import SeedFolder
from testbed.sitting import NAMES, Sitting, able, finished, refusal_of

RANDOMNESS = "ab" * 32


def lobby(people=2, bots=(), **options):
    return Sitting(people, bots, start=False, **options)


def finish(table):
    table.wait(5)
    table.do(0, "call_vote")
    for player in table.state.people[1:]:
        table.do(player, "vote", yes=True)
    return table


def names(table):
    return [member.name for member in table.state.members]


def swap_two_tokens(table):
    low, *_, high = sorted(
        (tile for tile in table.state.plan.board.hexes if tile.token), key=lambda t: t.token
    )
    table.do(0, "swap", what="token", first=low.at, second=high.at)
    return table.state.plan.board


def test_names_and_colours_are_never_shared():
    table = lobby(bots=["easy"])
    table.join("ana")
    table.do(1, "rename", name="Pelican")
    assert names(table) == ["Ana", "Pelican 2", "Pelican", "ana 2"]
    assert len({member.colour for member in table.state.members}) == 4
    assert table.refusal(1, "pick_colour", colour=table.state.members[0].colour) == "colour_taken"
    table.do(1, "pick_colour", colour="lagoon")
    assert table.state.members[1].colour == "lagoon"


def test_seats_close_up_and_each_token_follows_its_player():
    table = lobby(4)
    table.do(1, "leave"), table.do(0, "remove", player=2)
    assert (names(table), table.me(3).seat, table.me(3).player) == (["Ana", "Dan"], 1, 3)
    assert [table.refusal(by, "chat", text="Hi") for by in (1, 2)] == ["bad_token"] * 2
    assert table.me(table.join("Ema")).player == 4, "an id is never given out twice"


def test_the_map_bounds_the_number_of_players():
    table = lobby(1)
    assert table.refusal(0, "start") == "too_few_players"
    for name in NAMES[1:4]:
        table.join(name)
    assert refusal_of(lambda: table.join("Ema")) == table.refusal(0, "add_bot", level="easy") == "table_full"
    table.do(0, "set_rules", rules={"map": "large"})
    table.join("Ema")
    assert table.refusal(0, "set_rules", rules={"map": "shores"}) == "too_many_players"


def test_the_target_follows_the_map_unless_the_host_has_set_it():
    table = lobby()

    def target_after(**rules):
        table.do(0, "set_rules", rules=rules)
        return table.state.plan.rules.target

    assert [target_after(map=name) for name in ("large", "base", "shores")] == [14, 10, 14]
    assert [target_after(preset="official", map="large"), target_after(map="large-shores")] == [10, 14]
    assert [target_after(target=12), target_after(map="base"), target_after(target=None)] == [12, 12, 10]


@pytest.mark.parametrize(
    "rules",
    [
        {"target": 2},
        {"target": "10"},
        {"target": True},
        {"target": 9.5},
        {"map": ["base"]},
        {"map": "moon"},
        {"preset": ""},
        {"luck": 1},
    ],
)
def test_wrong_rules_are_refused(rules):
    assert lobby().refusal(0, "set_rules", rules=rules) == "bad_rules"


def test_an_option_leaves_the_board_alone_and_a_layout_lays_it_again():
    table = lobby()
    board = table.state.plan.board
    assert table.do(0, "set_rules", rules={"robber": "open"}) == ["rules_changed"]
    assert table.state.plan.board == board
    table.do(0, "set_rules", rules={"layout": "spiral"})
    assert table.state.plan.board != board


def test_a_map_laid_by_hand_lasts_until_the_host_asks_for_another():
    table = lobby()
    laid = swap_two_tokens(table)
    table.do(0, "set_rules", rules={"preset": "official"})
    table.do(0, "start")
    finish(table).do(0, "rematch", map="same")
    finish(table).do(0, "open_lobby")
    assert (table.state.plan.board, table.state.plan.laid) == (laid, True)
    table.do(0, "reshuffle")
    assert (table.state.plan.board != laid, table.state.plan.laid) == (True, False)


@pytest.mark.parametrize(
    ("what", "first"), [("hex", "9,9"), ("hex", "\0"), ("harbour", "0,0"), ("token", None)]
)
def test_a_swap_of_what_is_not_there_is_refused(what, first):
    table = lobby()
    first = first or table.state.plan.board.robber
    assert table.refusal(0, "swap", what=what, first=first, second="0,1") == "bad_swap"


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("set_rules", {"rules": {"target": 3}}, "not_in_lobby"),
        ("reshuffle", {}, "not_in_lobby"),
        ("swap", {"what": "hex", "first": "0,0", "second": "0,1"}, "not_in_lobby"),
        ("add_bot", {"level": "easy"}, "game_running"),
        ("remove", {"player": 1}, "game_running"),
        ("pick_colour", {"colour": "plum"}, "game_running"),
        ("start", {}, "game_running"),
        ("rematch", {"map": "new"}, "not_finished"),
        ("open_lobby", {}, "not_finished"),
        ("contribute", {"game": 1, "randomness": RANDOMNESS}, "seed_closed"),
    ],
)
def test_a_running_game_is_not_the_hosts_to_change(kind, fields, code):
    assert Sitting().refusal(0, kind, **fields) == code


def test_people_join_and_leave_between_games_and_the_rules_stay():
    table = finish(Sitting(3, ["easy"], robber="open"))
    first = table.state.plan
    assert table.refusal(0, "add_bot", level="easy") == "table_full"
    table.do(1, "leave")
    dan = table.join("Dan")
    assert table.state.seat_in_game(table.me(dan)) is None, "the old game has no hand for a newcomer"
    assert table.refusal(dan, "move", move={"do": "roll"}) == "game_over"
    table.do(0, "rematch", map="new")
    assert (names(table), table.state.current.number) == (["Ana", "Cora", "Pelican", "Dan"], 2)
    assert (table.game.rules, table.game.board == first.board) == (first.rules, False)
    assert table.reloaded() == table.state


def test_each_game_has_a_new_seed_to_which_each_seat_adds_once():
    table = lobby()
    first = table.state.club.seed.secret
    table.do(1, "contribute", game=1, randomness=RANDOMNESS)
    assert table.refusal(1, "contribute", game=1, randomness="cd" * 32) == "already_contributed"
    assert table.refusal(0, "contribute", game=2, randomness=RANDOMNESS) == "seed_closed"
    table.do(0, "start")
    table.move(0, engine.Roll())
    promised = engine.SeededChance(bytes.fromhex(first), [RANDOMNESS])
    assert table.events[-1].dice == promised.pick("dice", 0, engine.chance.ALL_ROLLS)

    finish(table).do(1, "contribute", game=2, randomness="cd" * 32)
    assert table.state.club.seed.secret != first
    assert table.state.club.seed.randomness == ("cd" * 32,)


def test_undo_is_stored_and_logged_and_ends_the_offers_of_a_changed_hand():
    table = Sitting.found(lambda game: able("trade_bank")(game) and not game.offers)
    seat = table.game.active
    hand, trade = dict(table.game.players[seat].hand), table.legal(seat, "trade_bank")[0]
    table.move(seat, trade)
    table.move(seat, engine.MakeOffer(trade.get, {}))
    table.move(1 - seat, engine.MakeOffer({}, trade.get))
    assert table.refusal(1 - seat, "move", move={"do": "undo"}) == "nothing_to_undo"
    assert table.move(seat, engine.Undo()) == ["undone"]
    assert (table.game.players[seat].hand, [offer.seat for offer in table.game.offers]) == (hand, [1 - seat])
    assert table.reloaded() == table.state


def test_undo_can_be_switched_off_for_the_table():
    table = Sitting.found(able("trade_bank"), undo=False)
    seat = table.game.active
    table.move(seat, table.legal(seat, "trade_bank")[0])
    assert not table.legal(seat, "undo")
    assert table.refusal(seat, "move", move={"do": "undo"}) == "not_in_these_rules"


@pytest.fixture
def own(tmp_path):
    """A table on the host's own map and preset."""
    shutil.copy(resources.SEEDS / "maps/base.toml", tmp_path / "ours.toml")
    (tmp_path / "quick.toml").write_text("target = 7\nhand_limit = 9")
    return Sitting(catalog=SeedFolder(tmp_path).catalog, map="ours", preset="quick")


def test_a_rematch_keeps_its_rules_whatever_becomes_of_their_preset(own, tmp_path):
    rules = own.game.rules
    (tmp_path / "quick.toml").write_text("target = 19")
    finish(own).do(0, "rematch", map="new")
    (tmp_path / "quick.toml").unlink()
    finish(own).do(0, "rematch", map="new")
    assert own.game.rules == rules


def test_a_map_whose_file_is_gone_can_be_played_again_but_not_shuffled(own, tmp_path):
    (tmp_path / "ours.toml").unlink()
    assert finish(own).refusal(0, "rematch", map="new") == "bad_rules"
    own.do(0, "rematch", map="same")
    finish(own).do(0, "open_lobby")
    own.do(0, "set_rules", rules={"map": "base"})
    assert own.state.plan.rules.map == "base"


def test_a_game_that_was_set_aside_is_not_one_that_the_club_has_played():
    table = Sitting()
    table.do(0, "set_aside")
    assert table.view.club.played == 0
    table.do(0, "start"), finished(table).do(0, "start")
    assert (table.view.game, table.view.club.played, table.reloaded()) == (3, 1, table.state)


def test_stored_moves_on_a_draft_that_is_thrown_away_leave_the_table_as_it_was():
    table = Sitting()
    before = table.state
    table.play(until=lambda game: game.turn_number > 2)
    draft, untouched = Draft(before, table.now, table.attendance, table.config), engine.checksum(before.game)
    for write in table.writes[before.seq :]:
        for fact in journal.parse_facts(write.entries[0].body):
            draft.record(fact)
    assert (engine.checksum(before.game), engine.checksum(draft.state.game)) == (
        untouched,
        engine.checksum(table.game),
    )
