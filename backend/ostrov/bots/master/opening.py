"""The starting settlements: each likely choice is played out to the end of set-up, and judged there."""

from statistics import fmean
from typing import Final

from ...engine import BuildRoad, BuildSettlement, BuildShip, Game, Move
from ...engine.geometry import (
    CORNER_NAMES,
    CORNERS,
    HEXES_OF_CORNER,
    STEPS_FROM_CORNER,
    ends_of,
    places_in,
)
from ..land import GOLD
from ..position import path_move
from ..purse import NOTHING, ONE, Hand, plus
from .features import PublicGame
from .judge import Judge, Outcome, after
from .network import stances, strengths

# How many sites the seat looks at and plays out, and how many a rival is taken to look at.
_LOOKED_AT: Final = 24
_PLAYED_OUT: Final = 7
_RIVAL_LOOKS_AT: Final = 7
_NO_CARDS: Final = (0,) * 5


class SetupSearch:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._seat, self._land = judge, judge.seat, judge.now.public.land
        view = judge.view
        self._by_pips = sorted(
            places_in(self._land.chart.main_island),
            key=lambda corner: -sum(self._land.yields[corner]) - 2 * (corner in self._land.harbours),
        )
        placed = judge.now.game.buildings.bit_count() + (view.turn.step == "setup_settlement")
        # Who places a settlement after the one now at hand.
        self._later = (view.turn.order + view.turn.order[::-1])[placed:]

    def settlements(self, also: Move | None = None) -> dict[Move, float]:
        """The values of the likely ones, and of one more if asked."""
        game, seat = self._judge.now.game, self._seat
        corners = [corner for corner, _ in self._ranked(game, seat, _LOOKED_AT)[:_PLAYED_OUT]]
        corners += [CORNERS[also.at]] if isinstance(also, BuildSettlement) else []
        values: dict[Move, float] = {}
        for corner in dict.fromkeys(corners):
            start = self._with_best_road(game, seat, corner), self._starting_cards(game, seat, corner)
            # One playout of set-up is noisy, so the site's value before it counts as much.
            values[BuildSettlement(CORNER_NAMES[corner])] = fmean(
                self._values([start, self._played_out(*start)])
            )
        return values

    def paths(self) -> dict[Move, float]:
        """All are judged against the same placements, so that only the path makes the difference."""
        game, own = self._judge.now.game, self._judge.now.holdings.estate
        (corner, *_) = places_in(own.buildings & ~ends_of(own.roads | own.ships) or own.buildings)
        cards = self._cards_at(corner) if own.buildings.bit_count() > 1 else NOTHING
        moves = [move for move in self._judge.view.legal if isinstance(move, BuildRoad | BuildShip)]
        game, cards = self._played_out(game, cards)
        return dict(
            zip(
                moves, self._values([(after(game, self._seat, [move]), cards) for move in moves]), strict=True
            )
        )

    def _values(self, cases: list[tuple[Game, Hand]]) -> list[float]:
        return self._judge.values([(Outcome(self._judge, game, _NO_CARDS), cards) for game, cards in cases])

    def _played_out(self, game: Game, cards: Hand) -> tuple[Game, Hand]:
        for seat in self._later:
            is_own = seat == self._seat
            for corner, settled in self._ranked(game, seat, _LOOKED_AT // 2 if is_own else _RIVAL_LOOKS_AT)[
                :1
            ]:
                cards = self._starting_cards(game, seat, corner) if is_own else cards
                game = self._with_best_road(game, seat, corner) if is_own else settled
        return game, cards

    def _ranked(self, game: Game, seat: int, count: int) -> list[tuple[int, Game]]:
        """The richest free corners, each settled with a likely road, the best for that seat first."""
        free = [corner for corner in self._by_pips if not game.crowded >> corner & 1][:count]
        games = [
            after(game, seat, [BuildSettlement(CORNER_NAMES[at]), *self._roads(game, at)[:1]]) for at in free
        ]
        values = self._strengths(seat, games, [self._starting_cards(game, seat, corner) for corner in free])
        return [
            (free[place], games[place]) for place in sorted(range(len(free)), key=lambda each: -values[each])
        ]

    def _with_best_road(self, game: Game, seat: int, corner: int) -> Game:
        settled = after(game, seat, [BuildSettlement(CORNER_NAMES[corner])])
        games = [after(settled, seat, [road]) for road in self._roads(game, corner)] or [settled]
        values = self._strengths(seat, games, [self._starting_cards(game, seat, corner)] * len(games))
        return games[values.index(max(values))]

    def _strengths(self, seat: int, games: list[Game], hands: list[Hand]) -> list[float]:
        judge = self._judge
        unplayed, deck, trades = (0,) * len(judge.view.players), judge.view.bank.deck, judge.mind.style.trades
        found = [
            stances(PublicGame(game, unplayed, deck, judge.next_up, trades), seat, [_NO_CARDS])[0]
            for game in games
        ]
        values = strengths(list(zip(found, hands, strict=True)), judge.view.rules.hand_limit)
        if seat == self._seat and judge.view.rules.modules:
            return [
                value + Outcome(judge, game, _NO_CARDS).hopes
                for value, game in zip(values, games, strict=True)
            ]
        return values

    def _roads(self, game: Game, corner: int) -> list[Move]:
        """From this corner, the one that leads to the richest free site first."""

        def promise(far: int) -> int:
            beyond = (
                each for _, each in STEPS_FROM_CORNER[far] if each != corner and not game.crowded >> each & 1
            )
            return max((sum(self._land.yields.get(each, ())) for each in beyond), default=0)

        free = game.chart.road_edges & ~game.paths
        ways = sorted(
            ((promise(far), bit) for bit, far in STEPS_FROM_CORNER[corner] if bit & free), reverse=True
        )
        return [path_move("road", bit.bit_length() - 1) for _, bit in ways]

    def _starting_cards(self, game: Game, seat: int, corner: int) -> Hand:
        return self._cards_at(corner) if game.players[seat].buildings else NOTHING

    def _cards_at(self, corner: int) -> Hand:
        cards = NOTHING
        for tile in HEXES_OF_CORNER[corner]:
            kind, _ = self._land.crops.get(tile, (GOLD, 0))
            cards = cards if kind == GOLD else plus(cards, ONE[kind])
        return cards
