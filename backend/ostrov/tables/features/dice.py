"""The randomness that browsers add to the next game's seed."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.seed import Contribution
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.parts import Commitment
from ostrov.tables.wire.refusals import Refusal, Why

SEED_CLOSED = Why("seed_closed", "That game's seed takes no randomness now.")
ALREADY_CONTRIBUTED = Why("already_contributed", "This seat has already added its randomness.")

_MAX_CONTRIBUTIONS = 64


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


@shown("commitment")
def _commitment(state: TableState) -> Commitment:
    return state.club.seed.commitment(is_open=state.status != "playing")
