"""One of Ostrov's bots against three of Catanatron's, which must already be installed.

Ostrov's engine is the referee and draws all chance. A Catanatron game is kept in step beside it for
Catanatron's players to think in, and is put right after every move where the two engines differ.
"""

import random
from collections import Counter
from dataclasses import dataclass

from catanatron import Color, Game
from catanatron.models.actions import generate_playable_actions
from catanatron.models.enums import Action, ActionRecord, ActionType, EdgeRef, NodeRef
from catanatron.models.map import CatanMap
from catanatron.players import minimax
from catanatron.players.value import ValueFunctionPlayer

from ostrov import engine
from ostrov.bots import Bot, Memory
from ostrov.engine.cards import one_by_one
from ostrov.engine.geometry import CORNER_NAMES, CORNERS_OF_HEX, EDGE_NAMES, EDGES_OF_HEX, ENDS_OF_EDGE, HEXES
from ostrov.formats import built_in

RIVALS = {"value": ValueFunctionPlayer, "alphabeta": minimax.AlphaBetaPlayer}
SEATS = 4
# A busy machine must not cut its search short.
minimax.MAX_SEARCH_TIME_SECS = float("inf")

# In the order of Catanatron's bank.
_RESOURCES = {"lumber": "WOOD", "brick": "BRICK", "wool": "SHEEP", "grain": "WHEAT", "ore": "ORE"}
_OUR_RESOURCES = {theirs: ours for ours, theirs in _RESOURCES.items()}
_TERRAINS = {"WOOD": "forest", "BRICK": "hills", "SHEEP": "pasture", "WHEAT": "fields", "ORE": "mountains"}
_PLAIN_MOVES = {
    engine.Roll(): ActionType.ROLL,
    engine.EndTurn(): ActionType.END_TURN,
    engine.BuyCard(): ActionType.BUY_DEVELOPMENT_CARD,
    engine.PlayKnight(): ActionType.PLAY_KNIGHT_CARD,
    engine.PlayRoadBuilding(): ActionType.PLAY_ROAD_BUILDING,
}
_PLAIN_ACTIONS = {kind: move for move, kind in _PLAIN_MOVES.items()}


@dataclass(frozen=True)
class Duel:
    """`road_corrected` is whether Catanatron, left to itself, would have misplaced the Longest Road."""

    won: bool
    points: int
    rounds: int
    road_corrected: bool


class OutOfStep(Exception):
    """Catanatron cannot follow a legal move, so the game is set aside."""


class Atlas:
    """Catanatron's map as an Ostrov board, and each one's names for the other's places."""

    def __init__(self, theirs: CatanMap) -> None:
        self.hex_names = {cube: f"{cube[0]},{cube[2]}" for cube in theirs.land_tiles}
        nodes: dict[int, int] = {}
        for cube, tile in theirs.land_tiles.items():
            # Both go clockwise from the north.
            corners = CORNERS_OF_HEX[HEXES[self.hex_names[cube]]]
            nodes.update(zip(corners, (tile.nodes[side] for side in NodeRef), strict=True))
        self.nodes = {CORNER_NAMES[corner]: node for corner, node in nodes.items()}
        self.edges = {
            EDGE_NAMES[edge]: tuple(sorted(nodes[end] for end in ENDS_OF_EDGE[edge]))
            for name in self.hex_names.values()
            for edge in EDGES_OF_HEX[HEXES[name]]
        }
        self.cubes = {name: cube for cube, name in self.hex_names.items()}
        self.corner_names = {node: name for name, node in self.nodes.items()}
        self._edge_names = {ends: name for name, ends in self.edges.items()}
        self.board = self._board(theirs)

    def edge_name(self, ends: tuple[int, int]) -> str:
        return self._edge_names[tuple(sorted(ends))]

    def _board(self, theirs: CatanMap) -> engine.Board:
        hexes = tuple(
            engine.Hex(self.hex_names[cube], _TERRAINS.get(tile.resource, "desert"), tile.number)
            for cube, tile in theirs.land_tiles.items()
        )
        harbours = tuple(
            engine.Harbour(
                self.edge_name(port.edges[EdgeRef[port.direction.name]]),
                _OUR_RESOURCES.get(port.resource, "any"),
            )
            for port in theirs.ports_by_id.values()
        )
        desert = next(tile.at for tile in hexes if tile.terrain == "desert")
        return engine.Board(hexes, harbours, desert, built_in().plan("base").blueprint.supply)


