"""Where to send the robber or the pirate, and when to play a knight."""

from math import fsum

from ..engine import MovePirate, MoveRobber, PlayKnight
from ..engine.geometry import HEX_CORNER_MASK, HEX_EDGE_MASK, HEXES
from ..engine.rules.awards import AWARD_POINTS
from .appraisal import DIGITS
from .choice import Hint
from .land import GOLD
from .manners import clear_leader
from .mind import Mind
from .purse import ONE, plus


def best_raid(mind: Mind) -> Hint:
    raids = [move for move in mind.view.legal if isinstance(move, MoveRobber | MovePirate)]
    now = mind.worth(mind.hand)
    gains = [mind.worth(plus(mind.hand, card)) - now for card in ONE]
    loot = {seat: _loot(mind, seat, gains) for seat in mind.rivals}
    relief = -_blocking(mind, HEXES[mind.view.robber])

    def value(raid: MoveRobber | MovePirate) -> float:
        tile = HEXES[raid.to]
        harm = _blocking(mind, tile) + relief if isinstance(raid, MoveRobber) else _anchoring(mind, tile)
        return round(harm + (0.0 if raid.victim is None else loot[raid.victim]), DIGITS)

    leader, own = clear_leader(mind.view), mind.appraiser.ground.own.buildings
    on_leader = [
        raid
        for raid in raids
        if leader is not None and raid.victim == leader
        if isinstance(raid, MovePirate) or not own & HEX_CORNER_MASK[HEXES[raid.to]]
    ]
    return Hint(max(on_leader or raids, key=value), "slow_leader")


def _loot(mind: Mind, victim: int, gains: list[float]) -> float:
    hand = mind.expected_hand(victim)
    gain = fsum(count * each for count, each in zip(hand, gains, strict=True)) / max(1.0, fsum(hand))
    return gain + 3 * mind.weights.card * mind.appraiser.threats[victim]


def _blocking(mind: Mind, tile: int) -> float:
    appraiser, corners = mind.appraiser, HEX_CORNER_MASK[tile]
    kind, pips = appraiser.ground.land.crops.get(tile, (GOLD, 0))
    value = 0.0
    for seat, estate in enumerate(appraiser.situation.position.estates):
        if lost := pips * ((estate.buildings & corners).bit_count() + (estate.cities & corners).bit_count()):
            # It hurts more to lose the only source of a resource.
            hurt = lost * (0.7 + 0.5 * lost / appraiser.economies[seat].income[kind])
            own = seat == mind.seat
            value += hurt * (
                -mind.weights.self_block if own else mind.weights.block * appraiser.threats[seat]
            )
    return value


def _anchoring(mind: Mind, tile: int) -> float:
    return fsum(
        mind.weights.card * (-1 if seat == mind.seat else mind.appraiser.threats[seat])
        for seat, estate in enumerate(mind.appraiser.situation.position.estates)
        if estate.ships & HEX_EDGE_MASK[tile]
    )


def knight_play(mind: Mind) -> Hint | None:
    """One knight is kept against the robber, until the army needs it."""
    view, knight = mind.view, PlayKnight()
    if knight not in view.legal:
        return None
    appraiser, player = mind.appraiser, view.players[mind.seat]
    races, in_hand = appraiser.races, appraiser.situation.held_knights
    takes_army = not races.holds_army and player.knights + 1 >= races.army_needed
    if takes_army and appraiser.points(appraiser.now) + AWARD_POINTS >= view.rules.target:
        return Hint(knight, "wins_game")
    robber = HEXES[view.robber]
    is_blocked = (
        robber in appraiser.ground.land.crops and appraiser.ground.own.buildings & HEX_CORNER_MASK[robber]
    )
    if is_blocked and not player.shielded:
        return Hint(knight, "free_own_hex")
    if not view.turn.rolled:
        return None
    if appraiser.card_gain("knight"):
        return Hint(knight, "toward_vow")
    if takes_army:
        return Hint(knight, "largest_army")
    has_prey = any(view.players[seat].hand_size and not view.players[seat].shielded for seat in mind.rivals)
    if has_prey and (in_hand > 1 or appraiser.gap <= mind.weights.knight_hurry):
        return Hint(knight, "slow_leader" if races.holds_army else "largest_army")
    return None
