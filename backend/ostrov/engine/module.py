"""The points at which a module adds to the base game. docs/rules.md has "Adding a module"."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from .board import Board
from .draws import Chance
from .events import GameEvent
from .moves import GameMove
from .options import Rules
from .parts import ScoreLine
from .values import Value
from .waits import Listed

if TYPE_CHECKING:
    from .harvests import Entitlement
    from .state import GameState, Turn


class Rule:
    """The judge returns why a move is refused, or None, and changes nothing. The effect checks nothing."""

    def __init__(
        self,
        judge: Callable[[GameState, int, Any], str | None],
        effect: Callable[[GameState, int, Any, Chance], list[GameEvent]],
    ) -> None:
        self.judge, self.effect = judge, effect


class Module(Value):
    """A module overrides what it needs. It has no fields: its state is in the game, by `put` and `get`."""

    name: str = ""
    # An optional module is played when `Rules.modules` names it. Any other overrides `is_played`.
    optional: bool = True
    rules: ClassVar[Mapping[type[GameMove], Rule]] = {}
    # A sentence for each of its own refusal codes.
    messages: ClassVar[Mapping[str, str]] = {}
    # What it adds to the points to win, unless the table chooses those.
    target_bonus: int = 0

    def is_played(self, rules: Rules, board: Board, seats: int) -> bool:
        return self.name in rules.modules

    def set_up(self, game: GameState) -> None:
        """Before the first move: put its state in the game, with any kinds of piece and raider."""

    def on_order(self, game: GameState) -> None:
        """The order of play is known. A wait added here comes before anyone places."""

    def on_turn_start(self, game: GameState) -> Sequence[GameEvent]:
        """A turn of any kind has begun."""
        return ()

    def on_roll(self, game: GameState, total: int) -> Sequence[GameEvent]:
        """Before the roll pays or wakes the robber. So a wait added here comes up after those."""
        return ()

    def cards_due(self, game: GameState, claim: Entitlement) -> int:
        """How many cards a roll pays for this claim."""
        return claim.count

    def on_production(self, game: GameState, claims: list[Entitlement]) -> Sequence[GameEvent]:
        """A roll or the starting cards made these claims. The bank has paid those to a resource."""
        return ()

    def on_settlement(self, game: GameState, seat: int, corner: int) -> Sequence[GameEvent]:
        """Just before a settlement is put down."""
        return ()

    def on_trade(self, game: GameState, seat: int, partner: int) -> None:
        """The active seat has traded with this partner."""

    def on_bank_trade(self, game: GameState, seat: int, lots: int) -> None:
        """The seat has got so many cards from the bank by trade."""

    def break_tie(self, game: GameState, leaders: tuple[int, ...]) -> tuple[int, ...]:
        """The last round has left these seats level on points. Those of them who win."""
        return leaders

    def extra_turn(self, game: GameState) -> tuple[int, Turn] | None:
        """A turn has ended. A seat and a kind of turn, if one comes before the next main turn."""
        return None

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        """Its moves that a seat may make now, other than those that its own waits list."""
        return ()

    def score_lines(self, game: GameState, seat: int) -> Sequence[ScoreLine]:
        """A line for each source of the points that it has given the seat with `game.score`."""
        return ()

    def view(self, game: GameState) -> object:
        """Its part of the view, which everyone sees."""
        raise NotImplementedError

    def restore(self, game: GameState, shown: Any) -> None:
        """Put its state in a game that is being rebuilt, from what `view` showed."""

    def restore_secret(self, game: GameState, seat: int, shown: Any) -> None:
        """The same, from what `secret_view` showed."""

    def restore_wait(self, game: GameState, step: str, asked: dict[int, int]) -> None:
        """Put back its waits, in a game whose view showed this step, with what was `asked` of each seat.

        The base game's own wait is put on top afterwards.
        """

    def guess_secrets(self, game: GameState, seats: Sequence[int], rng: Random) -> None:
        """Make up what the view hid about these seats."""

    def secret_view(self, game: GameState, seat: int) -> object | None:
        """Its part of the view that only this seat sees, if it has one."""
        return None
