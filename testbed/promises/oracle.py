"""Who may do what, said a second time. It knows the real person behind each browser, as no server can.

It takes from the table only what anybody there can see: who has a seat, the settings, and the game's course.
Standing, hosting, devices and waits it works out from what was asked and answered. Its times are in seconds
in which people could act.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from ostrov.tables.model.tokens import hash_token
from testbed.promises.games import Games, promise

MINUTE, HOUR, DAY = 60, 3600, 86_400
WAY_BACK = 7 * DAY
# A server cannot tell exactly when it stopped, and errs on the players' side.
SLACK = 10 * MINUTE
_IDLE = 3 * MINUTE
_MOST_DEVICES = 16


@dataclass(eq=False)
class Browser:
    person: str
    token: str | None
    name: str
    socket: object = None
    cookie: str | None = None

    @cached_property
    def hash(self):
        return hash_token(self.token)


@dataclass(eq=False)
class Hold:
    """The devices that have a seat, or had it. Unless it `is_sure`, it rests on its `backers`' word."""

    devices: list
    is_sure: bool = True
    backers: frozenset = frozenset()
    lost_at: float | None = None
    backers_standings: frozenset = frozenset()

    @property
    def standings(self):
        """The sure holds that it rests on. The promises assume that no person gets two."""
        return {self} if self.is_sure else self.backers_standings

    @property
    def people(self):
        return {each.person for each in self.devices} | (set() if self.is_sure else self.backers)


@dataclass(eq=False)
class Seat:
    """`gone` is how its member went, and `earlier` the holds that can take it back, the earliest first."""

    owner: str
    hold: Hold
    is_regular: bool
    seen_at: float
    gone: str | None = None
    earlier: list = field(default_factory=list)
    #: How long games have run since it last moved. Only after long can it be idle.
    dawdled: float = 0


@dataclass
class Claim:
    """`yes` has, for each seat that approves, the hold that said so."""

    asker: Browser
    asked_at: float
    yes: dict = field(default_factory=dict)
    approved_at: float = 0


