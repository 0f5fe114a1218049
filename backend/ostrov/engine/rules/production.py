"""What hexes pay: rules 5 and 7, and a bank that runs short."""

from ..board import GOLD
from ..cards import RESOURCES
from ..counts import covers
from ..events import BankShort, Blocked, GameEvent
from ..geometry import HEX_CORNER_MASK, HEX_NAMES, HEXES_OF_CORNER
from ..harvests import Entitlement, Harvest
from ..state import GameState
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
    game.claims, game.harvests = claims, {}
    earned = game.chart.corner_income[corner]
    player.income = [player.income[crop] + earned[crop] for crop in range(GOLD + 1)]


def _is_blocked(game: GameState, owed: Entitlement) -> bool:
    """The robber never blocks a shielded seat."""
    return owed.tile == game.robber and not shielded(game, owed.seat)


def _due(game: GameState, owed: Entitlement) -> int:
    """What is left of a claim, after the robber and the modules."""
    if _is_blocked(game, owed):
        return 0
    for module in game.modules:
        if (due := module.cards_due(game, owed)) != owed.count:
            owed = claim(game, owed.seat, owed.tile, due)
    return owed.count


def _usual_harvest(game: GameState, total: int) -> Harvest:
    harvest = game.harvests.get(total)
    if harvest is None:
        claims = [each for tile in game.chart.hexes_by_token[total] for each in game.claims.get(tile, ())]
        harvest = game.harvests[total] = Harvest(claims)
    return harvest


def _harvest_now(game: GameState, usual: Harvest) -> Harvest:
    if not game.modules and game.robber not in usual.tiles:
        return usual
    for each in usual.claims:
        if _due(game, each) != each.count:
            left = [claim(game, owed.seat, owed.tile, _due(game, owed)) for owed in usual.claims]
            return Harvest([owed for owed in left if owed.count])
    return usual


def _blocked_seats(game: GameState, usual: Harvest) -> list[int]:
    return [each.seat for each in usual.claims if _is_blocked(game, each)]


def claims_on(game: GameState, total: int) -> tuple[list[Entitlement], list[int]]:
    """What this roll would owe, and the seats that the robber blocks."""
    usual = _usual_harvest(game, total)
    return _harvest_now(game, usual).claims.copy(), _blocked_seats(game, usual)


def produce(game: GameState, total: int) -> list[GameEvent]:
    usual = _usual_harvest(game, total)
    harvest = _harvest_now(game, usual)
    events = pay_out(game, harvest)
    if harvest is not usual and not game.quiet and (blocked := _blocked_seats(game, usual)):
        events.append(Blocked(HEX_NAMES[game.robber], tuple(blocked)))
    return events


def pay_out(game: GameState, harvest: Harvest) -> list[GameEvent]:
    paid = harvest
    events: list[GameEvent] = []
    if not covers(game.stock, harvest.asked):
        for crop in dict.fromkeys([each.crop for each in harvest.payable]):
            if harvest.asked[crop] > game.stock[crop]:
                kept, shortage = _ration(game, paid.payable, crop)
                paid = Harvest(kept, harvest.starting)
                events.append(shortage)

    # No offer is open before the roll, so there is none to lapse.
    for each in paid.payable:
        game.stock[each.crop] -= each.count
        game.players[each.seat].counts[each.crop] += each.count
    if paid.payable and not game.quiet:
        events.insert(0, paid.event())
    for module in game.modules:
        events += module.on_production(game, harvest.claims)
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
