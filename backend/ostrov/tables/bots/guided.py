"""The two bots of the guided game. They play by the rules, trade willingly, and never race the learner."""

from random import Random

from ostrov import bots, engine
from ostrov.engine import Move, View
from ostrov.engine.board import YIELDS
from ostrov.engine.cards import size
from ostrov.engine.geometry import (
    CORNER_VICINITY_MASK,
    CORNERS,
    EDGE_CORNER_MASK,
    EDGES,
    HEX_NAMES,
    HEXES_OF_CORNER,
    union,
)
from ostrov.tables.model.prepared_dice import BUILDER, IDLER, LEARNER

_BUILDERS_POINTS = 3
_ROUNDS_WITH_AN_OFFER = 2


def guided_move(view: View, memory: bots.Memory, rng: Random) -> Move | None:
    if answer := _dealing(view):
        return answer
    if view.seat is None or all(wait.seat != view.seat for wait in view.turn.waiting):
        return None
    if view.turn.step == "setup_settlement":
        sites = [move for move in view.legal if isinstance(move, engine.BuildSettlement)]
        return max(sites, key=lambda move: _appeal(view, move.at))
    if view.turn.step != "act":
        return bots.decide("easy", view, memory, rng)
    return _building(view) or _offer(view, memory) or engine.EndTurn()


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


def _building(view: View) -> Move | None:
    """The builder's one more building, or the road to its site."""
    if view.seat != BUILDER or view.players[BUILDER].points >= _BUILDERS_POINTS:
        return None
    built = (CORNERS[at] for pieces in view.pieces for at in pieces.settlements + pieces.cities)
    free = ~union(CORNER_VICINITY_MASK, built)
    has_site = union(EDGE_CORNER_MASK, (EDGES[at] for at in view.pieces[BUILDER].roads)) & free
    roads = [move for move in view.legal if isinstance(move, engine.BuildRoad) and not has_site]
    buildings = [move for move in view.legal if isinstance(move, engine.BuildSettlement | engine.BuildCity)]
    return next(
        iter([*buildings, *(road for road in roads if EDGE_CORNER_MASK[EDGES[road.at]] & free)]), None
    )


def _offer(view: View, memory: bots.Memory) -> Move | None:
    """The builder's spare card for one of the learner's, in each of the first rounds."""
    hand, theirs = view.hand or {}, memory.hands[LEARNER]
    terms = [(give, get) for give in hand for get in hand if give != get and hand[give] and theirs[get] >= 1]
    if (
        view.seat != BUILDER
        or view.turn.round > _ROUNDS_WITH_AN_OFFER
        or memory.offered_this_turn
        or not terms
    ):
        return None
    give, get = max(terms, key=lambda pair: hand[pair[0]] - theirs[pair[0]] + theirs[pair[1]] - hand[pair[1]])
    return engine.MakeOffer({give: 1}, {get: 1}, (LEARNER,))
