"""What hexes pay: rules 5 and 7, and a bank that runs short."""

from collections.abc import Sequence
from dataclasses import replace

from ..board import YIELDS
from ..cards import Cards, Resource
from ..events import BankShort, Blocked, GameEvent, Payout, Produced
from ..geometry import HEX_CORNER_MASK, HEX_NAMES
from ..state import Claim, GameState
from .robber import shielded


def produce(game: GameState, total: int) -> list[GameEvent]:
    claims: list[Claim] = []
    blocked: list[int] = []
    for tile in game.chart.hexes_by_token[total]:
        corners = HEX_CORNER_MASK[tile]
        for seat, player in enumerate(game.players):
            if not player.buildings & corners:
                continue
            if tile == game.robber and not shielded(game, seat):
                blocked.append(seat)
            else:
                count = (player.buildings & corners).bit_count() + (player.cities & corners).bit_count()
                claims.append((seat, tile, count))
    events = pay_claims(game, claims, starting=False)
    if blocked:
        events.append(Blocked(HEX_NAMES[game.robber], tuple(blocked)))
    return events


def pay_claims(game: GameState, claims: Sequence[Claim], starting: bool) -> list[GameEvent]:
    """If the bank cannot pay all claims to a resource it pays none, unless one seat alone claims it."""
    payouts: list[Payout] = []
    asked: Cards = {}
    for seat, tile, count in claims:
        if resource := YIELDS.get(game.chart.terrain[tile]):
            payouts.append(Payout(seat, HEX_NAMES[tile], resource, count))
            asked[resource] = asked.get(resource, 0) + count

    events: list[GameEvent] = []
    for resource, count in asked.items():
        if count > game.bank[resource]:
            claimants = tuple(sorted({each.seat for each in payouts if each.resource == resource}))
            events.append(BankShort(resource, claimants))
            payouts = _ration(payouts, resource, game.bank[resource] if len(claimants) == 1 else 0)

    # No offer is open before the roll, so there is none to lapse.
    for payout in payouts:
        game.bank[payout.resource] -= payout.count
        game.players[payout.seat].hand[payout.resource] += payout.count
    if payouts:
        events.insert(0, Produced(tuple(payouts), starting))
    for module in game.modules:
        events += module.on_production(game, claims)
    return events


def _ration(payouts: list[Payout], resource: Resource, left: int) -> list[Payout]:
    """Cut the payouts of one resource down to `left` cards in all."""
    kept = [payout for payout in payouts if payout.resource != resource]
    for payout in payouts:
        if payout.resource == resource and left:
            kept.append(replace(payout, count=min(left, payout.count)))
            left -= kept[-1].count
    return kept
