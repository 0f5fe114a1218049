"""A review's reasons agree with the moves that stand under them, whatever the two lines are."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from ostrov import engine
from ostrov.bots import play_game
from ostrov.bots.review.coach import PRAISED
from ostrov.bots.review.course import Course
from ostrov.bots.review.decisions import choices, trade_after
from ostrov.bots.review.lines import SameDice, follow
from ostrov.bots.review.reasons import HABITS, End, explained, reasons_for
from ostrov.bots.review.report import Habit, HappeningKind, Reason, ReasonKind
from ostrov.bots.review.trades import against_trade, for_trade
from ostrov.engine.cards import COSTS
from ostrov.engine.geometry import CORNERS, HEXES_OF_CORNER
from ostrov.engine.modules.vows.state import pledge_of
from ostrov.formats import built_in
from testbed.random_play import fill_in
from tests.engine.test_lighthouse import SIZE, site
from tests.engine.test_vows import SITES, sworn

pytestmark = pytest.mark.slow
SOURCES = Path(__file__).parents[2] / "frontend" / "src"
PATHS = ("build_road", "build_ship", "move_ship")
RAIDS = ("move_robber", "move_pirate")
TAKEN_BY = {
    "longest_road": (*PATHS, "build_settlement"),
    "largest_army": ("play_knight",),
    "islands": ("build_settlement",),
    "storeys": ("give_cards",),
    "lamp": ("give_cards",),
    "keeper": ("build_dyke",),
}


class Line:
    """Any legal line, and what the engine makes of it."""

    def __init__(self, start, seat, moves):
        self.seat, self.moves = seat, moves
        self.played = follow(start, seat, moves, SameDice(""))
        self.game, self.player = self.played.game, self.played.game.players[seat]
        self.end = End(self.played, seat)

    def of(self, *kinds):
        return [move for move in self.moves if move.do in kinds]

    def sites(self):
        return Counter(move.at for move in self.of("build_settlement", "build_city"))

    def given(self):
        return sum(sum(move.cards.values()) for move in self.of("give_cards"))

    def lacks(self, item):
        return Counter(COSTS[item]) - Counter(self.player.hand)

    def under_robber(self, seat):
        player, tile = self.game.players[seat], self.game.robber
        around = [corner for corner in CORNERS.values() if tile in HEXES_OF_CORNER[corner]]
        count = sum((player.buildings >> corner & 1) + (player.cities >> corner & 1) for corner in around)
        return count * self.game.chart.pips[tile]


def pips(line, other):
    return sum(line.game.chart.corner_pips(CORNERS[at]) for at in (line.sites() - other.sites()).elements())


def more(a, b, *kinds):
    return len(a.of(*kinds)) - len(b.of(*kinds))


def elsewhere(a, b):
    return a.sites() != b.sites() and a.sites().total() == b.sites().total()


def touches(line, resource):
    terrains = (
        line.game.chart.terrain.get(tile) for at in line.sites() for tile in HEXES_OF_CORNER[CORNERS[at]]
    )
    return resource in map(engine.board.YIELDS.get, terrains)


def leads_elsewhere(r, a, b):
    return r.count > max(4, r.against + 1) and set(a.of(*PATHS)) - set(b.of(*PATHS))


def points(line, seat):
    return line.game.players[seat].visible_points


def has_a_true_vow(line):
    own = line.end.view.secrets and line.end.view.secrets.vows
    return bool(own and own.kept and own.done == own.needed)


def own_points(line):
    is_secret = has_a_true_vow(line) and not pledge_of(line.game, line.seat).declared
    return points(line, line.seat) + 2 * is_secret


def takes(r, a, b):
    return has_a_true_vow(a) and not has_a_true_vow(b) if r.item == "vow" else a.of(*TAKEN_BY[r.item])


def builds(r, a, b):
    do, monopolies = f"build_{r.item}", [move.resource for move in a.of("play_monopoly")]
    return (more(a, b, do), len(b.of(do))) == (r.count, r.against) and list(r.cards) in ([], monopolies)


def dead_end(r, a, b):
    if more(b, a, "play_road_building") > 0:
        return r.item == "road_building"
    return more(b, a, f"build_{r.item}") > 0


# What each reason `r` claims of the better line `a` and the worse line `b`.
AGREES = {
    "builds": lambda r, a, b: builds(r, a, b) and r.count > 0,
    "takes": lambda r, a, b: takes(r, a, b) and r.count > 0,
    "loses": lambda r, a, b: b.of("move_ship") and a.game.longest_road == a.seat != b.game.longest_road,
    "cuts": lambda r, a, b: a.of("build_settlement") and b.game.longest_road == r.seat != a.game.longest_road,
    "gives_away": lambda r, a, b: b.of("give_cards") and r.seat != a.seat,
    "lamp": lambda r, a, b: b.of("give_cards") and a.game.last_turn is None and b.game.last_turn,
    "pips": lambda r, a, b: (pips(a, b), pips(b, a)) == (r.count, r.against) and r.count > r.against + 1,
    "only": lambda r, a, b: elsewhere(a, b) and touches(a, r.item) and not touches(b, r.item),
    "more_of": lambda r, a, b: elsewhere(a, b) and touches(a, r.item) and r.count > r.against > 0,
    "harbour": lambda r, a, b: elsewhere(a, b) and sum(a.player.lots) != 20,
    "lowland": lambda r, a, b: elsewhere(a, b) and "floods" in a.game.rules.modules,
    "opens": leads_elsewhere,
    "heads": leads_elsewhere,
    "longer": lambda r, a, b: a.of(*PATHS) and r.count == a.player.road_length > b.player.road_length,
    "dead_end": dead_end,
    "monopoly": lambda r, a, b: [move.resource for move in a.of("play_monopoly")] == list(r.cards),
    "thin_monopoly": lambda r, a, b: b.of("play_monopoly") and not a.of("play_monopoly"),
    "plays": lambda r, a, b: a.of(f"play_{r.item}") and not b.of(f"play_{r.item}"),
    "buys": lambda r, a, b: (
        more(a, b, "buy_card") > 0
        and r.against == len(b.of("buy_card"))
        and (not r.item or more(b, a, f"build_{r.item}") > 0)
    ),
    "army": lambda r, a, b: more(a, b, "buy_card") > 0 and a.player.knights + r.count >= 3,
    "dyke": lambda r, a, b: more(a, b, "build_dyke") == r.count > 0,
    "leads_storey": lambda r, a, b: a.given() > b.given(),
    "idle_gift": lambda r, a, b: b.given() - a.given() == r.count > 0,
    "seven": lambda r, a, b: r.count == sum(b.player.hand.values()) > 7 >= sum(a.player.hand.values()),
    "keeps": lambda r, a, b: a.lacks(r.item) == Counter(r.cards) and b.lacks(r.item).total() > len(r.cards),
    "cheaper": lambda r, a, b: (
        b.of("trade_bank") and sum(a.player.hand.values()) - sum(b.player.hand.values()) == r.count
    ),
    "scarce": lambda r, a, b: b.moves[0].cards.get(r.item, 0) > a.moves[0].cards.get(r.item, 0),
    "own_hex": lambda r, a, b: (b.under_robber(a.seat), a.under_robber(a.seat)) == (r.count, 0),
    "leader": lambda r, a, b: (
        a.of(*RAIDS)[0].victim == r.seat
        and (points(b, r.seat), points(b, b.of(*RAIDS)[0].victim)) == (r.count, r.against)
    ),
    "blocks": lambda r, a, b: (a.under_robber(r.seat), b.under_robber(r.seat)) == (r.count, r.against),
    "steals": lambda r, a, b: (
        a.of(*RAIDS)[0].victim == r.seat and not any(event.type == "stolen" for event in b.played.events)
    ),
}
OF_TRADES = {"finished", "completed", "broke", "helped_leader", "uneven", "rare"}


@cache
def courses():
    modules = list(engine.OPTIONAL_MODULES)
    tables = [
        {"modules": modules},
        {"map": "shores", "modules": modules},
        {"robber": "open"},
        {"modules": modules},
    ]
    return [
        Course(play_game(["normal", "easy", "easy"], built_in().rules(rules), seed).record)
        for seed, rules in enumerate(tables)
    ]


def any_line(start, choice, rng):
    moves = ()
    while not moves or (choice.topic == "turn" and moves[-1].do != "end_turn"):
        game = follow(start, choice.seat, moves, SameDice("")).game
        by_kind = {}
        for move in engine.simulation.moves(game, choice.seat):
            by_kind.setdefault(move.do, []).append(move)
        by_kind.pop("ask_special_build", None)
        if game.over:
            break
        moves += (fill_in(game, choice.seat, rng.choice(by_kind[rng.choice(list(by_kind))]), rng),)
    return moves


@cache
def pairs():
    rng, found = Random(0), []
    for course in courses():
        for choice in (each for each in choices(course) if each.topic != "trade"):
            start = course.games[choice.move]
            lines = {choice.played, *(any_line(start, choice, rng) for _ in range(3))}
            ends = [Line(start, choice.seat, moves) for moves in sorted(lines, key=repr)]
            found += [(one, other) for one in ends for other in ends]
    return found


def test_every_reason_agrees_with_the_moves_under_it():
    met, wrong = set(), {}
    for better, worse in pairs():
        for reason in reasons_for(better.end, worse.end):
            met.add(reason.kind)
            if not AGREES[reason.kind](reason, better, worse):
                wrong[reason.kind] = f"{reason} of {better.moves} against {worse.moves}"
    assert not wrong, "\n".join(wrong.values())
    assert len(AGREES.keys() - met) <= 4, AGREES.keys() - met


def test_lines_that_do_not_differ_have_no_reason():
    assert [reasons_for(one.end, other.end) for one, other in pairs() if one.end.is_same_as(other.end)] == [
        [] for one, other in pairs() if one.end.is_same_as(other.end)
    ]


def test_advice_that_gives_up_points_says_what_it_gives_up_and_what_it_gains():
    met = 0
    for better, worse in pairs():
        reasons, price = explained(better.end, worse.end)
        if reasons and own_points(better) < own_points(worse):
            met += 1
            assert own_points(worse) - own_points(better) == 1
            assert [each for each in price if each.kind in ("builds", "takes", "loses")]
            assert reasons[0].kind in ("builds", "takes", "loses", "lamp", "gives_away", "cuts", "monopoly")
    assert met


def test_a_vow_that_comes_true_is_the_reason_although_it_is_not_declared():
    position = sworn("mayor", target=20).city(0, *SITES[:2]).settle(0, SITES[2]).give(0, ore=3, grain=2)
    built, waited = (Line(position.game, 0, moves).end for moves in ((engine.BuildCity(SITES[2]),), ()))
    assert explained(built, waited)[0][0] == Reason("takes", item="vow", count=2)


def test_lighting_the_lamp_is_a_reason_for_whoever_leads_and_against_whoever_trails():
    def ends(rivals_points):
        position = site(builders=(2,) * 4, gifts=(SIZE - 1, 0, 0), leader=0).points(0, 4)
        game = position.points(1, rivals_points).give(0, grain=1).game
        return [Line(game, 0, moves).end for moves in ((engine.GiveCards({"grain": 1}),), ())]

    assert Reason("takes", item="lamp", count=2) in reasons_for(*ends(3))
    assert Reason("lamp", 1, count=8, against=6) in reasons_for(*reversed(ends(8)))


def test_what_is_said_of_a_trade_is_what_happened():
    met = set()
    for course in courses():
        for choice in (each for each in choices(course) if each.topic == "trade"):
            made, seat, start = trade_after(course, choice.move), choice.seat, course.games[choice.move]
            without, after = Line(start, seat, ()), Line(start, seat, choice.played)
            given = Counter(without.player.hand) - Counter(after.player.hand)
            got = Counter(after.player.hand) - Counter(without.player.hand)
            for reason in (
                *against_trade(course, made, without.end, after.end),
                *for_trade(course, made, seat),
            ):
                met.add(reason.kind)
                if reason.kind in ("finished", "completed"):
                    buyer, cards = (reason.seat, given) if reason.kind == "finished" else (seat, got)
                    later = [each.move.do for each in course.moves[made:] if each.seat == buyer]
                    assert any(
                        do.endswith(reason.item) for do in later[: [*later, "end_turn"].index("end_turn")]
                    )
                    assert Counter(reason.cards) <= cards & Counter(COSTS[reason.item])
                assert reason.kind != "uneven" or (reason.count, reason.against) == (
                    given.total(),
                    got.total(),
                )
                assert reason.kind != "broke" or after.lacks(reason.item) > without.lacks(reason.item)
                assert reason.kind != "rare" or reason.item in given
    assert {"finished", "completed"} <= met


@pytest.mark.parametrize("language", ["en", "ro"])
def test_every_kind_is_checked_here_and_has_its_words(language):
    def words(folder):
        return next(iter(json.loads((SOURCES / folder / f"later.{language}.json").read_bytes()).values()))

    review, kinds, habits = words("screens/review"), set(get_args(ReasonKind)), set(get_args(Habit))
    assert kinds == AGREES.keys() | OF_TRADES | {"wins"} == HABITS.keys()
    assert kinds - {"completed"} <= review["reason"].keys()
    assert review["praise"].keys() >= PRAISED
    assert set(get_args(HappeningKind)) <= review["cause"].keys()
    assert habits == review["advice"].keys() == words("features/coaching")["habit"].keys()
