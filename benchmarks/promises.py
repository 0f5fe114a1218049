"""The long run of the promises' state machine: `python -m benchmarks.promises`. A broken one ends it."""

import time
from collections import Counter
from itertools import count

import typer

from testbed.promises.machine import DEEP_STATES, explore, unreached
from testbed.promises.simulation import simulated


def main(minutes: float = 5, first_seed: int = 1000, steps: int = 50) -> None:
    """A failure tells its run's story. The same arguments give the same runs."""
    reached, end = Counter(), time.perf_counter() + 60 * minutes
    with simulated() as simulation:
        for seed in count(first_seed):
            print(seed, end=" ", flush=True)
            explore(simulation, seed, reached, steps=steps)
            if time.perf_counter() > end:
                break
    print(f"in {time.process_time():.0f} CPU-seconds")
    for kind in ("tried", "accepted"):
        reached[kind] = sum(times for name, times in reached.items() if name.startswith(f"{kind}: "))
    for name in ("runs", "tried", "accepted", "entries", *DEEP_STATES):
        print(f"{reached[name]:>8,}  {name}")
    print("Never reached:", ", ".join(unreached(reached)) or "nothing")


if __name__ == "__main__":
    typer.run(main)
