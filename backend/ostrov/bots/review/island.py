"""The figures of a board that players talk about."""

from collections import Counter

from ...engine.simulation import (
    DYKE,
    HEX_CORNER_MASK,
    RESOURCES,
    Game,
    one_step_on,
    places_in,
)


class Island:
    """Pips are those of the tokens, wherever the robber is."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def buildings(self, seat: int) -> Counter[int]:
        """By corner. A city counts twice."""
        player = self._game.players[seat]
        return Counter(places_in(player.buildings) + places_in(player.cities))

    def income(self, seat: int) -> Counter[str]:
        kinds: tuple[str, ...] = (*RESOURCES, "gold")
        return Counter(dict(zip(kinds, self._game.players[seat].income, strict=True)))

    def pips_at(self, corners: Counter[int]) -> int:
        return sum(self._game.chart.corner_pips(corner) for corner in corners.elements())

    def blocked(self, seat: int) -> int:
        """The seat's pips under the robber."""
        tile = self._game.robber
        around = (count for at, count in self.buildings(seat).items() if HEX_CORNER_MASK[tile] >> at & 1)
        return self._game.chart.pips[tile] * sum(around)

    def harbours(self, seat: int) -> set[str]:
        own = self._game.players[seat].buildings
        return {trade for corners, trade in self._game.chart.harbours if corners & own}

    def exposed(self, seat: int) -> int:
        """The seat's buildings that a flood would reach."""
        return DYKE.sites(self._game, seat).bit_count() if "floods" in self._game.rules.modules else 0

    def richest_site(self, seat: int, further: bool = False) -> int:
        """The pips of the best free corner that the seat's roads and ships reach, or would with one more."""
        game, player = self._game, self._game.players[seat]
        reached = player.reach
        if further:
            reached |= one_step_on(game, reached & ~(game.buildings & ~player.buildings))
        return max(
            map(game.chart.corner_pips, places_in(reached & game.chart.land_corners & ~game.crowded)),
            default=0,
        )