class Mirror:
    """The Catanatron game that follows the referee's."""

    def __init__(self, rival: str, seed: int) -> None:
        self._game = Game([RIVALS[rival](colour) for colour in list(Color)[:SEATS]], seed=seed)
        self._state, self._colours = self._game.state, self._game.state.colors
        self.atlas = Atlas(self._state.board.map)
        self.road_corrected = False

    def choose(self, referee: engine.Game, seat: int) -> engine.Move:
        """What Catanatron's player does, out of those of its moves that the referee allows."""
        if self._state.current_color() != self._colours[seat]:
            raise OutOfStep
        player = self._state.current_player()
        if referee.step == "discard":
            return self._whole_discard(player, referee.awaited.count(seat))
        allowed = [each for each in self._game.playable_actions if self._is_legal(referee, seat, each)]
        if not allowed:
            raise OutOfStep
        self._game.playable_actions = allowed
        return self._as_move(player.decide(self._game, allowed))

    def follow(self, referee: engine.Game, seat: int, move: engine.Move, outcome: object) -> None:
        """Make the move that the referee has just made."""
        if isinstance(outcome, str):
            outcome = _RESOURCES.get(outcome) or outcome.replace("discoveries", "year_of_plenty").upper()
        for kind, value in self._as_actions(move):
            action = Action(self._colours[seat], kind, value)
            try:
                self._game.execute(action, False, ActionRecord(action, outcome))
            except ValueError as error:
                raise OutOfStep from error
        self._put_right(referee)

    def _whole_discard(self, player: ValueFunctionPlayer, count: int) -> engine.Discard:
        trial, cards = self._game.copy(), []
        for _ in range(count):
            action = player.decide(trial, trial.playable_actions)
            trial.execute(action)
            cards.append(action.value)
        return engine.Discard(_as_cards(cards))

    def _is_legal(self, referee: engine.Game, seat: int, action: Action) -> bool:
        try:
            engine.judge(referee, seat, self._as_move(action))
        except engine.IllegalMove:
            return False
        return True

    def _put_right(self, referee: engine.Game) -> None:
        """The two differ on the Longest Road, on a short bank, and on when the starting cards come."""
        state, board = self._state, self._state.board
        holder = None if referee.longest_road is None else self._colours[referee.longest_road]
        self.road_corrected |= board.road_color != holder
        for seat, (colour, player) in enumerate(zip(self._colours, referee.players, strict=True)):
            board.road_lengths[colour] = player.road_length
            facts = {
                "LONGEST_ROAD_LENGTH": player.road_length,
                "HAS_ROAD": colour == holder,
                "VICTORY_POINTS": player.visible_points,
                "ACTUAL_VICTORY_POINTS": player.points,
                **{f"{_RESOURCES[resource]}_IN_HAND": count for resource, count in player.hand.items()},
            }
            state.player_state.update({f"P{seat}_{key}": value for key, value in facts.items()})
        board.road_color, board.road_length = holder, board.road_lengths[holder] if holder else 0
        state.resource_freqdeck = [referee.bank[resource] for resource in _RESOURCES]
        free_roads = referee.awaited.count(referee.active) if referee.step == "free_road" else 0
        state.is_road_building, state.free_roads_available = bool(free_roads), free_roads
        self._game.playable_actions = generate_playable_actions(state)

    def _as_move(self, action: Action) -> engine.Move:
        atlas, value = self.atlas, action.value
        match action.action_type:
            case ActionType.BUILD_ROAD:
                return engine.BuildRoad(atlas.edge_name(value))
            case ActionType.BUILD_SETTLEMENT:
                return engine.BuildSettlement(atlas.corner_names[value])
            case ActionType.BUILD_CITY:
                return engine.BuildCity(atlas.corner_names[value])
            case ActionType.MOVE_ROBBER:
                victim = None if value[1] is None else self._colours.index(value[1])
                return engine.MoveRobber(atlas.hex_names[value[0]], victim)
            case ActionType.MARITIME_TRADE:
                return engine.TradeBank(_as_cards(value[:-1]), _as_cards(value[-1:]))
            case ActionType.PLAY_YEAR_OF_PLENTY:
                return engine.PlayDiscoveries(_as_cards(value))
            case ActionType.PLAY_MONOPOLY:
                return engine.PlayMonopoly(_OUR_RESOURCES[value])
        return _PLAIN_ACTIONS[action.action_type]

    def _as_actions(self, move: engine.Move) -> list[tuple[ActionType, object]]:
        atlas = self.atlas
        match move:
            case engine.BuildRoad(at):
                return [(ActionType.BUILD_ROAD, atlas.edges[at])]
            case engine.BuildSettlement(at):
                return [(ActionType.BUILD_SETTLEMENT, atlas.nodes[at])]
            case engine.BuildCity(at):
                return [(ActionType.BUILD_CITY, atlas.nodes[at])]
            case engine.MoveRobber(to, victim):
                robbed = None if victim is None else self._colours[victim]
                return [(ActionType.MOVE_ROBBER, (atlas.cubes[to], robbed))]
            case engine.TradeBank(give, get):
                return [(ActionType.MARITIME_TRADE, _as_names(give) + _as_names(get))]
            case engine.PlayDiscoveries(take):
                return [(ActionType.PLAY_YEAR_OF_PLENTY, _as_names(take))]
            case engine.PlayMonopoly(resource):
                return [(ActionType.PLAY_MONOPOLY, _RESOURCES[resource])]
            case engine.Discard(cards):
                return [(ActionType.DISCARD_RESOURCE, name) for name in _as_names(cards)]
        return [(_PLAIN_MOVES[move], None)]


