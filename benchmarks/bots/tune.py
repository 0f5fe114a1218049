"""Tune `hard` by self-play, and write its weights.json.

    python -m benchmarks.bots.tune [--generations N] [--resume N]

This is an evolution strategy. Four variants of the weights play a game, their opposites play the same
board and dice, and the weights move toward whichever did better. The same seed gives the same weights.
"""

import argparse
import json
from dataclasses import asdict, dataclass, replace
from functools import partial
from math import exp, fsum
from pathlib import Path
from random import Random

from ostrov.bots import play_game, weights
from ostrov.bots.series import in_parallel
from ostrov.bots.strategist import styled_move
from ostrov.bots.weights import HARD, Weights
from ostrov.engine import OPTIONAL_MODULES
from ostrov.formats import built_in

OUTPUT = Path(weights.__file__).with_name("weights.json")
SEATS = 4
PAIRS_A_GENERATION = 40
WIN_BONUS = 1.5
# A variant's weights are this far from the current ones, as a logarithm. Some are far touchier than others.
SPREAD = 0.35
NARROW_SPREAD = 0.18
TOUCHY = {"lumber", "wool", "grain", "brick", "ore", "distance", "next_site", "first_goal"}
# No game on the base map says anything of these.
FIXED = {"gold", *OPTIONAL_MODULES}
TUNED = [name for name in asdict(Weights()) if name not in FIXED]

Nudge = dict[str, float]


def nudged(start: Weights, nudge: Nudge, by: float) -> Weights:
    def factor(name: str) -> float:
        return exp(by * nudge[name] * (NARROW_SPREAD if name in TOUCHY else SPREAD))

    return replace(start, **{name: round(getattr(start, name) * factor(name), 4) for name in TUNED})


@dataclass(frozen=True)
class Generation:
    centre: Weights
    seed: str

    def slope(self, pair: int) -> Nudge:
        """The points that each weight gained by going up, in one pair of games."""
        rng = Random(f"{self.seed}/{pair}")
        nudges = [{name: rng.choice((-1, 1)) for name in TUNED} for _ in range(SEATS)]
        ups, downs = (
            self._scores([nudged(self.centre, each, by) for each in nudges], pair) for by in (1, -1)
        )
        gains = [(up - down) / 2 for up, down in zip(ups, downs, strict=True)]
        return {
            name: fsum(gain * nudge[name] for gain, nudge in zip(gains, nudges, strict=True)) / SEATS
            for name in TUNED
        }

    def _scores(self, variants: list[Weights], pair: int) -> list[float]:
        """A third of the games have house rules and trade. The deck of rolls takes out some of the luck."""
        trades = pair % 3 == 0
        rules = built_in().rules({"preset": "house" if trades else "official", "dice": "deck", "undo": False})
        bots = [partial(styled_move, replace(HARD, weights=each, trades=trades)) for each in variants]
        match = play_game(bots, rules, f"{self.seed}/{pair}")
        scores = [
            min(points, rules.target) + WIN_BONUS * (seat in match.winners)
            for seat, points in enumerate(match.points)
        ]
        return [score - fsum(scores) / SEATS for score in scores]


def improved(centre: Weights, number: int, jobs: int | None) -> Weights:
    generation = Generation(centre, f"tuning {number}")
    slopes = list(in_parallel(generation.slope, range(PAIRS_A_GENERATION), jobs))
    mean = {name: fsum(slope[name] for slope in slopes) / len(slopes) for name in TUNED}
    # Steps shrink, so that the noise of the last generations averages out.
    return nudged(centre, mean, by=2 / (1 + number / 10))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--generations", type=int, default=15)
    parser.add_argument("--resume", type=int, default=0, help="the generations that weights.json already has")
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    centre = HARD.weights if options.resume else Weights()
    for number in range(options.resume, options.generations):
        centre = improved(centre, number, options.jobs)
        OUTPUT.write_text(json.dumps(asdict(centre), indent=2) + "\n", encoding="utf-8")
        print(f"generation {number + 1}: {json.dumps(asdict(centre))}", flush=True)


if __name__ == "__main__":
    main()
