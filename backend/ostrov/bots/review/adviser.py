"""All that the review asks of the bots."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, fsum
from random import Random
from typing import Final, NamedTuple, cast

from ...engine import DEVELOPMENT_CARDS, Game, Move, View, view, waiting_on
from ...engine.simulation import sample
from ..easy import easy_move
from ..levels import decide
from ..master.features import PublicGame
from ..master.network import stances, strengths
from ..memory import Memory
from ..purse import as_hand
from ..winning import winning_line
from .report import Line

__all__ = ["Memory", "Position", "best_move", "chances", "imagined", "quick_move", "quick_moves", "sure_win"]

# The network is surer of its own games than it should be of others', so its strengths are scaled by this.
_CONFIDENCE: Final = 0.9


class Position(NamedTuple):
    """A moment of a game, with what one seat saw and remembered then."""

    game: Game
    seat: int
    view: View
    memory: Memory


def chances(games: Sequence[Game]) -> list[list[float]]:
    """Each seat's chance of winning each game, with all cards face up."""
    return [_chances_in(game) for game in games]


def _chances_in(game: Game) -> list[float]:
    seats = len(game.players)
    if game.over:
        return [(seat in game.winners) / len(game.winners) for seat in range(seats)]
    if not game.order:
        return [1 / seats] * seats
    unplayed = tuple(len(player.cards) for player in game.players)
    next_up = game.order[(game.main_turns - (game.step == "roll")) % seats]
    public = PublicGame(game, unplayed, sum(game.deck.values()), next_up, trades=True)
    rows = [
        (stances(public, seat, [tuple(map(player.cards.count, DEVELOPMENT_CARDS))])[0], as_hand(player.hand))
        for seat, player in enumerate(game.players)
    ]
    values = strengths(rows, game.rules.hand_limit)
    weights = [exp(_CONFIDENCE * (value - max(values))) for value in values]
    return [weight / fsum(weights) for weight in weights]


def best_move(seen: View, memory: Memory, *, without: Sequence[str] = ()) -> Move:
    """What `master` would do if it could not deal with players, or make the moves named."""
    barred = ("offer", "undo", *without)
    legal = tuple(move for move in seen.legal if move.do not in barred and not hasattr(move, "offer"))
    return cast(Move, decide("master", replace(seen, legal=legal, offers=()), memory, Random(0)))


def sure_win(seen: View, most_positions: int = 4000) -> Line | None:
    return winning_line(seen, most_positions=most_positions)


def imagined(position: Position, rng: Random) -> Game:
    """A whole game that agrees with all that the seat knew."""
    return sample(position.view, position.memory.hands, rng)


def quick_moves(game: Game) -> tuple[int, Sequence[Move]]:
    """The next plain moves of the first seat that the game waits for. Nobody trades with a player."""
    seat = waiting_on(game)[0]
    return seat, [cast(Move, easy_move(replace(view(game, seat), offers=()), Memory(seat), Random(0)))]


def quick_move(game: Game) -> tuple[int, Move]:
    seat, moves = quick_moves(game)
    return seat, moves[0]
