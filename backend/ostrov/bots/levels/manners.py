"""The manners that every level keeps when it deals, however well it plays."""

from typing import Final

from ..knowledge.hands import KINDS, Hand, lacking
from ..knowledge.memory import Memory, Terms

OFFERS_A_TURN: Final = 2


def was_refused(memory: Memory, terms: Terms, seat: int) -> bool:
    """Whether the seat has refused these terms in this game, or terms that gave it more or asked less."""
    give, get = terms
    return any(
        refuser == seat and not lacking(given, give) and not lacking(get, asked)
        for refuser, (given, asked) in memory.refused
    )


def is_stingier(memory: Memory, terms: Terms) -> bool:
    """Whether they give fewer cards for each one asked than an offer that anybody refused in this turn."""
    give, get = terms
    return any(
        (given, asked) in memory.offered_this_turn.values() and sum(give) * sum(asked) < sum(given) * sum(get)
        for _, (given, asked) in memory.refused
    )


def undoes_a_trade(memory: Memory, give: Hand, get: Hand) -> bool:
    """A bot does not reverse a trade until it has bought something or begun its next turn."""
    return any(
        (give[kind] and kind in memory.traded_in) or (get[kind] and kind in memory.traded_away)
        for kind in KINDS
    )
