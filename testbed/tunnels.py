"""Stand-ins for `tailscale` and `cloudflared`: a TLS proxy on loopback that talks as each program does.

Their output and headers follow the programs' source. Neither real program is ever run.
"""

import asyncio
import os
import re
import ssl
import subprocess
import sys
from pathlib import Path

from testbed.ports import free_port
from testbed.tools import require

_FUNNEL = "Available on the internet:\n\n{url}/\n|-- proxy {target}\n\nPress Ctrl+C to exit."
_QUICK_TUNNEL = """\
2027-01-02T10:00:00Z ERR Configuration file /dev/null was empty
2027-01-02T10:00:00Z INF Subject to the Terms of Use (https://www.cloudflare.com/website-terms/)
2027-01-02T10:00:01Z INF +-------------------------------------------------+
2027-01-02T10:00:01Z INF |  Your quick Tunnel has been created! Visit it at:  |
2027-01-02T10:00:01Z INF |  {url}                   |
2027-01-02T10:00:01Z INF +-------------------------------------------------+"""


class Tunnels:
    """A folder that is the whole of `PATH`, so no real program can be found."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key.pem "
            "-out cert.pem -subj /CN=ostrov -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run([require("openssl"), *request.split()], cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "cert.pem")
        self.variables = {"PATH": str(folder), "SSL_CERT_FILE": str(folder / "cert.pem")}

    def install(self, name, *, failing_with=None):
        port = free_port() if name == "tailscale" else 0
        start = f"from testbed.tunnels import run; run({name!r}, {str(self.folder)!r}, {port})"
        body = start if failing_with is None else f"sys.exit({failing_with!r})"
        checkout = str(Path(__file__).parents[1])
        (self.folder / name).write_text(
            f"#!{sys.executable}\nimport sys\nsys.path.append({checkout!r})\n{body}\n"
        )
        (self.folder / name).chmod(0o755)

    def runs(self):
        """The process and the command line of each start."""
        return [
            (int(pid), rest) for pid, *rest in map(str.split, (self.folder / "runs").read_text().splitlines())
        ]


def run(name, folder, port):
    with Path(folder, "runs").open("a") as runs:
        print(os.getpid(), name, *sys.argv[1:], file=runs)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(f"{folder}/cert.pem", f"{folder}/key.pem")
    asyncio.run(_serve(name, sys.argv[-1], port, tls))


async def _serve(name, target, port, tls):
    async def forward(reader, writer):
        head, visitor = await reader.readuntil(b"\r\n\r\n"), writer.get_extra_info("peername")[0]
        # Cloudflare adds to what the visitor claims, and Tailscale replaces it.
        claimed = (
            re.findall(r"(?im)^x-forwarded-for: (.*)\r$", head.decode()) if name == "cloudflared" else []
        )
        added = f"X-Forwarded-For: {','.join([*claimed, visitor])}\r\nX-Forwarded-Proto: https\r\n\r\n"
        answers, server = await asyncio.open_connection("127.0.0.1", int(target.rpartition(":")[2]))
        server.write(re.sub(rb"(?im)^x-forwarded-.*\n", b"", head[:-2]) + added.encode())
        await asyncio.gather(_copy(reader, server), _copy(answers, writer), return_exceptions=True)

    proxy = await asyncio.start_server(forward, "127.0.0.1", port, ssl=tls)
    url = f"https://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    words, stream = (_FUNNEL, sys.stdout) if name == "tailscale" else (_QUICK_TUNNEL, sys.stderr)
    print(words.format(url=url, target=target), file=stream, flush=True)
    await proxy.serve_forever()


async def _copy(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()
