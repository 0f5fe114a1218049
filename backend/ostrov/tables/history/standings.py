"""Who has won how much at a table, from the stored results of its games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

from openskill.models import BradleyTerryFull
from pydantic import ValidationError

from ostrov.store import GameRow
from ostrov.tables.features.seasons import Basis, Ledger, place, why_void
from ostrov.tables.wire.parts import Level, Person
from ostrov.tables.wire.results import (
    RESULT,
    Alias,
    Feat,
    Finisher,
    GameResult,
    Rivalry,
    Season,
    Standing,
    Standings,
    Uncounted,
    Void,
)

# It compares each player with every other, so to beat five is worth more than to beat one.
_SKILL = BradleyTerryFull()
# A newcomer has 1000.
_RATING_SCALE = {"z": 0, "alpha": 20, "target": 500}


@dataclass(frozen=True, slots=True)
class _Counted:
    """A game that counts. Its `finishers` are the best first, each under the id that it counts for."""

    result: GameResult
    finishers: Sequence[Finisher]


def read_results(rows: Iterable[GameRow], numbers: range) -> dict[int, GameResult | None]:
    """By number, with None for one that cannot be read."""
    results: dict[int, GameResult | None] = {}
    for row in rows:
        if row.number in numbers:
            try:
                results[row.number] = RESULT.validate_json(row.result or "")
            except ValidationError:
                results[row.number] = None
    return results


def lacks_its_target(result: GameResult, basis: Basis) -> bool:
    """Old results do not have it, and whether a vote counts in the open season depends on it."""
    return result.by_vote and result.target is None and result.number > basis.ledger.last_closed_game


def counted_games(results: Mapping[int, GameResult | None], ledger: Ledger) -> list[GameResult]:
    games = [result for result in results.values() if result is not None]
    left_out = {*ledger.struck, *(each.game for each in _uncounted(games, ledger))}
    return [game for game in games if game.number not in left_out]


def standings(results: Mapping[int, GameResult | None], basis: Basis, season: int | None = None) -> Standings:
    games = [result for result in results.values() if result is not None]
    uncounted = tuple(_uncounted(games, basis.ledger))
    counted = list(_counted(counted_games(results, basis.ledger), basis.aliases_of(season)))
    players = _rows(counted, basis)
    people = {each.id: Person(each.id, each.name, each.colour) for each in players if each.bot is None}
    return Standings(
        players=players,
        games=tuple(games),
        broken_games=tuple(number for number, result in results.items() if result is None),
        struck=tuple(number for number in basis.ledger.struck if number in results),
        season=season,
        seasons=_seasons(basis, people),
        rivalries=_rivalries(counted, {member.id for member in basis.members}),
        records=_records(counted, people),
        uncounted=uncounted,
    )


def _seasons(basis: Basis, people: Mapping[int, Person]) -> tuple[Season, ...]:
    """A champion goes by the same name as their row, since another may have the old one now."""
    known = {each.id: each for each in (*basis.gone, *basis.members, *people.values())}
    return tuple(
        replace(season, champions=tuple(known.get(each.id, each) for each in season.champions))
        for season in basis.ledger.seasons
    )


def _uncounted(games: Iterable[GameResult], ledger: Ledger) -> Iterator[Uncounted]:
    """A closed season keeps the verdicts that it had."""
    verdicts: dict[int, Void] = {
        each.game: each.why for season in ledger.seasons for each in season.uncounted
    }
    verdicts |= {each.game: "unwitnessed" for each in ledger.unwitnessed}
    for game in games:
        if why := verdicts.get(game.number) or why_void(game):
            yield Uncounted(game.number, why)


def _rank(finisher: Finisher) -> tuple[bool, int]:
    """Lower is better. A winner is first even when outscored."""
    return not finisher.won, -finisher.points


def _level(finisher: Finisher) -> Level | None:
    return None if finisher.stand_in else finisher.bot


def _counted(games: Iterable[GameResult], aliases: Iterable[Alias]) -> Iterator[_Counted]:
    merged = {alias.player: alias.into for alias in aliases}
    # A bot has a new id each time that it is added.
    bots: dict[tuple[str, Level], int] = {}

    def counts_for(finisher: Finisher) -> int:
        player = finisher.id
        if level := _level(finisher):
            return bots.setdefault((finisher.name, level), player)
        while player in merged:
            player = merged[player]
        return player

    for game in games:
        # If two who were merged played each other, the better result counts.
        best: dict[int, Finisher] = {}
        earned = (replace(each, won=False) if each.played_for else each for each in game.players)
        for finisher in sorted(earned, key=_rank):
            best.setdefault(counts_for(finisher), finisher)
        yield _Counted(game, [replace(finisher, id=player) for player, finisher in best.items()])


def _rows(games: Sequence[_Counted], basis: Basis) -> tuple[Standing, ...]:
    finishes: defaultdict[int, list[Finisher]] = defaultdict(list)
    for game in games:
        for finisher in game.finishers:
            finishes[finisher.id].append(finisher)
    members, ratings = {member.id: member for member in (*basis.gone, *basis.members)}, _ratings(games)
    # A later merger can pass one row's name to another. Both then keep the names they played under.
    bearers = Counter(members[player].name for player in finishes if player in members)
    members = {player: member for player, member in members.items() if bearers[member.name] == 1}
    rows = []
    for player, own in finishes.items():
        latest, streaks = members.get(player) or own[-1], [0]
        for finish in own:
            streaks.append(streaks[-1] + 1 if finish.won else 0)
        rows.append(
            Standing(
                player,
                latest.name,
                latest.colour,
                played=len(own),
                won=sum(finish.won for finish in own),
                average_points=round(fmean(finish.points for finish in own), 2),
                rating=ratings[player],
                streak=streaks[-1],
                best_streak=max(streaks),
                bot=_level(own[-1]),
            )
        )
    return tuple(sorted(rows, key=place))


def _ratings(games: Sequence[_Counted]) -> dict[int, int]:
    skills = {finisher.id: _SKILL.rating() for game in games for finisher in game.finishers}
    for game in games:
        if len(game.finishers) > 1:
            ranks = list(map(_rank, game.finishers))
            teams = [[skills[finisher.id]] for finisher in game.finishers]
            rated = _SKILL.rate(teams, ranks=[ranks.index(rank) for rank in ranks])
            for finisher, (skill,) in zip(game.finishers, rated, strict=True):
                if not finisher.played_for or skill.mu < skills[finisher.id].mu:
                    skills[finisher.id] = skill
    return {player: round(skill.ordinal(**_RATING_SCALE)) for player, skill in skills.items()}


def _rivalries(games: Sequence[_Counted], members: set[int]) -> tuple[Rivalry, ...]:
    met: Counter[tuple[int, int]] = Counter()
    ahead: Counter[tuple[int, int]] = Counter()
    for game in games:
        for better, worse in combinations((each for each in game.finishers if each.id in members), 2):
            met.update([(better.id, worse.id), (worse.id, better.id)])
            ahead[better.id, worse.id] += _rank(better) < _rank(worse)
    return tuple(
        Rivalry(player, rival, count, ahead[player, rival], ahead[rival, player])
        for (player, rival), count in sorted(met.items())
    )


def _records(games: Sequence[_Counted], people: dict[int, Person]) -> tuple[Feat, ...]:
    best: dict[str, Feat] = {}
    for feat in _feats(games, people):
        sign = -1 if feat.kind == "fewest_rounds" else 1
        if feat.value > 0 and (feat.kind not in best or sign * feat.value > sign * best[feat.kind].value):
            best[feat.kind] = feat
    return tuple(best.values())


def _feats(games: Sequence[_Counted], people: dict[int, Person]) -> Iterator[Feat]:
    streaks: Counter[int] = Counter()
    for game in games:
        result = game.result
        for finisher in (each for each in game.finishers if each.id in people):
            who = people[finisher.id]
            streaks[who.id] = streaks[who.id] + 1 if finisher.won else 0
            if not finisher.played_for:
                yield Feat("most_points", finisher.points, who, result.number)
            if streaks[who.id] > 1:
                yield Feat("longest_streak", streaks[who.id], who, result.number)
            if finisher.won and not (result.by_vote or result.by_last_round):
                runner_up = max((each.points for each in game.finishers if each is not finisher), default=0)
                yield Feat("widest_margin", finisher.points - runner_up, who, result.number)
                yield Feat("fewest_rounds", result.rounds or 0, who, result.number)
