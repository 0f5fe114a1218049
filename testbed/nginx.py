"""A real nginx, running the configuration that docs/hosting.md prints."""

import re
import ssl
import subprocess
from pathlib import Path

from testbed.ports import free_port, is_listening
from testbed.tools import require
from testbed.waiting import PATIENCE, wait_until

_PAGE = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text(encoding="utf-8")
PRINTED, _COMMAND = re.search(r"```nginx\n(.*?)```\s*```sh\n(.*?) ostrov serve\n", _PAGE, re.DOTALL).groups()
_AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {server}
}}
"""


class Nginx:
    """Only the ports, the names of the host and the certificate, and the time-out are changed."""

    def __init__(self, folder, host, idle_seconds):
        self._folder, self._host, self._idle_seconds = folder, host, idle_seconds
        self._program, self._openssl = require("nginx"), require("openssl")
        self.port = free_port()
        printed = _COMMAND.replace("example.org", f"{host}:{self.port}")
        #: What the docs say to start Ostrov with.
        self.settings = {name.lower(): value for name, value in re.findall(r"OSTROV_(\w+)=(\S+)", printed)}
        self.url = self.settings["public_url"]

    def in_front_of(self, server):
        config = PRINTED
        for printed, ours in (
            ("listen 443", f"listen 127.0.0.1:{self.port}"),
            ("127.0.0.1:8000", f"127.0.0.1:{server.port}"),
            ("/etc/letsencrypt/live/example.org", str(self._folder)),
            ("proxy_read_timeout 60s", f"proxy_read_timeout {self._idle_seconds}s"),
        ):
            assert printed in config
            config = config.replace(printed, ours)
        (self._folder / "nginx.conf").write_text(_AROUND.format(server=config))
        return self

    def __enter__(self):
        request = (
            "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout privkey.pem -out fullchain.pem "
            f"-subj /CN=ostrov -addext subjectAltName=IP:127.0.0.1,DNS:{self._host}"
        )
        subprocess.run([self._openssl, *request.split()], cwd=self._folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self._folder / "fullchain.pem")
        self._process = subprocess.Popen(
            [self._program, "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"]
        )
        wait_until(lambda: self._process.poll() is not None or is_listening(self.port))
        assert self._process.poll() is None, "nginx did not start"
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(PATIENCE)
