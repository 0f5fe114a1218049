"""How good a position is for one seat, as the logarithm of its odds of winning. It sees only that seat."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations_with_replacement
from math import comb, exp, fsum, log, prod
from random import Random
from typing import Final

from ...engine import DEVELOPMENT_CARDS, Game, Move, RandomChance, View, apply
from ...engine.rebuilding import rebuild
from ...engine.rules.turns import TURN_ACTIONS
from ..holdings import Holdings
from ..mind import Mind
from ..position import Ground, Position
from ..purse import Hand, plus, times
from .features import NEARNESS, Held, PublicGame
from .guessing import guesses, own_cards, unseen_cards
from .network import Numbers, stances, strengths

WON: Final = 12.0
_ALL_BUT_WON: Final = 10.0
_POINT: Final = DEVELOPMENT_CARDS.index("victory_point")
ONE_CARD: Final = [tuple(int(card == one) for card in DEVELOPMENT_CARDS) for one in DEVELOPMENT_CARDS]
# No move that is tried draws anything.
_NO_CHANCE: Final = RandomChance(Random(0))
# The share of what a site would do for a module that counts for being next to it.
_SITE_SHARE: Final = 0.4


def chance_of(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def odds_of(chance: float) -> float:
    return max(-WON, min(WON, log((chance + 1e-9) / (1 + 1e-9 - chance))))


def _short_of_won(odds: float) -> float:
    """Any lead ranks below a win, and a greater lead above a smaller one."""
    beyond, room = odds - _ALL_BUT_WON, WON - _ALL_BUT_WON
    return odds if beyond <= 0 else _ALL_BUT_WON + room * beyond / (beyond + room)


def after(game: Game, seat: int, moves: Iterable[Move]) -> Game:
    """What the engine makes of these moves, whoever's turn it is. Hands are kept apart, so cost is no bar."""
    game = game.copy()
    for move in moves:
        game.awaited, game.later = TURN_ACTIONS, ()
        apply(game, seat, move, _NO_CHANCE)
    return game


class Outcome:
    """A position that the seat could leave, but for its hand. It holds `held`, and will draw `drawn` more."""

    def __init__(
        self, judge: "Judge", game: Game, held: Held, drawn: int = 0, extras: tuple[Move, ...] = ()
    ) -> None:
        self.judge, self.game, self.held, self.drawn, self.extras = judge, game, held, drawn, extras
        view, seat = judge.view, judge.seat
        unplayed = [player.unplayed_cards for player in view.players]
        unplayed[seat] = sum(held) + drawn
        self.public = PublicGame(
            game, tuple(unplayed), view.bank.deck - drawn, judge.next_up, judge.mind.style.trades
        )
        self.holdings = Holdings(self.public.estates[seat], game.players[seat].road_length, drawn, extras)

    def then(self, moves: Sequence[Move], extra: bool = False) -> "Outcome":
        game = after(self.game, self.judge.seat, moves)
        return Outcome(
            self.judge, game, self.held, self.drawn, (*self.extras, *moves) if extra else self.extras
        )

    @cached_property
    def draws(self) -> list[tuple[float, Numbers | None]]:
        """Each way that the draws may fall: its chance, and the seat's stance, or None if it has then won."""
        own = self.held
        if self.judge.view.rules.modules:
            # To the rivals, a vow that is true and not declared is as good as two points face down.
            hidden = sum(
                each.unclaimed(self.holdings) for each in self.judge.mind.appraiser.situation.pursuits
            )
            own = plus(own, times(ONE_CARD[_POINT], hidden))
        cases = [(chance, plus(own, cards)) for chance, cards in self.judge.draws(self.drawn)]
        lacks = self.game.rules.target - self.game.players[self.judge.seat].visible_points
        found = stances(self.public, self.judge.seat, [held for _, held in cases])
        return [
            (chance, None if held[_POINT] >= lacks else stance)
            for (chance, held), stance in zip(cases, found, strict=True)
        ]

    @cached_property
    def rivals(self) -> dict[int, list[tuple[Numbers, Hand]]]:
        """Each rival's stance and hand, for each guess at what it holds."""
        return {
            rival: list(
                zip(
                    stances(self.public, rival, [each.held for each in guessed]),
                    [each.hand for each in guessed],
                    strict=True,
                )
            )
            for rival, guessed in self.judge.guesses.items()
        }

    @cached_property
    def threats(self) -> dict[int, float]:
        """What each rival weighs against the seat. Chances are in proportion to these."""
        return dict(zip(self.rivals, self.judge.weigh(list(self.rivals.values())), strict=True))

    @cached_property
    def field(self) -> float:
        return log(fsum(self.threats.values()))

    @cached_property
    def hopes(self) -> float:
        """The network knows the modules only by their points. What they promise is counted as `hard` does."""
        judge = self.judge
        if not judge.view.rules.modules:
            return 0.0
        appraiser, estate = judge.mind.appraiser, self.holdings.estate
        ground = Ground(Position(self.public.land, self.public.estates, 0), judge.seat)
        near = [site for site in ground.sites(estate) if site.distance < 3] if estate.can_settle else []
        gains = [appraiser.building_gain(estate, site.corner) * NEARNESS[site.distance] for site in near]
        return judge.point * (appraiser.hopes(self.holdings) + _SITE_SHARE * max(0.0, *gains, 0.0))


