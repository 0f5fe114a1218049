"""This computer's clock, against the others that Ostrov knows. No time service is asked."""

import time
from datetime import datetime

from ostrov.doctor.database import Contents
from ostrov.doctor.findings import Finding, ok, problem

_TOLERANCE_SECONDS = 5
_ADVICE = "Turn on automatic time on each computer; on Linux: sudo timedatectl set-ntp true"


def check(contents: Contents | None, server_ahead: float | None) -> list[Finding]:
    others = {"PostgreSQL": contents.clock_ahead if contents else None, "The server": server_ahead}
    found = [
        problem(
            "clock",
            f"{name}'s clock is {abs(ahead):.0f} s {'ahead of' if ahead > 0 else 'behind'} this one.",
            _ADVICE,
        )
        for name, ahead in others.items()
        if ahead is not None and abs(ahead) > _TOLERANCE_SECONDS
    ]
    if contents and (ahead := contents.last_change - time.time()) > _TOLERANCE_SECONDS:
        found.append(problem("clock", f"The last move is dated {ahead:.0f} s in the future.", _ADVICE))
    now = f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}"
    return found or [ok("clock", f"It is {now} here, and nothing that Ostrov can see disagrees.")]