class Oracle:
    def __init__(self, reached):
        self.now, self.reached = 0, reached
        self.table = None
        self.seats, self.claims, self.links, self.browsers = {}, {}, {}, []
        #: Who was last named the host. They may have gone since.
        self.host = None
        self.has_host_started = False
        #: Whether somebody else has ever given the stranger a say.
        self.is_stranger_let_in = False
        self.games = Games(self)

    # Who is who

    def player_of(self, browser):
        return next((id for id, seat in self.members.items() if browser in seat.hold.devices), None)

    @property
    def members(self):
        return {id: seat for id, seat in self.seats.items() if not seat.gone}

    @property
    def regulars(self):
        return {id for id, seat in self.members.items() if seat.is_regular}

    def connected(self):
        """As of the entry that is being judged."""
        return {
            id
            for id, seat in self.members.items()
            for each in seat.hold.devices
            if each.socket and (each.socket.since or self.table.seq + 1) <= self.table.seq
        }

    def may_be_idle(self, player):
        return self.seats[player].dawdled >= _IDLE

    def is_host(self, player):
        return player is not None and player == self.host and self.seats[player].hold.is_sure

    def may(self, player, need):
        """True or False. None where it also hangs on how long the host has been away, or who came first."""
        if need == "anyone":
            return True
        if player is None:
            return False
        is_regular = player in self.regulars
        if need not in ("acting host", "starter"):
            is_seated = player in self.table.people
            return {"member": True, "seat": is_seated, "regular": is_regular, "host": self.is_host(player)}[
                need
            ]
        if player == self.host:
            return True
        if self.host in self.connected() and not self.may_be_idle(self.host):
            return False
        needs_no_regular = need == "starter" and not (self.has_host_started and self.regulars)
        return None if is_regular or needs_no_regular else False

    def way_back(self, browser):
        """The seat that it lost, its hold then, and whether it can take it back: None near the end."""
        for id, seat in self.seats.items():
            for hold in seat.earlier:
                if browser in hold.devices and seat.gone in (None, "left"):
                    over = self.now - hold.lost_at - WAY_BACK
                    is_in_doubt = id == self.host and not seat.hold.is_sure
                    if over < 0 or (is_in_doubt and hold.devices is self.hosts_own_devices()):
                        return id, hold, True
                    return id, hold, None if over < SLACK or is_in_doubt else False
        return None, None, False

    def hosts_own_devices(self):
        """Those of the last hold on the host's seat that did not rest on one word."""
        seat = self.seats[self.host]
        return next(hold.devices for hold in reversed([*seat.earlier, seat.hold]) if hold.is_sure)

    # What an accepted command or route does. Each is named in `attempts.py`.

    def joined(self, deed):
        (player,) = set(deed.after.roster) - set(self.seats)
        is_first = not self.seats
        is_regular = is_first or self.is_host(deed.player)
        self.seats[player] = Seat(deed.new.person, Hold([deed.new]), is_regular, self.now)
        self.host = player if is_first else self.host

    def started(self, deed):
        if self.is_host(deed.player):
            self.has_host_started = True
            for player in set(self.table.people) & set(deed.after.people):
                self._let_in(player)
                self.seats[player].hold.is_sure = True

    def left(self, deed):
        was_host = self.is_host(deed.player)
        self.seats[deed.player].gone = "left"
        self.games.witness(deed.player, *self.games.all)
        if was_host and self.regulars:
            promise(deed.after.host in self.regulars, 2, "a host who leaves passes the hosting to a regular")
            self.name_host(deed.after.host)

    def removed(self, deed):
        if deed.player_named in self.members:
            self.seats[deed.player_named].gone = "removed"

    def merged(self, deed):
        if deed.player_named in self.members:
            self.seats[deed.player_named].gone = "merged"

    def unmerged(self, deed):
        if (seat := self.seats.get(deed.player_named)) and seat.gone == "merged":
            seat.gone = None

    def brought_back(self, deed):
        self.seats[deed.player_named].gone = None

    def made_regular(self, deed):
        self.seats[deed.player_named].is_regular = False
        if deed.fields["regular"]:
            self._let_in(deed.player_named)

    def passed_host(self, deed):
        self.name_host(deed.player_named)

    def name_host(self, player):
        seat, self.host = self.seats[player], player
        seat.gone, seat.hold.is_sure = None, True
        self._let_in(player)

    def confirmed_host(self, deed):
        own, hosts = self.seats[deed.player].hold, self.seats[self.host].hold
        is_second = len(own.people | hosts.backers) > 1 or own.standings.isdisjoint(hosts.standings)
        promise(is_second, 2, "it takes a second regular to confirm the host's device")
        hosts.is_sure = True

    def asked(self, deed):
        self.claims[deed.player_named] = Claim(deed.new, self.now)

    def answered_claim(self, deed):
        promise(deed.player in self._approvers(deed.player_named), 1, "only a game's regulars answer in it")
        claim = self.claims[deed.player_named]
        if deed.fields["approve"]:
            claim.approved_at = claim.approved_at if claim.yes else self.now
            claim.yes[deed.player] = self.seats[deed.player].hold
        else:
            claim.yes.pop(deed.player, None)

    def regained(self, deed):
        player, hold, may = self.way_back(deed.browser)
        promise(may is not False, 3, "only a device that lost a seat in the last week takes it back")
        seat = self.seats[player]
        place = seat.earlier.index(hold)
        seat.hold.lost_at = self.now
        # One member's word never outweighs the host's own devices.
        kept = (*seat.earlier[place + 1 :], seat.hold) if player == self.host and not hold.is_sure else ()
        seat.earlier = seat.earlier[:place] + [each for each in kept if each.is_sure]
        seat.gone = None
        self._hand_over(player, hold)

    def made_link(self, deed):
        self.links[deed.answer["link"]] = (deed.player, deed.browser)

    def redeemed(self, deed):
        player, maker = self.links.pop(deed.fields["link"], (None, None))
        promise(player in self.members, 3, "a link works once, and not after its device lost the seat")
        if deed.fields.get("replaces") and deed.player not in (None, player, *deed.after.roster):
            second = self.seats[deed.player]
            is_spare = not second.is_regular and second.hold.devices == [deed.browser]
            promise(is_spare, 3, "a link takes only a guest's place, from their only device")
            self.left(deed)
            self.reached["a second place is given up"] += 1
        if maker is None:
            self.seats[player].earlier = []
            self._hand_over(player, Hold([deed.new]))
            self.reached["the operator's link"] += 1
        else:
            hold = self.seats[player].hold
            hold.devices = [*hold.devices, deed.new][-_MOST_DEVICES:]
        self.seats[player].seen_at = self.now

    def signed_out(self, deed):
        self.seats[deed.player].hold.devices = [deed.browser]
        self._cancel_links(deed.player)

    def _let_in(self, player):
        """The host lets in a member, and with them whoever can take that seat back."""
        seat = self.seats[player]
        seat.is_regular = True
        self.is_stranger_let_in |= any("the stranger" in hold.people for hold in (*seat.earlier, seat.hold))

    def _hand_over(self, player, hold):
        self.seats[player].hold = hold
        self._cancel_links(player)

    def _cancel_links(self, player):
        self.links = {link: of for link, of in self.links.items() if of[0] != player or of[1] is None}

    # Claims

    def _approvers(self, player):
        is_playing = self.table.status == "playing"
        return {each for each in self.regulars - {player} if each in self.table.people or not is_playing}

    def _granted(self, player, claim):
        seat, table, approvers = self.seats[player], self.table, self._approvers(player)
        holds = [hold for by, hold in claim.yes.items() if by in approvers]
        promise(holds, 1, "a seat changes hands only when a regular approves")
        promise(player not in self.connected(), 3, "a seat is not taken from somebody who is at the table")
        present = {
            each
            for each in approvers & self.connected()
            if self.seats[each].hold.is_sure and not self.may_be_idle(each)
        }
        promise(2 * len(holds) > len(present), 3, "more than half of those present must agree")

        people = frozenset().union(*(hold.people for hold in holds))
        standings = frozenset().union(*(hold.standings for hold in holds))
        are_two = len(holds) > 1 and max(len(people), len(standings)) > 1
        has_hosts_word = self.is_host(self.host) and self.seats[self.host].hold in holds
        if table.status != "playing":
            occasion, wait = "between games", 0 if are_two or has_hosts_word else 2 * MINUTE
        elif table.settings.slow:
            occasion, wait = "in a slow game", DAY
        else:
            was_here = claim.approved_at - seat.seen_at < HOUR + SLACK
            occasion, wait = "in a live game", 0 if are_two else 2 * MINUTE if was_here else DAY
        waited = self.now - claim.approved_at
        promise(
            waited >= wait - 0.01, 3, f"{sorted(people)} took a seat {occasion} in {waited:.0f} s of {wait}"
        )

        # Two people of whom one backed the other may be taken for one.
        is_sure = not table.member(player).vouched_by
        is_backed = are_two or (has_hosts_word and occasion == "between games")
        promise(is_backed or not is_sure, 2, "a seat that came on one word does not speak as a second person")
        still_sure = sum(seat.hold in holds and seat.hold.is_sure for seat in self.members.values())
        promise(is_sure or still_sure < 2, 5, "two regulars' word is enough")
        is_in_doubt = player == self.host and not seat.hold.is_sure
        seat.hold.lost_at = self.now
        seat.earlier = [
            each
            for each in (*seat.earlier, seat.hold)
            if is_in_doubt or self.now < each.lost_at + WAY_BACK + SLACK
        ]
        self._hand_over(player, Hold([claim.asker], is_sure, people, backers_standings=standings))
        self.is_stranger_let_in |= claim.asker.person == "the stranger" and people != {"the stranger"}
        self.reached[f"a claim granted {occasion}"] += 1
        self.reached["the host's seat granted on one word"] += player == self.host and not is_sure

    # Following the table

    def pass_time(self, seconds):
        self.now += seconds
        for player in self.connected():
            self.seats[player].seen_at = self.now
        for seat in self.seats.values():
            seat.dawdled += seconds * (self.table.status == "playing")

    def follow(self, after, facts, events, deed):
        """One entry of the journal. It has a `deed` if somebody asked for it."""
        before = self.table
        if deed:
            deed.after = after
            self.accept(deed)
        connected = self.connected() if before else set()
        self.games.follow(before or after, after, facts, events, deed, connected)
        # What follows by itself is judged at the table as the entry left it, with those who were there.
        self.table = after.copy()
        self.table.seq -= 1
        for event in events:
            if event.type in ("claim_granted", "claim_denied", "claim_cancelled"):
                self._close_claim(event, is_asked_for=deed is not None)
        self.table = after
        self._compare()

    def _close_claim(self, event, is_asked_for):
        player = event.who.id
        claim = self.claims.pop(player)
        if event.type == "claim_granted":
            self._granted(player, claim)
        elif event.type == "claim_cancelled" and not is_asked_for and player not in self.connected():
            promise(self.now >= claim.asked_at + 10 * MINUTE - 0.01, 6, "a claim lapsed early")

    def accept(self, deed):
        """The table has taken it."""
        deed.player = self.player_of(deed.browser)
        need = deed.need(self)
        promise(
            self.may(deed.player, need) is not False,
            1 if deed.player not in self.regulars else 2,
            f"{deed.name} takes: {need}",
        )
        if deed.player is not None and deed.after:
            self.seats[deed.player].seen_at = self.now
        if deed.effect:
            deed.effect(self, deed)
        self.reached[f"accepted: {deed.name}"] += 1

    def refuse(self, deed):
        deed.player = self.player_of(deed.browser)
        if deed.refusal in ("not_host", "not_seated", "bad_token") and deed.need(self) != "anyone":
            promise(not self.may(deed.player, deed.need(self)), 5, f"{deed.name} is refused to one who may")
        if deed.effect is Oracle.regained and deed.refusal == "bad_token":
            promise(not self.way_back(deed.browser)[2], 2, "a displaced device can take its seat back")

    def _compare(self):
        table, members = self.table, self.members
        promise(set(table.roster) == set(members), 2, "the roster changed with no act that changes it")
        promise(set(table.regulars) == self.regulars, 1, "standing changed with no act that changes it")
        promise(
            table.host == (self.host if self.host in members else None), 2, "the hosting changed by itself"
        )
        promise(
            table.host is None or table.is_full_host(table.host) == self.is_host(self.host),
            2,
            "the host's device is confirmed only by a second regular, or the operator",
        )
        for player, seat in members.items():
            promise(
                Counter(table.member(player).tokens) == Counter(each.hash for each in seat.hold.devices),
                3,
                "a seat's devices changed with no act that changes them",
            )
            is_strangers = any(each.person == "the stranger" for each in seat.hold.devices)
            has_a_say = seat.is_regular or seat.owner != "the stranger"
            promise(self.is_stranger_let_in or not (is_strangers and has_a_say), 1, "the link gave a say")
