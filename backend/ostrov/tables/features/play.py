"""Moves and pauses."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from ostrov.engine import AcceptOffer, AskSpecialBuild, EndByVote, IllegalMove, Move, legal_moves, waiting_on
from ostrov.engine.moves import AgreedMove
from ostrov.formats.records import MAX_RECORD_MOVES
from ostrov.tables.features.absence import StandInSet
from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.allowances import ENTRIES_FOR_A_TABLE
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.state import TableState
from ostrov.tables.model.turn_clock import REPEATABLE_MOVES
from ostrov.tables.wire.incoming import Seq
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why

PAUSED = Why("paused", "The game is paused.")
NOT_PAUSED = Why("not_paused", "The game is not paused.")
PAUSE_OVERRULED = Why(
    "pause_overruled", "Another player ended your pause, so you cannot pause this timed turn again."
)
VOTE_NEEDED = Why("vote_needed", "Only the table, by agreeing, makes that move.")


class PlayMove(Command, needs="seat"):
    type: Literal["move"]
    move: Annotated[Move, Field(discriminator="do")]
    seen: Seq | None = None

    def is_repeatable(self, state: TableState, by: int) -> bool:
        return isinstance(self.move, REPEATABLE_MOVES)

    def decide(self, draft: Draft, by: int) -> None:
        state, current, move = draft.state, draft.state.current, self.move
        if current.status == "finished":
            raise IllegalMove("game_over")
        if current.paused_by is not None:
            raise Refusal(PAUSED)
        if isinstance(move, AgreedMove):
            raise Refusal(VOTE_NEEDED)
        if current.moves >= ENTRIES_FOR_A_TABLE and self.is_repeatable(state, by):
            raise Refusal("journal_full")
        # The switch for a special build means the same in any turn.
        if self.seen is not None and self.seen < current.turn_seq and not isinstance(move, AskSpecialBuild):
            raise Refusal("stale")
        seat = state.seat_of(by)
        if state.members[seat].stand_in:
            draft.record(StandInSet(by, None))
        draft.play(seat, move, "person")


class Pause(Command, needs="seat"):
    type: Literal["pause"]

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.running_game()
        current = draft.state.current
        if current.paused_by is not None:
            raise Refusal(PAUSED)
        if current.clock is not None and by in current.clock.overruled:
            raise Refusal(PAUSE_OVERRULED)
        draft.record(PauseSet(by, paused=True))


class Resume(Command, needs="seat", repeatable=False):
    type: Literal["resume"]

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.running_game()
        if draft.state.current.paused_by is None:
            raise Refusal(NOT_PAUSED)
        draft.record(PauseSet(by, paused=False))


@follows(Phase.ATTENDANCE)
def _resume_for_bots(draft: Draft) -> None:
    """Once every person has left, nobody could."""
    if draft.state.current.paused_by is not None and not draft.state.people and draft.sender is not None:
        draft.record(PauseSet(draft.sender, paused=False))


@follows(Phase.ENDINGS)
def _end_endless_game(draft: Draft) -> None:
    """A record must hold every move. Only turn after turn, by the whole table, comes this far."""
    if draft.state.current.moves + 1 >= MAX_RECORD_MOVES and draft.state.status == "playing":
        draft.play(0, EndByVote(), "vote")


@dataclass(frozen=True, slots=True)
class PauseSet(Fact):
    player: int
    paused: bool
    fact: Literal["pause_set"] = "pause_set"

    def apply(self, state: TableState, at: int) -> Told:
        current = state.current
        if current.clock is not None and current.paused_by not in (None, self.player):
            current.clock = replace(current.clock, overruled=(*current.clock.overruled, current.paused_by))
        current.paused_by = self.player if self.paused else None
        return [PauseNews("paused" if self.paused else "resumed", state.person(self.player))]


@dataclass(frozen=True, slots=True)
class PauseNews(News):
    type: Literal["paused", "resumed"]
    who: Person


@shown("paused")
def _paused_by(state: TableState) -> int | None:
    return state.current.paused_by


def _seat_in_play(state: TableState, player: int) -> int | None:
    plays = state.is_in_play and player in state.people and not state.member(player).stand_in
    return state.seat_of(player) if plays else None


@alert("turn", bit=1, rank=20)
def _is_awaited(state: TableState, player: int, now: int) -> int | None:
    seat = _seat_in_play(state, player)
    if seat is None or seat not in waiting_on(state.running_game()):
        return None
    return state.running_game().turn_number


@alert("offer", bit=2, rank=30)
def _has_an_offer(state: TableState, player: int, now: int) -> int | None:
    """As in the page, an offer that the player cannot pay does not interrupt them."""
    if (seat := _seat_in_play(state, player)) is None:
        return None
    game = state.running_game()
    answered = {offer.id for offer in game.offers if seat in (*offer.declined, *offer.countered)}
    payable = {move.offer for move in legal_moves(game, seat) if isinstance(move, AcceptOffer)}
    return max(payable - answered, default=None)


@alert("accepted", bit=7, rank=25, is_news=True)
def _has_a_taker(state: TableState, player: int, now: int) -> tuple[object, ...] | None:
    """In a slow game: the trade is made, or waits for the player to close it."""
    if not state.settings.slow or (seat := _seat_in_play(state, player)) is None:
        return None
    takers = [
        (offer.id, offer.accepted)
        for offer in state.running_game().offers
        if offer.seat == seat and offer.accepted
    ]
    traded = state.current.offers_taken.get(player)
    return (traded, *takers) if traded or takers else None
