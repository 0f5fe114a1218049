"""The numbers by which `normal` and `hard` judge a position. Values are in points."""

import json
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Final


@dataclass(frozen=True, slots=True, eq=False)
class Weights:
    """The defaults are reasoned guesses. benchmarks/bots/tune.py starts from them and writes weights.json."""

    # A pip of income while the leader is eight points short, and how it fades as the end nears.
    pip: float = 0.3
    fading: float = 1.0
    # What makes up an income's worth: its pips of each kind, each kind that it has at all, and how fast
    # it pays for a bit of everything, for cities and cards, and for roads and settlements.
    lumber: float = 0.42
    wool: float = 0.38
    grain: float = 0.52
    brick: float = 0.42
    ore: float = 0.5
    gold: float = 0.65
    variety: float = 0.5
    all_round: float = 0.35
    upward: float = 0.2
    outward: float = 0.1
    # Added to bank rates, for the cards that wait to make up a lot.
    friction: float = 0.7

    # A card in hand, and one over the hand limit.
    card: float = 0.1
    overflow: float = 0.07
    # The share of the next purchase's gain that having its cards earns, and of the one after it.
    first_goal: float = 0.5
    second_goal: float = 0.25
    # That share shrinks with each round of waiting and with each missing card.
    impatience: float = 0.2
    missing: float = 0.06
    # Added to a purchase that would win the game.
    finish: float = 2.0

    # The share of the best free site's gain that being near it earns, and how it falls off for the next
    # best, with each piece to build, and with a rival near.
    site: float = 0.25
    next_site: float = 0.55
    distance: float = 0.55
    contest: float = 0.45

    # Each award: holding it now, the chance of holding it at the end, how fast the rivals gain, and
    # how open the race stays.
    road_held: float = 0.5
    road_race: float = 1.5
    road_pace: float = 0.1
    road_doubt: float = 0.25
    army_race: float = 2.0
    army_pace: float = 0.05
    army_doubt: float = 0.15
    # Taking an award from a seat that is about to win.
    spoiling: float = 1.0

    # Development cards in hand, and what playing one must gain beyond that.
    knight: float = 0.3
    progress: float = 0.45
    keep_progress: float = 0.5
    keep_monopoly: float = 0.9
    # A last knight is played once the leader lacks no more points than this.
    knight_hurry: float = 6.0

    # The robber: a rival's blocked pip, an own one, and how much more the leader counts for each point.
    block: float = 0.03
    self_block: float = 0.06
    leader: float = 0.35

    # A trade must gain this much, and this share of what the partner gains.
    margin: float = 0.03
    rivalry: float = 0.4

    # How much each module counts. At 0 a level ignores the module.
    floods: float = 1.0
    lighthouse: float = 1.0
    vows: float = 1.0


@dataclass(frozen=True, slots=True)
class Style:
    """How a level thinks. `foresight` is card counting and looking ahead to the rivals' placements."""

    weights: Weights
    purchases_ahead: int
    foresight: bool
    trades: bool = True


# `normal` counts pips and takes one purchase at a time. It races for the awards, and otherwise minds its
# own game.
NORMAL: Final = Style(
    replace(
        Weights(),
        **dict.fromkeys(("lumber", "wool", "grain", "brick", "ore", "gold"), 1.0),
        **dict.fromkeys(("all_round", "upward", "outward", "second_goal", "contest", "spoiling"), 0.0),
        rivalry=0.0,
        variety=1.0,
        knight=0.45,
        lighthouse=1.1,
        vows=1.7,
    ),
    purchases_ahead=1,
    foresight=False,
)
HARD: Final = Style(
    Weights(**json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))),
    purchases_ahead=6,
    foresight=True,
)
