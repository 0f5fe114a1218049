"""Which bot says which of its lines, and why it declined an offer. The words are the page's.

It goes by what a spectator sees, and by nothing else. It is not stored: the same moves give it again.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ostrov import engine
from ostrov.engine import Event, Game, Offer, PublicView, events
from ostrov.tables.model.members import Member

# Birds whose names are the same in Romanian and in English.
BIRDS = ("Pelican", "Ibis", "Flamingo", "Condor", "Kiwi", "Emu")

Occasion = Literal[
    "hello",
    "robbed",
    "robbing",
    "monopoly",
    "discarded",
    "traded",
    "harvest",
    "city",
    "award",
    "award_lost",
    "praise",
    "won",
    "lost",
]
Ground = Literal["side_deal", "too_few_cards", "near_win", "too_dear", "no_use"]

#: How many lines each bird has, in each language.
LINES: Mapping[Occasion, int] = {
    "hello": 3,
    "robbed": 6,
    "robbing": 3,
    "monopoly": 2,
    "discarded": 3,
    "traded": 5,
    "harvest": 3,
    "city": 2,
    "award": 2,
    "award_lost": 2,
    "praise": 3,
    "won": 2,
    "lost": 3,
}

# Rounds of quiet before a remark. Small talk waits longer, which leaves room for what a person did to a bot.
_AT_ONCE, _REACTION, _SMALL_TALK = 0, 1, 2
_RICH_HARVEST = 4
# The manners in docs/bots.md.
_LAST_STRETCH, _POINTS_A_HIDDEN_CARD = 2, 0.4


@dataclass(frozen=True, slots=True)
class Remark:
    """The bot `player` says its `line`, from 0, for this `occasion`. The line may name the player `about`."""

    player: int
    occasion: Occasion
    line: int
    about: int | None


@dataclass(frozen=True, slots=True)
class Excuse:
    """Why the bot in `seat` declined a person's `offer`. `no_use` covers all that its hand decides.

    It has given this `ground` so many `times` before in the game, by which the page varies the words.
    """

    offer: int
    seat: int
    ground: Ground
    times: int


class _Cue(NamedTuple):
    quiet_rounds: int
    seat: int
    occasion: Occasion
    about: int | None = None


@dataclass(frozen=True, slots=True)
class Chatter:
    """`remark` is the latest, made in the turn `remarked_in`. The `excuses` are those of the present turn."""

    remark: Remark | None = None
    remarked_in: int = 0
    said: frozenset[tuple[int, Occasion, int]] = frozenset()
    excuses: tuple[Excuse, ...] = ()
    refusals: Mapping[tuple[int, Ground], int] = field(default_factory=dict)

    def after(
        self, happened: Sequence[Event], game: Game, members: Sequence[Member], *, turn: int, move: int
    ) -> "Chatter":
        """`turn` and `move` are how many of each the game has had."""
        if not any([member.bot for member in members]):  # noqa: C419 - asked after every move
            return self
        public = [seen for event in happened if (seen := engine.redact(event, None)) is not None]
        chatter = self
        for event in public:
            if isinstance(event, events.TurnStarted) and chatter.excuses:
                chatter = replace(chatter, excuses=())
            elif isinstance(event, events.OfferAnswered) and event.answer == "declined":
                chatter = chatter._with_excuse(event, game, members)
        cues = [cue for event in public for cue in _cues(event, members, move)]
        return chatter._with_remark(cues, members, turn, move) if cues else chatter

    def _with_remark(self, cues: list[_Cue], members: Sequence[Member], turn: int, move: int) -> "Chatter":
        for quiet_rounds, seat, occasion, about in sorted(cues, key=lambda cue: cue.quiet_rounds):
            bot = members[seat]
            if not _is_bird(bot) or turn - self.remarked_in < quiet_rounds * len(members):
                continue
            unsaid = [line for line in range(LINES[occasion]) if (bot.id, occasion, line) not in self.said]
            if unsaid:
                line = unsaid[move % len(unsaid)]
                remark = Remark(bot.id, occasion, line, None if about is None else members[about].id)
                said = self.said | {(bot.id, occasion, line)}
                return replace(self, remark=remark, remarked_in=turn, said=said)
        return self

    def _with_excuse(self, answer: events.OfferAnswered, game: Game, members: Sequence[Member]) -> "Chatter":
        seat, level = answer.seat, members[answer.seat].bot
        offers = {offer.id: offer for offer in game.offers}
        if level is None or answer.offer not in offers or members[offers[answer.offer].seat].bot:
            return self
        ground = _ground(engine.public_view(game), offers[answer.offer], seat, has_manners=level != "random")
        times = self.refusals.get((seat, ground), 0)
        # Those of lapsed offers go, so that no run of offers can make the view grow.
        standing = (each for each in self.excuses if each.offer in offers)
        excuses = (*standing, Excuse(answer.offer, seat, ground, times))
        return replace(self, excuses=excuses, refusals={**self.refusals, (seat, ground): times + 1})


def _is_bird(member: Member) -> bool:
    """A bot in a person's seat puts no words in their mouth."""
    return not member.is_person and not member.left and member.name in BIRDS


