"""Moves a second in random four-seat games: Ostrov's engine and Catanatron's, in one run.

    python -m benchmarks.engine [--games N]
    python -m testbed.compiled -m benchmarks.engine

Both list the legal moves at every step, pick one at random, judge it and play it. Neither trades between
players. A second row plays Ostrov as a search does, which judges nothing and makes no events.
Catanatron must already be installed; without it, only Ostrov is measured.
"""

import argparse
import importlib.util
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from random import Random

from ostrov import engine
from ostrov.engine import simulation
from ostrov.engine.counts import card_by_card
from ostrov.formats import built_in

SEATS = 4
# Where Catanatron gives a game up.
MAX_TURNS = 1000


@dataclass
class Tally:
    """`steps` is what an engine calls moves. In `moves`, a seat's whole discard counts once."""

    steps: int = 0
    moves: int = 0
    seconds: float = 0


def _any_cards(pile: list[int], count: int, rng: Random) -> engine.Cards:
    cards, drawn = card_by_card(pile), {}
    for _ in range(count):
        card = cards.pop(int(rng.random() * len(cards)))
        drawn[card] = drawn.get(card, 0) + 1
    return drawn


def play_ostrov(list_moves: Callable, play: Callable, seed: int, tally: Tally) -> None:
    rng = Random(seed)
    # Catanatron has no undo, so no earlier positions are kept here either.
    rules = built_in().rules({"preset": "official", "undo": False})
    game = engine.Game.new(rules, built_in().lay(rules, rng), SEATS)
    chance = engine.RandomChance(rng)
    steps = 0
    started = time.process_time()
    while (waiting := engine.waiting_on(game)) and game.main_turns < MAX_TURNS:
        seat = waiting[0]
        listed = list_moves(game, seat)
        if type(listed[-1]) is engine.OfferTemplate:
            listed.pop()
        move = listed[int(rng.random() * len(listed))]
        if type(move) is engine.DiscardTemplate:
            move = engine.Discard(_any_cards(game.players[seat].counts, move.count, rng))
        elif type(move) is engine.DiscoveriesTemplate:
            move = engine.PlayDiscoveries(_any_cards(game.stock, move.count, rng))
        play(game, seat, move, chance)
        steps += 1
    tally.seconds += time.process_time() - started
    tally.steps += steps
    tally.moves += steps


def play_catanatron(seed: int, tally: Tally) -> None:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in list(Color)[:SEATS]], seed=seed + 1)
    started = time.process_time()
    game.play()
    tally.seconds += time.process_time() - started
    actions = [(record.action.color, record.action.action_type.name) for record in game.state.action_records]
    tally.steps += len(actions)
    tally.moves += sum(1 if "DISCARD" in kind else len(list(run)) for (_, kind), run in groupby(actions))


def measure(games: int) -> dict[str, Tally]:
    """The engines take turns game by game, so that a noisy machine slows both alike."""
    engines: dict[str, Callable[[int, Tally], None]] = {
        "Ostrov": partial(play_ostrov, engine.legal_moves, engine.play),
        "searching": partial(play_ostrov, simulation.moves, simulation.advance),
    }
    if importlib.util.find_spec("catanatron"):
        engines["Catanatron"] = play_catanatron
    tallies = {name: Tally() for name in engines}
    for seed in range(games):
        for name, play in engines.items():
            play(seed, tallies[name])
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    tallies = measure(parser.parse_args().games)
    for name, tally in tallies.items():
        print(f"{name:11} {tally.moves:9,} moves  {tally.moves / tally.seconds:9,.0f} a CPU-second")
    if peer := tallies.get("Catanatron"):
        ours = tallies["Ostrov"].moves / tallies["Ostrov"].seconds
        print(f"ratio {ours * peer.seconds / peer.moves:.2f}, with a discard counted once in both")
        print(
            f"ratio {ours * peer.seconds / peer.steps:.2f}, if each card that Catanatron discards is a move"
        )


if __name__ == "__main__":
    main()
