"""The search's way in: the best lines for whatever the game asks of a seat."""

from typing import Final, cast

from ...engine import Discard, DiscardTemplate, Move, PlayKnight, Roll
from ...engine.simulation import CORNERS, PickTemplate, moves
from ..knowledge.hands import NOTHING, ONE, Hand, as_cards, minus, plus
from ..knowledge.payments import Moves
from ..modules import plays_in
from .judge import Judge
from .lines import Line, best_first
from .raids import knight_gain, raid_lines
from .steps import free_moves
from .turn import turn_lines

_ROLL: Final = Roll()
_KNIGHT: Final = PlayKnight()
# The hands that are carried on, as cards are returned or taken one by one.
_HANDS_KEPT: Final = 10


def best_lines(judge: Judge) -> list[Line]:
    """For a seat that the game waits for, best first. Each has moves that can be played one after another."""
    game, seat, step = judge.game, judge.seat, judge.game.step
    if step == "act" or step == "roll":
        for play in plays_in(game):
            claim = play.claim(game, seat, judge.style.is_secretive)
            if claim is not None:
                return [_only(judge, (claim,))]
    if step == "act" or step == "free_road":
        return turn_lines(judge)
    if step == "roll" or step == "order":
        return _before_the_roll(judge)
    if step == "robber":
        return raid_lines(judge, judge.now)
    if step == "setup_settlement":
        return _starting_pairs(judge)
    asked = moves(game, seat)[0]
    if isinstance(asked, (DiscardTemplate, PickTemplate)):
        return _handfuls(judge, asked)
    lines = [judge.after(judge.now, move) for move in free_moves(game, seat)]
    judge.appraise(lines)
    return best_first(lines)


def _only(judge: Judge, played: Moves, value: float = 0.0) -> Line:
    return Line(judge.now.outcome, played, value=value)


def _before_the_roll(judge: Judge) -> list[Line]:
    """A knight can wait until after it, unless the robber is on the seat's own hex."""
    game, player = judge.game, judge.game.players[judge.seat]
    is_blocked = player.hexes >> game.robber & 1 and game.chart.pips[game.robber]
    if not (is_blocked and player.cards and _KNIGHT in moves(game, judge.seat)):
        return [_only(judge, (_ROLL,))]
    value = judge.worths([tuple(player.counts)])[0] - judge.field()
    return best_first([_only(judge, (_ROLL,), value), _only(judge, (_KNIGHT,), value + knight_gain(judge))])


def _starting_pairs(judge: Judge) -> list[Line]:
    """Of the richest sites, the best few, each with its best path."""
    game, seat, style, survey = judge.game, judge.seat, judge.style, judge.position.spread.survey
    ranked: list[tuple[float, int]] = []
    sites = free_moves(game, seat)
    for place, site in enumerate(sites):
        corner = CORNERS[site.at]  # type: ignore[union-attr]
        appeal = float(survey.pips[corner] + 2 * (survey.harbours >> corner & 1))
        for play in judge.position.plays:
            appeal += 6 * max(0.0, play.building_gain(game, seat, corner, 8.0))
        ranked.append((-appeal, place))
    settled = [judge.after(judge.now, sites[place]) for _, place in sorted(ranked)[: style.sites]]
    judge.appraise(settled)
    groups = [
        [judge.after(line, path) for path in free_moves(line.outcome.game, seat)]
        for line in best_first(settled)[: 2 + style.width]
    ]
    judge.appraise([line for group in groups for line in group])
    return best_first([best_first(group)[0] for group in groups])


def _handfuls(judge: Judge, asked: DiscardTemplate | PickTemplate) -> list[Line]:
    hand, is_taking = tuple(judge.game.players[judge.seat].counts), isinstance(asked, PickTemplate)
    pile = tuple(judge.game.stock) if is_taking else hand
    ranked: list[tuple[float, Hand]] = [(0.0, NOTHING)]
    for _ in range(asked.count):
        more = sorted(
            {
                plus(cards, one)
                for _, cards in ranked
                for kind, one in enumerate(ONE)
                if cards[kind] < pile[kind]
            }
        )
        worths = judge.worths([plus(hand, cards) if is_taking else minus(hand, cards) for cards in more])
        ranked = sorted([(worths[place], cards) for place, cards in enumerate(more)], reverse=True)[
            :_HANDS_KEPT
        ]
    lines: list[Line] = []
    for worth, cards in ranked:
        move = asked.taking(as_cards(cards)) if isinstance(asked, PickTemplate) else Discard(as_cards(cards))
        lines.append(_only(judge, (cast(Move, move),), worth - judge.field()))
    return lines
