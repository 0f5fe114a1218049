"""What hexes pay: rules 5 and 7, and a bank that runs short."""

from ..board import GOLD
from ..cards import RESOURCES
from ..counts import KINDS, covers
from ..events import BankShort, Blocked, GameEvent, Produced
from ..geometry import HEX_CORNER_MASK, HEX_NAMES, HEXES_OF_CORNER
from ..state import Entitlement, GameState
from .robber import shielded


def claim(game: GameState, seat: int, tile: int, count: int) -> Entitlement:
    return Entitlement(seat, tile, game.chart.crop[tile], count)


def renew_claims(game: GameState, seat: int, corner: int) -> None:
    """The seat has built at this corner. A hex owes one card to a settlement, and two to a city."""
    player, claims = game.players[seat], game.claims.copy()
    for tile in HEXES_OF_CORNER[corner]:
        if game.chart.pips[tile]:
            around = HEX_CORNER_MASK[tile]
            count = (player.buildings & around).bit_count() + (player.cities & around).bit_count()
            others = claims.get(tile, ())
            by_seat = [each for each in others if each.seat < seat]
            by_seat.append(claim(game, seat, tile, count))
            claims[tile] = tuple(by_seat + [each for each in others if each.seat > seat])
    game.claims = claims
    earned = game.chart.corner_income[corner]
    player.income = [player.income[crop] + earned[crop] for crop in range(GOLD + 1)]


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
    if blocked and not game.quiet:
        events.append(Blocked(HEX_NAMES[game.robber], tuple(blocked)))
    return events


def pay_claims(game: GameState, claims: list[Entitlement], starting: bool) -> list[GameEvent]:
    paid: list[Entitlement] = []
    asked = [0, 0, 0, 0, 0]
    for each in claims:
        if 0 <= each.crop < KINDS:
            paid.append(each)
            asked[each.crop] += each.count

    events: list[GameEvent] = []
    if not covers(game.stock, asked):
        for crop in dict.fromkeys([each.crop for each in paid]):
            if asked[crop] > game.stock[crop]:
                paid, shortage = _ration(game, paid, crop)
                events.append(shortage)

    # No offer is open before the roll, so there is none to lapse.
    for each in paid:
        game.stock[each.crop] -= each.count
        game.players[each.seat].counts[each.crop] += each.count
    if paid and not game.quiet:
        events.insert(
            0, Produced(tuple([payout for each in paid if (payout := each.payout) is not None]), starting)
        )
    for module in game.modules:
        events += module.on_production(game, claims)
    return events


def _ration(game: GameState, claims: list[Entitlement], crop: int) -> tuple[list[Entitlement], BankShort]:
    """The claims that are still paid when the bank cannot meet all those to this resource.

    Nobody is paid, unless one seat alone claims it, or the table pays in turn from the roller.
    """
    short = [
        each
        for seat in game.seats_from(game.active)
        for each in claims
        if each.seat == seat and each.crop == crop
    ]
    kept = [each for each in claims if each.crop != crop]
    is_paid = game.rules.short_bank == "in_turn" or short[0].seat == short[-1].seat
    stock = game.stock[crop] if is_paid else 0
    unpaid: set[int] = set()
    for each in short:
        if each.count > stock:
            unpaid.add(each.seat)
        if stock:
            kept.append(claim(game, each.seat, each.tile, min(stock, each.count)))
            stock -= kept[-1].count
    return kept, BankShort(RESOURCES[crop], tuple(sorted(unpaid)))
