"""`python -m tests.stored.make VERSION [TABLE…]` stores this version's tables, for later versions to open.

Run it when a release stores something new, with the names of the tables that hold it.
The files that are there already are never made again.
"""

import asyncio
import json
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from ostrov import engine, resources
from ostrov.bots.review import Mistake
from ostrov.formats.survey import playable_file
from ostrov.tables.features import dice
from ostrov.tables.features.fouls import Fouls
from ostrov.tables.features.planning import DrawMap
from ostrov.tables.features.playing_on import TriedAgain
from ostrov.tables.model.own_map import OwnMap
from testbed.players import Site
from testbed.random_play import random_move
from testbed.server import Server, run_ostrov
from testbed.sitting import WAITS, Sitting, able, idle_move, waiting_for, without, without_deck

FOLDER = Path(__file__).parent
_MADE_ELSEWHERE = {engine.EndByVote, engine.PickGold, engine.CallLastRound, engine.ForfeitCards}


def essence(view):
    """What a player would notice if it came back wrong."""
    game = {
        part: view.get(part) for part in ("hand", "winners", "pieces", "robber", "pirate", "bank", "awards")
    }
    return game | {
        "status": view["status"],
        "names": [seat["name"] for seat in view["seats"]],
        "bots": [seat["bot"] for seat in view["seats"]],
        "seed": view["commitment"]["hash"],
        "paused": view["paused"],
        "vote": view["vote"] and view["vote"]["yes"],
        "timer": view["settings"]["timer"],
        "target": view["rules"]["target"],
        "cards": {each["card"]: each["count"] for each in view.get("cards", ())},
        "points": [player["points"] for player in view.get("players", ())],
        "offers": [
            [offer["id"], offer["give"], offer["get"], offer["accepted"]] for offer in view.get("offers", ())
        ],
        "turn": [view["turn"][part] for part in ("number", "kind", "step", "waiting")]
        if "turn" in view
        else None,
        "can_undo": {"do": "undo"} in view["legal"],
    }


def a_laid_lobby():
    table = Sitting(3, ["hard"], start=False)
    first, second, *_ = table.state.plan.board.harbours
    table.do(0, "swap", what="harbour", first=first.at, second=second.at)
    table.do(1, "rename", name="Ștefan 🎲"), table.do(0, "remove", player=2)
    table.do(0, "set_bot_level", player=3, level="master")
    table.do(1, "contribute", game=1, randomness="ab" * 32)
    table.do(1, "chat", text="Salut"), table.do(0, "react", reaction="clap"), table.do(0, "remove_spectators")
    table.do(1, "say", phrase="need_ore")
    return table


def paused_with_a_timer_and_a_vote():
    table = waiting_for("roll")
    table.do(0, "configure", settings={"timer": 120})
    table.wait(120), table.do(0, "call_vote"), table.do(0, "pause")
    return table


def with_a_stand_in_and_a_claim():
    table = waiting_for("act", people=4)
    table.attend(0, 1), table.wait(5), table.do(1, "leave"), table.do(0, "stand_in", player=2)
    asker = table.claim(2)
    table.do(0, "answer_claim", player=2, approve=True), table.wait(120)
    table.claim(3), table.do(0, "pause")
    table.tokens = [table.tokens[0], table.tokens[asker], table.tokens[3]]
    return table


def closed_after_a_vote_without_an_idle_player():
    table = without(Sitting(2, start=False), 0)
    table.join("Cora"), table.attend(0, 1, 2), table.do(0, "configure", settings={"closed": True})
    table.do(0, "start"), table.move(0, engine.Roll()), table.move(1, engine.Roll()), table.wait(180)
    table.do(0, "nudge", player=2), table.do(0, "call_vote")
    table.lose(-3600)
    table.do(1, "vote", yes=True)
    return table


def a_club_in_a_slow_game():
    table = Sitting(4, target=3)
    table.play(lambda game: game.over)
    (
        table.do(0, "strike", game=1, struck=True),
        table.do(0, "strike", game=1, struck=False),
        table.close_season(),
    )
    table.join("Ema", or_sit_out=True), table.do(0, "name_table", name="Vineri seara")
    table.do(0, "set_voice_link", url="https://call.example/vineri")
    (
        table.do(0, "merge", player=3, into=2),
        table.do(0, "unmerge", player=3),
        table.do(3, "set_playing", playing=True),
    )
    table.do(0, "merge", player=4, into=3), table.do(3, "set_playing", playing=False)
    (
        table.do(1, "propose_evening", at=table.now + 10**9),
        table.do(2, "answer_evening", at=table.now + 10**9, reply="no"),
    )
    table.attend(0, 1), table.skip(200)  # Cora goes home, so her answer frees her seat.
    table.do(0, "configure", settings={"slow": True}), table.do(0, "start"), table.do(0, "pause")
    table.do(
        1, "set_orders", orders={"keep": {"ore": 3}, "trades": [{"give": {"wool": 1}, "get": {"ore": 1}}]}
    )
    table.tokens = table.tokens[:2]
    return table


