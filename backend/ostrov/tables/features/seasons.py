"""What a table says about its finished games: which count, for whom, and where its seasons end."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from ostrov.tables.model.acts import Act, Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.kept import Lasting
from ostrov.tables.model.members import Member
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why
from ostrov.tables.wire.results import Alias, GameResult, Season, Standing, Standings, Void

SEASON_CLOSED = Why("season_closed", "That game belongs to a closed season.")
EMPTY_SEASON = Why("empty_season", "No game that a person played counts in this season.")
UNKNOWN_SEASON = Why("unknown_season", "The table has no such season.", 404)
NOTHING_TO_ACCEPT = Why("nothing_to_accept", "That game's result does not wait for you.")

_WITNESSES = 2


@dataclass(frozen=True, slots=True)
class Unwitnessed:
    """A game that several began and fewer than two saw out. It `needs` so many of those it `awaits`."""

    game: int
    needs: int
    awaits: tuple[int, ...]


@dataclass(frozen=True)
class Ledger(Lasting):
    key = "ledger"
    seasons: tuple[Season, ...] = ()
    struck: tuple[int, ...] = ()
    #: Of the open season.
    unwitnessed: tuple[Unwitnessed, ...] = ()

    @property
    def season(self) -> int:
        return len(self.seasons) + 1

    @property
    def last_closed_game(self) -> int:
        return self.seasons[-1].last_game if self.seasons else 0


@dataclass(frozen=True)
class Mergers(Lasting):
    key = "mergers"
    aliases: tuple[Alias, ...] = ()

    def of(self, player: int) -> Alias | None:
        return next((alias for alias in self.aliases if alias.player == player), None)

    def without(self, player: int) -> "Mergers":
        return Mergers(tuple(alias for alias in self.aliases if alias.player != player))


def keep_mergers(state: TableState, mergers: Mergers) -> None:
    """Closed seasons keep their figures, so each first takes the mergers that it was counted with."""
    ledger, before = state.get(Ledger), state.get(Mergers).aliases
    seasons = (replace(each, aliases=before) if each.aliases is None else each for each in ledger.seasons)
    state.keep(replace(ledger, seasons=tuple(seasons)))
    state.keep(mergers)


def _waiting(state: TableState) -> tuple[Unwitnessed, ...]:
    """A seat that came on one approval has no say, as it may be the winner's second browser."""
    members = (*state.everyone, *(each.member for each in state.club.departures))
    unsure = {member.id for member in members if member.vouched_by}
    return tuple(
        replace(held, awaits=tuple(each for each in held.awaits if each not in unsure))
        for held in state.get(Ledger).unwitnessed
    )


@dataclass(frozen=True, slots=True)
class Basis:
    """All that a table's standings depend on, besides the stored results."""

    finished_games: int
    members: tuple[Person, ...]
    aliases: tuple[Alias, ...]
    ledger: Ledger
    #: Former members, under the names that they left with.
    gone: tuple[Person, ...] = ()

    @classmethod
    def of(cls, state: TableState) -> "Basis":
        def named(people: Iterable[Member]) -> tuple[Person, ...]:
            return tuple(Person(each.id, each.name, each.own_colour or each.colour) for each in people)

        members = named(state.member(player) for player in sorted(state.roster))
        gone = named(each.member for each in state.club.departures)
        return cls(state.finished_games, members, state.get(Mergers).aliases, state.get(Ledger), gone)

    def aliases_of(self, season: int | None) -> tuple[Alias, ...]:
        own = next((each.aliases for each in self.ledger.seasons if each.number == season), None)
        return self.aliases if own is None else own

    def games_of(self, season: int | None) -> range:
        ends = (0, *(each.last_game for each in self.ledger.seasons), self.finished_games)
        if season is None:
            return range(1, self.finished_games + 1)
        if not 1 <= season < len(ends):
            raise Refusal(UNKNOWN_SEASON)
        return range(ends[season - 1] + 1, ends[season] + 1)


class Strike(Command, needs="host"):
    """Take a finished game out of the standings, or put it back."""

    type: Literal["strike"]
    game: int
    struck: bool

    def decide(self, draft: Draft, by: int) -> None:
        ledger = draft.state.get(Ledger)
        if not 1 <= self.game <= draft.state.finished_games:
            raise Refusal("unknown_game")
        if self.game <= ledger.last_closed_game:
            raise Refusal(SEASON_CLOSED)
        if self.struck != (self.game in ledger.struck):
            draft.record(GameStruck(self.game, self.struck))


class AcceptResult(Command, needs="member", repeatable=False):
    """Somebody who began a game and did not see it out lets it count."""

    type: Literal["accept_result"]
    game: int

    def decide(self, draft: Draft, by: int) -> None:
        if not any(each.game == self.game and by in each.awaits for each in _waiting(draft.state)):
            raise Refusal(NOTHING_TO_ACCEPT)
        draft.record(ResultAccepted(self.game, by))


