"""Talk: typed lines, reactions, and phrases that each reader sees in their own language."""

from dataclasses import dataclass
from typing import Literal

from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.state import TableState
from ostrov.tables.model.text import clean_chat
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person

Reaction = Literal["thumbs_up", "laugh", "wow", "sad", "angry", "clap"]
Phrase = Literal[
    "hello", "good_luck", "one_moment", "your_turn", "well_done", "ha_ha", "lucky", "oh_no", "yes", "no",
    "sorry", "not_me", "why_me", "revenge",
    "anyone", "give_two", "please", "add_more", "too_dear", "deal", "no_thanks", "thanks",
    "need_lumber", "need_brick", "need_wool", "need_grain", "need_ore",
    "have_lumber", "have_brick", "have_wool", "have_grain", "have_ore",
    "well_played", "one_more",
]  # fmt: skip


class Chat(Command, needs="member"):
    type: Literal["chat"]
    text: str

    def decide(self, draft: Draft, by: int) -> None:
        draft.record(Said(by, clean_chat(self.text, draft.config.settings.max_chat_length)))


class React(Command, needs="member"):
    type: Literal["react"]
    reaction: Reaction

    def decide(self, draft: Draft, by: int) -> None:
        draft.record(Reacted(by, self.reaction))


class Say(Command, needs="member"):
    type: Literal["say"]
    phrase: Phrase

    def decide(self, draft: Draft, by: int) -> None:
        draft.record(PhraseSaid(by, self.phrase))


@dataclass(frozen=True, slots=True)
class Said(Fact):
    player: int
    text: str
    fact: Literal["said"] = "said"

    def apply(self, state: TableState, at: int) -> Told:
        return [ChatLine(state.person(self.player), self.text)]


@dataclass(frozen=True, slots=True)
class Reacted(Fact):
    player: int
    reaction: Reaction
    fact: Literal["reacted"] = "reacted"

    def apply(self, state: TableState, at: int) -> Told:
        return [ReactionShown(state.person(self.player), self.reaction)]


@dataclass(frozen=True, slots=True)
class PhraseSaid(Fact):
    player: int
    phrase: Phrase
    fact: Literal["phrase_said"] = "phrase_said"

    def apply(self, state: TableState, at: int) -> Told:
        return [PhraseLine(state.person(self.player), self.phrase)]


@dataclass(frozen=True, slots=True)
class PhraseLine(News):
    who: Person
    phrase: Phrase
    type: Literal["phrase"] = "phrase"


@dataclass(frozen=True, slots=True)
class ChatLine(News):
    who: Person
    text: str
    type: Literal["chat"] = "chat"


@dataclass(frozen=True, slots=True)
class ReactionShown(News):
    who: Person
    reaction: Reaction
    type: Literal["reaction"] = "reaction"
