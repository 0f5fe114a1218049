"""A game's seed: the randomness that browsers add to it, and its replacement after a restore."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.kept import Lasting
from ostrov.tables.model.seed import Contribution, Seed
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Commitment
from ostrov.tables.wire.refusals import Refusal, Why

SEED_CLOSED = Why("seed_closed", "That game's seed takes no randomness now.")
ALREADY_CONTRIBUTED = Why("already_contributed", "This seat has already added its randomness.")

_MAX_CONTRIBUTIONS = 64


@dataclass(frozen=True)
class Reseeding(Lasting):
    """The entry in which a restore last replaced the seed, and its time."""

    key = "reseeding"
    seq: int = 0
    at: int | None = None


class Contribute(Command, needs="seat", repeatable=False):
    type: Literal["contribute"]
    game: int
    randomness: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

    def decide(self, draft: Draft, by: int) -> None:
        seed = draft.state.club.seed
        is_full = len(seed.contributions) >= _MAX_CONTRIBUTIONS
        if draft.state.status == "playing" or self.game != seed.game or is_full:
            raise Refusal(SEED_CLOSED)
        if by in seed.contributors:
            raise Refusal(ALREADY_CONTRIBUTED)
        draft.record(Contributed(Contribution(by, self.randomness)))


@dataclass(frozen=True, slots=True)
class Contributed(Fact):
    contribution: Contribution
    fact: Literal["contributed"] = "contributed"

    def apply(self, state: TableState, at: int) -> Told:
        seed = state.club.seed
        state.change_club(seed=replace(seed, contributions=(*seed.contributions, self.contribution)))
        return []


def has_seed_of_backup(state: TableState, restored_seq: int | None) -> bool:
    """The table may have played on after its backup was made, and published that seed."""
    return restored_seq is not None and state.get(Reseeding).seq <= restored_seq


def reseed(draft: Draft) -> None:
    state = draft.state
    from_move = state.current.moves if state.status == "playing" else 0
    draft.record(Reseeded(Seed.fresh(state.club.seed.game, from_move)))


@dataclass(frozen=True, slots=True)
class Reseeded(Fact):
    """Nothing is shuffled ahead, so this changes every draw that is still to come."""

    seed: Seed
    fact: Literal["reseeded"] = "reseeded"

    def apply(self, state: TableState, at: int) -> Told:
        state.change_club(seed=self.seed)
        state.keep(Reseeding(state.seq, at))
        return [RestoreNews("game_restored" if state.status == "playing" else "table_restored")]


@dataclass(frozen=True, slots=True)
class RestoreNews(News):
    type: Literal["game_restored", "table_restored"]


@shown("club.restored_at")
def _restored_at(state: TableState) -> int | None:
    return state.get(Reseeding).at


@shown("commitment")
def _commitment(state: TableState) -> Commitment:
    return state.club.seed.commitment(is_open=state.status != "playing")
