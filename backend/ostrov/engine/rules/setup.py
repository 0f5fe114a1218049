"""Rules 2 and 3: the roll for the order, the two starting pairs, and the starting cards."""

from collections import Counter
from collections.abc import Sequence

from ..draws import ALL_ROLLS, Chance
from ..events import GameEvent, OrderRolled, OrderSet, OrderTied
from ..geometry import CORNERS, HEXES_OF_CORNER
from ..harvests import Entitlement, Harvest
from ..moves import GameMove, Roll
from ..state import MAIN, SETUP, GameState
from ..waits import Automatic, Awaited, Listed
from .building import FreePath, FreePiece
from .pieces import SETTLEMENT
from .production import claim, pay_out
from .turns import TURN_ROLL, NewTurn


class OrderRolls(Awaited):
    """These seats roll for the order, at the same time."""

    step = "order"

    def __init__(self, rollers: tuple[int, ...]) -> None:
        self.rollers = rollers

    def parts(self) -> tuple[object, ...]:
        return (self.rollers,)

    def seats(self, game: GameState) -> tuple[int, ...]:
        return self.rollers

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        return [Roll()]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return Roll()

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        return () if self.rollers else _settle_order(game)


def roll_for_order(game: GameState, seat: int, chance: Chance) -> list[GameEvent]:
    dice = game.draw(chance, "dice", ALL_ROLLS)
    game.players[seat].order_rolls += (sum(dice),)
    game.awaited = OrderRolls(tuple(other for other in game.awaited.seats(game) if other != seat))
    return [OrderRolled(seat, dice)]


def _settle_order(game: GameState) -> list[GameEvent]:
    totals = [player.order_rolls for player in game.players]
    seats = range(len(totals))
    ties = [
        tuple(seat for seat in seats if totals[seat] == shared)
        for shared, count in Counter(totals).items()
        if count > 1
    ]
    if ties:
        game.awaited = OrderRolls(tuple(seat for seat in seats if any(seat in tie for tie in ties)))
        return [OrderTied(tie) for tie in ties]

    game.order = tuple(sorted(seats, key=totals.__getitem__, reverse=True))
    game.awaited = TURN_ROLL
    game.wait_for(*set_up_waits(game))
    for module in game.modules:
        module.on_order(game)
    return [OrderSet(game.order)]


def set_up_waits(game: GameState) -> list[Awaited]:
    """All that comes between the order of play and the first roll."""
    waits: list[Awaited] = []
    for seat in game.order + game.order[::-1]:
        waits += [NewTurn(seat, SETUP), StartingSettlement(), StartingPath()]
    return [*waits, StartingCards(), NewTurn(game.order[0], MAIN)]


class StartingSettlement(FreePiece):
    step = "setup_settlement"

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        return [*SETTLEMENT.legal(game, seat)]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return max(SETTLEMENT.legal(game, seat), key=lambda move: game.chart.corner_pips(CORNERS[move.at]))

    def on_placed(self, game: GameState, place: int) -> None:
        game.starting_sites += (place,)
        game.finish_wait()


class StartingPath(FreePath):
    step = "setup_road"


class StartingCards(Automatic):
    """One card for each producing hex around a seat's second settlement."""

    def carry_out(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        return pay_out(game, Harvest(starting_claims(game), starting=True))


def starting_claims(game: GameState) -> list[Entitlement]:
    second_sites = game.starting_sites[len(game.order) :][::-1]
    return [
        claim(game, seat, tile, 1)
        for seat, site in zip(game.order, second_sites, strict=True)
        for tile in HEXES_OF_CORNER[site]
        if tile in game.chart.terrain
    ]
