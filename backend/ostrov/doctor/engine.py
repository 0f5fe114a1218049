"""Whether this installation's rules and bots are compiled."""

from ostrov.doctor.findings import Finding, ok
from ostrov.engine import referee


def check() -> Finding:
    if not referee.__file__.endswith(".py"):
        return ok("engine", "The rules and the bots are compiled.")
    return ok(
        "engine",
        "The rules and the bots are interpreted, so bots think and reviews load more slowly. "
        "`pip install .` compiles them on a computer with a C compiler.",
    )
