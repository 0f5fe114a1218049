"""The network gives each seat a strength. The seats' chances of winning are the strengths' softmax."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..purse import Hand
from .features import Held, PublicGame

Numbers = NDArray[np.float64]

PUBLIC_INPUTS: Final = 88
FIXED_INPUTS: Final = 103
# Strengths are rounded, so that the order in which a machine sums them does not decide a tie.
_DIGITS: Final = 7


class _Weights(NamedTuple):
    public: Numbers
    cards: Numbers
    hand: Numbers
    first_bias: Numbers
    second: Numbers
    second_bias: Numbers
    last: Numbers


@cache
def _weights() -> _Weights:
    with files(__package__).joinpath("network.npz").open("rb") as file, np.load(file) as stored:
        first, *rest = (stored[name].astype(np.float64) for name in ("first", *_Weights._fields[3:]))
    public, cards, hand = np.split(first, (PUBLIC_INPUTS, FIXED_INPUTS))
    return _Weights(public, cards, hand, *rest)


def stances(public: PublicGame, seat: int, helds: Sequence[Held]) -> list[Numbers]:
    """For each set of cards, the first layer summed over all but the hand, and then the seat's needs."""
    weights, needs = _weights(), np.array(public.needs(seat))
    shared = np.array(public.public_inputs(seat)) @ weights.public + weights.first_bias
    sums = np.array([public.card_inputs(seat, held) for held in helds]) @ weights.cards + shared
    return [np.concatenate((each, needs)) for each in sums]


def hand_inputs(hands: Numbers, needs: Numbers, hand_limit: int) -> Numbers:
    """A row for each hand. `needs` has a row of `PublicGame.needs` for each."""
    needs = needs.reshape(len(hands), -1, hands.shape[1])
    bills, rates, slowness = needs[:, :-2], needs[:, -2:-1], needs[:, -1:]
    cards = hands.sum(axis=1, keepdims=True)
    short = np.maximum(bills - hands[:, None], 0)
    missing, lots = short.sum(axis=2), np.floor((hands[:, None] - bills + short) / rates).sum(axis=2)
    over = cards - hand_limit
    return np.concatenate(
        (
            hands > 0,
            hands > 1,
            hands > 2,
            hands / 5,
            cards / 8,
            over >= (-1, 0, 1),
            np.maximum(over, 0) / 4,
            1 / (1 + missing),
            lots >= missing,
            1 / (1 + (short * slowness).sum(axis=2)),
        ),
        axis=1,
    )


def strengths(rows: Sequence[tuple[Numbers, Hand]], hand_limit: int) -> list[float]:
    """Of each stance with its hand. Many at once cost little more than one."""
    if not rows:
        return []
    weights = _weights()
    table, units = np.array([stance for stance, _ in rows]), len(weights.first_bias)
    inputs = hand_inputs(np.array([hand for _, hand in rows], np.float64), table[:, units:], hand_limit)
    first = np.maximum(table[:, :units] + inputs @ weights.hand, 0)
    second = np.maximum(first @ weights.second + weights.second_bias, 0)
    found: list[float] = (second @ weights.last).round(_DIGITS).tolist()
    return found
