"""One run: tables play on while faults strike, then every game is finished and audited.

The seed fixes the faults, their order and each guest's choices. Timing differs from run to run.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from testbed.faults.audit import audit, count_extras, count_moves, read_journal
from testbed.faults.faults import Faults
from testbed.faults.kinds import KINDS, seat
from testbed.faults.sidelines import Evenings, UnattendedGames
from testbed.push_service import PushService
from testbed.relay import Relay
from testbed.server import OSTROV, Server
from testbed.waiting import eventually

_BAD_LINE = {"dropped": 0.005, "delayed": 0.01, "repeated": 0.05, "hung up": 0.005}
SETTINGS = {"bot_pace": 0, "commands_per_second": 1000}


@dataclass
class FaultPlan:
    seed: int
    faults: int
    tables: int
    target: int = 4
    #: The tables take these in turn.
    kinds: tuple = KINDS
    #: The names of the faults to use; by default, all that the database can suffer.
    only: tuple = ()
    mishaps: dict = field(default_factory=lambda: _BAD_LINE)
    command: tuple = OSTROV


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    mishaps: Counter = field(default_factory=Counter)
    moves: Counter = field(default_factory=Counter)
    also: Counter = field(default_factory=Counter)
    acks: int = 0
    games: int = 0
    slowest_stop: float = 0
    findings: list = field(default_factory=list)


async def run(plan, folder, postgres=None, on_fault=lambda name: None):
    """On SQLite with one server, or, given a cluster, on PostgreSQL with two."""
    rng, report = Random(plan.seed), Report()
    async with AsyncExitStack() as stack:
        database_url = postgres.new_database() if postgres else f"sqlite:///{folder / 'faults.sqlite3'}"
        relay = stack.enter_context(Relay(database_url)) if postgres else None
        push_service = stack.enter_context(PushService())
        settings = SETTINGS | {"push_services": push_service.origin, "push_gap_seconds": 0}
        servers = [
            Server(folder, relay.url if relay else database_url, settings=settings, command=plan.command)
            for _ in range(2 if postgres else 1)
        ]
        for server in servers:
            stack.callback(server.start(wait=False).kill)
        for server in servers:
            server.wait_until_ready()
        parties, attended, sidelines = [], [], []
        for number, kind in enumerate(islice(cycle(plan.kinds), plan.tables)):
            habits = {"target": plan.target, "seed": f"{plan.seed} {number}", "mishaps": plan.mishaps}
            parties.append(party := await seat(stack, kind, servers, push_service, **habits))
            attended += [party] * (not kind.unattended)
            if kind.club or kind.unattended:
                sidelines.append(
                    Evenings(party, push_service) if kind.club else UnattendedGames(party, database_url)
                )
        guests = [guest for party in parties for guest in party.guests]
        faults = Faults(servers, attended, rng, postgres, relay, database_url)

        try:
            await _let_play(attended, rng)
            for fault in _schedule(faults, plan, rng):
                for sideline in sidelines:
                    await sideline.before_fault()
                report.faults[fault.__name__] += 1
                on_fault(fault.__name__)
                await fault()
                await _let_play(attended, rng)
            await asyncio.gather(*(sideline.finish() for sideline in sidelines))
        except TimeoutError as error:
            report.findings.append(f"stuck: {error}, at fault {report.faults.total()}")
            return report
        await _finish(parties)

        for party in parties:
            report.findings += await audit(party, servers[0], database_url)
            journal = await read_journal(database_url, party.code)
            report.moves += count_moves(journal)
            report.also += count_extras(journal)
            report.games += party.host.view["game"]
        for sideline in sidelines:
            report.findings += sideline.findings()
            report.also += sideline.tally()
        report.also["notifications"] = len(push_service.posted)
        report.findings += [f"stop: {complaint}" for complaint in faults.complaints]
        report.findings += [f"crash: {line}" for server in servers for line in _tracebacks(server)]
        report.acks = sum(len(guest.acks) for guest in guests)
        report.mishaps = sum((guest.counts for guest in guests), Counter())
        report.slowest_stop = max(faults.stop_seconds, default=0)
    return report


def _schedule(faults, plan, rng):
    """Every kind once, in a shuffled order, and then again. The slow kinds join every fourth round."""
    schedule, number = [], 0
    while len(schedule) < plan.faults:
        number += 1
        kinds = faults.kinds() + (faults.slow_kinds() if number % 4 == 0 else [])
        kinds = [kind for kind in kinds if kind.__name__ in plan.only or not plan.only]
        schedule += rng.sample(kinds, len(kinds))
    return schedule[: plan.faults]


async def _let_play(parties, rng):
    """Play must resume at every table by itself. The next fault then strikes in the thick of it.

    Quick tables wait for the slowest, or they would use most of a run's CPU between faults.
    """

    def acks(party):
        return sum(len(guest.acks) for guest in party.guests)

    async def play_a_little(party, goal):
        await eventually(lambda: acks(party) >= goal, what="play to resume")
        for guest in party.guests:
            guest.may_act.clear()

    await asyncio.gather(*(play_a_little(party, acks(party) + rng.randint(2, 10)) for party in parties))
    before = sum(map(acks, parties))
    for guest in (guest for party in parties for guest in party.guests):
        guest.may_act.set()
    await eventually(lambda: sum(map(acks, parties)) > before, what="play to go on")


async def _finish(parties):
    """Wait for as long as the games move. The audit reports one that is stuck."""

    def progress():
        return [party.host.seq for party in parties if not party.has_ended]

    for party in parties:
        party.host.wants_rematch = False
    with suppress(TimeoutError):
        while before := progress():
            await eventually(lambda: progress() != before)


def _tracebacks(server):
    return [line for line in server.log().splitlines() if '"trace"' in line or "Traceback" in line]
