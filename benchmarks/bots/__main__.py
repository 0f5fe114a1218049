"""`python -m benchmarks.bots [MEASURE ...] [--games N] [--seed S] [--jobs N]`, in a checkout."""

import argparse
from functools import partial
from importlib.util import find_spec

from benchmarks.bots import calibration, measures, modules, offers, wins
from ostrov.engine import OPTIONAL_MODULES

OWN = {
    "easy": partial(measures.against_level, "easy", "random"),
    "normal": partial(measures.against_level, "normal", "easy"),
    "hard": partial(measures.against_level, "hard", "normal"),
    "master": partial(measures.against_level, "master", "hard"),
    "master-shores": partial(measures.against_level, "master", "hard", map="shores"),
    "master-modules": partial(measures.against_level, "master", "hard", modules=list(OPTIONAL_MODULES)),
    "calibration": calibration.calibration,
    "mistakes": calibration.mistakes,
    "trading": measures.trading,
    "offers": offers.counts,
    "quiet-normal": partial(offers.against_eager, "normal"),
    "quiet-hard": partial(offers.against_eager, "hard"),
    "thinking": partial(measures.thinking, "hard"),
    "master-thinking": partial(measures.thinking, "master"),
    "mixed": measures.mixed,
    "maps": measures.maps,
    "modules": modules.every_line,
    "wins": wins.missed_wins,
}
WITH_CATANATRON = {
    "value": partial(measures.against_catanatron, "hard", "value", 400),
    "alphabeta": partial(measures.against_catanatron, "hard", "alphabeta", 100),
    "master-value": partial(measures.against_catanatron, "master", "value", 400),
    "master-alphabeta": partial(measures.against_catanatron, "master", "alphabeta", 200),
}
# `modules` runs all of these.
PARTS = {measure.__name__.replace("_", "-"): measure for measure in modules.MEASURES}
MEASURES = OWN | PARTS | WITH_CATANATRON


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots")
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}")
    parser.add_argument("--games", type=int, help="how many, in place of each measure's usual number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    if unknown := set(options.measures) - MEASURES.keys():
        parser.error(f"no such measure: {', '.join(unknown)}")
    if WITH_CATANATRON.keys() & options.measures and not find_spec("catanatron"):
        parser.error("Catanatron 3.3 is not installed here")
    for name in options.measures or OWN:
        for line in MEASURES[name](measures.Run(options.seed, options.games, options.jobs)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
