"""Rule 8, broken aloud: a player says so, and the table decides. Play goes on meanwhile."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from ostrov.engine import ForfeitCards, IllegalMove, Resource, judge
from ostrov.engine.cards import size
from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.kept import ForOneGame
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why

BAD_FOUL = Why("bad_foul", "A call names two other people, and up to four cards of each.", 422)
FOUL_OPEN = Why("foul_open", "The table has yet to answer the last call.")
NO_FOUL = Why("no_foul", "That call is no longer open.")
TOO_MANY_FOULS = Why(
    "too_many_fouls", "A player may call once a round, until two of their calls have failed."
)

_MOST_CARDS = 4
_FAILED_CALLS_ALLOWED = 2


@dataclass(frozen=True, slots=True)
class Accused:
    """A player who is said to have dealt aloud, and the cards that they are said to have put up."""

    player: int
    cards: Annotated[dict[Resource, Annotated[int, Field(ge=1, le=_MOST_CARDS)]], Field(min_length=1)]


@dataclass(frozen=True, slots=True)
class Foul:
    """A call that two players dealt aloud. It was made when the table's count of turns was `turn`."""

    by: int
    accused: tuple[Accused, Accused]
    turn: int
    yes: tuple[int, ...]
    no: tuple[int, ...] = ()


@dataclass(frozen=True)
class Fouls(ForOneGame):
    key = "fouls"
    open: Foul | None = None
    #: The earlier calls, each with whether it was upheld.
    past: tuple[tuple[Foul, bool], ...] = ()

    @property
    def number(self) -> int:
        return len(self.past) + 1


class CallFoul(Command, needs="seat"):
    """No hand is looked at, so neither a call nor its refusal tells anything of one."""

    type: Literal["call_foul"]
    accused: tuple[Accused, Accused]

    def decide(self, draft: Draft, by: int) -> None:
        state, current, fouls = draft.state, draft.state.current, draft.state.get(Fouls)
        game = state.running_game()
        if not game.rules.fouls:
            raise IllegalMove("not_in_these_rules")
        if game.turn.kind == "setup":
            raise IllegalMove("something_pending")
        named = {each.player for each in self.accused}
        is_small = all(size(each.cards) <= _MOST_CARDS for each in self.accused)
        if len(named.intersection(state.people) - {by}) < len(self.accused) or not is_small:
            raise Refusal(BAD_FOUL)
        if fouls.open is not None:
            raise Refusal(FOUL_OPEN)
        own = [(foul, upheld) for foul, upheld in fouls.past if foul.by == by]
        is_too_soon = any(current.turns < foul.turn + current.seats for foul, _ in own)
        if is_too_soon or sum(not upheld for _, upheld in own) >= _FAILED_CALLS_ALLOWED:
            raise Refusal(TOO_MANY_FOULS)
        draft.record(FoulSet(Foul(by, self.accused, current.turns, yes=(by,))))


class AnswerFoul(Command, needs="seat"):
    """`number` is the call's. Its caller takes it back by not agreeing."""

    type: Literal["answer_foul"]
    number: int
    agree: bool

    def decide(self, draft: Draft, by: int) -> None:
        fouls = draft.state.get(Fouls)
        if (foul := fouls.open) is None or self.number != fouls.number:
            raise Refusal(NO_FOUL)
        if by == foul.by and not self.agree:
            draft.record(FoulClosed(upheld=False))
        elif by in (*foul.yes, *foul.no):
            raise IllegalMove("already_answered")
        else:
            draft.record(
                FoulSet(
                    replace(foul, yes=(*foul.yes, by)) if self.agree else replace(foul, no=(*foul.no, by))
                )
            )


@follows(Phase.VERDICTS)
def _settle(draft: Draft) -> None:
    state, current = draft.state, draft.state.current
    if (foul := state.get(Fouls).open) is None or current.paused_by is not None:
        return
    people = set(state.people)
    if _is_upheld(foul, people, people.intersection(foul.yes)):
        _take_cards(draft, foul)
    elif current.turns > foul.turn + current.seats or not _is_upheld(foul, people, people - set(foul.no)):
        draft.record(FoulClosed(upheld=False))


def _is_upheld(foul: Foul, people: set[int], agreeing: set[int]) -> bool:
    """Both admit it, or most of the others agree. The caller's word alone is never enough."""
    accused = {each.player for each in foul.accused}
    witnesses = agreeing - accused
    has_majority = len(witnesses) > 1 and 2 * len(witnesses) > len(people - accused)
    return accused <= people and (accused <= agreeing or has_majority)


def _take_cards(draft: Draft, foul: Foul) -> None:
    state, (first, second) = draft.state, foul.accused
    seat, move = (
        state.seat_of(first.player),
        ForfeitCards(first.cards, state.seat_of(second.player), second.cards),
    )
    try:
        judge(state.running_game(), seat, move)
    except IllegalMove:
        return  # Something is pending, such as a discard. This is tried again after each move.
    draft.record(FoulClosed(upheld=True))
    draft.play(seat, move, "table")


@dataclass(frozen=True, slots=True)
class FoulSet(Fact):
    """A new call, or the same one with another answer."""

    foul: Foul
    fact: Literal["foul_set"] = "foul_set"

    def apply(self, state: TableState, at: int) -> Told:
        before = state.get(Fouls)
        state.keep(replace(before, open=self.foul))
        return [] if before.open else [FoulCalled(state.person(self.foul.by))]


@dataclass(frozen=True, slots=True)
class FoulClosed(Fact):
    """If it is upheld, the move that takes the cards follows it."""

    upheld: bool
    fact: Literal["foul_closed"] = "foul_closed"

    def apply(self, state: TableState, at: int) -> Told:
        fouls = state.get(Fouls)
        if fouls.open:
            state.keep(Fouls(None, (*fouls.past, (fouls.open, self.upheld))))
        return [FoulVerdict("foul_upheld" if self.upheld else "foul_dismissed")]


@dataclass(frozen=True, slots=True)
class FoulCalled(News):
    who: Person
    type: Literal["foul_called"] = "foul_called"


@dataclass(frozen=True, slots=True)
class FoulVerdict(News):
    type: Literal["foul_upheld", "foul_dismissed"]


@dataclass(frozen=True, slots=True)
class FoulView:
    """Call number `number` of this game. For one of the `accused`, a `yes` admits it."""

    number: int
    by: int
    accused: tuple[Accused, Accused]
    yes: tuple[int, ...]
    no: tuple[int, ...]


@shown("foul")
def _foul(state: TableState) -> FoulView | None:
    fouls = state.get(Fouls)
    foul = fouls.open
    return FoulView(fouls.number, foul.by, foul.accused, foul.yes, foul.no) if foul else None


@alert("foul", bit=6, rank=50)
def _is_asked(state: TableState, player: int, now: int) -> int | None:
    fouls = state.get(Fouls)
    is_asked = fouls.open and player in state.people and player not in (*fouls.open.yes, *fouls.open.no)
    return fouls.number if is_asked else None
