"""The one door by which a game's facts reach a viewer: `view` for the position, `redact` for events."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from .advice import advise, held_cards
from .cards import size
from .events import CardBought, Event, Stolen
from .geometry import CORNER_NAMES, EDGE_NAMES, HEX_NAMES, places_in
from .legal import legal_moves
from .recall import recalled
from .rules.building import pieces_in_play
from .rules.ending import at_dead_end
from .rules.robber import shielded
from .rules.scoring import score_lines
from .rules.timing import waiting_on
from .rules.turns import round_number
from .state import Game
from .views import Awards, BankView, PlacedPieces, PlayerView, PrivateView, PublicView, TurnView, View, Wait

_SPECTATOR: Final = PrivateView(seat=None, hand=None, cards=(), legal=(), advice=None)


def view(game: Game, seat: int | None) -> View:
    """All that this seat may see. None is a spectator."""
    return View(**vars(public_view(game)), **vars(private_view(game, seat)))


def redact(event: Event, seat: int | None) -> Event:
    """The event as this seat may know it. One with no secret in it is returned itself."""
    if isinstance(event, CardBought) and seat != event.seat:
        return replace(event, card=None)
    if isinstance(event, Stolen) and seat not in (event.seat, event.victim):
        return replace(event, resource=None)
    return event


def private_view(game: Game, seat: int | None) -> PrivateView:
    if seat is None:
        return _SPECTATOR
    return PrivateView(
        seat=seat,
        hand=game.players[seat].hand.copy(),
        cards=held_cards(game, seat),
        legal=tuple(legal_moves(game, seat)),
        advice=advise(game, seat),
    )


def public_view(game: Game) -> PublicView:
    return PublicView(
        board=game.board,
        rules=game.rules,
        pieces=tuple(
            [_pieces(each.roads, each.ships, each.settlements, each.cities) for each in game.players]
        ),
        robber=HEX_NAMES[game.robber],
        pirate=None if game.pirate is None else HEX_NAMES[game.pirate],
        players=tuple([_player(game, seat) for seat in range(len(game.players))]),
        awards=Awards(game.longest_road, game.largest_army),
        bank=BankView(game.bank.copy(), sum(game.deck.values())),
        turn=_turn(game),
        offers=game.offers,
        winners=game.winners,
        rolls=tuple(game.rolls),
        scores=tuple([score_lines(game, seat) for seat in range(len(game.players))]),
    )


@lru_cache(maxsize=8192)
def _pieces(roads: int, ships: int, settlements: int, cities: int) -> PlacedPieces:
    return PlacedPieces(
        roads=tuple(EDGE_NAMES[edge] for edge in places_in(roads)),
        ships=tuple(EDGE_NAMES[edge] for edge in places_in(ships)),
        settlements=tuple(CORNER_NAMES[corner] for corner in places_in(settlements)),
        cities=tuple(CORNER_NAMES[corner] for corner in places_in(cities)),
    )


@recalled(
    of_game="over special_builders",
    of_player="cards played roads ships buildings cities "
    "visible_points island_points road_length order_rolls",
)
def _player(game: Game, seat: int) -> PlayerView:
    player = game.players[seat]
    return PlayerView(
        points=player.visible_points,
        victory_cards=player.victory_cards if game.over else 0,
        hand_size=size(player.hand),
        unplayed_cards=len(player.cards),
        played=player.played,
        knights=player.knights,
        road_length=player.road_length,
        island_points=player.island_points,
        shielded=shielded(game, seat),
        stock={piece: player.stock(piece) for piece in pieces_in_play(game)},
        order_rolls=player.order_rolls,
        wants_special_build=seat in game.special_builders,
        over_limit=size(player.hand) > game.rules.hand_limit,
    )


def _turn(game: Game) -> TurnView:
    return TurnView(
        number=game.turn_number,
        round=round_number(game),
        seat=game.active if game.order else None,
        kind=game.turn_kind,
        step=game.step,
        waiting=tuple(Wait(seat, game.owed.get(seat, game.free_roads or 1)) for seat in waiting_on(game)),
        order=game.order,
        dice=game.dice,
        rolled=game.rolled,
        dead_end=at_dead_end(game),
    )
