"""Rule 8, between players: offers, answers, and the side deals that forfeit their cards."""

from dataclasses import replace
from functools import cache
from typing import Final, Literal

from ..cards import Cards, FrozenCards, size, without_zeros
from ..counts import as_counts, covers
from ..draws import Chance
from ..events import Confiscated, GameEvent, OfferAnswered, Offered, Traded
from ..moves import AcceptOffer, CloseTrade, CounterOffer, DeclineOffer, MakeOffer, WithdrawOffer
from ..parts import Offer
from ..reasons import Verdict
from ..state import MAX_SEATS, GameState
from ..templates import CounterTemplate, OfferTemplate
from ..waits import Listed
from .bank import judge_terms
from .timing import wrong_step

# A seat's further offer pushes out its oldest, so that the open ones fit a screen.
OPEN_OFFERS_A_SEAT: Final = 3

_Answer = Literal["accepted", "declined", "countered"]


def _why_closed(game: GameState) -> Verdict:
    if game.step != "act":
        return wrong_step(game)
    return None if game.turn.player_trades else "not_in_this_turn"


def _find(game: GameState, number: int) -> Offer | None:
    return next((offer for offer in game.offers if offer.id == number), None)


def _open_offer(game: GameState, number: int) -> Offer:
    return next(offer for offer in game.offers if offer.id == number)


def _addressees(game: GameState, seat: int, to: tuple[int, ...]) -> tuple[int, ...]:
    if to:
        return tuple(sorted(set(to)))
    return _others(len(game.players), seat) if seat == game.active else (game.active,)


def _others(seats: int, *left_out: int) -> tuple[int, ...]:
    return tuple([seat for seat in range(seats) if seat not in left_out])


def _is_side_deal(game: GameState, seat: int, to: tuple[int, ...]) -> bool:
    return seat != game.active and game.active not in to


def _judge_proposal(game: GameState, seat: int, give: Cards, get: Cards, to: tuple[int, ...]) -> Verdict:
    if refusal := judge_terms(give, get):
        return refusal
    if not set(to) <= set(_others(len(game.players), seat)) or (seat != game.active and len(to) > 1):
        return "wrong_partner"
    side_deal = _is_side_deal(game, seat, to)
    if side_deal and game.rules.side_deals == "blocked":
        return "side_deal_blocked"
    # One side may be left open, to ask for proposals, but never between two waiting seats.
    if bool(size(give)) + bool(size(get)) < (2 if side_deal else 1):
        return "one_sided"
    if max(get.values(), default=0) > game.board.supply.bank:
        return "wrong_count"
    return None if covers(game.players[seat].counts, as_counts(give)) else "cannot_afford"


def judge_offer(game: GameState, seat: int, move: MakeOffer) -> Verdict:
    return _why_closed(game) or _judge_proposal(
        game, seat, move.give, move.get, _addressees(game, seat, move.to)
    )


def offer(game: GameState, seat: int, move: MakeOffer, chance: Chance) -> list[GameEvent]:
    return _post(game, seat, move.give, move.get, _addressees(game, seat, move.to), None)


def _post(
    game: GameState, seat: int, give: Cards, get: Cards, to: tuple[int, ...], counters: int | None
) -> list[GameEvent]:
    give, get = FrozenCards(without_zeros(give)), FrozenCards(without_zeros(get))
    side_deal = _is_side_deal(game, seat, to)
    still_wanted = [
        old
        for old in game.offers
        if old.seat == seat
        and len(old.declined) < len(old.to)
        and (old.give, old.get, old.to) != (give, get, to)
        and (counters is None or old.counters != counters)
    ][1 - OPEN_OFFERS_A_SEAT :]
    game.offers_made += 1
    snubbed_by = tuple(other for other in to if (other, seat) in game.snubs)
    new = Offer(game.offers_made, seat, give, get, to, counters, side_deal, (), snubbed_by, ())
    game.offers = (*(old for old in game.offers if old.seat != seat or old in still_wanted), new)
    return [Offered(seat, new.id, give, get, to, counters, side_deal)]


def _note_answer(game: GameState, answered: Offer, seat: int, answer: _Answer) -> None:
    """A seat has one answer to an offer at a time, and may change it."""

    def seats(kind: _Answer, before: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in before if other != seat) + ((seat,) if kind == answer else ())

    noted = replace(
        answered,
        accepted=seats("accepted", answered.accepted),
        declined=seats("declined", answered.declined),
        countered=seats("countered", answered.countered),
    )
    game.offers = tuple(noted if old is answered else old for old in game.offers)


def judge_accept(game: GameState, seat: int, move: AcceptOffer) -> Verdict:
    offered = _find(game, move.offer)
    if offered is None or seat not in offered.to:
        return "no_such_offer"
    if not offered.give or not offered.get:
        return "open_offer"
    if seat in offered.accepted:
        return "already_answered"
    can_pay = covers(game.players[seat].counts, as_counts(offered.get))
    return _why_closed(game) or (None if can_pay else "cannot_afford")


