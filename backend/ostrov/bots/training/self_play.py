"""A game of the search against itself on the engine, and what each position turned out to be worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Final, cast

import numpy as np

from ...engine import (
    OPTIONAL_MODULES,
    RULES_VERSION,
    AcceptOffer,
    AskSpecialBuild,
    Board,
    CallLastRound,
    CloseTrade,
    EndByVote,
    MakeOffer,
    Move,
    Roll,
    Rules,
    SeededChance,
)
from ...engine.simulation import Game, RecordedChance, advance, apply, at_dead_end, moves, to_move
from ...formats import built_in
from ..arena.tables import any_options
from ..evaluation.chances import Batch, shares
from ..evaluation.network import Network, Numbers
from ..knowledge.hands import KINDS, ONE, PRICE, as_cards, as_held, lacking, plus
from ..knowledge.standing import LAST_STRETCH
from ..search.judge import Judge
from ..search.quick import QUICK, play_moves, quick_moves
from ..search.trades import Trades

# How far a position's target reaches toward the result, and not only to the next opinion: TD(lambda).
_LAMBDA: Final = 0.8
_MOST_TURNS: Final = 300
# The shares of the games: by the number of seats, among those that a map allows, and by map.
_SEATS: Final = {2: 10, 3: 12, 4: 55, 5: 30, 6: 45}
_MAPS: Final = {"base": 58, "shores": 22}
_OTHER_MAPS: Final = 10
_BOARDS_A_MAP: Final = 400
# The terms that a seat tries in a turn, what it wants from one, and what a partner does.
_TERMS_TRIED: Final = 5
_WORTH_ASKING: Final = 0.04
_WORTH_TAKING: Final = 0.035
_TERMS: Final = [
    (give, ONE[got])
    for got in KINDS
    for give in (*ONE, *(plus(ONE[first], ONE[second]) for first in KINDS for second in KINDS[first:]))
    if not give[got]
]


@dataclass(frozen=True)
class Setting:
    rules: Rules
    board: Board
    seats: int
    trades: bool
    # The main turn in which the table calls a last round, if the game lasts so long.
    called_at: int


@dataclass(frozen=True)
class Played:
    """By position and seat. `scores` are the shares of the win, with the luck of the dice taken out."""

    inputs: Numbers
    targets: Numbers
    scores: Numbers


@lru_cache(maxsize=2048)
def _board(name: str, number: int) -> Board:
    rules = built_in().rules({"map": name, "layout": "random" if number % 2 else "balanced"})
    return built_in().lay(rules, Random(f"training {number}"))


def any_setting(rng: Random) -> Setting:
    """Any map, number of seats, modules, readings and version. The usual ones come most often."""
    names = list(built_in().maps)
    plan = built_in().plan(rng.choices(names, [_MAPS.get(name, _OTHER_MAPS) for name in names])[0])
    sizes = range(plan.min_seats, plan.max_seats + 1)
    seats = rng.choices(sizes, [_SEATS[size] for size in sizes])[0]
    choices: dict[str, object] = {
        "preset": "official" if rng.random() < 0.25 else "house",
        "map": plan.name,
        "undo": False,
    }
    if rng.random() < 0.2:
        choices = any_options(rng) | choices | {"hand_limit": rng.choice((7, 7, 7, 5, 9, 12))}
    share = rng.choice((0.0, 0.5, 0.5, 1.0))
    rules = built_in().rules(
        {**choices, "modules": [name for name in OPTIONAL_MODULES if rng.random() < share]}
    )
    if rng.random() < 0.15:
        rules = replace(rules, target=rules.target + rng.choice((-5, -4, -2, -1, 1, 2)))
    if rng.random() < 0.15:
        rules = replace(rules, version=rng.randrange(1, RULES_VERSION))
    called_at = seats * rng.randint(6, 16) + rng.randrange(seats) if rng.random() < 0.1 else _MOST_TURNS
    return Setting(
        rules, _board(plan.name, rng.randrange(_BOARDS_A_MAP)), seats, rng.random() < 0.8, called_at
    )


class SelfPlay:
    """Each seat plays by its own network, and sees only its own cards. `referee` judges the positions."""

    def __init__(
        self, setting: Setting, networks: Sequence[Network], referee: Network, seed: str, mistakes: float
    ):
        self._setting, self._networks, self._referee = setting, networks, referee
        self._rng, self._chance = Random(seed), SeededChance(seed.encode())
        self.game = Game.new(setting.rules, setting.board, setting.seats)
        self._styles = [
            replace(QUICK, generosity=int(setting.trades), mistakes=mistakes * self._rng.random() ** 2)
            for _ in networks
        ]
        self._whim = self._rng.getrandbits(32)
        self._inputs: list[bytes] = []
        self._chances: list[list[float]] = []
        self._luck: list[Numbers] = []

    def play(self) -> Played:
        game, dealt_in = self.game, 0
        while not game.over:
            seat = to_move(game)
            if game.step == "act" and game.turn.player_trades and dealt_in != game.turn_number:
                dealt_in = game.turn_number
                self._begin_to_act(seat)
            line = self.moves_of(seat)
            luck_by_total = self._note() if game.step == "roll" and line == (Roll(),) else None
            play_moves(game, seat, line, self._chance)
            if luck_by_total and game.dice:
                self._luck[-1] = luck_by_total[sum(game.dice)]
            elif not game.main_turns and game.buildings and not game.over:
                self._note()
            if not game.over and (game.main_turns >= _MOST_TURNS or at_dead_end(game)):
                apply(game, seat, EndByVote(), self._chance)
        return self._lessons()

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        if self.game.step == "vow":
            # Every vow must be learned, also those that the search would not keep.
            return (cast(Move, self._rng.choice(moves(self.game, seat))),)
        return quick_moves(self.game, self._styles[seat], self._whim, self._networks[seat])[1]

    def _begin_to_act(self, seat: int) -> None:
        game = self.game
        if game.main_turns == self._setting.called_at and game.last_turn is None:
            apply(game, seat, CallLastRound(), self._chance)
        if self._setting.trades and self._trade(seat):
            self._trade(seat)
        for other, player in enumerate(game.players if len(game.players) > 4 else ()):
            can_buy = any(not lacking(tuple(player.counts), price) for price in PRICE.values())
            if other != seat and can_buy and AskSpecialBuild(True) in moves(game, other):
                advance(game, other, AskSpecialBuild(True), self._chance)

    def _trades_of(self, seat: int) -> Trades:
        return Trades(Judge(self.game, seat, QUICK, [], network=self._networks[seat]))

    def _trade(self, seat: int) -> bool:
        """The seat asks for what suits it, and each rival answers from its own hand."""
        game, own = self.game, self._trades_of(seat)
        near = game.rules.target - LAST_STRETCH
        candidates = [terms for terms in _TERMS if not lacking(own.hand, terms[0])]
        if not candidates or game.players[seat].visible_points >= near:
            return False
        ranked = sorted(zip(own.glances(candidates), candidates, strict=True), reverse=True)
        asked = [terms for gain, terms in ranked if gain > _WORTH_ASKING][:_TERMS_TRIED]
        takers = []
        for partner, player in enumerate(game.players):
            possible = [(get, give) for give, get in asked if not lacking(tuple(player.counts), get)]
            if partner != seat and possible and player.visible_points < near:
                takers += [
                    (asked.index((give, get)), player.visible_points, partner)
                    for gain, (get, give) in zip(
                        self._trades_of(partner).glances(possible), possible, strict=True
                    )
                    if gain > _WORTH_TAKING
                ]
        if takers:
            place, _, partner = min(takers)
            give, get = asked[place]
            apply(game, seat, MakeOffer(as_cards(give), as_cards(get), (partner,)), self._chance)
            apply(game, partner, AcceptOffer(game.offers_made), self._chance)
            apply(game, seat, CloseTrade(game.offers_made, partner), self._chance)
        return bool(takers)

    def _note(self) -> dict[int, Numbers]:
        """Keep the position. Before a roll, return by how much each total would beat the average one.

        That averages to 0, so it can be taken off the results, which then say more of the play.
        """
        game, seats = self.game, len(self.game.players)
        batch = Batch(game, self._referee)
        stances = batch.add_seats(game, self._setting.trades)
        self._inputs.append(batch.inputs())
        self._luck.append(np.zeros(seats))
        rolls = {sum(dice): dice for dice in game.rolls_left} if game.step == "roll" else {}
        helds = [as_held(player.cards) for player in game.players]
        for total, dice in rolls.items():
            after = game.copy()
            advance(after, game.active, Roll(), RecordedChance(dice))
            for stance, held, player in zip(stances, helds, after.players, strict=True):
                is_halved = total == 7 and player.hand_size > game.rules.hand_limit
                hand = [(count + 1) // 2 for count in player.counts] if is_halved else player.counts
                batch.add(stance, held, tuple(hand))
        strengths = batch.strengths()
        self._chances.append(shares(strengths[:seats]))
        if not rolls:
            return {}
        weights = np.exp(np.reshape(strengths[seats:], (-1, seats)))
        then, counts = weights / weights.sum(axis=1, keepdims=True), Counter(map(sum, game.rolls_left))
        mean = np.array([counts[total] for total in rolls]) @ then / len(game.rolls_left)
        return dict(zip(rolls, then - mean, strict=True))

    def _lessons(self) -> Played:
        winners, seats = self.game.winners, len(self.game.players)
        result = np.array([(seat in winners) / len(winners) for seat in range(seats)])
        scores, targets = result - np.sum(self._luck, axis=0), np.zeros((len(self._inputs), seats))
        for position in reversed(range(len(targets))):
            targets[position] = result - self._luck[position]
            result = _LAMBDA * targets[position] + (1 - _LAMBDA) * np.array(self._chances[position])
        return Played(np.frombuffer(b"".join(self._inputs)).reshape(len(targets), seats, -1), targets, scores)
