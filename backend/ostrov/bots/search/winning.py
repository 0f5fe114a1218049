"""A win in this turn that needs no luck and no partner: every one of the search's steps, depth first."""

from collections.abc import Hashable
from random import Random
from typing import Final, cast

from ...engine import RESOURCES, DiscardTemplate, Move, MovePirate, MoveRobber, View
from ...engine.simulation import (
    AWARD_POINTS,
    MIN_LENGTH,
    NOBODY,
    TURN_ACTIONS,
    Game,
    PickTemplate,
    advance,
    fallback_move,
    moves,
    sample,
    spell_out,
    to_move,
)
from ..knowledge.payments import Moves, Till
from ..knowledge.standing import seat_of
from ..modules import plays_in
from .ceiling import may_win
from .lines import NO_CHANCE
from .steps import free_moves, stalls

# How many positions one search may look at. This bounds the work.
_MOST_POSITIONS: Final = 4000
_OWN_STEPS: Final = ("roll", "act", "robber", "free_road")


def winning_line(
    view: View, *, past_the_roll: bool = False, most_positions: int = _MOST_POSITIONS
) -> Moves | None:
    """The moves that win. With `past_the_roll`, those that would if the roll changed nothing."""
    turn, seat = view.turn, seat_of(view)
    asked = view.legal[0] if view.legal else None
    is_asked = isinstance(asked, (PickTemplate, DiscardTemplate))
    if turn.seat != seat or turn.kind == "setup" or not (is_asked or turn.step in _OWN_STEPS):
        return None
    if _is_out_of_reach(view, asked.count if isinstance(asked, PickTemplate) else 0):
        return None
    # A sure win is one whatever the rivals hold, so their cards need not be counted.
    game = sample(view, [dict.fromkeys(RESOURCES, 1.0)] * len(view.players), Random(0))
    if past_the_roll:
        game.awaited = TURN_ACTIONS
    return _Search(game, seat, most_positions).line_from(game)


def _is_out_of_reach(view: View, owed: int) -> bool:
    """A quick test, so that most turns need no search. Every point costs at least a card."""
    held, own = {each.card: each.count for each in view.cards}, view.players[seat_of(view)]
    cards = own.hand_size + owed + 2 * ("discoveries" in held) + view.board.supply.bank * ("monopoly" in held)
    paths = cards // 2 + 2 * ("road_building" in held or view.turn.step == "free_road")
    pieces = view.pieces[seat_of(view)]
    awards = (len(pieces.roads + pieces.ships) + paths >= MIN_LENGTH) + ("knight" in held)
    bought = cards if view.modules.sea else cards // 3
    most = bought + AWARD_POINTS * awards + 2 * len(view.rules.modules)
    return own.points + held.get("victory_point", 0) + most < view.rules.target


class _Search:
    def __init__(self, game: Game, seat: int, most_positions: int) -> None:
        self._seat, self._most_positions = seat, most_positions
        self._seen: set[Hashable] = set()
        # A draw is sure only if all the cards that the seat has not seen are points.
        unseen = {card for card, count in game.deck.items() if count}
        unseen.update(
            [card for other, player in enumerate(game.players) if other != seat for card in player.cards]
        )
        self._draws_points = unseen == {"victory_point"}

    def line_from(self, game: Game) -> Moves | None:
        """The step that scores most comes first."""
        seat, sure_draws = self._seat, game.deck["victory_point"] if self._draws_points else 0
        if game.over:
            return () if seat in game.winners else None
        if not may_win(game, seat, sure_draws):
            return None
        branches: list[tuple[tuple[int, int, int], Moves, Game]] = []
        for step in self._steps(game, sure_draws > 0):
            if len(self._seen) >= self._most_positions:
                break
            after = self._after(game, step)
            if seat in after.winners:
                return step
            key, player = self._key(after), after.players[seat]
            if key not in self._seen:
                self._seen.add(key)
                branches.append(((player.points, player.road_length, player.hand_size), step, after))
        for _, step, after in sorted(branches, key=lambda branch: branch[0], reverse=True):
            rest = self.line_from(after)
            if rest is not None:
                return step + rest
        return None

    def _steps(self, game: Game, may_draw: bool) -> list[Moves]:
        seat, asked = self._seat, moves(game, self._seat)[0]
        if isinstance(asked, (PickTemplate, DiscardTemplate)):
            return [(move,) for move in spell_out(game, seat, asked)]
        steps: list[Moves] = [(move,) for move in free_moves(game, seat)]
        if game.step == "act":
            till, hand = Till(game, seat), tuple(game.players[seat].counts)
            # Making the trades for a purchase any earlier would gain nothing.
            for stall in stalls(game, may_draw):
                for trades, _ in till.ways_to_pay(hand, stall.price):
                    steps += [(*trades, move) for move in stall.moves(game, seat)]
            if any(play.counts_bank_trades(game, seat) for play in plays_in(game)):
                steps += [trade for trade, _ in till.lots(hand)]
        return steps

    def _key(self, game: Game) -> Hashable:
        player = game.players[self._seat]
        pieces = player.roads, player.buildings, player.cities, player.cards, player.visible_points
        return (
            pieces,
            tuple(player.counts),
            tuple(game.module_states.values()),
            game.step,
            game.awaited.count(self._seat),
        )

    def _after(self, game: Game, step: Moves) -> Game:
        after = game.copy()
        for move in step:
            # What a theft brings is luck, so the search does without it.
            sure = type(move)(move.to) if isinstance(move, (MoveRobber, MovePirate)) else move
            advance(after, self._seat, sure, NO_CHANCE)
        while (other := to_move(after)) not in (NOBODY, self._seat):
            advance(after, other, cast(Move, fallback_move(after, other)), NO_CHANCE)
        return after
