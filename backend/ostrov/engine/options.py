"""The options that a table can set. The defaults are the house rules on the base map, without fouls."""

from dataclasses import dataclass, field
from typing import Final, Literal

# The version that new games get. A game keeps its own in `Rules.version`, and a rule whose effect has
# changed reads that. docs/rules.md says how.
RULES_VERSION: Final = 2

LEAST_TARGET: Final = 3
MOST_TARGET: Final = 20

Layout = Literal["balanced", "random", "spiral"]
BetweenTurns = Literal["special_build", "paired", "none"]


@dataclass(frozen=True, slots=True)
class Rules:
    """`modules` names the optional modules that are switched on. `version` is not the host's to choose."""

    preset: str = "house"
    map: str = "base"
    layout: Layout = "balanced"
    target: int = field(default=10, metadata={"ge": LEAST_TARGET, "le": MOST_TARGET})
    robber: Literal["house", "friendly", "open"] = "house"
    side_deals: Literal["confiscate", "blocked"] = "confiscate"
    hand_limit: int = field(default=7, metadata={"ge": 5, "le": 20})
    play_fresh_cards: bool = False
    dice: Literal["random", "deck"] = "random"
    between_turns: BetweenTurns = field(default="special_build", metadata={"min_seats": 5})
    undo: bool = True
    modules: tuple[str, ...] = ()
    version: int = RULES_VERSION
    # Where the fifteen rules can be read in two ways.
    shared_hexes: Literal["barred", "allowed"] = "barred"
    shield_counts: Literal["visible", "all"] = "visible"
    no_target: Literal["desert", "stays"] = "desert"
    short_bank: Literal["nobody", "in_turn"] = "nobody"
    win_when: Literal["own_turn", "at_once"] = "own_turn"
    fouls: bool = False
