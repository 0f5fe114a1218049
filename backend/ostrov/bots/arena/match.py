"""A whole game between bots, with no server."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from random import Random
from typing import Final, Literal

from ...engine import (
    Board,
    EndByVote,
    Game,
    Move,
    PublicView,
    Rules,
    SeededChance,
    View,
    Views,
    play,
    public_view,
    redact,
)
from ...formats import PlayedMove, Record, built_in
from ...formats.records import MAX_RECORD_MOVES
from ..knowledge.memory import Memory
from ..levels import LEVELS, Bot, Level, decide

# A dead end needs an empty deck, and on a drawn map there may be no way to empty it.
_LAST_ROUND: Final = 1000

Ending = Literal["target", "dead_end", "given_up"]


@dataclass(frozen=True, slots=True)
class Match:
    """`points` are by seat. A game is given up after a thousand rounds, or when its record is full."""

    record: Record
    winners: tuple[int, ...]
    points: tuple[int, ...]
    rounds: int
    ending: Ending


def play_game(
    bots: Sequence[Level | Bot], rules: Rules, seed: int | str, board: Board | None = None
) -> Match:
    """Play to the end. The seed gives the dice, the bots' own chance and, if there is none, the board."""
    for bot in bots:
        if isinstance(bot, str) and bot not in LEVELS:
            raise ValueError(f"There is no level {bot!r}: choose from {', '.join(LEVELS)}.")
    board = board or _lay(rules, len(bots), seed)
    secret = hashlib.sha256(f"{seed}:dice".encode()).digest()
    game, chance = Game.new(rules, board, len(bots)), SeededChance(secret)
    table = _Table(game, bots, seed)
    moves: list[PlayedMove] = []
    while not game.over:
        seat, move = table.next_move(last=len(moves) + 1 >= MAX_RECORD_MOVES)
        events = play(game, seat, move, chance)
        moves.append(PlayedMove(seat, move, game.last_draws))
        for memory in table.memories:
            for event in events:
                memory.observe(redact(event, memory.seat))
    names = [f"{bot if isinstance(bot, str) else 'bot'} {seat + 1}" for seat, bot in enumerate(bots)]
    end = public_view(game)
    stopped: Ending = "dead_end" if end.turn.dead_end else "given_up"
    return Match(
        Record(rules, tuple(names), board, moves, secret),
        end.winners,
        points=tuple(player.points + player.victory_cards for player in end.players),
        rounds=end.turn.round,
        ending=stopped if isinstance(moves[-1].move, EndByVote) else "target",
    )


def _lay(rules: Rules, seats: int, seed: int | str) -> Board:
    plan = built_in().plan(rules.map)
    if not plan.min_seats <= seats <= plan.max_seats:
        raise ValueError(f"The map {plan.name} seats {plan.min_seats} to {plan.max_seats}, not {seats}.")
    return built_in().lay(rules, Random(f"{seed}:board"))


class _Table:
    def __init__(self, game: Game, bots: Sequence[Level | Bot], seed: int | str) -> None:
        self._game = game
        self._bots = [partial(decide, bot) if isinstance(bot, str) else bot for bot in bots]
        self._streams = [Random(f"{seed}:seat {seat}") for seat in range(len(bots))]
        self.memories = [Memory(seat) for seat in range(len(bots))]
        self._quiet_turn = 0
        self._views = Views(game)

    def next_move(self, last: bool) -> tuple[int, Move]:
        self._views = Views(self._game, self._views)
        public = PublicView(**self._views.public_parts())
        awaited = public.turn.waiting[0].seat
        if last or public.turn.dead_end or public.turn.round > _LAST_ROUND:
            return awaited, EndByVote()
        for seat in chain(self._bystanders(public), [awaited]):
            view = View(**vars(public), **self._views.private_parts(seat))
            if move := self._bots[seat](view, self.memories[seat], self._streams[seat]):
                return seat, move
        raise ValueError(f"The game waits for seat {awaited}, and its bot has no move.")

    def _bystanders(self, public: PublicView) -> Iterator[int]:
        """The waiting seats are asked once after the roll, and again while an offer is open."""
        turn = public.turn
        if turn.step == "act" and turn.kind == "main" and (public.offers or turn.number != self._quiet_turn):
            yield from (seat for seat in turn.order if seat != turn.seat)
            self._quiet_turn = turn.number
