"""What is set going just before each fault, and that the server must then carry on with by itself."""

import time
from itertools import pairwise

from ostrov.store import Store
from testbed.waiting import eventually

# Longer than a notification waits when its sender has died.
_GIVE_UP_SECONDS = 20
# A sender that dies may have been heard. Its notification is sent again, but never this soon.
_RESENT_SECONDS = 10


class Evenings:
    """The host proposes evenings, and a member who never comes is notified of each once.

    The table is renamed for each, as its name is all that tells two notifications apart.
    """

    def __init__(self, party, push_service):
        self._party, self._push_service = party, push_service
        self._proposed, self._proposed_at = 0, 0

    async def before_fault(self):
        is_answered = (
            self._times_told(self._proposed) or time.monotonic() - self._proposed_at > _GIVE_UP_SECONDS
        )
        if is_answered or not self._proposed:
            self._propose()

    async def finish(self):
        """With no more faults, one must arrive: so the subscription and the server's key have lasted."""
        self._propose()
        await eventually(lambda: self._times_told(self._proposed), what="the last evening's notification")

    def findings(self):
        late = 0
        for number in range(1, self._proposed + 1):
            # One that did not come under its own name may come under a later one.
            late += 1 - (told := self._times_told(number, unless_resent=True))
            if late < 0:
                yield f"twice: evening {number} was notified {told} times"
            late = max(late, 0)
        if self._party.host.view["club"]["name"] != f"Evening {self._proposed}":
            yield "lost: the table's last name"
        if len({each.server_key for each in self._push_service.posted}) > 1:
            yield "lost: the server's key for notifications"

    def tally(self):
        told = sum(map(self._times_told, range(1, self._proposed + 1)))
        return {"evenings proposed": self._proposed, "evenings notified": told}

    def _propose(self):
        self._proposed, self._proposed_at = self._proposed + 1, time.monotonic()
        self._party.host.ask({"type": "name_table", "name": f"Evening {self._proposed}"})
        self._party.host.ask(
            {"type": "propose_evening", "at": round(1000 * (time.time() + 86400)) + self._proposed}
        )

    def _times_told(self, number, *, unless_resent=False):
        posts = [each for each in self._push_service.posted if each.path == f"/{self._party.code}/absent"]
        if unless_resent:
            posts[1:] = [each for last, each in pairwise(posts) if each.at - last.at < _RESENT_SECONDS]
        return sum(each.message["title"] == f"Evening {number} · Absent" for each in posts)


class UnattendedGames:
    """Slow games of bots that nobody is connected to. Only the database is asked how they are getting on."""

    def __init__(self, party, database_url):
        self._party, self._database_url = party, database_url
        self._started = 0

    async def before_fault(self):
        if not await self._is_over():
            return
        host = self._party.host
        await self._come()
        host.ask({"type": "start"})
        host.ask({"type": "stand_in", "player": host.view["me"]["player"]})
        await eventually(lambda: host.is_idle, what="a slow game to start")
        self._started += 1
        for guest in self._party.guests:
            guest.go_away()

    async def finish(self):
        await eventually(self._is_over, what="a slow game to end with nobody connected")
        await self._come()

    def findings(self):
        if self._party.host.view["game"] != self._started:
            yield f"lost: of {self._started} slow games, {self._party.host.view['game']} are there"

    def tally(self):
        return {"unattended games": self._started}

    async def _come(self):
        for guest in self._party.guests:
            guest.come_back()
        await eventually(
            lambda: all(guest.is_idle for guest in self._party.guests), what="the guests' return"
        )

    async def _is_over(self):
        store = await Store.open(self._database_url, serving=False)
        try:
            return all(game.last_seq for game in await store.games(self._party.code))
        finally:
            await store.close()
