"""The kinds of table that a run has, and how each is seated."""

from dataclasses import dataclass

from testbed.faults.party import gather
from testbed.players import Site


@dataclass(frozen=True)
class Kind:
    people: int
    bots: int = 0
    map: str = "base"
    modules: tuple = ()
    timer: int = 0
    slow: bool = False
    #: Somebody sits out each game, and members are notified.
    club: bool = False
    #: Its one person starts a game, leaves it to the bots, and hangs up.
    unattended: bool = False


KINDS = (
    Kind(3),
    Kind(2, bots=1, map="shores"),
    Kind(4, timer=2),
    Kind(3, bots=2, map="large-shores", modules=("floods", "vows")),
    Kind(3, bots=1, modules=("floods", "lighthouse", "vows")),
    Kind(4, modules=("lighthouse",), club=True),
    Kind(3, bots=1, slow=True, club=True),
    Kind(1, bots=1, slow=True, unattended=True),
)


async def seat(stack, kind, servers, push_service, *, target, seed, mishaps):
    # A vow is worth two points, and a game must last long enough for a module's moves.
    rules = {"map": kind.map, "target": target + len(kind.modules), "modules": kind.modules}
    async with Site(servers[0]) as site:
        code, tokens = await site.table(kind.people, ["easy"] * kind.bots, **rules)
        if kind.club:
            await _enrol_and_subscribe(site, code, tokens, push_service)
    party = await stack.enter_async_context(
        gather(servers, code, tokens, seed, mishaps=mishaps, looking=not kind.club)
    )
    party.host.ask({"type": "configure", "settings": {"timer": kind.timer, "slow": kind.slow}})
    if not kind.unattended:
        party.host.changes_players = kind.club
        party.host.wants_rematch = True
        party.host.ask({"type": "start"})
    return party


async def _enrol_and_subscribe(site, code, tokens, push_service):
    """One more member never comes, and so is only ever notified of evenings."""
    absent = (await site.post(f"/tables/{code}/seats", name="Absent", or_sit_out=True))["token"]
    once = await site.connect(code, absent)
    if not once.view["club"]["bench"]:
        await once.do("set_playing", playing=False)
    for name, token in (*enumerate(tokens), ("absent", absent)):
        subscription = push_service.subscription(f"/{code}/{name}")
        (await site.request("PUT", f"/tables/{code}/push", token, json=subscription)).raise_for_status()
