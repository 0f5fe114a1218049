"""The harness's short run. `python -m benchmarks.faults` is the long one."""

import pytest

from testbed.faults import sabotage
from testbed.faults.harness import FaultPlan, run
from testbed.faults.kinds import KINDS

pytestmark = pytest.mark.slow


def kinds_of(report):
    return {finding.partition(":")[0] for finding in report.findings}


async def test_no_move_is_lost_on_sqlite(tmp_path):
    report = await run(FaultPlan(seed=1, faults=3, tables=2, target=3), tmp_path)
    assert report.findings == []
    assert min(report.faults["kill_server"], report.moves["person"], report.moves["bot"]) > 0


async def test_no_move_is_lost_on_postgres_with_two_servers(tmp_path, postgres):
    report = await run(FaultPlan(seed=2, faults=9, tables=3, target=3), tmp_path, postgres)
    assert report.findings == []
    assert len(report.faults) == 9


async def test_the_harness_catches_a_server_that_tells_before_it_stores(tmp_path):
    broken = sabotage.command(sabotage.commit_order)
    plan = FaultPlan(seed=3, faults=1, tables=1, target=3, only=("kill_server",), mishaps={}, command=broken)
    assert {"lost", "unstored"} <= kinds_of(await run(plan, tmp_path))


async def test_the_harness_catches_a_server_that_forgets_what_was_sent_before(tmp_path):
    broken = sabotage.command(sabotage.resend_check)
    plan = FaultPlan(seed=4, faults=0, tables=1, target=3, mishaps={"repeated": 1}, command=broken)
    assert "twice" in kinds_of(await run(plan, tmp_path))


async def test_modules_rosters_notifications_and_slow_games_come_through(tmp_path):
    report = await run(
        FaultPlan(seed=5, faults=3, tables=3, target=3, kinds=(KINDS[4], *KINDS[6:])), tmp_path
    )
    assert report.findings == []
    assert min(report.also[each] for each in ("keep_vow", "evenings notified", "unattended games")) > 0


async def test_the_harness_catches_a_server_that_notifies_twice(tmp_path):
    broken = sabotage.command(sabotage.notifications)
    plan = FaultPlan(seed=6, faults=0, tables=1, target=3, kinds=KINDS[6:], mishaps={}, command=broken)
    assert kinds_of(await run(plan, tmp_path)) == {"twice"}
