"""A new game: the base game's position, with the modules that it plays."""

from .board import Board
from .cards import DEVELOPMENT_CARDS
from .chart import Chart
from .counts import KINDS
from .geometry import HEXES
from .module import Module
from .modules import MODULES, OPTIONAL_MODULES
from .options import RULES_VERSION, Rules
from .player import Player
from .rules.pieces import CITY, ROAD, SETTLEMENT
from .rules.robber import ROBBER
from .rules.setup import OrderRolls
from .state import MAX_SEATS, MIN_SEATS, GameState


class Game(GameState):
    """Make one with `Game.new`, change it with `play`, and read it with `view`. The fields are internal."""

    __slots__ = ()

    @classmethod
    def new(cls, rules: Rules, board: Board, seats: int) -> "Game":
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError(f"A game has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}.")
        if not 1 <= rules.version <= RULES_VERSION:
            raise ValueError(f"This Ostrov has the rules up to version {RULES_VERSION}, not {rules.version}.")
        for name in rules.modules:
            if name not in OPTIONAL_MODULES:
                raise ValueError(f"There is no module {name!r} to switch on.")
        chart = Chart(board)
        game = cls(
            rules=rules,
            board=board,
            chart=chart,
            ways=chart.ways,
            modules=modules_in_play(rules, board, seats),
            pieces=(ROAD, SETTLEMENT, CITY),
            raiders=(ROBBER,),
            players=[Player() for _ in range(seats)],
            stock=[board.supply.bank] * KINDS,
            deck={card: board.supply.deck.get(card, 0) for card in DEVELOPMENT_CARDS},
            robber=HEXES[board.robber],
            awaited=OrderRolls(tuple(range(seats))),
        )
        for module in game.modules:
            module.set_up(game)
        return game


def modules_in_play(rules: Rules, board: Board, seats: int) -> tuple[Module, ...]:
    return tuple(module for module in MODULES if module.is_played(rules, board, seats))