def _cues(event: Event, members: Sequence[Member], move: int) -> Iterator[_Cue]:
    """All that might be said of an event, by whoever is a bird."""

    def between(seat: int, occasion: Occasion, other: int) -> _Cue:
        return _Cue(_REACTION if members[other].is_person else _SMALL_TALK, seat, occasion, other)

    def anyone(quiet_rounds: int, occasion: Occasion, about: int | None = None) -> Iterator[_Cue]:
        seats = ((move + step) % len(members) for step in range(len(members)))
        return (_Cue(quiet_rounds, seat, occasion, about) for seat in seats if seat != about)

    match event:
        case events.OrderSet(order=order):
            yield from (_Cue(_AT_ONCE, seat, "hello") for seat in order)
        case events.Stolen(seat=thief, victim=victim):
            yield between(victim, "robbed", thief)
            yield _Cue(_SMALL_TALK, thief, "robbing", victim)
        case events.Monopolised(seat=taker, taken=taken):
            yield from (between(seat, "monopoly", taker) for seat, count in enumerate(taken) if count)
        case events.Discarded(seat=seat):
            yield _Cue(_SMALL_TALK, seat, "discarded")
        case events.Traded(seat=seat, partner=partner):
            yield from (between(seat, "traded", partner), between(partner, "traded", seat))
        case events.Produced(payouts=payouts, starting=False):
            for seat in range(len(members)):
                if sum(each.count for each in payouts if each.seat == seat) >= _RICH_HARVEST:
                    yield _Cue(_SMALL_TALK, seat, "harvest")
        case events.Built(seat=seat, piece="city") if members[seat].is_person:
            yield from anyone(_SMALL_TALK, "praise", seat)
        case events.Built(seat=seat, piece="city"):
            yield _Cue(_SMALL_TALK, seat, "city")
        case events.AwardMoved(seat=int(seat), previous=previous):
            if previous is not None:
                yield between(previous, "award_lost", seat)
            yield _Cue(_REACTION, seat, "award")
            if members[seat].is_person:
                yield from anyone(_REACTION, "praise", seat)
        case events.GameEnded(winners=winners):
            for person in (seat for seat in winners if members[seat].is_person):
                yield from (cue for cue in anyone(_AT_ONCE, "lost", person) if cue.seat not in winners)
            yield from (_Cue(_AT_ONCE, seat, "won") for seat in winners)


def _ground(seen: PublicView, offer: Offer, seat: int, *, has_manners: bool) -> Ground:
    """All but the last are enough for a no, whatever the bot holds."""
    maker, asked, given = seen.players[offer.seat], sum(offer.get.values()), sum(offer.give.values())
    if offer.side_deal:
        return "side_deal"
    likely_points = maker.points + _POINTS_A_HIDDEN_CARD * maker.unplayed_cards
    if has_manners and likely_points >= seen.rules.target - _LAST_STRETCH:
        return "near_win"
    if seen.players[seat].hand_size < max(1, asked):
        return "too_few_cards"
    if has_manners and seen.turn.seat != seat and 0 < given < asked:
        return "too_dear"
    return "no_use"