@dataclass(frozen=True)
class CloseSeason(Act, needs="host"):
    """`standings` are the open season's, from `basis`. A game that is running goes to the next season."""

    basis: Basis
    standings: Standings

    def decide(self, draft: Draft, by: int) -> None:
        if Basis.of(draft.state) != self.basis:
            raise Refusal("stale", "The standings have just changed.")
        if not (best := champions(self.standings)):
            raise Refusal(EMPTY_SEASON)
        uncounted = self.standings.uncounted
        draft.record(
            SeasonClosed(
                Season(self.basis.ledger.season, self.basis.finished_games, draft.at, best, uncounted)
            )
        )


def place(standing: Standing) -> tuple[int, float]:
    return -standing.won, -standing.average_points


def champions(table: Standings) -> tuple[Person, ...]:
    """The person at the top, or all who are level there."""
    people = [each for each in table.players if each.bot is None]
    return tuple(
        Person(each.id, each.name, each.colour) for each in people if place(each) == place(people[0])
    )


def why_void(result: GameResult) -> Void | None:
    """Why a game counts for nobody, whatever is said of it later."""
    if result.practice:
        return "practice"
    if result.set_aside:
        return "set_aside"
    if result.stopped_by and result.stopped_by.too_early:
        return "too_early"
    if result.by_vote and 2 * max(each.points for each in result.players) < (result.target or 0):
        return "too_few_points"
    return None


@follows(Phase.AFTERMATH)
def _hold_unwitnessed_result(draft: Draft) -> None:
    """Nobody makes a result alone out of a game that several began."""
    if (result := draft.result) is None or why_void(result):
        return
    began = [each.id for each in result.players if each.bot is None or each.stand_in]
    if len(began) > 1 and len(result.witnesses) < _WITNESSES:
        awaits = tuple(each for each in began if each not in result.witnesses)
        draft.record(ResultHeld(Unwitnessed(result.number, _WITNESSES - len(result.witnesses), awaits)))


@follows(Phase.AFTERMATH)
def _accept_by_leaving(draft: Draft) -> None:
    """Nobody is left waiting for somebody who has given up their place."""
    state, sender = draft.state, draft.sender
    if state.get(Ledger).unwitnessed and sender is not None and sender not in state.roster:
        for held in _waiting(state):
            if sender in held.awaits:
                draft.record(ResultAccepted(held.game, sender))


@dataclass(frozen=True, slots=True)
class GameStruck(Fact):
    game: int
    struck: bool
    fact: Literal["game_struck"] = "game_struck"

    def apply(self, state: TableState, at: int) -> Told:
        ledger = state.get(Ledger)
        games = {*ledger.struck, self.game} if self.struck else set(ledger.struck) - {self.game}
        state.keep(replace(ledger, struck=tuple(sorted(games))))
        return [GameNews("game_struck" if self.struck else "game_put_back", self.game)]


@dataclass(frozen=True, slots=True)
class ResultHeld(Fact):
    held: Unwitnessed
    fact: Literal["result_held"] = "result_held"

    def apply(self, state: TableState, at: int) -> Told:
        ledger = state.get(Ledger)
        state.keep(replace(ledger, unwitnessed=(*ledger.unwitnessed, self.held)))
        return []


@dataclass(frozen=True, slots=True)
class ResultAccepted(Fact):
    game: int
    player: int
    fact: Literal["result_accepted"] = "result_accepted"

    def apply(self, state: TableState, at: int) -> Told:
        ledger = state.get(Ledger)
        held = (self._accepted(each) if each.game == self.game else each for each in ledger.unwitnessed)
        state.keep(replace(ledger, unwitnessed=tuple(each for each in held if each.needs)))
        return [AcceptedNews(state.person(self.player), self.game)]

    def _accepted(self, held: Unwitnessed) -> Unwitnessed:
        return Unwitnessed(
            held.game, held.needs - 1, tuple(each for each in held.awaits if each != self.player)
        )


@dataclass(frozen=True, slots=True)
class SeasonClosed(Fact):
    season: Season
    fact: Literal["season_closed"] = "season_closed"

    def apply(self, state: TableState, at: int) -> Told:
        ledger = state.get(Ledger)
        state.keep(replace(ledger, seasons=(*ledger.seasons, self.season), unwitnessed=()))
        return [SeasonNews(self.season.number, self.season.champions)]


@dataclass(frozen=True, slots=True)
class GameNews(News):
    type: Literal["game_struck", "game_put_back"]
    game: int


@dataclass(frozen=True, slots=True)
class AcceptedNews(News):
    who: Person
    game: int
    type: Literal["result_accepted"] = "result_accepted"


@dataclass(frozen=True, slots=True)
class SeasonNews(News):
    season: int
    champions: tuple[Person, ...]
    type: Literal["season_closed"] = "season_closed"


@shown("club.season")
def _season(state: TableState) -> int:
    return state.get(Ledger).season


@shown("club.struck")
def _struck(state: TableState) -> tuple[int, ...]:
    return state.get(Ledger).struck


_SHOWN = shown("club.unwitnessed")(_waiting)
