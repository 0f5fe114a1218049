"""Rule 6, second half: where the robber may go, and whom it robs."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from ..counts import KIND_OF, card_by_card, of_kind, total
from ..draws import Chance
from ..events import GameEvent, RobberMoved, RobberRetreated, Stolen
from ..geometry import HEX_CORNER_MASK, HEX_NAMES, HEXES, pick
from ..moves import GameMove, MoveRobber, Raid
from ..reasons import BaseReason
from ..state import MAX_SEATS, GameState
from ..waits import Awaited, Listed
from .timing import out_of_turn

SHIELD_POINTS: Final = 2

# An event never changes, and finding one is quicker than making it.
_moved: Final = cache(RobberMoved)
_stolen: Final = cache(Stolen)


def shielded(game: GameState, seat: int) -> bool:
    player, rules = game.players[seat], game.rules
    if player.visible_points > SHIELD_POINTS or rules.robber == "open":
        return False
    return rules.shield_counts == "visible" or player.points <= SHIELD_POINTS


class Raider:
    """A piece that a seven or a knight may move by this rule. The base game has only the robber.

    `wrong_terrain` is the refusal for a hex that is not among its `hexes`.
    """

    def __init__(self, move: type[Raid], wrong_terrain: str) -> None:
        self.wrong_terrain = wrong_terrain
        # By victim, and then by the number of the hex.
        self.moves = {victim: [move(to, victim) for to in HEX_NAMES] for victim in (None, *range(MAX_SEATS))}

    def __reduce__(self) -> str:
        """There is one of each kind, named in capitals beside its class."""
        return type(self).__name__.upper()

    def hexes(self, game: GameState) -> int:
        """The mask of the hexes on which it can stand."""
        raise NotImplementedError

    def place(self, game: GameState) -> int:
        """The mask of the hex on which it stands, if any."""
        raise NotImplementedError

    def touched(self, game: GameState, seat: int) -> int:
        """The mask of the hexes from which it would block and rob this seat."""
        raise NotImplementedError

    def harm(self, game: GameState, tile: int) -> int:
        """How much production it would block on this hex."""
        return 0


class Robber(Raider):
    def hexes(self, game: GameState) -> int:
        return game.chart.land_hexes

    def place(self, game: GameState) -> int:
        return 1 << game.robber

    def touched(self, game: GameState, seat: int) -> int:
        return game.players[seat].hexes

    def harm(self, game: GameState, tile: int) -> int:
        return (game.buildings & HEX_CORNER_MASK[tile]).bit_count() * game.chart.pips[tile]


ROBBER: Final = Robber(MoveRobber, "needs_land")


def allowed_hexes(game: GameState, raider: Raider) -> int:
    """The mask of the hexes to which the active seat may move the raider, by the table's options."""
    allowed = raider.hexes(game) & ~raider.place(game)
    rule = game.rules.robber
    if rule == "open":
        return allowed
    beside_shielded = beside_targets = 0
    for seat in range(len(game.players)):
        if shielded(game, seat):
            beside_shielded |= raider.touched(game, seat)
        elif seat != game.active:
            beside_targets |= raider.touched(game, seat)
    allowed &= ~beside_shielded | (beside_targets if game.rules.shared_hexes == "allowed" else 0)
    return allowed & beside_targets if rule == "house" else allowed


def why_barred(game: GameState, raider: Raider, tile: int) -> tuple[BaseReason, tuple[int, ...]]:
    """Why one of the raider's hexes is not allowed, with the shielded seats that close it."""
    if raider.place(game) >> tile & 1:
        return "must_move", ()
    seats = range(len(game.players))
    protected = tuple(
        seat for seat in seats if shielded(game, seat) and raider.touched(game, seat) >> tile & 1
    )
    return "shielded" if protected else "nobody_to_block", protected


def _robbable(game: GameState) -> list[int]:
    """The opponents who hold a card, and are not shielded."""
    return [
        seat
        for seat, each in enumerate(game.players)
        if seat != game.active and total(each.counts) and not shielded(game, seat)
    ]


def _legal_raids(game: GameState, raider: Raider) -> list[Raid]:
    """The mover must rob an opponent on the hex, if one holds a card."""
    nobody_to_rob = allowed = allowed_hexes(game, raider)
    if not allowed and isinstance(raider, Robber):
        # Only another raider has somewhere to go, so the mover may let the robber retreat instead.
        return [MoveRobber(HEX_NAMES[_retreat_hex(game)])]
    moves: list[Raid] = []
    for victim in _robbable(game):
        touched = raider.touched(game, victim)
        moves += pick(raider.moves[victim], allowed & touched)
        nobody_to_rob &= ~touched
    return moves + pick(raider.moves[None], nobody_to_rob)


class RobberMove(Awaited):
    """After a seven or a knight. If no hex qualifies, the robber retreats by itself."""

    step = "robber"

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        for raider in game.raiders:
            if allowed_hexes(game, raider):
                return ()
        return _retreat(game)

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        moves: list[Listed] = []
        for raider in game.raiders:
            moves += _legal_raids(game, raider)
        return moves

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Spare the seat's own pieces, then rob nobody, then block as little as can be."""
        harms = {
            move: (
                raider.touched(game, seat) >> HEXES[move.to] & 1,
                move.victim is not None,
                raider.harm(game, HEXES[move.to]),
            )
            for raider in game.raiders
            for move in _legal_raids(game, raider)
        }
        return min(harms, key=harms.__getitem__)


def _is_retreat(game: GameState, move: MoveRobber) -> bool:
    return move.to == HEX_NAMES[_retreat_hex(game)] and not allowed_hexes(game, ROBBER)


def _retreat_hex(game: GameState) -> int:
    return game.chart.robber_home if game.rules.no_target == "desert" else game.robber


def _retreat(game: GameState) -> list[GameEvent]:
    game.robber = _retreat_hex(game)
    game.finish_wait()
    stayed = game.robber != game.chart.robber_home
    return [RobberRetreated(game.active, HEX_NAMES[game.robber], stayed=stayed)]


def judge_raid(game: GameState, seat: int, raider: Raider, to: str, victim: int | None) -> str | None:
    if late := out_of_turn(game, seat, "robber"):
        return late
    tile = HEXES.get(to)
    if tile is None or tile not in game.chart.terrain:
        return "no_such_place"
    if not raider.hexes(game) >> tile & 1:
        return raider.wrong_terrain
    if not allowed_hexes(game, raider) >> tile & 1:
        return why_barred(game, raider, tile)[0]
    victims = [other for other in _robbable(game) if raider.touched(game, other) >> tile & 1]
    is_right = victim in victims if victims else victim is None
    return None if is_right else "wrong_victim"


def finish_raid(game: GameState, seat: int, victim: int | None, chance: Chance) -> list[GameEvent]:
    """Draw one of the victim's cards, if there is a victim."""
    events: list[GameEvent] = []
    if victim is not None:
        resource = game.draw(chance, "theft", card_by_card(game.players[victim].counts))
        game.hand_over(victim, seat, of_kind(KIND_OF[resource], 1))
        if not game.quiet:
            events.append(_stolen(seat, victim, resource))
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
    return [] if game.quiet else [_moved(seat, move.to), *theft]
