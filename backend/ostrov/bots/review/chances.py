"""Everyone's chance of winning, with all cards face up, and how much of a change was luck."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, fsum
from random import Random
from typing import Final

from ...engine import (
    DEVELOPMENT_CARDS,
    BuyCard,
    Game,
    Move,
    RandomChance,
    RecordedChance,
    Roll,
    apply,
    view,
    waiting_on,
)
from ...engine.draws import Outcome
from ...engine.moves import Raid
from ...formats import PlayedMove
from ..easy import easy_move
from ..master.features import PublicGame
from ..master.network import stances, strengths
from ..memory import Memory
from ..purse import as_hand
from ..winning import winning_line

# The network is surer of its own games than it should be of others', so its strengths are scaled by this.
# `python -m benchmarks.bots calibration` shows the scale that fits best.
CONFIDENCE: Final = 0.9

Shares = list[float]


def strengths_in(game: Game) -> list[float]:
    seats, is_rolled = len(game.players), game.step != "roll"
    unplayed = tuple(len(player.cards) for player in game.players)
    next_up = game.order[(game.main_turns - (not is_rolled)) % seats]
    public = PublicGame(game, unplayed, sum(game.deck.values()), next_up, trades=True)
    rows = [
        (stances(public, seat, [tuple(map(player.cards.count, DEVELOPMENT_CARDS))])[0], as_hand(player.hand))
        for seat, player in enumerate(game.players)
    ]
    return strengths(rows, game.rules.hand_limit)


def shares(values: Sequence[float], confidence: float = CONFIDENCE) -> Shares:
    weights = [exp(confidence * (value - max(values))) for value in values]
    return [weight / fsum(weights) for weight in weights]


def chances_in(game: Game) -> Shares:
    seats = range(len(game.players))
    if game.over:
        return [(seat in game.winners) / len(game.winners) for seat in seats]
    return shares(strengths_in(game)) if game.order else [1 / len(seats)] * len(seats)


def luck_of(game: Game, played: PlayedMove) -> Shares:
    """What the move's roll or draw did for each seat, beyond the average one. `game` is from before it."""
    drawn = played.draws[0][1]
    cases: dict[Outcome, int] = {}
    if isinstance(played.move, Roll) and isinstance(drawn, tuple):
        # One roll stands for each total, and the real one for its own.
        stand_ins = {sum(dice): dice for dice in (*game.rolls_left, drawn)}
        cases = {
            dice: sum(sum(each) == total for each in game.rolls_left) for total, dice in stand_ins.items()
        }
    elif isinstance(played.move, BuyCard):
        cases = {card: count for card, count in game.deck.items() if count}
    elif isinstance(played.move, Raid) and played.move.victim is not None:
        cases = {kind: count for kind, count in game.players[played.move.victim].hand.items() if count}
    if drawn not in cases:
        return [0.0] * len(game.players)
    after = {outcome: _chances_after(game, played.seat, played.move, outcome) for outcome in cases}
    return [
        real - fsum(count * after[outcome][seat] for outcome, count in cases.items()) / sum(cases.values())
        for seat, real in enumerate(after[drawn])
    ]


def _chances_after(game: Game, seat: int, move: Move, outcome: Outcome) -> Shares:
    """What the move sets off, such as discards, is played as `easy` would."""
    game, rng = game.copy(), Random(0)
    game.rules = replace(game.rules, undo=False)
    apply(game, seat, move, RecordedChance(outcome))
    while game.step not in ("roll", "act", "over"):
        asked = waiting_on(game)[0]
        answer = easy_move(view(game, asked), Memory(asked), rng)
        if answer is None:
            break
        apply(game, asked, answer, RandomChance(rng))
    is_near = not game.over and game.players[seat].points + 4 >= game.rules.target
    if is_near and winning_line(view(game, seat), most_positions=150):
        return [float(each == seat) for each in range(len(game.players))]
    return chances_in(game)
