"""The river rises with doubles and sevens, floods the lowland for a round, and leaves silt for another."""

from collections.abc import Sequence
from dataclasses import replace

from ...cards import Cards
from ...counts import as_cards
from ...draws import Chance
from ...events import GameEvent
from ...geometry import HEX_CORNER_MASK, HEX_NAMES
from ...harvests import Entitlement
from ...rules.seven import Discards
from ...state import GameState
from ...waits import Automatic
from .dykes import DYKE
from .messages import (
    HarvestDrowned,
    RiverRose,
    WashedAway,
    WaterChanged,
)
from .state import FloodState, water


def flood_mark(game: GameState) -> int:
    return 4 if game.rules.version == 1 else 5


class FloodLosses(Discards):
    step = "flood"

    def returned(self, seat: int, cards: Cards) -> WashedAway:
        return WashedAway(seat, cards)


class Flooding(Automatic):
    """Each building without a dyke costs a card. A seat that loses all it has is not asked which."""

    def carry_out(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        game.put(replace(game.get(FloodState), flooded_in=game.main_turns))
        events: list[GameEvent] = [WaterChanged("flood")]
        owed = {}
        for seat, player in enumerate(game.players):
            exposed, hand = DYKE.sites(game, seat).bit_count(), player.counts.copy()
            if 0 < player.hand_size <= exposed:
                game.pay(seat, hand)
                events.append(WashedAway(seat, as_cards(hand)))
            elif player.hand_size and exposed:
                owed[seat] = exposed
        game.wait_for(FloodLosses(owed))
        return events


def rise(game: GameState, total: int) -> list[GameEvent]:
    state = game.get(FloodState)
    is_double = game.dice is not None and game.dice[0] == game.dice[1]
    if state.flooded_in is not None or not (is_double or total == 7):
        return []
    game.put(FloodState(state.lowland, state.dykes, state.gauge + 1, None, state.keeper))
    if state.gauge + 1 == flood_mark(game):
        game.wait_for(Flooding())
    return [RiverRose(state.gauge + 1)]


def recede(game: GameState) -> list[GameEvent]:
    """At the start of a main turn."""
    state, seats = game.get(FloodState), len(game.players)
    turns_since = None if state.flooded_in is None else game.main_turns - state.flooded_in
    if turns_since == 2 * seats + 1:
        game.put(replace(state, gauge=0, flooded_in=None))
        return [WaterChanged("dry")]
    return [WaterChanged("silt")] if turns_since == seats + 1 else []


def lowland_pays(game: GameState, claim: Entitlement) -> int:
    state, player = game.get(FloodState), game.players[claim.seat]
    # The roll that brings the flood pays as usual.
    if state.flooded_in is None or state.flooded_in == game.main_turns or not state.lowland >> claim.tile & 1:
        return claim.count
    around = HEX_CORNER_MASK[claim.tile]
    if water(game) == "silt":
        return claim.count + (player.buildings & around).bit_count()
    dry = state.dykes[claim.seat] & around
    return dry.bit_count() + (player.cities & dry).bit_count()


def drowned_harvests(game: GameState, total: int) -> list[GameEvent]:
    if game.quiet or water(game) != "flood":
        return []
    return [
        HarvestDrowned(HEX_NAMES[tile], seats)
        for tile in game.chart.hexes_by_token[total]
        if (
            seats := tuple(
                each.seat for each in game.claims.get(tile, ()) if lowland_pays(game, each) < each.count
            )
        )
    ]
