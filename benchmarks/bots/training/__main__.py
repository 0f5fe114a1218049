"""Train `master`'s network by self-play, and write its weights.

    python -m benchmarks.bots.training [--games N] [--resume N] [--output FILE]

The network plays a batch of games in the quick model, and then learns from the latest few thousand
to predict its own later opinion and the result (TD(lambda)).
"""

import argparse
import ctypes
import time
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.bots.training.learning import Learner, Memory, first_weights
from benchmarks.bots.training.model import INPUTS, MAX_POSITIONS, Setting, compiled, pointer
from ostrov import bots
from ostrov.formats import built_in

OUTPUT = Path(bots.__file__).with_name("master") / "network.npz"
BOARDS = 3000
GAMES_A_BATCH = 100
# How often each position is learned from, on average.
LESSONS = 2.5
LAMBDA = 0.75
# Each map and number of seats, with its share of the games.
TABLES = {("base", 4): 66, ("shores", 4): 18, ("base", 3): 5, ("base", 2): 4, ("shores", 3): 2}
TABLES |= {("large", 5): 2, ("large", 6): 3}


def any_setting(rng: Random) -> Setting:
    ((name, seats),) = rng.choices(list(TABLES), list(TABLES.values()))
    is_classic = rng.random() < 0.35
    choices: dict[str, object] = {"map": name, "preset": "official" if is_classic else "house"}
    choices["layout"] = rng.choice(("balanced", "random"))
    if rng.random() < 0.25:
        choices["target"] = built_in().rules(choices).target + rng.choice((-4, -2, -1, 1, 1, 2, 3, 3))
    if rng.random() < 0.08:
        choices["hand_limit"] = rng.randint(5, 14)
    rules = built_in().rules(choices)
    return Setting(
        built_in().lay(rules, rng), rules, seats, trades=rng.random() < (0.2 if is_classic else 0.95)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=150_000)
    parser.add_argument("--resume", type=int, default=0, help="the games that the output already has")
    parser.add_argument("--output", type=Path, default=OUTPUT)
    options = parser.parse_args()
    rng, shuffler = Random(f"training {options.resume}"), np.random.default_rng(options.resume)
    learner = Learner(dict(np.load(options.output)) if options.resume else first_weights(shuffler))
    model, settings = compiled(), [any_setting(rng) for _ in range(BOARDS)]
    memories: dict[int, Memory] = {}
    rows, targets = np.zeros(MAX_POSITIONS * 6 * INPUTS, np.float32), np.zeros(MAX_POSITIONS * 6, np.float32)
    for played in range(options.resume, options.games, GAMES_A_BATCH):
        done = played / options.games
        model.set_network(pointer(learner.packed()))
        fresh, trades = defaultdict(int), ctypes.c_int()
        for setting in rng.choices(settings, k=GAMES_A_BATCH):
            seats, seed = setting.seats, ctypes.c_uint64(rng.getrandbits(64))
            dials = ctypes.c_float(LAMBDA), ctypes.c_float(0.04 - 0.025 * done)
            outputs = pointer(rows), pointer(targets), ctypes.byref(trades)
            count = model.play(pointer(setting.numbers), seed, *dials, *outputs)
            if seats not in memories:
                memories[seats] = Memory(seats, room=300_000 if seats == 4 else 30_000)
            memories[seats].add(rows[: count * seats * INPUTS], targets[: count * seats])
            fresh[seats] += count
        shares = {seats: count / sum(fresh.values()) for seats, count in fresh.items()}
        for _ in range(round(LESSONS * sum(fresh.values()) / 256)):
            lesson = [
                memories[seats].sample(1 + int(256 * share), shuffler) for seats, share in shares.items()
            ]
            learner.learn(lesson, rate=0.0015 * (1 - done) ** 1.5 + 0.00005)
        if (played + GAMES_A_BATCH) % 2000 == 0:
            np.savez(options.output, **learner.average)
            turns, each = sum(fresh.values()) / GAMES_A_BATCH, trades.value / GAMES_A_BATCH
            seconds = time.process_time()
            print(
                f"{played + GAMES_A_BATCH} games, {seconds:.0f} s: {turns:.0f} turns, {each:.0f} trades",
                flush=True,
            )


if __name__ == "__main__":
    main()
