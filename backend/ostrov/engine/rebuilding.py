"""A game made again from one seat's view, so that a bot can ask the rules what a move would do."""

from dataclasses import dataclass
from functools import lru_cache

from .board import Board
from .cards import DEVELOPMENT_CARDS, one_by_one
from .counts import as_counts
from .game import Game
from .geometry import CORNERS, EDGES, HEXES, places_in
from .modules.five_or_six import PAIRED, SPECIAL_BUILD
from .options import Rules
from .rules.building import place_city, place_road, place_settlement
from .rules.development import FreeRoads
from .rules.ending import GameOver
from .rules.robber import SHIELD_POINTS, RobberMove, shielded
from .rules.setup import OrderRolls, set_up_waits
from .rules.seven import Discards
from .rules.turns import TURN_ACTIONS, TURN_ROLL
from .state import MAIN, SETUP
from .views import TurnView, View

_TURNS = {turn.kind: turn for turn in (SETUP, MAIN, SPECIAL_BUILD, PAIRED)}


@dataclass(frozen=True)
class _SameBoard:
    """A key for a board, which cannot be hashed itself because its deck is a dict."""

    board: Board

    def __hash__(self) -> int:
        return hash(self.board.hexes)


@lru_cache(maxsize=64)
def _new_game(rules: Rules, key: _SameBoard, seats: int) -> Game:
    return Game.new(rules, key.board, seats)


def rebuild(view: View) -> Game:
    """What the view hides is left empty: the other hands, their cards and their secrets.

    The deck has every card that the seat has not seen. A deck of rolls is whole.
    """
    game = _new_game(view.rules, _SameBoard(view.board), len(view.players)).copy()
    for seat, (pieces, shown) in enumerate(zip(view.pieces, view.players, strict=True)):
        player = game.players[seat]
        for at in pieces.settlements + pieces.cities:
            place_settlement(game, seat, CORNERS[at])
        for at in pieces.cities:
            place_city(game, seat, CORNERS[at])
        for at in pieces.roads:
            place_road(game, seat, EDGES[at])
        for card in shown.played:
            player.show_card(card)
            game.deck[card] -= 1
        player.visible_points, player.road_length = shown.points, shown.road_length
        player.order_rolls = shown.order_rolls
        player.victory_cards = 0 if seat == view.seat else shown.victory_cards
        if seat != view.seat and shielded(game, seat) and not shown.shielded:
            # The table counts face-down points toward the shield, which gives this much away.
            player.victory_cards = SHIELD_POINTS + 1 - shown.points
    game.stock, game.robber = as_counts(view.bank.resources), HEXES[view.robber]
    game.longest_road, game.largest_army = view.awards.longest_road, view.awards.largest_army
    _restore_turn(game, view)
    _restore_own_cards(game, view)
    for module in game.modules:
        module.restore(game, getattr(view.modules, module.name))
        if view.seat is not None and (secret := getattr(view.secrets, module.name, None)):
            module.restore_secret(game, view.seat, secret)
    _restore_waits(game, view.turn)
    return game


def _restore_turn(game: Game, view: View) -> None:
    turn, seats = view.turn, len(view.players)
    game.order, game.active = turn.order, turn.seat or 0
    game.turn, game.turn_number, game.rolled, game.dice = (
        _TURNS[turn.kind],
        turn.number,
        turn.rolled,
        turn.dice,
    )
    if turn.round:
        game.main_turns = sum(view.rolls) + (not turn.rolled)
        game.roller = turn.order[(game.main_turns - 1) % seats]
    game.last_turn = None if turn.turns_left is None else game.main_turns + turn.turns_left
    game.rolls, game.card_played, game.winners = list(view.rolls), turn.card_played, view.winners
    game.last_scoring_turn = 0 if turn.dead_end else game.main_turns
    game.offers, game.offers_made = view.offers, max((offer.id for offer in view.offers), default=0)


def _restore_waits(game: Game, turn: TurnView) -> None:
    """From the bottom of the stack up."""
    asked = {wait.seat: wait.count for wait in turn.waiting}
    if turn.step in ("order", "over"):
        game.awaited = OrderRolls(tuple(asked)) if asked else GameOver()
        return
    game.awaited = TURN_ACTIONS if turn.rolled else TURN_ROLL
    if turn.kind == "setup":
        _restore_set_up(game)
    for module in reversed(game.modules):
        module.restore_wait(game, turn.step, asked)
    if turn.step == "discard":
        game.wait_for(Discards(asked), RobberMove())
    elif turn.step == "robber":
        game.wait_for(RobberMove())
    elif turn.step == "free_road":
        game.wait_for(FreeRoads(asked[game.active]))


def _restore_set_up(game: Game) -> None:
    """Once both have their paths, a view does not show which of a seat's settlements was its second."""
    unplaced = [
        places_in(player.buildings & player.reach) + places_in(player.buildings & ~player.reach)
        for player in game.players
    ]
    game.starting_sites = tuple(
        unplaced[seat].pop(0) for seat in game.order + game.order[::-1] if unplaced[seat]
    )
    # Each pair is three waits: its turn, its settlement and its path.
    waits, done = set_up_waits(game), game.turn_number + game.buildings.bit_count() + game.paths.bit_count()
    has_paid = done == len(waits) - 2
    game.wait_for(*waits[done + has_paid :])


def _restore_own_cards(game: Game, view: View) -> None:
    if view.seat is None or view.hand is None:
        return
    player, held = game.players[view.seat], {each.card: each for each in view.cards}
    player.counts = as_counts(view.hand)
    for card in one_by_one({card: held[card].count for card in DEVELOPMENT_CARDS if card in held}):
        player.take_card(card)
        game.deck[card] -= 1
    player.fresh = tuple(one_by_one({card: each.fresh for card, each in held.items()}))
