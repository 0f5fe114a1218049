"""The fault harness's long run: `python -m benchmarks.faults`. It exits with 1 if a promise was broken."""

import asyncio
import os
import tempfile
import time
from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path

import typer
from rich.progress import Progress

from testbed import luck
from testbed.faults.harness import FaultPlan, run
from testbed.launcher import Launcher
from testbed.postgres import Postgres
from testbed.server import Server, environment

_STOP_SECONDS = 5


def main(sqlite: int = 60, postgres: int = 150, tables: int = 8, target: int = 5, seed: int = 1) -> None:
    """--sqlite and --postgres are the number of faults on each."""
    findings = []
    for name, faults in (("SQLite", sqlite), ("PostgreSQL", postgres)):
        if faults:
            findings += _run_on(name, FaultPlan(seed, faults, tables, target))
    raise typer.Exit(bool(findings))


def _run_on(database: str, plan: FaultPlan) -> list[str]:
    started = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() if database == "PostgreSQL" else nullcontext() as cluster,
        Progress(transient=True) as progress,
    ):
        bar = progress.add_task(database, total=plan.faults)
        os.environ[luck.LEDGER] = str(Path(folder) / "ledger")
        luck.begin(f"faults {plan.seed}")
        with closing(Launcher(environment())) as Server.launcher:
            report = asyncio.run(run(plan, Path(folder), cluster, lambda _: progress.advance(bar)))
    if report.slowest_stop > _STOP_SECONDS:
        report.findings.append(f"stop: SIGTERM took more than {_STOP_SECONDS} s")
    print(f"{database}: {plan.tables} tables, seed {plan.seed}, {time.monotonic() - started:.0f} s")
    print(f"  faults           {_spell(report.faults)}")
    print(f"  bad messages     {_spell(report.mishaps)}")
    print(f"  moves stored     {_spell(report.moves)}")
    print(f"  also             {', '.join(f'{name} {count}' for name, count in sorted(report.also.items()))}")
    print(f"  commands acked   {report.acks}")
    print(f"  games finished   {report.games}")
    print(f"  slowest SIGTERM  {report.slowest_stop:.2f} s")
    print(f"  broken promises  {len(report.findings)}", *report.findings[:20], sep="\n    ", flush=True)
    return report.findings


def _spell(counts: Counter[str]) -> str:
    return f"{counts.total()} ({', '.join(f'{name} {count}' for name, count in sorted(counts.items()))})"


if __name__ == "__main__":
    typer.run(main)
