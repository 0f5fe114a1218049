"""The two bots of the guided game. They play by the rules, trade willingly, and never race the learner."""

from random import Random

from ostrov import bots, engine
from ostrov.engine import Game, Move, View
from ostrov.engine.board import YIELDS
from ostrov.engine.cards import size
from ostrov.engine.geometry import (
    CORNERS,
    HEX_NAMES,
    HEXES_OF_CORNER,
)
from ostrov.tables.model.lessons import (
    BUILDER,
    IDLER,
    LEARNER,
    Done,
    builders_offer,
    learners_aim,
    next_settlement,
)

_BUILDERS_POINTS = 3


def guided_move(game: Game, done: Done, view: View, memory: bots.Memory, rng: Random) -> Move | None:
    """They play a part, and read the learner's hand to do it."""
    if answer := _dealing(view):
        return answer
    if view.seat is None or all(wait.seat != view.seat for wait in view.turn.waiting):
        return None
    if view.turn.step == "setup_settlement":
        sites = [move for move in view.legal if isinstance(move, engine.BuildSettlement)]
        return max(sites, key=lambda move: _appeal(view, move.at))
    if view.turn.step != "act":
        return bots.decide("easy", view, memory, rng)
    return _offer(game, done, view) or _building(game, view) or engine.EndTurn()


def _dealing(view: View) -> Move | None:
    for offer in view.offers:
        if offer.seat == view.seat:
            return engine.CloseTrade(offer.id, LEARNER) if offer.accepted else engine.WithdrawOffer(offer.id)
        if view.seat in offer.to and view.seat not in offer.accepted + offer.declined:
            accept = engine.AcceptOffer(offer.id)
            is_fair = not offer.side_deal and size(offer.get) <= size(offer.give)
            return accept if is_fair and accept in view.legal else engine.DeclineOffer(offer.id)
    return None


def _hexes_at(*corners: str) -> set[str]:
    return {HEX_NAMES[tile] for corner in corners for tile in HEXES_OF_CORNER[CORNERS[corner]]}


def _appeal(view: View, corner: str) -> int:
    """The builder wants new resources. The idler keeps off the builder's hexes, to leave the robber one."""
    terrain = {tile.at: tile.terrain for tile in view.board.hexes if tile.terrain in YIELDS}
    here = _hexes_at(corner) & terrain.keys()
    taken = [_hexes_at(*pieces.settlements) for pieces in view.pieces]
    if view.seat == IDLER:
        return min(2, len(here)) - 3 * len(here & taken[BUILDER]) - len(here & taken[LEARNER])
    had = {terrain.get(at) for at in taken[BUILDER]}
    new = {terrain[at] for at in here if terrain[at] not in (*had, "mountains")}
    return 3 * len(new) - len(here & (taken[LEARNER] | taken[IDLER]))


def _building(game: Game, view: View) -> Move | None:
    """The builder's one more settlement, or a road to its site."""
    aim = next_settlement(game, BUILDER)
    if view.seat != BUILDER or view.players[BUILDER].points >= _BUILDERS_POINTS or aim is None:
        return None
    if aim.road:
        return road if (road := engine.BuildRoad(aim.road)) in view.legal else None
    return next((move for move in view.legal if isinstance(move, engine.BuildSettlement)), None)


def _offer(game: Game, done: Done, view: View) -> Move | None:
    hands = game.players[LEARNER].counts, game.players[BUILDER].counts
    return builders_offer(learners_aim(game, done), done, *hands) if view.seat == BUILDER else None
