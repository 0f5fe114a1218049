"""The search of a turn: a beam over purchases, from the start and from each card that may be played."""

from typing import Final

from ...engine import (
    BuildRoad,
    BuildShip,
    EndTurn,
    Move,
    MoveShip,
    PlayDiscoveries,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
)
from ...engine.simulation import EDGE_CORNER_MASK, EDGES, MIN_LENGTH, ROAD, SETTLEMENT, SHIP
from ..evaluation.chances import WON
from ..knowledge.hands import Hand
from .judge import Judge
from .lines import Line, best_first
from .raids import knight_gain
from .steps import BUY_CARD, Stall, free_moves

# The plans that are judged with what they do to the rivals.
_FINALISTS: Final = 6
# For each unit of width, how far a plan may be behind the best and still be carried on.
_WORSE: Final = 0.08
_END_TURN: Final = EndTurn()
_A_SETTLEMENT: Final = sum(SETTLEMENT.price)


def turn_lines(judge: Judge) -> list[Line]:
    """The best few ways to spend the rest of the turn. Each stops where the seat would learn something."""
    game, seat, now, style = judge.game, judge.seat, judge.now, judge.style
    player = game.players[seat]
    may_play = len(player.cards) > player.victory_cards or player.paths != player.roads
    free = free_moves(game, seat) if may_play and game.step == "act" else []
    sailings = [
        judge.after(now, move) for move in free if isinstance(move, MoveShip) and _is_a_way_on(judge, move)
    ]
    (plain,) = beams(judge, [[now]], style.depth, style.width, sailings)
    finalists = plain[:_FINALISTS] + [line for line in plain[_FINALISTS:] if line is now]
    plays = [move for move in free if isinstance(move, (PlayRoadBuilding, PlayDiscoveries, PlayMonopoly))]
    if plays:
        starts = [judge.after(now, move) for move in plays]
        finalists += beams(judge, [starts], style.depth, style.width + 1, [])[0][:_FINALISTS]
    if judge.counts_cards and len(finalists) > 1:
        judge.appraise(finalists, with_rivals=True)
    for move in free:
        if isinstance(move, PlayKnight):
            keeping = max([line.value for line in finalists if line.outcome.held == judge.held])
            knight = Line(now.outcome, (move,), value=min(WON - 1, keeping + knight_gain(judge)))
            knight.is_closed = True
            finalists.append(knight)
    return [_finished(line) for line in best_first(finalists)]


def _is_a_way_on(judge: Judge, sailing: MoveShip) -> bool:
    """A narrow search moves a ship only to where it could settle."""
    return judge.style.width > 1 or bool(EDGE_CORNER_MASK[EDGES[sailing.to]] & judge.position.spread.free)


def beams(
    judge: Judge, starts: list[list[Line]], depth: int, width: int, extra: list[Line]
) -> list[list[Line]]:
    """For each group of starts, the plans that were tried, best first. All share the network's batches.

    The lines in `extra` count as first steps of the first group.
    """
    found = [layer.copy() for layer in starts]
    seen: list[set[tuple[int, Hand]]] = [set() for _ in starts]
    unjudged = [line for layer in starts for line in layer]
    layers, level = starts, 0
    while any(layers):
        if level or any(len(layer) > 1 for layer in layers):
            judge.appraise(unjudged)
            unjudged = []
        deeper: list[list[Line]] = []
        for place, layer in enumerate(layers):
            longer = extra.copy() if not level and not place else []
            for line in _carried_on(judge, layer, found[place], width, depth - level):
                _extend(judge, line, longer, seen[place])
            found[place] += longer
            unjudged += longer
            deeper.append(longer)
        layers, level = deeper, level + 1
    if unjudged:
        judge.appraise(unjudged)
    return [best_first([line for line in lines if line.outcome.step != "free_road"]) for lines in found]


def _carried_on(
    judge: Judge, layer: list[Line], found: list[Line], width: int, purchases_left: int
) -> list[Line]:
    """The best few, and the longest road if the award is near. Free roads are always laid."""
    going = [line for line in best_first(layer) if not line.is_closed]
    unfinished = [line for line in going if line.outcome.step == "free_road"][:width]
    if purchases_left <= 0 or not going:
        return unfinished
    least = max([line.value for line in found]) - _WORSE * width
    chosen = [line for line in going[:width] if line.value >= least]
    chosen += [line for line in unfinished if line not in chosen]
    longest = going[0]
    for line in going:
        if _length(line) > _length(longest):
            longest = line
    needed = MIN_LENGTH
    for rival in judge.rivals:
        needed = max(needed, judge.game.players[rival].road_length + 1)
    if longest not in chosen and 0 < needed - _length(longest) <= purchases_left:
        chosen.append(longest)
    return chosen


def _length(line: Line) -> int:
    return line.outcome.game.players[line.outcome.seat].road_length


def _extend(judge: Judge, line: Line, longer: list[Line], seen: set[tuple[int, Hand]]) -> None:
    outcome, first = line.outcome, len(longer)
    if outcome.step == "free_road":
        for move in free_moves(outcome.game, judge.seat):
            _add(judge.after(line, move), longer, seen)
    else:
        for stall in outcome.stalls():
            _buy(judge, line, stall, longer, seen)
    # A path is judged together with the settlement that it makes possible.
    closed = outcome.game.players[judge.seat].reach | outcome.game.crowded
    for after in longer[first:]:
        if after.outcome.step == "act" and after.outcome.game.players[judge.seat].reach & ~closed:
            for stall in after.outcome.stalls() if sum(after.hand) >= _A_SETTLEMENT else []:
                if stall.piece is SETTLEMENT:
                    _buy(judge, after, stall, longer, seen)
    if outcome.step == "act":
        for lot in outcome.till().lots(line.hand):
            # A module may count the trade, and then the engine must make it.
            traded = judge.after(line, lot[0][0]) if judge.counts_lots else line.trading(lot)
            traded.is_closed = True
            longer.append(traded)


def _buy(judge: Judge, line: Line, stall: Stall, longer: list[Line], seen: set[tuple[int, Hand]]) -> None:
    ways = line.outcome.till().ways_to_pay(line.hand, stall.price)
    if not ways:
        return
    game, seat = line.outcome.game, judge.seat
    listed = stall.moves(game, seat)
    # Once it has laid a path, another must go on from there. Any other can be planned afterwards.
    fresh = game.players[seat].reach & ~judge.game.players[seat].reach
    if fresh and (stall.piece is ROAD or stall.piece is SHIP):
        listed = [move for move in listed if _ends_of(move) & fresh]
    for payment in ways[: judge.ways_tried]:
        paying = line.trading(payment)
        for move in listed:
            _add(judge.after(paying, move), longer, seen)


def _ends_of(move: Move) -> int:
    return EDGE_CORNER_MASK[EDGES[move.at]] if isinstance(move, (BuildRoad, BuildShip)) else 0


def _add(line: Line, longer: list[Line], seen: set[tuple[int, Hand]]) -> None:
    key = line.outcome.mark, line.hand
    if key not in seen:
        seen.add(key)
        longer.append(line)


def _finished(line: Line) -> Line:
    """Cut after a card is drawn, or else with the end of the turn if nothing is left to do."""
    moves = line.moves
    if line.outcome.drawn:
        moves = moves[: moves.index(BUY_CARD) + 1]
    elif not moves or not (line.is_closed or line.value > WON - 1):
        moves = (*moves, _END_TURN)
    return Line(line.outcome, moves, line.traded, line.value)
