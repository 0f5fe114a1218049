"""A real PgBouncer in front of the tests' PostgreSQL."""

import subprocess
from contextlib import contextmanager

from testbed.ports import free_port, is_listening
from testbed.tools import require
from testbed.waiting import wait_until


@contextmanager
def pooler(postgres, url, **settings):
    """Gives the URL of the same database through the pooler."""
    program, port = require("pgbouncer"), free_port()
    users, file = postgres.folder / "users.txt", postgres.folder / f"pgbouncer-{port}.ini"
    users.write_text('"ostrov" ""\n')
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    settings |= {"auth_type": "trust", "auth_file": users}
    lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
    file.write_text("\n".join([*lines, *(f"{name} = {value}" for name, value in settings.items())]))
    with subprocess.Popen([program, "--quiet", file], **postgres.as_owner) as process:
        try:
            wait_until(lambda: is_listening(port), what="PgBouncer to start")
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