def accept(game: GameState, seat: int, move: AcceptOffer, chance: Chance) -> list[GameEvent]:
    offered = _open_offer(game, move.offer)
    if offered.side_deal:
        return _confiscate(game, offered, seat, offered.get)
    if seat == game.active:
        return _trade(game, offered.seat, give=offered.get, get=offered.give)
    _note_answer(game, offered, seat, "accepted")
    return [OfferAnswered(seat, offered.id, "accepted")]


def judge_counter(game: GameState, seat: int, move: CounterOffer) -> Verdict:
    offered = _find(game, move.offer)
    if offered is None or seat not in offered.to:
        return "no_such_offer"
    return _why_closed(game) or _judge_proposal(game, seat, move.give, move.get, (offered.seat,))


def counter(game: GameState, seat: int, move: CounterOffer, chance: Chance) -> list[GameEvent]:
    offered = _open_offer(game, move.offer)
    if offered.side_deal:
        return _confiscate(game, offered, seat, without_zeros(move.give))
    _note_answer(game, offered, seat, "countered")
    return _post(game, seat, move.give, move.get, (offered.seat,), offered.id)


def judge_decline(game: GameState, seat: int, move: DeclineOffer) -> Verdict:
    offered = _find(game, move.offer)
    if offered is None or seat not in offered.to:
        return "no_such_offer"
    return "already_answered" if seat in offered.declined and not move.rest_of_turn else None


def decline(game: GameState, seat: int, move: DeclineOffer, chance: Chance) -> list[GameEvent]:
    maker = _open_offer(game, move.offer).seat
    if move.rest_of_turn:
        game.snubs |= {(seat, maker)}
    for offered in game.offers:
        if offered.id == move.offer or (move.rest_of_turn and offered.seat == maker and seat in offered.to):
            _note_answer(game, offered, seat, "declined")
    return [OfferAnswered(seat, move.offer, "declined")]


def judge_withdraw(game: GameState, seat: int, move: WithdrawOffer) -> Verdict:
    offered = _find(game, move.offer)
    return "no_such_offer" if offered is None or offered.seat != seat else None


def withdraw(game: GameState, seat: int, move: WithdrawOffer, chance: Chance) -> list[GameEvent]:
    game.offers = tuple(offered for offered in game.offers if offered.id != move.offer)
    return [OfferAnswered(seat, move.offer, "withdrawn")]


def judge_close(game: GameState, seat: int, move: CloseTrade) -> Verdict:
    offered = _find(game, move.offer)
    if offered is None or offered.seat != seat:
        return "no_such_offer"
    # Both still hold their cards: a changed hand would have ended the offer or the acceptance.
    return _why_closed(game) or (None if move.partner in offered.accepted else "wrong_partner")


def close(game: GameState, seat: int, move: CloseTrade, chance: Chance) -> list[GameEvent]:
    offered = _open_offer(game, move.offer)
    return _trade(game, move.partner, give=offered.give, get=offered.get)


def _trade(game: GameState, partner: int, give: Cards, get: Cards) -> list[GameEvent]:
    game.hand_over(game.active, partner, as_counts(give))
    game.hand_over(partner, game.active, as_counts(get))
    for module in game.modules:
        module.on_trade(game, game.active, partner)
    return [Traded(game.active, partner, give, get)]


def _confiscate(game: GameState, offered: Offer, partner: int, partner_cards: Cards) -> list[GameEvent]:
    game.pay(offered.seat, as_counts(offered.give))
    game.pay(partner, as_counts(partner_cards))
    return [Confiscated(offered.seat, offered.give, partner, partner_cards)]


# The active seat's template, by the number of seats and then by seat.
_TO_ALL: Final = [
    [OfferTemplate(_others(seats, seat), ()) for seat in range(seats)] for seats in range(MAX_SEATS + 1)
]


@cache
def _while_waiting(seats: int, seat: int, active: int, side_deals: str) -> OfferTemplate:
    if side_deals == "blocked":
        return OfferTemplate((active,), ())
    return OfferTemplate(_others(seats, seat), _others(seats, seat, active))


def add_dealings(game: GameState, seat: int, moves: list[Listed]) -> None:
    trading = game.awaited.step == "act" and game.turn.player_trades
    if trading and seat == game.active:
        moves.append(_TO_ALL[len(game.players)][seat])
    elif trading:
        moves.append(_while_waiting(len(game.players), seat, game.active, game.rules.side_deals))
    for offered in game.offers:
        if offered.seat == seat:
            moves.append(WithdrawOffer(offered.id))
            moves += [CloseTrade(offered.id, partner) for partner in offered.accepted if trading]
        elif seat in offered.to:
            if judge_accept(game, seat, AcceptOffer(offered.id)) is None:
                moves.append(AcceptOffer(offered.id))
            if seat not in offered.declined:
                moves.append(DeclineOffer(offered.id))
            if trading:
                moves.append(CounterTemplate(offered.id))
