"""What the network is told of a seat: what everyone sees, and that seat's own cards and secrets.

A position is judged as it will stand when the next seat rolls. A row of inputs is joined from blocks, and
each block is remembered by the few numbers that it follows from, so a move costs only the blocks it changes.
"""

from functools import lru_cache
from typing import Final

from ...engine.simulation import (
    GOLD,
    HEX_CORNER_MASK,
    HEXES_OF_CORNER,
    MIN_ARMY,
    MIN_LENGTH,
    ROAD,
    Game,
    shielded,
)
from ..knowledge.hands import KINDS, NOTHING, ONE, POINT, Hand, Held, plus, times
from ..knowledge.packing import clipped, packed
from ..knowledge.spread import spread_of
from ..knowledge.standing import LAST_STRETCH, turns_to_come, turns_to_wait
from ..modules import plays_in
from .economy import Economy, Needs, economy_of, hand_inputs, needs_of
from .sites import site_inputs

# Gaps are counted in fifths of a point, of which a face-down card is likely to be two.
_A_POINT: Final = 5
_A_CARD: Final = 2
_NO_END: Final = -1
_UNBLOCKED: Final = packed([0.0] * len(KINDS))


class Position:
    """A game, with what the seats' inputs share. It reads only what everyone can see."""

    def __init__(self, game: Game, trades: bool) -> None:
        self.game, self.trades = game, trades
        self.spread = spread_of(game)
        self.plays = plays_in(game)
        self.deck: int = sum(game.deck.values())
        self.target: int = game.rules.target
        if game.last_turn is not None:
            # A last round is much like a target that is near.
            self.target = min(self.target, 2 + max([player.visible_points for player in game.players]))
        self.economies: list[Economy] = [
            economy_of(self.spread.survey, player.buildings, player.cities) for player in game.players
        ]

    def stance(self, seat: int, knows_secrets: bool) -> "Stance":
        game, player = self.game, self.game.players[seat]
        length = knights = army = points = 0
        gap = _A_POINT * self.target
        for other, rival in enumerate(game.players):
            if other != seat:
                played = rival.knights
                length, knights = max(length, rival.road_length), max(knights, played)
                army, points = max(army, 2 * played + len(rival.cards)), max(points, rival.visible_points)
                gap = min(gap, _A_POINT * (self.target - rival.visible_points) - _A_CARD * len(rival.cards))
        lacks, has_army = self.target - player.visible_points, game.largest_army == seat
        own_gap, is_shielded = _A_POINT * lacks - _A_CARD * len(player.cards), shielded(game, seat)
        sites, bill = site_inputs(game, self.spread, seat)
        economy, turns, seats = self.economies[seat], turns_to_come(game, seat), len(game.players)
        pieces = player.paths.bit_count()
        public: list[bytes] = [
            economy.inputs,
            sites,
            _road(player.road_length, length, game.longest_road == seat, ROAD.stock(game, seat), pieces),
            _army(player.knights, knights, army, has_army, self.deck, len(player.cards)),
            _race(lacks, player.visible_points - points, gap, is_shielded, own_gap),
            _table(
                turns_to_wait(game, seat),
                seats,
                self.trades,
                self.target,
                game.rules.robber == "open",
                bool(game.chart.sea),
                game.rules.between_turns if seats > 4 else "none",
                _NO_END if turns is None else turns,
            ),
            _flows_beside(tuple(self.economies), seat),
        ]
        stance = Stance(
            self, seat, b"".join(public), needs_of(economy, bill, self.deck > 0, game.rules.hand_limit)
        )
        stance.lacks, stance.has_army, stance.is_shielded = lacks, has_army, is_shielded
        stance.army_lead = player.knights - max(MIN_ARMY - 1, knights)
        stance.lead = None if turns is None else player.visible_points - points
        stance.is_done = turns == 0
        stance.blocked = stance.blocked_by(game.robber)
        for play in self.plays:
            nearest = max(1.0, min(gap, own_gap) / _A_POINT)
            stance.modules += play.inputs(game, seat, self.spread, nearest, knows_secrets)
            if knows_secrets:
                stance.secret_points += play.secret_points(game, seat)
        return stance

    def hand_of(self, seat: int) -> Hand:
        """In set-up, with the cards that its second settlement is about to bring."""
        game, player = self.game, self.game.players[seat]
        hand = tuple(player.counts)
        if game.main_turns or player.hand_size:
            return hand
        for corner in game.starting_sites[len(game.players) :]:
            if player.buildings >> corner & 1:
                for tile in HEXES_OF_CORNER[corner]:
                    if 0 <= game.chart.crop[tile] < GOLD:
                        hand = plus(hand, ONE[game.chart.crop[tile]])
        return hand


