"""Rules 9, 10 and 13: buying and playing development cards."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from ..cards import COSTS, RESOURCES, DevelopmentCard, one_by_one
from ..counts import CARD_PRICE, KIND_OF, as_cards, as_counts, covers, of_kind, total
from ..draws import Chance
from ..events import CardBought, CardPlayed, Discovered, GameEvent, Monopolised
from ..moves import BuyCard, PlayDiscoveries, PlayKnight, PlayMonopoly, PlayRoadBuilding
from ..reasons import Verdict
from ..state import GameState
from ..templates import DiscoveriesTemplate
from ..waits import Listed
from .awards import pass_award
from .bank import judge_taking
from .building import FreePath, legal_paths
from .robber import RobberMove
from .timing import out_of_turn

Play = PlayKnight | PlayRoadBuilding | PlayDiscoveries | PlayMonopoly

MIN_ARMY: Final = 3
FREE_ROADS: Final = 2
DISCOVERIES: Final = 2

CARD_PLAYED: Final[dict[type, DevelopmentCard]] = {
    PlayKnight: "knight",
    PlayRoadBuilding: "road_building",
    PlayDiscoveries: "discoveries",
    PlayMonopoly: "monopoly",
}
_LISTED: Final[dict[DevelopmentCard, list[Listed]]] = {
    "knight": [PlayKnight()],
    "road_building": [PlayRoadBuilding()],
    "monopoly": [PlayMonopoly(resource) for resource in RESOURCES],
}
_DISCOVERING: Final = [DiscoveriesTemplate(count) for count in range(DISCOVERIES + 1)]


def judge_buy_card(game: GameState, seat: int, move: BuyCard) -> Verdict:
    if late := out_of_turn(game, seat, "act"):
        return late
    if not any(game.deck.values()):
        return "deck_empty"
    return None if covers(game.players[seat].counts, CARD_PRICE) else "cannot_afford"


def buy_card(game: GameState, seat: int, move: BuyCard, chance: Chance) -> list[GameEvent]:
    card = game.draw(chance, "deck", one_by_one(game.deck))
    game.deck[card] -= 1
    game.pay(seat, CARD_PRICE)
    game.players[seat].take_card(card)
    game.players[seat].fresh += (card,)
    return [] if game.quiet else [_bought(seat, card)]


@cache
def _bought(seat: int, card: DevelopmentCard) -> CardBought:
    return CardBought(seat, card, COSTS["card"])


def why_not_play(game: GameState, seat: int, card: DevelopmentCard) -> Verdict:
    player = game.players[seat]
    if late := out_of_turn(game, seat, "roll", "act"):
        return late
    if game.turn.only_building:
        return "not_in_this_turn"
    if card not in player.cards:
        return "no_such_card"
    if game.card_played:
        return "one_card_a_turn"
    if player.cards.count(card) == player.fresh.count(card) and not game.rules.play_fresh_cards:
        return "card_is_new"
    if card == "road_building" and not legal_paths(game, seat):
        return "no_site"
    return "bank_short" if card == "discoveries" and not total(game.stock) else None


def judge_play(game: GameState, seat: int, move: Play) -> Verdict:
    return why_not_play(game, seat, CARD_PLAYED[type(move)])


def _discoverable(game: GameState) -> int:
    return min(DISCOVERIES, total(game.stock))


def judge_play_discoveries(game: GameState, seat: int, move: PlayDiscoveries) -> Verdict:
    return judge_play(game, seat, move) or judge_taking(game, move.take, _discoverable(game))


def judge_play_monopoly(game: GameState, seat: int, move: PlayMonopoly) -> Verdict:
    return judge_play(game, seat, move) if move.resource in RESOURCES else "not_a_move"


def _lay_face_up(game: GameState, seat: int, card: DevelopmentCard) -> list[GameEvent]:
    player = game.players[seat]
    place = player.cards.index(card)
    player.cards = player.cards[:place] + player.cards[place + 1 :]
    player.show_card(card)
    game.card_played = True
    return [] if game.quiet else [CardPlayed(seat, card)]


def play_knight(game: GameState, seat: int, move: PlayKnight, chance: Chance) -> list[GameEvent]:
    events = _lay_face_up(game, seat, "knight")
    holder = game.largest_army
    if game.players[seat].knights > (MIN_ARMY - 1 if holder is None else game.players[holder].knights):
        game.largest_army = seat
        events += pass_award(game, "largest_army", holder, seat)
    game.wait_for(RobberMove())
    return events


class FreeRoads(FreePath):
    """It ends by itself when the pieces or the sites run out."""

    step = "free_road"

    def __init__(self, left: int) -> None:
        self.left = left

    def parts(self) -> tuple[object, ...]:
        return (self.left,)

    def count(self, seat: int) -> int:
        return self.left

    def on_placed(self, game: GameState, place: int) -> None:
        game.awaited = FreeRoads(self.left - 1)

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        if not self.left or not legal_paths(game, game.active):
            game.finish_wait()
        return ()


def play_road_building(game: GameState, seat: int, move: PlayRoadBuilding, chance: Chance) -> list[GameEvent]:
    game.wait_for(FreeRoads(FREE_ROADS))
    return _lay_face_up(game, seat, "road_building")


def play_discoveries(game: GameState, seat: int, move: PlayDiscoveries, chance: Chance) -> list[GameEvent]:
    taken = as_counts(move.take)
    game.take(seat, taken)
    return [*_lay_face_up(game, seat, "discoveries"), Discovered(seat, as_cards(taken))]


def play_monopoly(game: GameState, seat: int, move: PlayMonopoly, chance: Chance) -> list[GameEvent]:
    kind = KIND_OF[move.resource]
    taken = tuple([0 if other == seat else player.counts[kind] for other, player in enumerate(game.players)])
    for other, count in enumerate(taken):
        if count:
            game.hand_over(other, seat, of_kind(kind, count))
    return [*_lay_face_up(game, seat, "monopoly"), Monopolised(seat, move.resource, taken)]


def add_plays(game: GameState, seat: int, moves: list[Listed]) -> None:
    player = game.players[seat]
    if len(player.cards) > player.victory_cards and not game.card_played:
        for card in dict.fromkeys(player.cards):
            if card != "victory_point" and why_not_play(game, seat, card) is None:
                moves += _LISTED.get(card) or [_DISCOVERING[_discoverable(game)]]
