"""`python -m benchmarks.load [SCENARIO ...] [--scale 0.1]`, from the root of a checkout."""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.load import report
from benchmarks.load.bench import Bench
from benchmarks.load.scenarios import SCENARIOS
from testbed.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("scenarios", nargs="*", help=f"any of {', '.join(SCENARIOS)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual numbers of tables")
    parser.add_argument("--minutes", type=float, default=10, help="the length of `pauses`")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(unknown)}")
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(ceiling, 10_000)), ceiling))

    started, figures = time.monotonic(), []
    with (
        Postgres(durable=True) as postgres,
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(mp_context=get_context("spawn")) as pool,
    ):
        print(report.machine(postgres.sql("SHOW server_version").split()[0]), report.HEADER, sep="\n\n")
        for name in arguments.scenarios or SCENARIOS:
            bench = Bench(postgres, Path(folder), pool, arguments.scale, arguments.minutes)
            for figure in uvloop.run(SCENARIOS[name](bench)):
                figures.append(figure)
                print(figure.row(), flush=True)
    missed = sum(figure.is_missed for figure in figures)
    print(f"\nTargets missed: {missed}. It took {time.monotonic() - started:.0f} s.")
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
