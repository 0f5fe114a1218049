"""A game made again from one seat's view, so that a bot can ask the rules what a move would do."""

from dataclasses import dataclass
from functools import lru_cache

from .board import Board
from .cards import DEVELOPMENT_CARDS, one_by_one
from .game import Game
from .geometry import CORNERS, EDGES, HEXES, mask_of
from .modules.five_or_six import PAIRED, SPECIAL_BUILD
from .options import Rules
from .rules.building import place_city, place_settlement
from .rules.development import FreeRoads
from .rules.robber import SHIELD_POINTS, RobberMove, shielded
from .rules.setup import StartingPath, StartingSettlement
from .rules.turns import TURN_ACTIONS, TURN_ROLL
from .state import MAIN, SETUP
from .views import View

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

    The deck has every card that the seat has not seen. Of the waits, only the active seat's own are kept.
    """
    game = _new_game(view.rules, _SameBoard(view.board), len(view.players)).copy()
    for seat, (pieces, shown) in enumerate(zip(view.pieces, view.players, strict=True)):
        player = game.players[seat]
        for at in pieces.settlements + pieces.cities:
            place_settlement(game, seat, CORNERS[at])
        for at in pieces.cities:
            place_city(game, seat, CORNERS[at])
        player.roads = mask_of(EDGES[at] for at in pieces.roads)
        game.paths |= player.roads
        player.visible_points, player.road_length, player.played = (
            shown.points,
            shown.road_length,
            shown.played,
        )
        if seat != view.seat and shielded(game, seat) and not shown.shielded:
            # The table counts face-down points toward the shield, which gives this much away.
            player.victory_cards = SHIELD_POINTS + 1 - shown.points
        for card in shown.played:
            game.deck[card] -= 1
    game.bank, game.robber = view.bank.resources.copy(), HEXES[view.robber]
    game.longest_road, game.largest_army = view.awards.longest_road, view.awards.largest_army
    _restore_turn(game, view)
    _restore_own_cards(game, view)
    for module in game.modules:
        module.restore(game, getattr(view.modules, module.name))
        if view.seat is not None and (secret := getattr(view.secrets, module.name, None)):
            module.restore_secret(game, view.seat, secret)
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
    game.awaited = TURN_ACTIONS if turn.rolled else TURN_ROLL
    match turn.step:
        case "robber":
            game.wait_for(RobberMove())
        case "free_road":
            game.wait_for(FreeRoads(turn.waiting[0].count))
        case "setup_settlement":
            game.wait_for(StartingSettlement(), StartingPath())
        case "setup_road":
            game.wait_for(StartingPath())


def _restore_own_cards(game: Game, view: View) -> None:
    if view.seat is None or view.hand is None:
        return
    player, held = game.players[view.seat], {each.card: each for each in view.cards}
    player.hand = view.hand.copy()
    for card in one_by_one({card: held[card].count for card in DEVELOPMENT_CARDS if card in held}):
        player.take_card(card)
        game.deck[card] -= 1
    player.fresh = tuple(one_by_one({card: each.fresh for card, each in held.items()}))
    game.card_played = view.turn.card_played
