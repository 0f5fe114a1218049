"""The figures of a finished game, worked out from its moves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from .. import engine
from ..engine import Cards, Event, Game
from ..engine.board import TOKENS, pips
from ..engine.cards import size
from ..engine.rules.production import claims_on
from ..engine.rules.scoring import score_lines
from ..engine.rules.timing import round_number
from .highlights import Highlight, highlights
from .records import Record, new_game, steps

# The ways in which cards enter and leave a hand.
Gain = Literal["starting", "rolls", "thefts", "cards", "bank", "trades", "lighthouse"]
Loss = Literal[
    "spent", "robber", "sevens", "monopoly", "side_deals", "bank", "trades", "floods", "lighthouse"
]


@dataclass(frozen=True, slots=True)
class Score:
    """Points by source."""

    settlements: int
    cities: int
    longest_road: int
    largest_army: int
    islands: int
    victory_cards: int
    total: int


@dataclass(frozen=True, slots=True)
class SeatStory:
    """`points` has the score after set-up and after each round. Gains less losses are the final hand.

    `expected` is what `gained["rolls"]` would be with average dice, given where the seat's buildings and
    the robber stood at each roll.
    """

    score: Score
    score_lines: tuple[engine.ScoreLine, ...]
    points: tuple[int, ...]
    expected: float
    gained: dict[Gain, int]
    lost: dict[Loss, int]


@dataclass(frozen=True, slots=True)
class TradeTally:
    """In `trades` trades, `seat` gave `partner` `gave` cards and got `got`."""

    seat: int
    partner: int
    trades: int
    gave: int
    got: int


@dataclass(frozen=True, slots=True)
class Story:
    """`rolls` and `expected_rolls` count the totals from 2 to 12. `module_views` are as the game ended."""

    players: tuple[str, ...]
    winners: tuple[int, ...]
    by_vote: bool
    rounds: int
    seats: tuple[SeatStory, ...]
    rolls: tuple[int, ...]
    expected_rolls: tuple[float, ...]
    trades: tuple[TradeTally, ...]
    target: int
    modules: tuple[str, ...]
    by_last_round: bool
    module_views: engine.ModuleViews
    highlights: tuple[Highlight, ...]


def story(record: Record) -> Story:
    game = new_game(record)
    seats = range(len(record.players))
    gains: Counter[tuple[int, str]] = Counter()
    losses: Counter[tuple[int, str]] = Counter()
    happened: list[Event] = []
    expected = [0.0 for _ in seats]
    points_by_round = {0: [player.points for player in game.players]}
    playing_round = 0
    events: list[Event] = []
    for _, events in steps(record, game):
        points_by_round[playing_round] = [player.points for player in game.players]
        playing_round = round_number(game)
        for event in events:
            for seat, gain, count in _gains(event, game):
                gains[seat, gain] += count
            for seat, loss, count in _losses(event):
                losses[seat, loss] += count
        happened += events
        if isinstance(events[0], engine.Rolled):
            expected = [so_far + _average_yield(game, seat) for seat, so_far in enumerate(expected)]

    points = [tuple(scores[seat] for scores in points_by_round.values()) for seat in seats]
    harvests = [(gains[seat, "rolls"], expected[seat]) for seat in seats]
    # What lay face down is shown only in a game that is over.
    shown = game.copy()
    if not shown.over:
        engine.play(shown, 0, engine.EndByVote(), engine.RecordedChance())
    return Story(
        players=record.players,
        winners=game.winners,
        by_vote=any(isinstance(played.move, engine.EndByVote) for played in record.moves[-1:]),
        rounds=max(points_by_round),
        seats=tuple(
            SeatStory(
                score=_score(game, seat),
                score_lines=score_lines(shown, seat),
                points=points[seat],
                expected=round(expected[seat], 1),
                gained={gain: gains[seat, gain] for gain in get_args(Gain)},
                lost={loss: losses[seat, loss] for loss in get_args(Loss)},
            )
            for seat in seats
        ),
        rolls=tuple(game.rolls),
        expected_rolls=tuple(round(sum(game.rolls) * pips(total) / 36, 2) for total in range(2, 13)),
        trades=_tally([event for event in happened if isinstance(event, engine.Traded)]),
        target=record.rules.target,
        modules=tuple(module.name for module in game.modules),
        by_last_round=any(isinstance(event, engine.GameEnded) and event.by_last_round for event in events),
        module_views=engine.public_view(shown).modules,
        highlights=highlights(game, happened, points, harvests),
    )


def _gains(event: Event, game: Game) -> Iterator[tuple[int, str, int]]:
    match event:
        case engine.Produced():
            for payout in event.payouts:
                yield payout.seat, "starting" if event.starting else "rolls", payout.count
        case engine.CardsPicked():
            yield event.seat, event.source if game.dice else "starting", size(event.cards)
        case engine.Stolen():
            yield event.seat, "thefts", 1
        case engine.Discovered():
            yield event.seat, "cards", size(event.cards)
        case engine.Monopolised():
            yield event.seat, "cards", sum(event.taken)
        case engine.BankTraded():
            yield event.seat, "bank", size(event.get)
        case engine.Traded():
            yield event.seat, "trades", size(event.get)
            yield event.partner, "trades", size(event.give)
        case engine.Undone(move=engine.TradeBank() as trade):
            yield event.seat, "bank", -size(trade.get)


def _losses(event: Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case engine.Built() | engine.CardBought():
            yield event.seat, "spent", size(event.paid)
        case engine.Stolen():
            yield event.victim, "robber", 1
        case engine.CardsReturned():
            yield event.seat, event.cause, size(event.cards)
        case engine.Monopolised():
            for seat, count in enumerate(event.taken):
                yield seat, "monopoly", count
        case engine.Confiscated():
            yield event.seat, "side_deals", size(event.cards)
            yield event.partner, "side_deals", size(event.partner_cards)
        case engine.BankTraded():
            yield event.seat, "bank", size(event.give)
        case engine.Traded():
            yield event.seat, "trades", size(event.give)
            yield event.partner, "trades", size(event.get)
        case engine.Undone(move=engine.TradeBank() as trade):
            yield event.seat, "bank", -size(trade.give)
        case engine.Undone():
            yield event.seat, "spent", -size(event.refund)


def _average_yield(game: Game, seat: int) -> float:
    owed = ((token, claim) for token in TOKENS for claim in claims_on(game, token)[0])
    return sum(pips(token) * claim.count / 36 for token, claim in owed if claim.seat == seat)


def _score(game: Game, seat: int) -> Score:
    player = game.players[seat]
    points = Counter({line.source: line.points for line in score_lines(game, seat)})
    return Score(
        settlements=points["settlements"],
        cities=points["cities"],
        longest_road=points["longest_road"],
        largest_army=points["largest_army"],
        islands=points["islands"],
        victory_cards=player.cards.count("victory_point"),
        total=player.points,
    )


def _tally(trades: list[engine.Traded]) -> tuple[TradeTally, ...]:
    by_pair: dict[tuple[int, int], list[tuple[Cards, Cards]]] = {}
    for trade in trades:
        if trade.seat < trade.partner:
            by_pair.setdefault((trade.seat, trade.partner), []).append((trade.give, trade.get))
        else:
            by_pair.setdefault((trade.partner, trade.seat), []).append((trade.get, trade.give))
    return tuple(
        TradeTally(
            *pair, len(deals), sum(size(gave) for gave, _ in deals), sum(size(got) for _, got in deals)
        )
        for pair, deals in sorted(by_pair.items())
    )
