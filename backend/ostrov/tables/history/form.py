"""A member's form over a season: their luck against their play, and the habit that costs them most."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum

from msgspec import DecodeError, json

from ostrov.bots.review import Habit, Review
from ostrov.tables.wire.results import Alias, GameResult

LEAST_GAMES = 5
# A mistake is a habit once it has come in so many games.
LEAST_GAMES_OF_A_HABIT = 3


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """What a season needs of a seat's review."""

    dice: float
    choice: float
    mistakes: tuple[tuple[Habit, float], ...]


@dataclass(frozen=True, slots=True)
class CostliestHabit:
    """It came in so many `games`, of which `latest` is the last. `cost` is its mean in those, in chance."""

    habit: Habit
    games: int
    cost: float
    latest: int


@dataclass(frozen=True, slots=True)
class Form:
    """Of the member's `games` that have a review. `unreviewed` more are to come.

    `luck` and `play` are in wins, and add up to the wins beyond an even share. With fewer games than
    `needed`, they are null.
    """

    games: int
    unreviewed: int
    needed: int
    luck: float | None = None
    play: float | None = None
    habit: CostliestHabit | None = None


def summary_of(review: Review) -> list[SeatSummary]:
    return [
        SeatSummary(seat.dice, seat.choice, tuple((each.habit, each.cost) for each in seat.costliest))
        for seat in review.seats
    ]


def seats_of(player: int, games: Iterable[GameResult], aliases: Iterable[Alias]) -> dict[int, int]:
    """By the game's number, where the member played most of their turns themselves."""
    merged = {alias.player: alias.into for alias in aliases}

    def counts_for(each: int) -> int:
        return counts_for(merged[each]) if each in merged else each

    return {
        game.number: seat
        for game in games
        for seat, finisher in enumerate(game.players)
        if counts_for(finisher.id) == player and not finisher.played_for
    }


def own_summaries(seats: Mapping[int, int], stored: Mapping[int, str]) -> dict[int, SeatSummary]:
    """One that is damaged counts as missing."""
    found = {}
    for number, seat in seats.items():
        try:
            found[number] = json.decode(stored[number], type=list[SeatSummary])[seat]
        except (LookupError, DecodeError):
            continue
    return found


def form_of(games: Mapping[int, SeatSummary], unreviewed: int) -> Form:
    if len(games) < LEAST_GAMES:
        return Form(len(games), unreviewed, LEAST_GAMES)
    costs: defaultdict[Habit, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    for number, game in games.items():
        for habit, cost in game.mistakes:
            costs[habit][number] += cost
    habits = (
        CostliestHabit(habit, len(by_game), round(fsum(by_game.values()) / len(by_game), 4), max(by_game))
        for habit, by_game in costs.items()
        if len(by_game) >= LEAST_GAMES_OF_A_HABIT
    )
    return Form(
        len(games),
        unreviewed,
        LEAST_GAMES,
        luck=round(fsum(game.dice for game in games.values()), 2),
        play=round(fsum(game.choice for game in games.values()), 2),
        habit=max(habits, key=lambda each: each.games * each.cost, default=None),
    )