class Judge:
    def __init__(self, mind: Mind) -> None:
        self.mind, self.seat = mind, mind.seat
        self.view: View = mind.view
        game = rebuild(self.view)
        game.rules = replace(game.rules, undo=False)
        # A position is judged as it will stand when the next seat rolls.
        self.next_up = game.order[(game.main_turns - (self.view.turn.step == "roll")) % len(game.order)]
        self.guesses = {rival: guesses(self.view, mind.memory, rival) for rival in mind.rivals}
        self.now = Outcome(self, game, own_cards(self.view))

    @cached_property
    def point(self) -> float:
        """What one more point would add to the seat's strength."""
        # Not the winning one, which is worth more than any hope.
        is_last = self.view.players[self.seat].points + self.now.held[_POINT] + 1 >= self.view.rules.target
        fewer = tuple(count - is_last * (card == _POINT) for card, count in enumerate(self.now.held))
        both = stances(self.now.public, self.seat, [fewer, plus(fewer, ONE_CARD[_POINT])])
        low, high = strengths([(stance, self.mind.hand) for stance in both], self.view.rules.hand_limit)
        return max(0.25, high - low)

    def draws(self, count: int) -> list[tuple[float, Held]]:
        """What so many cards from the deck may be, with the chance of each case."""
        if not count:
            return [(1.0, (0,) * len(ONE_CARD))]
        unseen, cases = unseen_cards(self.view), []
        for cards in combinations_with_replacement(range(len(unseen)), count):
            counts = tuple(map(cards.count, range(len(unseen))))
            if ways := prod(map(comb, unseen, counts)):
                cases.append((ways / comb(sum(unseen), count), counts))
        return cases

    def weigh(self, groups: Sequence[Sequence[tuple[Numbers, Hand]]]) -> list[float]:
        """Each group's mean weight."""
        found = iter(strengths([row for group in groups for row in group], self.view.rules.hand_limit))
        return [fsum([exp(next(found)) for _ in group]) / len(group) for group in groups]

    def values(self, cases: Sequence[tuple[Outcome, Hand]], roughly: bool = False) -> list[float]:
        """Of each outcome with that hand. `roughly` takes the rivals to stay as strong as they are now."""
        rows = [
            (stance, hand) for outcome, hand in cases for _, stance in outcome.draws if stance is not None
        ]
        found, values = iter(strengths(rows, self.view.rules.hand_limit)), []
        for outcome, _ in cases:
            offset = outcome.hopes - (self.now if roughly else outcome).field
            odds = [
                WON if stance is None else _short_of_won(next(found) + offset) for _, stance in outcome.draws
            ]
            if outcome.drawn:
                odds = [
                    odds_of(
                        fsum(
                            [
                                chance * chance_of(each)
                                for (chance, _), each in zip(outcome.draws, odds, strict=True)
                            ]
                        )
                    )
                ]
            values.append(round(odds[0], 6))
        return values

    def worths(self, hands: Sequence[Hand]) -> list[float]:
        """Of the position as it is, with each of these hands."""
        return self.values([(self.now, hand) for hand in hands])

    def shifts(self, changes: Sequence[tuple[int, Hand]]) -> list[float]:
        """What each change to a rival's hand would add to the field."""
        now, whole = self.now, exp(self.now.field)
        groups = []
        for rival, change in changes:
            # A rival that gives a card had it, whatever was guessed.
            hands = [
                tuple(max(count, -more) for count, more in zip(hand, change, strict=True))
                for _, hand in now.rivals[rival]
            ]
            groups.append(
                [(stance, hand) for (stance, _), hand in zip(now.rivals[rival], hands, strict=True)]
            )
            groups.append([(stance, plus(hand, change)) for stance, hand in groups[-1]])
        weights = self.weigh(groups)
        return [
            log(max(0.1, 1 + (then - before) / whole))
            for before, then in zip(weights[::2], weights[1::2], strict=True)
        ]
