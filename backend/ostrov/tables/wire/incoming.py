"""What a browser sends over the socket, apart from the features' commands."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

CommandId = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]
Seq = Annotated[int, Field(ge=0, lt=2**31)]


class Incoming(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Hello(Incoming):
    """The first message. A null token watches; `since` is the last `seq` seen; a `screen` is a TV.

    With `patches`, an update may name a path inside a part of the view, and send only that value.
    To watch a closed table takes a `ticket`: the one in its view, or a seat's token.
    `beside` has the tokens of the seats that share this device. They count as present, and are shown nothing.
    """

    type: Literal["hello"]
    token: str | None = None
    since: Seq | None = None
    screen: bool | None = None
    patches: bool | None = None
    ticket: str | None = None
    beside: Annotated[list[str], Field(max_length=20)] | None = None


class Ping(Incoming):
    type: Literal["ping"]


class Look(Incoming):
    """Whether the page is in sight. A player who is looking at the table gets no notification."""

    type: Literal["look"]
    looking: bool


class Identified(Incoming):
    """The `id` is unique to its sender, so a command that is sent twice counts once."""

    id: CommandId


class AskHint(Identified):
    type: Literal["hint"]
