"""`ostrov` on a wall clock that can be set: SIGUSR1 puts it an hour forward, and SIGUSR2 an hour back."""

import signal
import sys
import time

from ostrov.cli import main

COMMAND = (sys.executable, "-m", __spec__.name)
FORWARD, BACK = signal.SIGUSR1, signal.SIGUSR2


def run():
    real_time_ns, hours = time.time_ns, []
    time.time_ns = lambda: real_time_ns() + sum(hours) * 3600 * 10**9
    time.time = lambda: time.time_ns() / 1e9
    signal.signal(FORWARD, lambda *_: hours.append(1))
    signal.signal(BACK, lambda *_: hours.append(-1))
    main()


if __name__ == "__main__":
    run()
