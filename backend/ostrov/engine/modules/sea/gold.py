"""Gold pays any resource. It is picked in order of play from the roller, from what the bank has left."""

from collections import Counter

from ...board import GOLD
from ...cards import without_zeros
from ...draws import Chance
from ...events import GameEvent
from ...geometry import HEX_NAMES
from ...harvests import Entitlement
from ...reasons import Verdict
from ...rules.picking import Picks, judge_pick, take_pick
from ...rules.production import claims_on
from ...rules.setup import starting_claims
from ...state import GameState
from .messages import (
    GoldPicked,
    GoldStruck,
    GoldTemplate,
    PickGold,
)


class GoldPicks(Picks):
    step = "gold"

    def template(self, count: int) -> GoldTemplate:
        return GoldTemplate(count)


def strike_gold(game: GameState, claims: list[Entitlement]) -> list[GoldStruck]:
    strikes = [
        GoldStruck(claim.seat, HEX_NAMES[claim.tile], claim.count) for claim in claims if claim.crop == GOLD
    ]
    if strikes:
        owed: Counter[int] = Counter()
        for strike in strikes:
            owed[strike.seat] += strike.count
        game.wait_for(
            GoldPicks(tuple((seat, owed[seat]) for seat in game.seats_from(game.active) if owed[seat]))
        )
    return strikes


def resume_gold(game: GameState, asked: dict[int, int]) -> None:
    """In a rebuilt game: the seat that is asked picks now, and then those after it that struck gold."""
    ((picker, count),) = asked.items()
    claims = claims_on(game, sum(game.dice))[0] if game.dice else starting_claims(game)
    seats = game.seats_from(game.active)
    strike_gold(game, [claim for claim in claims if seats.index(claim.seat) > seats.index(picker)])
    game.wait_for(GoldPicks(((picker, count),)))


def judge_pick_gold(game: GameState, seat: int, move: PickGold) -> Verdict:
    return judge_pick(game, seat, GoldPicks, move.take)


def pick_gold(game: GameState, seat: int, move: PickGold, chance: Chance) -> list[GameEvent]:
    take_pick(game, seat, move.take)
    return [GoldPicked(seat, without_zeros(move.take))]
