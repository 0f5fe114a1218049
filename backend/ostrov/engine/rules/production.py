"""What hexes pay: rules 5 and 7, and a bank that runs short."""

from collections.abc import Sequence
from dataclasses import replace

from ..board import YIELDS
from ..cards import Cards, Resource
from ..events import BankShort, Blocked, GameEvent, Payout, Produced
from ..geometry import HEX_CORNER_MASK, HEX_NAMES, HEXES_OF_CORNER
from ..state import Entitlement, GameState
from .robber import shielded


def claim(game: GameState, seat: int, tile: int, count: int) -> Entitlement:
    resource = YIELDS.get(game.chart.terrain[tile])
    return Entitlement(seat, tile, count, resource and Payout(seat, HEX_NAMES[tile], resource, count))


def renew_claims(game: GameState, seat: int, corner: int) -> None:
    """The seat has built at this corner. A hex owes one card to a settlement, and two to a city."""
    player, claims = game.players[seat], dict(game.claims)
    for tile in HEXES_OF_CORNER[corner]:
        if game.chart.pips.get(tile):
            around = HEX_CORNER_MASK[tile]
            count = (player.buildings & around).bit_count() + (player.cities & around).bit_count()
            by_seat = {each.seat: each for each in claims.get(tile, ())}
            by_seat[seat] = claim(game, seat, tile, count)
            claims[tile] = tuple([by_seat[each] for each in sorted(by_seat)])
    game.claims = claims
    player.income = [
        had + more for had, more in zip(player.income, game.chart.corner_income[corner], strict=True)
    ]


def claims_on(game: GameState, total: int) -> tuple[list[Entitlement], list[int]]:
    """What this roll would owe, and the seats that the robber blocks. It never blocks a shielded one."""
    claims: list[Entitlement] = []
    blocked: list[int] = []
    for tile in game.chart.hexes_by_token[total]:
        for each in game.claims.get(tile, ()):
            if tile == game.robber and not shielded(game, each.seat):
                blocked.append(each.seat)
            else:
                claims.append(each)
    for module in game.modules:
        claims = [
            each if due == each.count else claim(game, each.seat, each.tile, due)
            for each in claims
            if (due := module.cards_due(game, each))
        ]
    return claims, blocked


def produce(game: GameState, total: int) -> list[GameEvent]:
    claims, blocked = claims_on(game, total)
    events = pay_claims(game, claims, starting=False)
    if blocked:
        events.append(Blocked(HEX_NAMES[game.robber], tuple(blocked)))
    return events


def pay_claims(game: GameState, claims: Sequence[Entitlement], starting: bool) -> list[GameEvent]:
    payouts: list[Payout] = []
    asked: Cards = {}
    for each in claims:
        if payout := each.payout:
            payouts.append(payout)
            asked[payout.resource] = asked.get(payout.resource, 0) + payout.count

    events: list[GameEvent] = []
    for resource, count in asked.items():
        if count > game.bank[resource]:
            payouts, shortage = _ration(game, payouts, resource)
            events.append(shortage)

    # No offer is open before the roll, so there is none to lapse.
    for payout in payouts:
        game.bank[payout.resource] -= payout.count
        game.players[payout.seat].hand[payout.resource] += payout.count
    if payouts:
        events.insert(0, Produced(tuple(payouts), starting))
    for module in game.modules:
        events += module.on_production(game, claims)
    return events


def _ration(game: GameState, payouts: list[Payout], resource: Resource) -> tuple[list[Payout], BankShort]:
    """The payouts that are still made when the bank cannot meet all claims to this resource.

    Nobody is paid, unless one seat alone claims it, or the table pays in turn from the roller.
    """
    short = [payout for payout in payouts if payout.resource == resource]
    kept = [payout for payout in payouts if payout.resource != resource]
    is_paid = game.rules.short_bank == "in_turn" or len({payout.seat for payout in short}) == 1
    stock, order, unpaid = game.bank[resource] if is_paid else 0, game.seats_from(game.active), set()
    for payout in sorted(short, key=lambda each: order.index(each.seat)):
        if payout.count > stock:
            unpaid.add(payout.seat)
        if stock:
            kept.append(replace(payout, count=min(stock, payout.count)))
            stock -= kept[-1].count
    return kept, BankShort(resource, tuple(sorted(unpaid)))
