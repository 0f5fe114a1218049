"""The sockets at one table, and what each has been told."""

from dataclasses import dataclass, field
from typing import Protocol, cast

from msgspec import Raw

from ostrov.tables.features.claims import identify
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol.messages import (
    LogEntry,
    LogPage,
    PresenceMessage,
    StateMessage,
    TableView,
    UpdateMessage,
)
from ostrov.tables.viewers import views
from ostrov.tables.viewers.patches import differences
from ostrov.tables.wire.encoding import to_json
from ostrov.tables.wire.news import LogEvent
from ostrov.tables.wire.parts import Me, Presence
from ostrov.tables.wire.refusals import Refusal


class Line(Protocol):
    """A socket as a table sees it. Neither call ever waits."""

    def send(self, text: bytes) -> None: ...

    def hang_up(self, why: Refusal) -> None: ...


@dataclass(eq=False, slots=True)
class Viewer:
    """`beside` has the player, or None, for the hash of each other token on the viewer's device."""

    line: Line
    token_hash: str | None
    me: Me
    is_screen: bool
    takes_patches: bool
    beside: dict[str, int | None]
    is_looking: bool = True

    @property
    def players(self) -> list[int]:
        """Everyone who is at this socket's device."""
        return [each for each in dict.fromkeys([self.me.player, *self.beside.values()]) if each is not None]

    @property
    def is_spectator(self) -> bool:
        return self.me.claim is None and not self.players


@dataclass(slots=True)
class _Group:
    """Viewers who see the same, and so are sent the same changes."""

    told: views.Parts
    viewers: list[Viewer] = field(default_factory=list)


class _Update:
    """One entry's message, written again only for viewers who are told something else."""

    def __init__(self, entry: LogEntry, news: views.Parts, patch: views.Parts) -> None:
        self._entry, self._news, self._patch = entry, news, patch
        self._encoded_news: views.Parts | None = None
        self._events = entry.events
        self._own_news: views.Parts = {}
        self._texts: dict[bool, bytes] = {}

    def address(self, events: tuple[LogEvent, ...], own_news: views.Parts) -> None:
        """What the next viewers are told, beside the public changes."""
        if own_news or self._own_news or events is not self._events:
            self._events, self._own_news, self._texts = events, own_news, {}

    def text(self, as_patch: bool) -> bytes:
        text = self._texts.get(as_patch)
        if text is None:
            view = (self._patch if as_patch else self._whole_parts()) | self._own_news
            text = to_json(UpdateMessage(self._entry.seq, self._entry.at, self._events, view))
            self._texts[as_patch] = text
        return text

    def _whole_parts(self) -> views.Parts:
        if self._encoded_news is None:
            self._encoded_news = {name: Raw(to_json(part)) for name, part in self._news.items()}
        return self._encoded_news


class Audience:
    def __init__(self) -> None:
        self._groups: dict[Me, _Group] = {}
        self._told: views.Parts = {}
        self._game: views.GameParts | None = None
        self._presence: Presence | None = None

    def __bool__(self) -> bool:
        return bool(self._groups)

    @property
    def viewers(self) -> list[Viewer]:
        return [viewer for group in self._groups.values() for viewer in group.viewers]

    def add(self, viewer: Viewer, state: TableState) -> None:
        game = views.GameParts(state)
        if not self._groups:
            self._told = views.table_parts(state) | game.public()
        if viewer.me not in self._groups:
            self._groups[viewer.me] = _Group(game.own(viewer.me))
        self._groups[viewer.me].viewers.append(viewer)

    def remove(self, viewer: Viewer) -> None:
        group = self._groups.get(viewer.me)
        if group is not None and viewer in group.viewers:
            group.viewers.remove(viewer)
            if not group.viewers:
                del self._groups[viewer.me]

    def dismiss(self, viewer: Viewer, why: Refusal) -> None:
        self.remove(viewer)
        viewer.line.hang_up(why)

    def tell_state(
        self, viewer: Viewer, state: TableState, page: LogPage, presence: Presence, now: int, build: str
    ) -> None:
        view = cast(TableView, self._told | self._groups[viewer.me].told)  # Its fields, by name.
        beside = tuple(viewer.beside.values())
        viewer.line.send(
            to_json(StateMessage(state.seq, view, presence, page.log, page.earlier, now, build, beside))
        )

    def tell_update(self, state: TableState, entry: LogEntry, *, same_table: bool) -> None:
        """The public changes are worked out once for everyone."""
        self._game = game = views.GameParts(state, self._game if same_table else None)
        news, patch = differences(
            self._told, game.public() if same_table else game.public() | views.table_parts(state)
        )
        update = _Update(entry, news, patch)
        is_open = views.hold_no_secret(entry.events)
        for me, group in self._groups.items():
            own = game.own(me)
            own_news, group.told = views.changed(group.told, own), own
            events = entry.events if is_open else views.events_for(entry.events, state.seat_in_game(me))
            update.address(events, own_news)
            for viewer in group.viewers:
                viewer.line.send(update.text(viewer.takes_patches))
        self._told.update(news)

    def tell_presence(self, presence: Presence, newcomer: Viewer | None = None) -> None:
        if presence != self._presence:
            self._presence = presence
            text = to_json(PresenceMessage(presence))
            for viewer in self.viewers:
                if viewer is not newcomer:
                    viewer.line.send(text)

    def regroup(self, state: TableState, *, start_over: bool) -> list[Viewer]:
        """Follow a change of seats or tokens. Returns those taken out, who need a whole new view."""
        before, self._groups = self._groups, {}
        restarted = []
        for was, group in before.items():
            for viewer in group.viewers:
                try:
                    viewer.me = identify(state, viewer.token_hash)
                except Refusal as why:
                    viewer.line.hang_up(why)
                    continue
                beside, viewer.beside = (
                    viewer.beside,
                    {each: state.player_with(each) for each in viewer.beside},
                )
                if start_over or viewer.me.player != was.player or viewer.beside != beside:
                    restarted.append(viewer)
                else:
                    self._groups.setdefault(viewer.me, _Group(group.told)).viewers.append(viewer)
        return restarted
