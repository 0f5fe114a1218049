"""The link to the group's voice call. Only members are sent it, and the log says only who changed it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import AnyUrl, ValidationError

from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown_to_members
from ostrov.tables.model.kept import Lasting
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why

_MOST_LETTERS = 500

BAD_VOICE_LINK = Why(
    "bad_voice_link",
    f"The link must be one https:// address of at most {_MOST_LETTERS} characters, with no user name.",
    422,
)


@dataclass(frozen=True, slots=True)
class VoiceLink:
    """`host` is where `url` leads, in ASCII, so that no look-alike letter can pass for another site."""

    url: str
    host: str
    by: int


@dataclass(frozen=True)
class Voice(Lasting):
    key = "voice"
    link: VoiceLink | None = None


class SetVoiceLink(Command, needs="acting host"):
    """A blank `url` takes the link away."""

    type: Literal["set_voice_link"]
    url: str

    def decide(self, draft: Draft, by: int) -> None:
        typed = self.url.strip()
        draft.record(VoiceLinkSet(by, _read_link(typed, by) if typed else None))


def _read_link(typed: str, by: int) -> VoiceLink:
    if len(typed) > _MOST_LETTERS or " " in typed or not typed.isprintable():
        raise Refusal(BAD_VOICE_LINK)
    try:
        # Pydantic reads an address by the standard that browsers follow, so both find the same host.
        url = AnyUrl(typed)
    except ValidationError:
        raise Refusal(BAD_VOICE_LINK) from None
    # What stands before an @ is not the host, though it is made to look like one.
    if url.scheme != "https" or not url.host or url.username or url.password or len(str(url)) > _MOST_LETTERS:
        raise Refusal(BAD_VOICE_LINK)
    return VoiceLink(str(url), url.host, by)


@dataclass(frozen=True, slots=True)
class VoiceLinkSet(Fact):
    player: int
    link: VoiceLink | None
    fact: Literal["voice_link_set"] = "voice_link_set"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(Voice(self.link))
        return [VoiceNews("voice_link_set" if self.link else "voice_link_removed", state.person(self.player))]


@dataclass(frozen=True, slots=True)
class VoiceNews(News):
    type: Literal["voice_link_set", "voice_link_removed"]
    who: Person


@shown_to_members("voice_link")
def _voice_link(state: TableState) -> VoiceLink | None:
    return state.get(Voice).link
