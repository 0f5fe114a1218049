"""The one door by which a game's facts reach a viewer: `view` for the position, `redact` for events."""

from functools import lru_cache
from operator import index
from typing import Any, Final, SupportsIndex, cast

from .advice import advice_in_a_wait, held_cards, obstacles, usual_advice
from .counts import as_pile
from .game import Game
from .geometry import CORNER_NAMES, EDGE_NAMES, HEX_NAMES, pick
from .legal import legal_moves, waiting_on
from .modules import Event, ModuleSecrets, ModuleViews, Piece, Step
from .parts import ScoreLine
from .rules.ending import at_dead_end, turns_to_play
from .rules.robber import shielded
from .rules.scoring import score_lines
from .rules.seven import over_limit
from .rules.timing import round_number
from .view_cache import ViewCache
from .views import Awards, BankView, PlacedPieces, PlayerView, PrivateView, PublicView, TurnView, View, Wait

_SPECTATOR: Final = PrivateView(seat=None, hand=None, cards=(), legal=(), advice=None)
_NO_MODULES: Final = ModuleViews()
_NO_SECRETS: Final = ModuleSecrets()
_wait: Final = lru_cache(maxsize=256)(Wait)


def view(game: Game, seat: SupportsIndex | None) -> View:
    """All that this seat may see. None is a spectator."""
    views = Views(game)
    return View(**views.public_parts(), **views.private_parts(None if seat is None else index(seat)))


def public_view(game: Game) -> PublicView:
    return PublicView(**Views(game).public_parts())


def redact(event: Event, seat: SupportsIndex | None) -> Event | None:
    """The event as this seat may know it, or None if the seat is not told of it at all."""
    return event.seen_by(None if seat is None else index(seat))


class Views:
    """The fields of one position's views. What a move has left alone is taken from those `before`."""

    def __init__(self, game: Game, before: "Views | None" = None) -> None:
        self._game = game
        self._cache: ViewCache = ViewCache(game, before._cache if before else None)
        self._bank: BankView | None = before._bank if before else None
        self._stock: list[int] = before._stock if before else []

    def public_parts(self) -> dict[str, Any]:
        """Of a `PublicView`. The protocol also has some of the modules' parts outside `modules`."""
        game, of_board = self._game, self._cache.of_board
        shown: dict[str, Any] = {module.name: module.view(game) for module in game.modules}
        modules = ModuleViews(**shown) if shown else _NO_MODULES
        if of_board.awards is None:
            of_board.awards = Awards(game.longest_road, game.largest_army)
            of_board.pieces, of_board.scores = _pieces(game, modules), _scores(game)
            of_board.stocks = _stocks(game)
        for seat, of_seat in enumerate(self._cache.of_seat):
            if of_seat.player is None:
                of_seat.player = _player(game, seat, of_board.stocks[seat], modules)
        if self._bank is None or self._stock != game.stock or self._bank.deck != sum(game.deck.values()):
            self._bank, self._stock = (
                BankView(as_pile(game.stock), sum(game.deck.values())),
                game.stock.copy(),
            )
        return {
            "board": game.board,
            "rules": game.rules,
            "pieces": of_board.pieces,
            "robber": HEX_NAMES[game.robber],
            "pirate": modules.sea.pirate if modules.sea else None,
            "players": tuple([of_seat.player for of_seat in self._cache.of_seat]),
            "awards": of_board.awards,
            "bank": self._bank,
            "turn": _turn(game),
            "offers": game.offers,
            "winners": game.winners,
            "rolls": tuple(game.rolls),
            "scores": of_board.scores,
            "modules": modules,
        }

    def private_parts(self, seat: int | None) -> dict[str, Any]:
        """Of a `PrivateView`."""
        if seat is None:
            return vars(_SPECTATOR).copy()
        game, of_board, of_seat = self._game, self._cache.of_board, self._cache.of_seat[seat]
        if not of_board.obstacles[seat]:
            of_board.obstacles[seat] = obstacles(game, seat)
        if of_seat.advice is None:
            of_seat.hand = as_pile(game.players[seat].counts)
            of_seat.advice = usual_advice(game, seat, of_board.obstacles[seat])
        return {
            "seat": seat,
            "hand": of_seat.hand,
            "cards": held_cards(game, seat),
            "legal": tuple(legal_moves(game, seat)),
            "advice": advice_in_a_wait(game, seat, of_seat.advice),
            "secrets": module_secrets(game, seat),
        }


def module_secrets(game: Game, seat: int) -> ModuleSecrets:
    kept: dict[str, Any] = {
        each.name: part for each in game.modules if (part := each.secret_view(game, seat))
    }
    return ModuleSecrets(**kept) if kept else _NO_SECRETS


def _names(names: list[str], places: int) -> tuple[str, ...]:
    return tuple(pick(names, places))


def _pieces(game: Game, modules: ModuleViews) -> tuple[PlacedPieces, ...]:
    return tuple(
        PlacedPieces(
            roads=_names(EDGE_NAMES, player.roads),
            ships=modules.sea.ships[seat] if modules.sea else (),
            settlements=_names(CORNER_NAMES, player.settlements),
            cities=_names(CORNER_NAMES, player.cities),
        )
        for seat, player in enumerate(game.players)
    )


def _stocks(game: Game) -> list[dict[Piece, int]]:
    return [
        {cast(Piece, piece.name): piece.stock(game, seat) for piece in game.pieces}
        for seat in range(len(game.players))
    ]


def _scores(game: Game) -> tuple[tuple[ScoreLine, ...], ...]:
    return tuple(score_lines(game, seat) for seat in range(len(game.players)))


def _player(game: Game, seat: int, stock: dict[Piece, int], modules: ModuleViews) -> PlayerView:
    player = game.players[seat]
    return PlayerView(
        points=player.visible_points,
        victory_cards=player.victory_cards if game.over else 0,
        hand_size=player.hand_size,
        unplayed_cards=len(player.cards),
        played=player.played,
        knights=player.knights,
        road_length=player.road_length,
        island_points=modules.sea.island_points[seat] if modules.sea else 0,
        shielded=shielded(game, seat),
        stock=stock,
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
        waiting=tuple([_wait(seat, game.awaited.count(seat)) for seat in waiting_on(game)]),
        order=game.order,
        dice=game.dice,
        rolled=game.rolled,
        dead_end=at_dead_end(game),
        turns_left=None if game.last_turn is None else game.last_turn - game.main_turns,
        card_played=game.card_played,
        turns_to_play=turns_to_play(game),
    )