def _as_cards(names: list[str | None]) -> engine.Cards:
    return dict(Counter(_OUR_RESOURCES[name] for name in names if name))


def _as_names(cards: engine.Cards) -> tuple[str, ...]:
    return tuple(_RESOURCES[resource] for resource in one_by_one(cards))


def duel(bot: Bot, rival: str, seed: int, number: int) -> Duel | None:
    """Ostrov's bot has each place in the order of play in turn. None if the game was set aside."""
    rng = random.Random(f"{seed}/{number}")
    mirror = Mirror(rival, rng.getrandbits(48))
    game = engine.Game.new(built_in().rules({"preset": "official"}), mirror.atlas.board, SEATS)
    for seat in range(SEATS):
        engine.play(game, seat, engine.Roll(), engine.RecordedChance((6 - seat, 1)))
    chance, ours = engine.SeededChance(rng.randbytes(32)), number % SEATS
    memory = Memory(ours)
    try:
        while waiting := engine.waiting_on(game):
            seat = waiting[0]
            if engine.at_dead_end(game):
                return Duel(False, game.players[ours].points, game.main_turns // SEATS, mirror.road_corrected)
            move = bot(engine.view(game, seat), memory, rng) if seat == ours else mirror.choose(game, seat)
            events = engine.play(game, seat, move, chance)
            mirror.follow(game, seat, move, game.last_draws[0][1] if game.last_draws else None)
            for event in events:
                memory.observe(engine.redact(event, ours))
    except OutOfStep:
        return None
    return Duel(
        ours in game.winners, game.players[ours].points, game.main_turns // SEATS, mirror.road_corrected
    )
