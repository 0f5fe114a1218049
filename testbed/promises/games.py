"""The oracle's part for a game: its protections, its deadlines, and whether it counts."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

_VOTE_WAIT = 300
_LONGEST_LIVE_TIMER = 600


class BrokenPromise(AssertionError):
    def __init__(self, number, what):
        super().__init__(f"promise {number}: {what}")
        self.number = number


def promise(holds, number, what):
    if not holds:
        raise BrokenPromise(number, what)


@dataclass
class Game:
    """`players` are by seat, with None for a bot. `turns` has each turn's seat, and who moved in it."""

    players: list
    target: int
    turns: list = field(default_factory=list)
    #: The players who moved, for each turn that is part of a round.
    movers: list = field(default_factory=lambda: [set()])
    witnesses: set = field(default_factory=set)
    ending: object = None
    is_set_aside: bool = False

    def may_count(self):
        if self.is_set_aside or (self.ending.by_vote and 2 * max(self.ending.points) < self.target):
            return False
        began = {each for each in self.players if each is not None}
        return len(began) < 2 or len(began & self.witnesses) > 1

    def winners(self):
        balance = Counter()
        for seat, movers in self.turns:
            balance[seat] += 1 if "person" in movers else -1 if movers & {"bot", "timer"} else 0
        return [seat for seat in self.ending.winners if self.players[seat] is not None and balance[seat] >= 0]


class Games:
    def __init__(self, oracle):
        self._oracle = oracle
        self.all = []
        #: Those whom a slow game's timer has moved for, and who have not been to the table since.
        self.overdue = set()
        self._turn_began = self._vote_began = self._shortest_timer = 0
        self._voted, self._hasty = set(), defaultdict(set)

    def witness(self, player, *games):
        """By accepting or by leaving. Once a game has ended, a seat that came on one word has no say."""
        for game in games:
            if game.ending is None or self._oracle.seats[player].hold.is_sure:
                game.witnesses.add(player)

    def follow(self, before, after, facts, events, deed, connected):
        if after.current.number > len(self.all):
            people = [each.id if each.is_person else None for each in after.members]
            self.all.append(Game(people, after.plan.rules.target))
            self.overdue, self._hasty = set(), defaultdict(set)
            self._begin_turn(after)
        if not self.all:
            return
        game = self.all[-1]
        if deed:
            self._note(deed, game, before, after, connected)
        if before.status == after.status == "playing":
            self._check_haste(before.settings, after, connected)
        self._shortest_timer = min(self._shortest_timer, after.settings.timer or math.inf)
        moves = [fact for fact in facts if fact.fact == "moved"]
        if moves and moves[0].by == "person":
            self._oracle.seats[deed.player].dawdled = 0
            game.movers[-1].add(deed.player)
        self._note_moves(game, moves)
        for event in events:
            self._hear(event, game, before, after, connected)
        if any(fact.fact == "last_round_agreed" for fact in facts):
            self._check_vote(game, after, connected)
        self._note_moves(game, moves)
        self.overdue -= connected

    def _note_moves(self, game, moves):
        if game.turns:
            seat, movers = game.turns[-1]
            movers.update(each.by for each in moves if each.seat == seat)

    def _note(self, deed, game, before, after, connected):
        player, fields = deed.player, deed.fields
        match deed.name:
            case "set_aside":
                game.is_set_aside = True
            case "accept_result":
                self.witness(player, self.all[fields["game"] - 1])
            case "call_vote" | "propose_last_round":
                self._voted, self._vote_began = {player}, self._oracle.now
            case "vote" if fields["yes"]:
                self._voted.add(player)
            case "configure":
                slow = fields["settings"].get("slow", before.settings.slow)
                self._hasty[slow, fields["settings"].get("timer")].add(player)
            case "answer_haste" if fields["agree"]:
                self._hasty[fields["slow"], fields["timer"]].add(player)
            case "stand_in" if (other := fields["player"]) != player:
                promise(self._may_go_on_without(other, before, connected), 1, "a bot took an active seat")

    def _may_go_on_without(self, player, table, connected):
        if table.settings.slow:
            return player in self.overdue and player not in connected
        return player not in connected or self._oracle.may_be_idle(player)

    def _hear(self, event, game, before, after, connected):
        reached = self._oracle.reached
        match event.type:
            case "turn_started":
                game.turns.append((event.seat, set()))
                game.movers += [set()] * (event.kind in ("setup", "main"))
                self._begin_turn(after)
            case "timed_out":
                had = self._oracle.now - self._turn_began
                promise(
                    had >= self._shortest_timer - 0.1,
                    6,
                    f"a timer of {self._shortest_timer} s gave {had:.0f}",
                )
                self.overdue |= {event.who.id} if after.settings.slow else set()
                reached["a slow game's timer" if after.settings.slow else "a live game's timer"] += 1
            case "vote_proposed":
                self._voted, self._vote_began = set(), self._oracle.now
            case "vote_passed" if after.people:
                self._check_vote(game, after, connected)
            case "game_ended":
                game.ending = event
                game.witnesses.update(*game.movers[-len(game.players) :])
                game.witnesses = {each for each in game.witnesses if self._oracle.seats[each].hold.is_sure}
                reached["a game voted off" if event.by_vote else "a game played out"] += 1

    def _begin_turn(self, table):
        self._turn_began, self._shortest_timer = self._oracle.now, table.settings.timer or math.inf

    def _check_vote(self, game, table, connected):
        has_waited = self._oracle.now >= self._vote_began + _VOTE_WAIT - 0.01
        # Somebody who waits for the next game may take a seat in the very entry that ends this one.
        for player in set(table.people).intersection(game.players) - self._voted:
            is_excused = table.member(player).stand_in and not table.settings.slow
            promise(
                is_excused or self._may_go_on_without(player, table, connected), 4, "a vote left somebody out"
            )
            needs_no_wait = table.settings.slow or self._oracle.may_be_idle(player)
            promise(has_waited or needs_no_wait, 6, "a vote did not wait for somebody who was away")
            self._oracle.reached["a vote passed without somebody"] += 1
        game.witnesses |= self._voted

    def _check_haste(self, was, table, connected):
        now = table.settings
        had, has = (each.timer or _LONGEST_LIVE_TIMER + 1 for each in (was, now))
        if has < had or (was.slow and not now.slow):
            agreed = self._hasty.pop((now.slow, now.timer), set()) | self._hasty[now.slow, None]
            promise(
                set(table.people) <= connected | agreed, 3, "time was taken from somebody who was not asked"
            )
            self._oracle.reached["a game was hurried"] += 1

    def check_standings(self, standings):
        left_out = {each["game"] for each in standings["uncounted"]}
        counted = [
            self.all[each["number"] - 1] for each in standings["games"] if each["number"] not in left_out
        ]
        promise(all(game.may_count() for game in counted), 4, "a game counts that should not")
        wins = sum(each["won"] for each in standings["players"] if each["bot"] is None)
        promise(
            wins <= sum(len(game.winners()) for game in counted), 4, "a person has a win that is not theirs"
        )
        self._oracle.reached["a game that counts"] += bool(counted)
