"""Rule 12: winning, stopping by vote, and the dead end."""

from dataclasses import dataclass
from typing import Final

from ..draws import Chance
from ..events import GameEnded, GameEvent
from ..moves import EndByVote
from ..reasons import Verdict
from ..state import GameState
from ..waits import Awaited

DEAD_END_ROUNDS: Final = 10


@dataclass(frozen=True, slots=True)
class GameOver(Awaited):
    step = "over"

    def seats(self, game: GameState) -> tuple[int, ...]:
        return ()


def has_won(game: GameState) -> bool:
    """Only the seat whose turn it is can win."""
    player = game.players[game.active]
    reached = player.visible_points + player.victory_cards >= game.rules.target
    return reached and not game.turn.only_building and not game.over


def end_game(game: GameState, winners: tuple[int, ...], by_vote: bool = False) -> list[GameEvent]:
    game.awaited, game.later = GameOver(), ()
    game.winners = winners
    game.offers = ()
    game.way_back = None
    return [GameEnded(winners, tuple(player.points for player in game.players), by_vote)]


def at_dead_end(game: GameState) -> bool:
    """The deck is empty, and ten whole rounds have changed nobody's visible points."""
    quiet_turns = game.main_turns - game.last_scoring_turn - 1
    return quiet_turns >= DEAD_END_ROUNDS * len(game.players) and not any(game.deck.values())


def judge_end_by_vote(game: GameState, seat: int, move: EndByVote) -> Verdict:
    """A game may be stopped at any time. The table counts the votes, not the engine."""
    return None


def end_by_vote(game: GameState, seat: int, move: EndByVote, chance: Chance) -> list[GameEvent]:
    points = [player.points for player in game.players]
    return end_game(game, tuple(each for each, score in enumerate(points) if score == max(points)), True)
