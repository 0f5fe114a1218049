"""Rule 6, second half: where the robber may go, and whom it robs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Final

from ..cards import one_by_one
from ..draws import Chance
from ..events import GameEvent, RobberMoved, RobberRetreated, Stolen
from ..geometry import HEX_CORNER_MASK, HEX_NAMES, HEXES, hexes_at, places_in
from ..moves import GameMove, MoveRobber
from ..reasons import BaseReason
from ..state import GameState
from ..waits import Awaited, Listed
from .timing import out_of_turn

SHIELD_POINTS: Final = 2


def shielded(game: GameState, seat: int) -> bool:
    return game.players[seat].visible_points <= SHIELD_POINTS and game.rules.robber != "open"


@dataclass(frozen=True)
class Raider:
    """A piece that a seven or a knight may move by this rule. The base game has only the robber."""

    # The refusal for a hex that is not among its `hexes`.
    wrong_terrain: ClassVar[str]

    def hexes(self, game: GameState) -> int:
        """The mask of the hexes on which it can stand."""
        raise NotImplementedError

    def place(self, game: GameState) -> int | None:
        raise NotImplementedError

    def touched(self, game: GameState, seat: int) -> int:
        """The mask of the hexes from which it would block and rob this seat."""
        raise NotImplementedError

    def harm(self, game: GameState, tile: int) -> int:
        """How much production it would block on this hex."""
        return 0

    def move(self, tile: int, victim: int | None) -> GameMove:
        raise NotImplementedError


class Robber(Raider):
    wrong_terrain = "needs_land"

    def hexes(self, game: GameState) -> int:
        return game.chart.land_hexes

    def place(self, game: GameState) -> int | None:
        return game.robber

    def touched(self, game: GameState, seat: int) -> int:
        return hexes_at(game.players[seat].buildings)

    def harm(self, game: GameState, tile: int) -> int:
        return (game.buildings & HEX_CORNER_MASK[tile]).bit_count() * game.chart.pips[tile]

    def move(self, tile: int, victim: int | None) -> GameMove:
        return MoveRobber(HEX_NAMES[tile], victim)


ROBBER: Final = Robber()


class Reach:
    """Where the active seat may move a raider, by the `robber` option. The masks are of hexes."""

    __slots__ = ("allowed", "place", "protected", "robbable", "touched")

    def __init__(self, game: GameState, raider: Raider) -> None:
        self.place = raider.place(game)
        self.touched = [raider.touched(game, seat) for seat in range(len(game.players))]
        self.robbable: list[int] = []
        self.protected = opponents = 0
        for seat, hexes in enumerate(self.touched):
            if shielded(game, seat):
                self.protected |= hexes
            if seat != game.active:
                opponents |= hexes
                if any(game.players[seat].hand.values()):
                    self.robbable.append(seat)

        self.allowed = raider.hexes(game) & ~self.protected
        if self.place is not None:
            self.allowed &= ~(1 << self.place)
        if game.rules.robber == "house":
            self.allowed &= opponents

    def why_barred(self, tile: int) -> BaseReason:
        if tile == self.place:
            return "must_move"
        return "shielded" if self.protected >> tile & 1 else "nobody_to_block"

    def choices(self) -> list[tuple[int, int | None]]:
        """Each hex with each victim. The mover must rob an opponent there, if one holds a card."""
        choices: list[tuple[int, int | None]] = []
        nobody_to_rob = self.allowed
        for victim in self.robbable:
            choices += [(tile, victim) for tile in places_in(self.allowed & self.touched[victim])]
            nobody_to_rob &= ~self.touched[victim]
        return choices + [(tile, None) for tile in places_in(nobody_to_rob)]


@dataclass(frozen=True, slots=True)
class RobberMove(Awaited):
    """After a seven or a knight. If no hex qualifies, the robber goes home by itself."""

    step = "robber"

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        return () if any(Reach(game, raider).allowed for raider in game.raiders) else _retreat(game)

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [raider.move(*choice) for raider in game.raiders for choice in _choices(game, raider)]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Spare the seat's own pieces, then rob nobody, then block as little as can be."""
        harms = {
            raider.move(tile, victim): (
                raider.touched(game, seat) >> tile & 1,
                victim is not None,
                raider.harm(game, tile),
            )
            for raider in game.raiders
            for tile, victim in _choices(game, raider)
        }
        return min(harms, key=harms.__getitem__)


def _choices(game: GameState, raider: Raider) -> list[tuple[int, int | None]]:
    """When only another raider has somewhere to go, the mover may send the robber home instead."""
    return Reach(game, raider).choices() or ([(game.chart.robber_home, None)] if raider == ROBBER else [])


def _is_retreat(game: GameState, move: MoveRobber) -> bool:
    return move.to == game.board.robber and not Reach(game, ROBBER).allowed


def _retreat(game: GameState) -> list[GameEvent]:
    game.robber = game.chart.robber_home
    game.finish_wait()
    return [RobberRetreated(game.active, game.board.robber)]


def judge_raid(game: GameState, seat: int, raider: Raider, to: str, victim: int | None) -> str | None:
    if late := out_of_turn(game, seat, "robber"):
        return late
    tile = HEXES.get(to)
    if tile is None or tile not in game.chart.terrain:
        return "no_such_place"
    if not raider.hexes(game) >> tile & 1:
        return raider.wrong_terrain
    reach = Reach(game, raider)
    if not reach.allowed >> tile & 1:
        return reach.why_barred(tile)
    victims = [other for other in reach.robbable if reach.touched[other] >> tile & 1]
    is_right = victim in victims if victims else victim is None
    return None if is_right else "wrong_victim"


def finish_raid(game: GameState, seat: int, victim: int | None, chance: Chance) -> list[GameEvent]:
    """Draw one of the victim's cards, if there is a victim."""
    events: list[GameEvent] = []
    if victim is not None:
        resource = game.draw(chance, "theft", one_by_one(game.players[victim].hand))
        game.hand_over(victim, seat, {resource: 1})
        events.append(Stolen(seat, victim, resource))
    game.finish_wait()
    return events


def judge_move_robber(game: GameState, seat: int, move: MoveRobber) -> str | None:
    if _is_retreat(game, move):
        return out_of_turn(game, seat, "robber") or (None if move.victim is None else "wrong_victim")
    return judge_raid(game, seat, ROBBER, move.to, move.victim)


def move_robber(game: GameState, seat: int, move: MoveRobber, chance: Chance) -> list[GameEvent]:
    if move.victim is None and _is_retreat(game, move):
        return _retreat(game)
    theft = finish_raid(game, seat, move.victim, chance)
    game.robber = HEXES[move.to]
    return [RobberMoved(seat, move.to), *theft]
