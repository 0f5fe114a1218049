"""`python -m benchmarks.bots [MEASURE ...] [--games N] [--seed S] [--jobs N]`, in a checkout."""

import argparse
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from benchmarks.bots import calibration, measures, modules, offers, positions, wins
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
    "looking-ahead": measures.looking_ahead,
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
WITH_A_RELEASE = {
    "release": measures.against_release,
    "release-modules": partial(measures.against_release, modules=list(OPTIONAL_MODULES)),
    "positions": positions.against_release,
}
# `modules` runs all of these.
PARTS = {measure.__name__.replace("_", "-"): measure for measure in modules.MEASURES}
PARTS |= {f"{name}-choices": partial(modules.choices, name) for name in OPTIONAL_MODULES}
MEASURES = OWN | PARTS | WITH_CATANATRON | WITH_A_RELEASE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots")
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}")
    parser.add_argument("--games", type=int, help="how many, in place of each measure's usual number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    parser.add_argument("--release", type=Path, help="a checkout of 1.2, to measure against")
    options = parser.parse_args()
    if unknown := set(options.measures) - MEASURES.keys():
        parser.error(f"no such measure: {', '.join(unknown)}")
    if WITH_CATANATRON.keys() & options.measures and not find_spec("catanatron"):
        parser.error("Catanatron 3.3 is not installed here")
    if WITH_A_RELEASE.keys() & options.measures and not (
        options.release and (options.release / "backend").is_dir()
    ):
        parser.error("--release must name a checkout of the release")
    for name in options.measures or OWN:
        for line in MEASURES[name](measures.Run(options.seed, options.games, options.jobs, options.release)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