class Stance:
    """One seat in a position, but for its hand and its development cards, so that many can be tried."""

    def __init__(self, position: Position, seat: int, public: bytes, needs: Needs) -> None:
        self.position, self.seat, self.public, self.needs = position, seat, public, needs
        self.blocked = self.modules = b""
        self.lacks = self.army_lead = self.secret_points = 0
        self.has_army = self.is_shielded = self.is_done = False
        # In visible points over the best rival, once the last round is set.
        self.lead: int | None = None

    def blocked_by(self, robber: int) -> bytes:
        """The inputs for what the seat loses to a robber on this hex."""
        game, ring = self.position.game, HEX_CORNER_MASK[robber]
        player = game.players[self.seat]
        if self.is_shielded or not player.buildings & ring:
            return _UNBLOCKED
        cards = (player.buildings & ring).bit_count() + (player.cities & ring).bit_count()
        return _blocked(game.chart.crop[robber], cards * game.chart.pips[robber])

    def write(self, row: list[bytes], held: Held, hand: Hand, blocked: bytes) -> None:
        if self.secret_points:
            held = plus(held, times(ONE[POINT], self.secret_points))
        if self.is_done:
            # With no turn to come, nothing counts but points.
            held, hand = times(ONE[POINT], held[POINT]), NOTHING
        row.append(self.public)
        row.append(blocked)
        row.append(_cards(held, self.lacks, self.army_lead, self.has_army, self.lead))
        row.append(hand_inputs(hand, self.needs))
        row.append(self.modules)


@lru_cache(maxsize=2048)
def _road(own: int, best: int, holds: bool, stock: int, pieces: int) -> bytes:
    lacks = max(MIN_LENGTH, best + 1) - own
    return packed(
        [
            own / 10,
            holds,
            clipped(own - best, 5),
            *[not holds and lacks <= more for more in (1, 2, 3)],
            *[holds and own - best <= lead for lead in (0, 1)],
            stock / 15,
            (pieces - own) / 5,
            best / 10,
        ]
    )


@lru_cache(maxsize=2048)
def _army(own: int, best: int, likely_halves: int, holds: bool, deck: int, unplayed: int) -> bytes:
    return packed(
        [own / 4, holds, clipped(own - best, 3), likely_halves / 8, deck / 25, not deck, unplayed / 3]
    )


@lru_cache(maxsize=2048)
def _race(lacks: int, lead: int, rivals_gap: int, is_shielded: bool, own_gap: int) -> bytes:
    near = _A_POINT * LAST_STRETCH
    return packed(
        [
            lacks / 10,
            clipped(lead, 5),
            rivals_gap / _A_POINT / 10,
            rivals_gap <= near,
            is_shielded,
            own_gap <= near,
        ]
    )


@lru_cache(maxsize=512)
def _table(
    wait: int, seats: int, trades: bool, target: int, is_open: bool, has_sea: bool, between: str, turns: int
) -> bytes:
    """`turns` are the seat's until the last round ends."""
    return packed(
        [
            *[wait / 4, wait == 0, wait == seats - 1, seats / 4, trades, target / 10, is_open, has_sea],
            *[seats == 2, seats == 3, seats > 4, between == "special_build", between == "paired"],
            *[turns != _NO_END, turns == 0, max(0, turns)],
        ]
    )


@lru_cache(maxsize=1024)
def _flows_beside(economies: tuple[Economy, ...], seat: int) -> bytes:
    """What the average rival earns."""
    flows = [0.0] * len(KINDS)
    for other, economy in enumerate(economies):
        if other != seat:
            for kind, flow in enumerate(economy.flows):
                flows[kind] += flow / (len(economies) - 1) / 10
    return packed(flows)


@lru_cache(maxsize=256)
def _blocked(crop: int, pips: int) -> bytes:
    return packed([pips / 20 if crop == GOLD else pips / 5 if crop == kind else 0.0 for kind in KINDS])


@lru_cache(maxsize=4096)
def _cards(held: Held, visibly_lacks: int, army_lead: int, has_army: bool, lead: int | None) -> bytes:
    knights, points = held[0], held[POINT]
    lacks = max(0, visibly_lacks - points)
    return packed(
        [
            lacks / 10,
            *[lacks <= most for most in (1, 2, 3, 4, 5)],
            2 / max(1, lacks),
            knights > 0,
            knights / 2,
            clipped(army_lead + knights, 3),
            not has_army and knights > 0 and army_lead >= 0,
            *held[POINT + 1 :],
            points / 2,
            0.0 if lead is None else clipped(lead + points, 5),
        ]
    )
