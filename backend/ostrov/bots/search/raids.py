"""What each move of the robber or the pirate is worth, over the cards that it may steal."""

from math import exp, log
from typing import Final, cast

from ...engine import MovePirate, MoveRobber, PlayKnight
from ...engine.simulation import HEX_CORNER_MASK, HEXES, NOBODY, moves
from ..evaluation.features import Stance
from ..knowledge.hands import ONE, minus, plus
from .judge import Judge
from .lines import Line, best_first

Raid = MoveRobber | MovePirate

# To a seat that counts no cards, what losing one takes from a rival's strength.
_A_CARD: Final = 0.08
_KNIGHT: Final = PlayKnight()


def raid_lines(judge: Judge, line: Line) -> list[Line]:
    """From a line after which the seat is to move the robber."""
    game, seat = line.outcome.game, judge.seat
    raids = _mannerly(judge, [cast(Raid, move) for move in moves(game, seat) if move.do.startswith("move_")])
    # The pirate blocks no harvest, so it leaves the robber where it is.
    tiles = [HEXES[raid.to] if isinstance(raid, MoveRobber) else game.robber for raid in raids]
    position = line.outcome.stance(judge.trades).position
    stances = [position.stance(each, each == seat) for each in range(len(game.players))]
    values, loot = _blocking(judge, line, stances, list(dict.fromkeys(tiles))), _loot(judge, line, stances)
    lines: list[Line] = []
    for place, raid in enumerate(raids):
        value = values[tiles[place]] + (0.0 if raid.victim is None else loot[raid.victim])
        # It misjudges where to go, but not whether to go at all.
        value += judge.mistake(game, HEXES[raid.to]) / 2 if line is judge.now else 0.0
        lines.append(Line(line.outcome, (raid,), value=round(value, 6)))
    return best_first(lines)


def knight_gain(judge: Judge) -> float:
    """Of playing a knight now, over keeping it."""
    played = judge.after(judge.now, _KNIGHT)
    if played.outcome.step == "robber":
        return raid_lines(judge, played)[0].value - judge.worths([judge.now.hand])[0] + judge.field()
    keeping = Line(judge.now.outcome)
    judge.appraise([played, keeping], with_rivals=True)
    return played.value - keeping.value


def _mannerly(judge: Judge, raids: list[Raid]) -> list[Raid]:
    """Those that rob a clear leader at no cost to the seat's own harvest, if there are any."""
    if judge.leader == NOBODY:
        return raids
    own = judge.game.players[judge.seat].buildings
    on_leader = [
        raid
        for raid in raids
        if raid.victim == judge.leader
        if isinstance(raid, MovePirate) or not own & HEX_CORNER_MASK[HEXES[raid.to]]
    ]
    return on_leader or raids


def _blocking(judge: Judge, line: Line, stances: list[Stance], tiles: list[int]) -> dict[int, float]:
    """The seat's value with the robber on each hex. A seat is judged once for each loss that it may have."""
    batch, seat = judge.batch(), judge.seat
    hand = line.hand
    rows: dict[tuple[int, bytes], int] = {}
    cases: list[int] = []
    for tile in tiles:
        for each, stance in enumerate(stances):
            blocked = stance.blocked_by(tile)
            if (each, blocked) not in rows:
                rows[each, blocked] = batch.rows
                if each == seat:
                    batch.add(stance, line.outcome.held, hand, blocked)
                else:
                    for guess in judge.guesses[each]:
                        batch.add(stance, guess.held, guess.hand, blocked)
            cases.append(rows[each, blocked])
    strengths = batch.strengths()
    values: dict[int, float] = {}
    for place, tile in enumerate(tiles):
        field = 0.0
        for rival in judge.rivals:
            row = cases[place * len(stances) + rival]
            for offset, guess in enumerate(judge.guesses[rival]):
                field += guess.chance * exp(strengths[row + offset])
        values[tile] = strengths[cases[place * len(stances) + seat]] - log(field)
    return values


def _loot(judge: Judge, line: Line, stances: list[Stance]) -> list[float]:
    """By seat, what taking one of its cards is worth."""
    batch, seat, weights = judge.batch(), judge.seat, judge.weights()
    hand, whole = line.hand, sum(weights)
    batch.add(stances[seat], line.outcome.held, hand)
    for card in ONE:
        batch.add(stances[seat], line.outcome.held, plus(hand, card))
    row = batch.rows
    for rival in judge.rivals:
        for guess in judge.guesses[rival]:
            batch.add(stances[rival], guess.held, guess.hand)
            for kind, count in enumerate(guess.hand):
                if count:
                    batch.add(stances[rival], guess.held, minus(guess.hand, ONE[kind]))
    strengths = batch.strengths()
    loot = [0.0] * len(stances)
    for rival in judge.rivals:
        for guess in judge.guesses[rival]:
            before = exp(strengths[row])
            row += 1
            for kind, count in enumerate(guess.hand):
                if count:
                    gain = strengths[1 + kind] - strengths[0] + (before - exp(strengths[row])) / whole
                    loot[rival] += guess.chance * count / sum(guess.hand) * gain
                    row += 1
        if not judge.counts_cards:
            # It takes a rival to hold what that rival earns.
            flows = stances[rival].position.economies[rival].flows
            for kind, flow in enumerate(flows):
                loot[rival] += (flow + 1) / (sum(flows) + len(flows)) * (strengths[1 + kind] - strengths[0])
            loot[rival] += _A_CARD * weights[rival] / whole
    return loot
