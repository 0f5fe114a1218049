"""A decision of `normal`, `hard` or `master`, or a hint: from a view and a memory to the search, and back."""

from random import Random
from typing import Final

from ...engine import AskSpecialBuild, Roll, View
from ...engine.simulation import NOBODY, SPECIAL_BUILD, Game, samples, start_turn
from ..evaluation.network import eager
from ..knowledge.choice import Hint
from ..knowledge.memory import Memory
from ..knowledge.standing import clear_leader, is_awaited, likely_points, seat_of, unanswered_offers
from ..search.choices import best_lines
from ..search.judge import Judge
from ..search.lines import Line
from ..search.lookahead import looking_ahead
from ..search.style import Style
from ..search.winning import winning_line
from .dealing import Dealer
from .reasons import reason_for
from .styles import MASTER

# The game is late when somebody is this near the target.
_LATE: Final = 3


class Thinker:
    """The same knowledge gives the same samples, so a plan holds from move to move."""

    def __init__(self, style: Style, view: View, memory: Memory) -> None:
        self._style, self._view, self._memory = style, view, memory
        self._samples = samples(view, memory.hands, Random(view.turn.number), max(1, style.guesses))
        self.judge = self._judge_of(self._samples[0], self._samples[: style.guesses])

    def dealer(self) -> Dealer:
        """Every level counts cards for a trade, so as not to ask for what a seat cannot have."""
        judge = self.judge if self._style.guesses else self._judge_of(self._samples[0], self._samples)
        return Dealer(judge, self._view, self._memory)

    def looked_into(self, lines: list[Line]) -> list[Line]:
        """Set-up is played out. Later, a round played on shows most when it may be one of the last."""
        game = self.judge.game
        lead = max(likely_points(self._view, seat) for seat in range(len(game.players)))
        is_late = game.last_turn is not None or lead >= game.rules.target - _LATE
        is_worth_it = not game.main_turns or (is_late and game.active == self.judge.seat)
        return looking_ahead(self.judge, lines, self._samples) if is_worth_it else lines

    def special_build(self) -> Hint | None:
        """Ask for one if the seat would buy something in it."""
        game = self._samples[0].copy()
        start_turn(game, self.judge.seat, SPECIAL_BUILD)
        line = best_lines(self._judge_of(game, []))[0]
        if line.moves[0].do == "end_turn":
            return None
        return Hint(AskSpecialBuild(True), reason_for(game, self.judge.seat, line))

    def _judge_of(self, game: Game, guessed: list[Game]) -> Judge:
        judge = Judge(game, seat_of(self._view), self._style, guessed, network=eager(self._style.greed))
        leader = clear_leader(self._view)
        judge.leader = NOBODY if leader is None else leader
        return judge


def lines(view: View, memory: Memory, style: Style = MASTER) -> list[Line]:
    """The best few lines for a seat that the game waits for, without trades between players."""
    thinker = Thinker(style, view, memory)
    return thinker.looked_into(best_lines(thinker.judge))


def choose(style: Style, view: View, memory: Memory) -> Hint | None:
    if not is_awaited(view):
        if unanswered_offers(view):
            return Thinker(style, view, memory).dealer().deal()
        can_buy = view.advice and any(price.why_not is None for price in view.advice.prices)
        may_ask = can_buy and view.turn.step == "act" and AskSpecialBuild(True) in view.legal
        return Thinker(style, view, memory).special_build() if may_ask else None
    if win := winning_line(view):
        return Hint(win[0], "wins_game")
    step = view.turn.step
    if step in ("order", "roll"):
        has_choice = any(move.do in ("play_knight", "declare_vow") for move in view.legal)
        # Only one card is played in a turn, and the win may need another.
        if not has_choice or winning_line(view, past_the_roll=True):
            return Hint(Roll(), "only_move")
    thinker = Thinker(style, view, memory)
    dealer = thinker.dealer() if step == "act" else None
    if dealer and (dealing := dealer.deal()):
        return dealing
    found = best_lines(thinker.judge)
    # A card is played before any offer, as it changes what the seat has to deal with.
    if dealer and not found[0].moves[0].do.startswith(("play_", "declare_")) and (offer := dealer.propose()):
        return offer
    best = thinker.looked_into(found)[0]
    return Hint(best.moves[0], reason_for(thinker.judge.game, thinker.judge.seat, best))
