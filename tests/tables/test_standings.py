"""Seasons, ratings, rivalries and records, from results that are written out here."""

from dataclasses import replace

from ostrov.store import GameRow
from ostrov.tables.features.seasons import Basis, Ledger, champions
from ostrov.tables.history.standings import read_results, standings
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.results import RESULT, Alias, Finisher, GameResult, Season
from testbed.sitting import NAMES, Sitting, finished, refusal_of

MEMBERS = tuple(Person(player, name, "plum") for player, name in enumerate(NAMES))


def person(player, points):
    return Finisher(player, NAMES[player], "plum", points, points >= 10, None, stand_in=False)


def counted(*games, season=None, aliases=(), **ledger):
    """Each game is each player's points, by id, or a list of finishers. Ten points win."""
    rows = []
    for number, game in enumerate(games, 1):
        players = tuple(person(*each) for each in game.items()) if isinstance(game, dict) else tuple(game)
        result = GameResult(number, 0, "base", False, players, rounds=30 - number)
        rows.append(GameRow(number, 1, 2, RESULT.dump_json(result).decode()))
    basis = Basis(len(games), MEMBERS, aliases, Ledger(**ledger))
    return standings(read_results(rows, basis.games_of(season)), basis, season)


def rows(table):
    return {each.name: (each.played, each.won, each.average_points) for each in table.players}


def ratings(table):
    return {each.name: each.rating for each in table.players}


def test_games_wins_streaks_rivalries_and_records():
    table = counted({0: 10, 1: 4}, {0: 12, 1: 9, 2: 9}, {0: 7, 1: 10}, {1: 10, 2: 8})
    assert rows(table) == {"Ana": (3, 2, 9.67), "Bogdan": (4, 2, 8.25), "Cora": (2, 0, 8.5)}
    assert [(each.streak, each.best_streak) for each in table.players] == [(0, 2), (2, 2), (0, 0)]
    faced = {(each.player, each.rival): (each.games, each.ahead, each.behind) for each in table.rivalries}
    assert (faced[0, 1], faced[1, 0], faced[1, 2]) == ((3, 2, 1), (3, 1, 2), (2, 1, 0))
    assert {each.kind: (each.value, each.who.name, each.game) for each in table.records} == {
        "most_points": (12, "Ana", 2),
        "widest_margin": (6, "Ana", 1),
        "fewest_rounds": (26, "Bogdan", 4),
        "longest_streak": (2, "Ana", 2),
    }


def test_a_win_at_a_larger_table_is_worth_more():
    of_two, of_six = counted({0: 10, 1: 5}), counted({0: 10} | dict.fromkeys(range(1, 6), 5))
    beaten_by_five = counted(dict.fromkeys(range(5), 10) | {5: 2})
    assert ratings(of_six)["Ana"] > ratings(of_two)["Ana"] > 1000 > ratings(beaten_by_five)["Filip"]


def test_merged_players_are_one_row_through_any_chain_and_once_in_a_game():
    table = counted({0: 10, 3: 5}, {1: 10, 3: 5}, {1: 6, 2: 10}, aliases=(Alias(0, 1), Alias(1, 2)))
    assert rows(table) == {"Cora": (3, 3, 10), "Dan": (2, 0, 5)}


def test_bots_are_one_row_by_name_and_level_and_are_never_champions():
    def bot(player, level):
        return Finisher(player, "Ibis", "amber", 10, True, level, stand_in=False)

    stood_in_for = replace(person(1, 4), bot="normal", stand_in=True)
    table = counted(
        [bot(7, "hard"), person(0, 5)], [bot(8, "hard"), stood_in_for], [bot(9, "easy"), person(0, 5)]
    )
    assert [(each.name, each.bot, each.played) for each in table.players] == [
        ("Ibis", "hard", 2),
        ("Ibis", "easy", 1),
        ("Ana", None, 2),
        ("Bogdan", None, 1),
    ]
    assert champions(table) == (MEMBERS[0],)


def test_a_season_has_its_own_games_and_a_struck_game_counts_for_nobody():
    games = ({0: 10, 1: 4}, {0: 3, 1: 10}, {0: 3, 1: 10})
    closed = {"seasons": (Season(1, 1, 0, MEMBERS[:1]),), "struck": (3,)}
    assert rows(counted(*games, season=1, **closed)) == {"Ana": (1, 1, 10), "Bogdan": (1, 0, 4)}
    second = counted(*games, season=2, **closed)
    assert (rows(second)["Bogdan"], [game.number for game in second.games], second.struck) == (
        (1, 1, 10),
        [2, 3],
        (3,),
    )
    assert rows(counted(*games, **closed))["Bogdan"] == (2, 1, 7)
    assert refusal_of(lambda: counted(*games, season=3, **closed)) == "unknown_season"


def test_a_game_voted_off_before_a_whole_round_counts_for_nobody():
    table = Sitting(target=4)
    table.play(lambda game: game.main_turns == 2)
    assert finished(table).state.current.stopped_by.too_early
    assert (table.standings().players, len(table.standings().games)) == ((), 1)
    assert refusal_of(table.close_season) == "empty_season"
    table.do(0, "start"), table.play(lambda game: game.main_turns == 3)
    assert [each.played for each in finished(table).standings().players] == [1, 1]


def test_a_closed_season_keeps_its_figures_and_names_through_a_merger_and_its_undoing():
    table = Sitting(4, target=3)
    table.do(3, "rename", name="Bogdan")
    table.play(lambda game: game.over)
    table.do(0, "merge", player=2, into=0), table.close_season()
    closed = rows(table.standings(season=1))
    assert closed.keys() == {"Ana", "Bogdan", "Bogdan 2"}

    table.do(0, "unmerge", player=2), table.do(0, "merge", player=1, into=3)
    assert rows(table.standings(season=1)) == closed
    assert rows(table.standings(season=None)).keys() == {"Ana", "Bogdan", "Cora"}
    table.do(0, "start")
    assert table.reloaded().get(Ledger).seasons[0].aliases == (Alias(2, 0),)


def test_a_champion_who_takes_a_new_name_is_champion_under_it():
    table = Sitting(3, target=3)
    table.play(lambda game: game.over)
    (winner,) = table.game.winners
    table.close_season()
    table.do(winner, "rename", name="Regina"), table.do((winner + 1) % 3, "rename", name=NAMES[winner])
    for season in (1, 2, None):
        assert [each.name for each in table.standings(season).seasons[0].champions] == ["Regina"]


def test_a_closed_season_keeps_its_champion_and_its_games():
    table = Sitting(3, target=3)
    table.play(lambda game: game.over)
    (winner,) = table.game.winners
    assert table.do(0, "strike", game=1, struck=True) == ["game_struck"]
    assert table.standings().players == ()
    assert table.do(0, "strike", game=1, struck=False) == ["game_put_back"]
    assert table.refusal(0, "strike", game=2, struck=True) == "unknown_game"

    assert table.close_season() == ["season_closed"]
    assert table.refusal(0, "strike", game=1, struck=True) == "season_closed"
    table.do(0, "merge", player=2, into=1), table.do(0, "start")
    assert [each.name for each in table.reloaded().get(Ledger).seasons[0].champions] == [NAMES[winner]]
    assert table.standings(season=2).games == ()
