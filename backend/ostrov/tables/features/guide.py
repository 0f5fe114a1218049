"""The guided first game: its island, its start, and the side deal that its two bots are caught at."""

from itertools import product

from ostrov import engine
from ostrov.engine import Board, Harbour, Hex, Terrain
from ostrov.engine.rules.timing import round_number
from ostrov.formats import built_in
from ostrov.tables.features import games, seating
from ostrov.tables.features.settings import Configured
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.game_plan import Choices, GamePlan
from ostrov.tables.model.hooks import Phase, follows
from ostrov.tables.model.lessons import BUILDER, IDLER, LEARNER, SIDE_DEAL
from ostrov.tables.wire.parts import TableSettings

_CHOICES: Choices = {"target": 6}
_SIDE_DEAL_ROUND = 2
_HEXES: dict[str, tuple[Terrain, int | None]] = {
    "0,-2": ("fields", 9),
    "1,-2": ("forest", 4),
    "2,-2": ("hills", 11),
    "-1,-1": ("hills", 5),
    "0,-1": ("mountains", 6),
    "1,-1": ("pasture", 3),
    "2,-1": ("fields", 8),
    "-2,0": ("forest", 8),
    "-1,0": ("pasture", 10),
    "0,0": ("desert", None),
    "1,0": ("forest", 5),
    "-2,1": ("fields", 4),
    "-1,1": ("hills", 9),
    "0,1": ("mountains", 10),
    "1,1": ("pasture", 6),
}


def plan() -> GamePlan:
    hexes = tuple(Hex(at, terrain, token) for at, (terrain, token) in _HEXES.items())
    harbours = (Harbour("1,-2,NW", "any"), Harbour("-2,1,W", "any"), Harbour("1,2,NW", "any"))
    board = Board(hexes, harbours, robber="0,0", supply=built_in().plan("base").blueprint.supply)
    return GamePlan(_CHOICES, built_in().rules(_CHOICES), board, 2, 4, laid=True, changed=("target",))


def start(draft: Draft) -> None:
    for _ in (BUILDER, IDLER):
        seating.add_bot(draft, "easy")
    draft.record(Configured(TableSettings(hints=True)))
    games.begin(draft, draft.state.plan, by_host=True, practice="guided")


@follows(Phase.ANSWERS)
def _stage_side_deal(draft: Draft) -> None:
    """Once, in the learner's turn, the two bots break rule 8 and pay for it."""
    state = draft.state
    if state.current.practice != "guided" or SIDE_DEAL in state.current.done or not state.is_in_play:
        return
    game = state.running_game()
    is_time = round_number(game) >= _SIDE_DEAL_ROUND and (game.active, game.step) == (LEARNER, "act")
    if not is_time:
        return
    # The builder puts up what it has most of, so that it can still build.
    idlers, builders = (_most_first(game.players[seat].hand) for seat in (IDLER, BUILDER))
    for asked, offered in product(builders, idlers):
        if offered != asked:
            draft.play(IDLER, engine.MakeOffer({offered: 1}, {asked: 1}, (BUILDER,)), "bot")
            draft.play(BUILDER, engine.AcceptOffer(state.running_game().offers_made), "bot")
            return


def _most_first(hand: engine.Cards) -> list[engine.Resource]:
    return sorted((kind for kind in hand if hand[kind]), key=hand.__getitem__, reverse=True)
