"""The search for a win in this turn that needs no luck and no partner. The engine plays every move of it."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice, product
from random import Random
from typing import Final, cast

from ..engine import (
    BuyCard,
    Discard,
    DiscardTemplate,
    DiscoveriesTemplate,
    Game,
    Move,
    PlayDiscoveries,
    PlayMonopoly,
    RandomChance,
    View,
    apply,
    fallback_move,
    legal_moves,
    waiting_on,
)
from ..engine.cards import Cards
from ..engine.moves import Raid
from ..engine.rebuilding import rebuild
from ..engine.rules.awards import AWARD_POINTS
from ..engine.rules.longest_road import MIN_LENGTH
from ..engine.rules.turns import TURN_ACTIONS
from ..engine.templates import PickTemplate
from .ceiling import may_win
from .manners import seat_of
from .modules import module_bills, wants_bank_trades
from .purse import KINDS, ONE, PRICE, Hand, Till, as_cards, as_hand, lacking, minus, plus, times

# How many positions one search may look at. This bounds the work.
_MOST_POSITIONS: Final = 4000
_OWN_STEPS: Final = ("roll", "act", "robber", "free_road")
# The purchases come from `_purchases`, with the bank trades that they take. The rest cannot help.
_PASSED_OVER: Final = frozenset(
    ("roll", "end_turn", "undo", "ask_special_build", "trade_bank", "buy_card", "offer")
)
# The only draws are from a deck of nothing but points.
_CERTAIN: Final = RandomChance(Random(0))

Line = tuple[Move, ...]


def winning_line(
    view: View, *, past_the_roll: bool = False, most_positions: int = _MOST_POSITIONS
) -> Line | None:
    """The moves that win. With `past_the_roll`, those that would if the roll changed nothing."""
    turn, seat = view.turn, seat_of(view)
    asked = next((each for each in view.legal[:1] if isinstance(each, PickTemplate | DiscardTemplate)), None)
    if turn.seat != seat or turn.kind == "setup" or not (asked or turn.step in _OWN_STEPS):
        return None
    if _is_out_of_reach(view, asked.count if isinstance(asked, PickTemplate) else 0):
        return None
    game = rebuild(view)
    game.rules = replace(game.rules, undo=False)
    if past_the_roll:
        game.awaited = TURN_ACTIONS
    search = _Search(view, most_positions)
    line = search.line_through(asked, game) if asked else search.line_from(game)
    if line and isinstance(raid := line[0], Raid):
        # The search robs nobody, and the real move must if it can.
        return next(move for move in view.legal if isinstance(move, Raid) and move.to == raid.to), *line[1:]
    return line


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
    def __init__(self, view: View, most_positions: int) -> None:
        self._most_positions = most_positions
        self._seat = seat_of(view)
        self._hidden = sum(each.unplayed_cards for seat, each in enumerate(view.players) if seat != view.seat)
        self._seen: set[Hashable] = set()

    def line_through(self, asked: PickTemplate | DiscardTemplate, game: Game) -> Line | None:
        """Starts with the cards to take or return. A rebuilt game waits for neither them nor the robber."""
        pile = game.bank if isinstance(asked, PickTemplate) else game.players[self._seat].hand
        for cards in islice(_handfuls(pile, asked.count), self._most_positions):
            after = game.copy()
            if isinstance(asked, PickTemplate):
                move = cast(Move, asked.taking(cards))
                after.take(self._seat, list(as_hand(cards)))
            else:
                move = Discard(cards)
                after.pay(self._seat, list(as_hand(cards)))
            if (rest := self.line_from(after)) is not None:
                return move, *rest
        return None

    def line_from(self, game: Game) -> Line | None:
        """Depth first, and the step that scores most first."""
        if game.over:
            return () if self._seat in game.winners else None
        if not may_win(game, self._seat, self._sure_draws(game)):
            return None
        branches = []
        for moves in self._steps(game):
            if len(self._seen) >= self._most_positions:
                break
            after = self._after(game, moves)
            if self._seat in after.winners:
                return moves
            if (key := self._key(after)) not in self._seen:
                self._seen.add(key)
                player = after.players[self._seat]
                branches.append(
                    ((player.points, player.road_length, sum(player.hand.values())), moves, after)
                )
        for _, moves, after in sorted(branches, key=lambda branch: branch[0], reverse=True):
            if (rest := self.line_from(after)) is not None:
                return moves + rest
        return None

    def _key(self, game: Game) -> Hashable:
        player = game.players[self._seat]
        pieces = player.roads, player.buildings, player.cities, player.cards, player.visible_points
        return *pieces, *player.hand.values(), *game.module_states.values(), game.awaited

    def _sure_draws(self, game: Game) -> int:
        """The cards that are left, if all that the seat has not seen are points."""
        unseen = sum(game.deck.values())
        return max(0, unseen - self._hidden) if unseen == game.deck["victory_point"] else 0

    def _after(self, game: Game, moves: Line) -> Game:
        after = game.copy()
        for move in moves:
            if isinstance(move, PlayMonopoly):
                # Whatever is neither in the bank nor in this hand is in the rivals'.
                kind, own = move.resource, after.players[self._seat]
                own.hand = own.hand | {kind: after.board.supply.bank - after.bank[kind]}
            # What a theft brings is luck, so the search does without it.
            apply(
                after,
                self._seat,
                cast(Move, type(move)(move.to)) if isinstance(move, Raid) else move,
                _CERTAIN,
            )
        while (waiting := waiting_on(after)) and self._seat not in waiting:
            apply(after, waiting[0], cast(Move, fallback_move(after, waiting[0])), _CERTAIN)
        return after

    def _steps(self, game: Game) -> Iterator[Line]:
        for legal in legal_moves(game, self._seat):
            if isinstance(legal, DiscoveriesTemplate | PickTemplate):
                make = legal.taking if isinstance(legal, PickTemplate) else PlayDiscoveries
                yield from ((cast(Move, make(cards)),) for cards in _handfuls(game.bank, legal.count))
            elif legal.do not in _PASSED_OVER or (
                legal.do == "trade_bank" and wants_bank_trades(game, self._seat)
            ):
                yield (cast(Move, legal),)
        if game.step == "act":
            yield from self._purchases(game)

    def _purchases(self, game: Game) -> Iterator[Line]:
        """Each with the bank trades that it needs. Making those any earlier would gain nothing."""
        player = game.players[self._seat]
        hand, till = as_hand(player.hand), Till(tuple(player.lots), as_hand(game.bank), ())
        wares: list[tuple[Cards, list[Move]]] = [
            (piece.cost, cast(list[Move], piece.legal(game, self._seat)))
            for piece in game.pieces
            if lacking(hand, as_hand(piece.cost))
        ]
        wares += module_bills(game, self._seat)
        if self._sure_draws(game):
            wares.append((as_cards(PRICE["card"]), [BuyCard()]))
        for cost, moves in wares:
            if moves and not (game.turn.only_building and lacking(hand, as_hand(cost))):
                for trades in _ways_to_pay(till, minus(hand, as_hand(cost))):
                    yield from ((*trades, move) for move in moves)


def _handfuls(pile: Cards, count: int) -> Iterator[Cards]:
    hands = product(*(range(min(held, count) + 1) for held in as_hand(pile)))
    return (as_cards(hand) for hand in hands if sum(hand) == count)


def _ways_to_pay(till: Till, left: Hand, first: int = 0) -> Iterator[Line]:
    """Each set of bank trades that makes up what is below zero."""
    got = next((kind for kind in KINDS if left[kind] < 0), None)
    if got is None:
        yield ()
    elif till.stock[got] >= -left[got]:
        for given in KINDS[first:]:
            if left[given] >= till.rates[given]:
                after = plus(minus(left, times(ONE[given], till.rates[given])), ONE[got])
                for rest in _ways_to_pay(till, after, given):
                    yield till.trade(given, got), *rest
