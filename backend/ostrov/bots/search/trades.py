"""What a trade with a player is worth, to this seat and to the partner."""

from math import exp, log
from typing import Final

from ..evaluation.chances import chance_of
from ..knowledge.hands import Hand, lacking, minus, plus
from ..knowledge.memory import Terms
from .judge import Judge
from .lines import Line
from .turn import beams

# A trade must gain this much.
MARGIN: Final = 0.01
# A partner in its own turn spends the card at once, which its hand alone does not show.
_SPENT_AT_ONCE: Final = 1.3
# How far a partner's opinion of a trade is from this seat's guess at it.
_WHIMS: Final = 0.015
# What a point is worth.
_A_POINT: Final = 0.6


def after_trade(hand: Hand, terms: Terms) -> Hand:
    return plus(minus(hand, terms[0]), terms[1])


class Reply:
    """The chance that a partner says yes, and what its gain would then take from this seat's value."""

    def __init__(self, partner: int, chance: float, feeding: float) -> None:
        self.partner, self.chance, self.feeding = partner, chance, feeding


class Trades:
    """Terms read from this seat's side. The judge must have guesses at the rivals' hands."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.hand = tuple(judge.game.players[judge.seat].counts)
        self.is_active = judge.game.active == judge.seat
        self._plans: dict[Hand, Line] = {}
        self._worths: dict[Hand, float] = {}

    def glances(self, candidates: list[Terms]) -> list[float]:
        """What each would add to the hand, with nothing bought."""
        hands = [after_trade(self.hand, terms) for terms in candidates]
        fresh = [hand for hand in dict.fromkeys([self.hand, *hands]) if hand not in self._worths]
        for place, worth in enumerate(self._judge.worths(fresh)):
            self._worths[fresh[place]] = worth
        return [self._worths[hand] - self._worths[self.hand] for hand in hands]

    def gains(self, candidates: list[Terms]) -> list[float]:
        """In the seat's own turn, what each adds to the best plan."""
        if not self.is_active:
            return self.glances(candidates)
        hands = [after_trade(self.hand, terms) for terms in candidates]
        fresh = [hand for hand in dict.fromkeys([self.hand, *hands]) if hand not in self._plans]
        style, starts = (
            self._judge.style,
            [[Line(self._judge.now.outcome, (), minus(hand, self.hand))] for hand in fresh],
        )
        for place, lines in enumerate(
            beams(self._judge, starts, min(2, style.depth), min(2, style.width), [])
        ):
            self._plans[fresh[place]] = lines[0]
        return [self._plans[hand].value - self._plans[self.hand].value for hand in hands]

    def buys_more(self, terms: Terms) -> bool:
        self.gains([terms])
        plan = self._plans[after_trade(self.hand, terms)]
        return bool(plan.moves) and plan.outcome is not self._plans[self.hand].outcome

    def bonus(self, partner: int) -> float:
        """What any trade with this seat is worth, whatever its terms."""
        judge = self._judge
        return _A_POINT * sum(
            [play.trade_gain(judge.game, judge.seat, partner) for play in judge.position.plays]
        )

    def replies(self, asks: list[tuple[Terms, int]]) -> list[Reply]:
        """A partner is taken to think as this seat does. One that gives a card is taken to have it."""
        judge, glances = self._judge, self.glances([terms for terms, _ in asks])
        batch, weights = judge.batch(), judge.weights()
        stances = {partner: judge.position.stance(partner, False) for partner in {each for _, each in asks}}
        rows: dict[tuple[int, int, Hand], int] = {}
        pairs: list[int] = []
        for (give, get), partner in asks:
            for number, guess in enumerate(judge.guesses[partner]):
                before = guess.hand
                if lacking(before, get):
                    before = tuple([max(count, get[kind]) for kind, count in enumerate(before)])
                for hand in (before, after_trade(before, (get, give))):
                    if (partner, number, hand) not in rows:
                        rows[partner, number, hand] = batch.rows
                        batch.add(stances[partner], guess.held, hand)
                    pairs.append(rows[partner, number, hand])
        strengths, whole, own = batch.strengths(), sum(weights), exp(self._worths[self.hand])
        replies: list[Reply] = []
        row = 0
        for place, (_, partner) in enumerate(asks):
            theirs, ours = (1.0, _SPENT_AT_ONCE) if self.is_active else (_SPENT_AT_ONCE, 1.0)
            envy = ours * own / (own + whole - weights[partner]) * max(0.0, glances[place])
            chance = growth = 0.0
            for guess in judge.guesses[partner]:
                was, becomes = strengths[pairs[row]], strengths[pairs[row + 1]]
                row += 2
                eagerness = (theirs * (becomes - was) - MARGIN - envy) / _WHIMS
                chance += guess.chance * chance_of(max(-30.0, eagerness))
                growth += guess.chance * (exp(becomes) - exp(was))
            replies.append(Reply(partner, chance, theirs * log(1 + max(0.0, growth) / whole)))
        return replies