def on_its_own_map_with_fouls_and_a_last_round():
    table = Sitting(4, start=False, fouls=True, shared_hexes="allowed", shield_counts="all")
    drawn = (resources.SEEDS / "maps/the-ford.toml").read_bytes()
    table.ask(0, DrawMap(OwnMap(*playable_file(drawn))))
    table.do(0, "set_rules", rules={}, title="Ale noastre"), table.do(0, "start")
    table.decide(dice.reseed)
    mistake = Mistake(0, 40, "turn", (engine.EndTurn(),), (engine.BuyCard(), engine.EndTurn()), 0.05)
    table.decide(lambda draft: draft.record(TriedAgain(mistake)))
    table.play(lambda game: game.main_turns == 1, idle_move)
    for caller, others in ((0, (1, 2)), (3, (0, 1))):
        table.do(caller, "call_foul", accused=[{"player": each, "cards": {"wool": 1}} for each in others])
        for each in others[: 2 if caller == 0 else 1]:
            table.do(each, "answer_foul", number=table.state.get(Fouls).number, agree=True)
    for is_cancelled in (True, False):
        table.do(0, "propose_last_round", at=table.now + 1000)
        for each in (1, 2, 3):
            table.do(each, "vote", yes=True)
        if is_cancelled:
            table.do(1, "cancel_last_round")
    table.skip(1)
    return table


def with_regulars_and_results_that_wait():
    table = Sitting(4, target=3)
    table.do(0, "set_aside"), table.do(0, "propose_evening", at=table.now + 1000), table.do(0, "start")
    while not table.game.over:
        seat, move = random_move(table.game, table.rng)
        table.decide(lambda draft, at=(seat, move): draft.play(*at, "bot"))
    table.do(1, "accept_result", game=2), table.do(3, "leave"), table.do(0, "bring_back", player=3)
    table.do(3, "set_playing", playing=False)
    table.do(0, "set_regular", player=3, regular=False), table.attend(1), table.wait(5)
    host = table.claim(0)
    table.do(1, "answer_claim", player=0, approve=True), table.skip(120), table.do(2, "confirm_host")
    table.do(host, "configure", settings={"slow": True}), table.do(host, "start"), table.attend()
    table.skip(86_400), table.attend(1), table.do(host, "configure", settings={"slow": False})
    table.do(1, "answer_haste", slow=False, timer=0, agree=False), table.do(host, "pause")
    table.tokens = [table.tokens[host], *table.tokens[1:3]]
    return table


def with_a_move_to_undo():
    table = Sitting.found(able("trade_bank"))
    table.move(table.game.active, table.legal(table.game.active, "trade_bank")[0])
    return table


def at_a_dead_end():
    table = Sitting(relay=without_deck)
    table.play(lambda game: table.view.vote, idle_move)
    return table


def after_two_games():
    table = Sitting(target=3)
    table.play(lambda game: game.over)
    table.do(0, "open_lobby"), table.do(0, "start"), table.do(0, "call_vote"), table.do(1, "vote", yes=False)
    table.do(0, "call_vote"), table.do(1, "vote", yes=True)
    return table


def after_every_kind_of_move():
    def rarest_move(game, rng):
        tries = [random_move(game, rng) for _ in range(12)]
        seat, move = next((each for each in tries if type(each[1]) in missing), tries[0])
        missing.discard(type(move))
        return seat, move

    for seed in range(1000):
        missing = set(get_args(engine.Move)) - _MADE_ELSEWHERE
        options = {
            "robber": "open",
            "target": 20,
            "dice": "deck",
            "modules": ["floods", "lighthouse", "vows"],
        }
        table = Sitting(5, seed=seed, map="large-shores", **options)
        if any(table.play(lambda game: not missing, rarest_move) for _ in range(2)):  # noqa: B023
            return table
    raise AssertionError("no game had every kind of move")


def sittings(names):
    others = (
        *(a_laid_lobby, paused_with_a_timer_and_a_vote, with_a_stand_in_and_a_claim, with_a_move_to_undo),
        *(
            at_a_dead_end,
            with_regulars_and_results_that_wait,
            a_club_in_a_slow_game,
            after_two_games,
            on_its_own_map_with_fouls_and_a_last_round,
            after_every_kind_of_move,
            closed_after_a_vote_without_an_idle_player,
        ),
    )
    makers = {wait: partial(waiting_for, wait) for wait in WAITS} | {make.__name__: make for make in others}
    return {name: makers[name]() for name in names or makers}


async def make(backup, folder, names):
    tables, described = sittings(names), []
    with Server(folder, settings={"away_seconds": 3600}) as server:
        for table in tables.values():
            await table.store(server.database_url)
        run_ostrov("backup", backup, database_url=server.database_url).check_returncode()
        async with Site(server) as site:
            for name, table in tables.items():
                people = await site.seat_all(table.code, table.tokens)
                views = {
                    token: essence(each.state["view"])
                    for token, each in zip(table.tokens, people, strict=True)
                    if each.view
                }
                described.append({"name": name, "code": table.code, "views": views})
    lines = "".join(json.dumps(each, ensure_ascii=False, separators=(",", ":")) + "\n" for each in described)
    backup.with_suffix(".jsonl").write_text(lines, encoding="utf-8")
    backup.chmod(0o644)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(make(FOLDER / f"{sys.argv[1]}.backup", scratch, sys.argv[2:]))
