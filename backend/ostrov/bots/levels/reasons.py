"""The one reason that a hint gives for a line's first move."""

from collections.abc import Mapping
from typing import Final

from ...engine import BuildRoad, BuildSettlement, BuildShip, MoveShip, PlayKnight, PlayRoadBuilding, TradeBank
from ...engine.simulation import CORNERS, MIN_LENGTH, Game, shielded
from ..knowledge.choice import HintReason
from ..knowledge.spread import survey_of
from ..modules import plays_in
from ..search.lines import Line

_PLAIN: Final[Mapping[str, HintReason]] = {
    "roll": "only_move",
    "build_city": "best_production",
    "build_settlement": "more_points",
    "buy_card": "more_points",
    "declare_vow": "more_points",
    "move_robber": "slow_leader",
    "move_pirate": "slow_leader",
    "discard": "keep_for_goal",
}


def reason_for(game: Game, seat: int, line: Line) -> HintReason:
    move, player = line.moves[0], game.players[seat]
    for play in plays_in(game):
        if reason := play.reason(game, seat, move):
            return reason
    match move:
        case BuildSettlement(at) if not game.main_turns:
            return _for_starting_site(game, seat, CORNERS[at])
        case BuildRoad() | BuildShip() | MoveShip() | PlayRoadBuilding():
            length = line.outcome.game.players[seat].road_length
            races = length >= max(MIN_LENGTH - 1, *(each.road_length for each in game.players))
            return "longest_road" if races and length > player.road_length else "toward_site"
        case PlayKnight():
            if player.hexes >> game.robber & 1 and game.chart.pips[game.robber] and not shielded(game, seat):
                return "free_own_hex"
            return "slow_leader" if game.largest_army == seat else "largest_army"
        case TradeBank() if all(isinstance(each, TradeBank) for each in line.moves):
            return "too_many_cards" if player.hand_size > game.rules.hand_limit else "keep_for_goal"
    if move.do == "end_turn":
        return "save_up" if player.hand_size else "only_move"
    return _PLAIN.get(move.do, "completes_build")


def _for_starting_site(game: Game, seat: int, corner: int) -> HintReason:
    player = game.players[seat]
    if survey_of(game.chart).harbours >> corner & 1:
        return "harbour"
    yields = zip(game.chart.corner_income[corner], player.income, strict=True)
    return (
        "new_resource"
        if player.buildings and any(pips and not had for pips, had in yields)
        else "best_production"
    )
