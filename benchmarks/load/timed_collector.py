"""`ostrov`, with a line on standard error for each garbage collection: its generation and its CPU time."""

import gc
import re
import sys
import time

from ostrov.cli import main

_LINE = re.compile(r"^collected (\d) ([\d.]+)$", re.MULTILINE)


def read_collections(log: str) -> list[tuple[int, float]]:
    return [(int(generation), float(milliseconds)) for generation, milliseconds in _LINE.findall(log)]


class _Stopwatch:
    started = 0.0

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if phase == "start":
            self.started = time.thread_time()
        else:
            sys.stderr.write(
                f"collected {info['generation']} {1000 * (time.thread_time() - self.started):.3f}\n"
            )


if __name__ == "__main__":
    gc.callbacks.append(_Stopwatch())
    main()
