"""The one door by which a game's facts reach a viewer: `view` for the position, `redact` for events."""

from collections.abc import Sequence
from typing import Any, Final, cast

from .advice import advise, held_cards
from .cards import size
from .game import Game
from .geometry import CORNER_NAMES, EDGE_NAMES, HEX_NAMES, places_in
from .legal import legal_moves, waiting_on
from .modules import Event, ModuleViews, Step
from .rules.ending import at_dead_end
from .rules.robber import shielded
from .rules.scoring import score_lines
from .rules.seven import over_limit
from .rules.timing import round_number
from .views import Awards, BankView, PlacedPieces, PlayerView, PrivateView, PublicView, TurnView, View, Wait

_SPECTATOR: Final = PrivateView(seat=None, hand=None, cards=(), legal=(), advice=None)


def view(game: Game, seat: int | None) -> View:
    """All that this seat may see. None is a spectator."""
    return View(**vars(public_view(game)), **vars(private_view(game, seat)))


def redact(event: Event, seat: int | None) -> Event | None:
    """The event as this seat may know it, or None if the seat is not told of it at all."""
    return event.seen_by(seat)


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
    """The protocol also gives what the sea and the crowd show in the places where it always has."""
    parts: dict[str, Any] = {module.name: module.view(game) for module in game.modules}
    modules, seats = ModuleViews(**parts), range(len(game.players))
    return PublicView(
        board=game.board,
        rules=game.rules,
        pieces=tuple([_pieces(game, seat, modules) for seat in seats]),
        robber=HEX_NAMES[game.robber],
        pirate=modules.sea.pirate if modules.sea else None,
        players=tuple([_player(game, seat, modules) for seat in seats]),
        awards=Awards(game.longest_road, game.largest_army),
        bank=BankView(game.bank.copy(), sum(game.deck.values())),
        turn=_turn(game),
        offers=game.offers,
        winners=game.winners,
        rolls=tuple(game.rolls),
        scores=tuple([score_lines(game, seat) for seat in seats]),
        modules=modules,
    )


def _names(names: Sequence[str], places: int) -> tuple[str, ...]:
    return tuple([names[place] for place in places_in(places)])


def _pieces(game: Game, seat: int, modules: ModuleViews) -> PlacedPieces:
    player = game.players[seat]
    return PlacedPieces(
        roads=_names(EDGE_NAMES, player.roads),
        ships=modules.sea.ships[seat] if modules.sea else (),
        settlements=_names(CORNER_NAMES, player.settlements),
        cities=_names(CORNER_NAMES, player.cities),
    )


def _player(game: Game, seat: int, modules: ModuleViews) -> PlayerView:
    player = game.players[seat]
    return PlayerView(
        points=player.visible_points,
        victory_cards=player.victory_cards if game.over else 0,
        hand_size=size(player.hand),
        unplayed_cards=len(player.cards),
        played=player.played,
        knights=player.knights,
        road_length=player.road_length,
        island_points=modules.sea.island_points[seat] if modules.sea else 0,
        shielded=shielded(game, seat),
        stock={piece.name: piece.stock(game, seat) for piece in game.pieces},
        order_rolls=player.order_rolls,
        wants_special_build=modules.crowd is not None and seat in modules.crowd.asking,
        over_limit=over_limit(game, seat),
    )


def _turn(game: Game) -> TurnView:
    return TurnView(
        number=game.turn_number,
        round=round_number(game),
        seat=game.active if game.order else None,
        kind=game.turn.kind,
        step=cast(Step, game.step),
        waiting=tuple([Wait(seat, game.awaited.count(seat)) for seat in waiting_on(game)]),
        order=game.order,
        dice=game.dice,
        rolled=game.rolled,
        dead_end=at_dead_end(game),
    )
