"""Train the bots' network by self-play, from the weights that it has.

    python -m ostrov.bots.training CHECKPOINT [--games N] [--pairs N] [--seed S] [--output FILE]

Run it again with the same checkpoint to go on. At the end the new weights play the old, and replace them
only if they win by more than chance.
"""

import argparse
import gc
import time
from pathlib import Path
from statistics import fmean

from ..evaluation import network
from .course import has_won, load, margin, paired_match, save, train


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkpoint", type=Path, help="an .npz file, which is made if it is not there")
    parser.add_argument("--games", type=int, default=10_000, help="in all, with those of the checkpoint")
    parser.add_argument("--pairs", type=int, default=500, help="of games in the match")
    parser.add_argument("--seed", default="1", help="give each course its own")
    parser.add_argument("--output", type=Path, default=Path(network.__file__).with_name("network.npz"))
    options = parser.parse_args(arguments)
    if min(options.games, options.pairs) < 1:
        parser.error("--games and --pairs must be at least 1")
    old = network.shipped()
    for played in train(old, options.checkpoint, options.games, options.seed):
        if played % 500 == 0:
            print(f"{played:,} games, {time.process_time():.0f} s", flush=True)
    new, _ = load(options.checkpoint)
    found = paired_match(new, old, options.pairs, options.seed)
    found["in all"] = [share for shares in found.values() for share in shares]
    for name, shares in found.items():
        if shares:
            print(f"{name}: won {fmean(shares):.1%} ± {margin(shares):.1%} of {2 * len(shares)} games")
    if has_won(found["in all"]):
        save(new, options.output)
        print(f"The new weights are in {options.output}.")
    else:
        print("The old weights stay.")


if __name__ == "__main__":
    # The search makes many small objects and few cycles.
    gc.set_threshold(100_000)
    main()
