"""A move with the reason for it, which is what the Hint button shows."""

from dataclasses import dataclass
from typing import Literal

from ...engine import Move

HintReason = Literal[
    "best_production",
    "new_resource",
    "harbour",
    "toward_site",
    "longest_road",
    "largest_army",
    "more_points",
    "wins_game",
    "slow_leader",
    "free_own_hex",
    "completes_build",
    "too_many_cards",
    "keep_for_goal",
    "save_up",
    "good_trade",
    "bad_trade",
    "helps_leader",
    "only_move",
    "keep_dry",
    "lead_storey",
    "earn_thanks",
    "likeliest_vow",
    "toward_vow",
]


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: HintReason
