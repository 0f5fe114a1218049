"""A worker process that cannot be started."""

import psutil
import pytest

from testbed.players import Site


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="only Linux limits another process")
async def test_a_board_that_cannot_be_laid_on_a_full_disk_can_be_asked_for_again(start_server):
    server = start_server()
    process = psutil.Process(server.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    async with Site(server) as site:
        process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        assert await site.refusal("POST", "/tables", name="Ana") == (503, "unavailable")
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert await site.table(start=True)
