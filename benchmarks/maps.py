"""`python -m benchmarks.maps [MAP ...] [--games N]`: the workshop's trial of Ostrov's own maps, at length."""

import argparse
import math
from random import Random

from ostrov.bots.arena.win_rate import WinRate
from ostrov.formats import built_in
from ostrov.resources import SEEDS
from ostrov.tables.bots.trial import try_map
from ostrov.tables.model.length import usual_rounds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.maps")
    parser.add_argument("maps", nargs="*", help="all of them by default")
    parser.add_argument("--games", type=int, default=300)
    options = parser.parse_args()
    for name in options.maps or built_in().maps:
        trial = try_map((SEEDS / "maps" / f"{name}.toml").read_bytes(), options.games, math.inf)
        rules = built_in().rules({"map": name})
        estimate = usual_rounds(rules, built_in().lay(rules, Random(0)), trial.seats)
        first = WinRate(trial.first_wins, trial.games - trial.dead_ends)
        print(
            f"{name}: {trial.seats} seats to {trial.target} points, {trial.rounds} rounds "
            f"(the lobby reckons {estimate:.0f}), {trial.dead_ends} dead ends, the first player won {first}",
            flush=True,
        )


if __name__ == "__main__":
    main()
