"""Starting a game, and getting from one to the next."""

from dataclasses import dataclass, replace
from typing import Literal

from ostrov.engine import EndByVote
from ostrov.tables.features import evenings, orders, planning
from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Started, Told
from ostrov.tables.model.game_plan import GamePlan, UnlaidPlan
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.kept import Lasting
from ostrov.tables.model.members import Member
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.incoming import Seq
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person, Practice
from ostrov.tables.wire.refusals import Refusal, Why

TOO_FEW_PLAYERS = Why("too_few_players", "The map needs more players.")


@dataclass(frozen=True)
class GamesSetAside(Lasting):
    key = "set_aside"
    count: int = 0


class Start(Command, needs="starter", repeatable=False):
    """After a game, this is a rematch on the same map."""

    type: Literal["start"]

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.require_no_game()
        begin(draft, draft.state.plan, by_host=draft.state.is_full_host(by))


class Rematch(Command, needs="starter", repeatable=False):
    type: Literal["rematch"]
    map: Literal["same", "new"]

    def plan(self, state: TableState, config: ServerConfig) -> GamePlan | UnlaidPlan:
        _require_finished(state)
        return state.plan if self.map == "same" else planning.with_new_board(state, config)

    def decide(self, draft: Draft, by: int) -> None:
        begin(draft, draft.next_plan, by_host=draft.state.is_full_host(by))


class OpenLobby(Command, needs="starter", repeatable=False):
    type: Literal["open_lobby"]

    def decide(self, draft: Draft, by: int) -> None:
        _require_finished(draft.state)
        draft.record(planning.LobbyOpened())


class SetAside(Command, needs="host", repeatable=False):
    """End the running game so that it counts for nobody, and go back to the lobby.

    With `seen`, the last `seq`, it is refused if another game has started since.
    """

    type: Literal["set_aside"]
    seen: Seq | None = None

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.require_same_game(self.seen)
        draft.state.running_game()
        draft.record(GameSetAside(by))
        draft.play(0, EndByVote(), "table")
        draft.record(planning.LobbyOpened())


def begin(draft: Draft, plan: GamePlan, *, by_host: bool, practice: Practice | None = None) -> None:
    """By starting a game, the host lets in everyone whom they see in a seat."""
    seen = draft.state.people
    evenings.seat_as_answered(draft)
    club, staying, active = draft.state.club, draft.state.staying, draft.active
    if len(staying) < plan.min_seats:
        raise Refusal(TOO_FEW_PLAYERS, f"The map needs at least {plan.min_seats} players.")
    if len(staying) > plan.max_seats:
        raise Refusal(planning.TOO_MANY_PLAYERS)

    def dealt_in(member: Member) -> Member:
        if member.id in active:
            member = replace(member, bot=None, stand_in=False)
        if by_host and member.id in seen:
            member = replace(member, regular=True, vouched_by=())
        return orders.for_a_new_game(member)

    # A game that is played on keeps its own rules.
    plan = plan if practice else replace(plan, rules=plan.next_rules)
    members = tuple(map(dealt_in, staying))
    draft.record(
        Started(replace(club, plan=plan, members=members, is_founded=club.is_founded or by_host), practice)
    )


def _require_finished(state: TableState) -> None:
    if state.status != "finished":
        raise Refusal("not_finished")


@dataclass(frozen=True, slots=True)
class GameSetAside(Fact):
    """The move that ends the game follows it."""

    player: int
    fact: Literal["set_aside"] = "set_aside"

    def apply(self, state: TableState, at: int) -> Told:
        state.current.is_set_aside = True
        state.keep(GamesSetAside(state.get(GamesSetAside).count + 1))
        return [SetAsideNews(state.person(self.player), state.current.number)]


@dataclass(frozen=True, slots=True)
class SetAsideNews(News):
    who: Person
    game: int
    type: Literal["set_aside"] = "set_aside"


@shown("game")
def _number(state: TableState) -> int:
    return state.current.number


@shown("club.played")
def _played(state: TableState) -> int:
    return state.finished_games - state.get(GamesSetAside).count


@shown("practice")
def _practice(state: TableState) -> Practice | None:
    return state.current.practice


@alert("start", bit=4, rank=60, is_news=True)
def _has_started(state: TableState, player: int, now: int) -> int | None:
    return state.current.number if state.status == "playing" and player in state.people else None


@alert("end", bit=9, rank=65, is_news=True)
def _has_ended_unseen(state: TableState, player: int, now: int) -> int | None:
    """A slow game may end with nobody there."""
    return state.current.number if state.current.ended_slow and player in state.current.dealt_in else None
