"""A record as the frames of a replay, with every card open."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ..engine import (
    AwardMoved,
    Cards,
    Confiscated,
    DevelopmentCard,
    Event,
    Game,
    GameEnded,
    IslandSettled,
    ModuleSecrets,
    Monopolised,
    Move,
    Produced,
    PublicView,
    public_view,
)
from ..engine.modules.floods.messages import WaterChanged
from ..engine.modules.lighthouse.messages import StoreyBuilt
from ..engine.modules.vows.messages import VowDeclared
from ..engine.secrecy import module_secrets
from .described import only_described
from .records import Record, new_game, steps

TurningKind = Literal[
    "first_turn",
    "lead",
    "longest_road",
    "largest_army",
    "island",
    "monopoly",
    "side_deal",
    "flood",
    "storey",
    "vow",
    "end",
]


@dataclass(frozen=True)
class Scene(PublicView):
    """`hands`, `secrets` and `held`, the unplayed development cards, are by seat."""

    hands: tuple[Cards, ...]
    held: tuple[tuple[DevelopmentCard, ...], ...]
    secrets: tuple[ModuleSecrets, ...] = ()


@dataclass(frozen=True, slots=True)
class Frame:
    """`changes` has the parts of the scene that this move changed. The server sends them as a patch."""

    seat: int
    move: Move
    events: tuple[Event, ...]
    changes: dict[str, Any]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """`move` is an index into the frames."""

    move: int
    kind: TurningKind
    seat: int | None


@only_described
@dataclass(frozen=True, slots=True)
class Film:
    players: tuple[str, ...]
    start: Scene
    frames: tuple[Frame, ...]
    turning_points: tuple[TurningPoint, ...]


def first_scene(record: Record) -> Scene:
    return _scene(new_game(record))


def frames_of(record: Record) -> Iterator[tuple[Frame, TurningPoint | None]]:
    """One frame at a time, each with the turning point that its move was, if any."""
    game = new_game(record)
    before = _scene(game)
    leader = None
    for index, (played, events) in enumerate(steps(record, game)):
        scene = _scene(game)
        changes = {part: value for part, value in vars(scene).items() if value != getattr(before, part)}
        turns = list(_turns_of_fortune(events))
        if (ahead := _sole_leader(game)) not in (None, leader):
            leader = ahead
            turns = turns or [("lead", ahead)]
        point = TurningPoint(index, *turns[-1]) if turns else None
        yield Frame(played.seat, played.move, tuple(events), changes), point
        before = scene


def _scene(game: Game) -> Scene:
    return Scene(
        **vars(public_view(game)),
        hands=tuple(player.hand.copy() for player in game.players),
        held=tuple(player.cards for player in game.players),
        secrets=tuple(module_secrets(game, seat) for seat in range(len(game.players))),
    )


def _sole_leader(game: Game) -> int | None:
    points = [player.points for player in game.players]
    alone = game.turn_kind != "setup" and points.count(max(points)) == 1
    return points.index(max(points)) if alone else None


def _turns_of_fortune(events: list[Event]) -> Iterator[tuple[TurningKind, int | None]]:
    for event in events:
        match event:
            case Produced(starting=True):
                yield "first_turn", None
            case AwardMoved():
                yield event.award, event.seat
            case IslandSettled():
                yield "island", event.seat
            case Monopolised():
                yield "monopoly", event.seat
            case Confiscated():
                yield "side_deal", event.seat
            case WaterChanged("flood"):
                yield "flood", None
            case StoreyBuilt():
                yield "storey", event.seat
            case VowDeclared():
                yield "vow", event.seat
            case GameEnded():
                yield "end", event.winners[0] if len(event.winners) == 1 else None
