"""The rules, the map and the start of a game."""

from dataclasses import replace
from typing import Literal

from ostrov.engine import RULES_VERSION, Rules, swap
from ostrov.formats import Catalog, FormatError
from ostrov.tables.decisions import orders
from ostrov.tables.decisions.draft import Draft, Lay
from ostrov.tables.model import club_facts, facts
from ostrov.tables.model.own_map import OWN_MAP, OwnMap
from ostrov.tables.model.text import clean_name
from ostrov.tables.model.values import Choices, Contribution, Plan
from ostrov.tables.wire.commands import RuleChoices, Swap
from ostrov.tables.wire.parts import Practice
from ostrov.tables.wire.refusals import Refusal

MAX_TITLE = 60
_MAX_CONTRIBUTIONS = 64


def make_plan(catalog: Catalog, choices: RuleChoices, lay: Lay, title: str | None = None) -> Plan:
    chosen, rules = _resolve(catalog, choices)
    return _titled(_noting_changes(catalog, _laid_anew(catalog, chosen, rules, lay)), title)


def set_rules(draft: Draft, patch: RuleChoices, title: str | None = None, *, new_map: bool = False) -> None:
    plan, catalog = draft.state.plan, draft.catalog
    _require_lobby(draft)
    chosen, rules = _resolve(catalog, plan.choices | patch)
    # A layout that merely comes with a preset does not sweep away a map that was laid by hand.
    keeps_layout = rules.layout == plan.rules.layout or (plan.laid and "layout" not in patch)
    if rules.map == plan.rules.map and keeps_layout and not new_map:
        plan = replace(plan, choices=chosen, rules=rules)
    else:
        plan = _laid_anew(catalog, chosen, rules, draft.lay)
    if len(draft.state.members) > plan.max_seats:
        raise Refusal("too_many_players")
    # The rules keep their name on another map.
    title = draft.state.plan.title if title is None and patch.keys() <= {"map"} else title
    draft.record(facts.Planned(_titled(_noting_changes(catalog, plan), title)))


def use_own_map(draft: Draft, own: OwnMap) -> None:
    if draft.state.status == "finished":
        draft.record(facts.LobbyOpened())
    draft.record(club_facts.MapDrawn(own))
    set_rules(draft, {"map": OWN_MAP}, new_map=True)


def _titled(plan: Plan, typed: str | None) -> Plan:
    return replace(plan, title=clean_name(typed, MAX_TITLE) if typed and typed.strip() else None)


def reshuffle(draft: Draft) -> None:
    _require_lobby(draft)
    draft.record(facts.Planned(_with_new_board(draft)))


def swap_on_map(draft: Draft, command: Swap) -> None:
    plan = draft.state.plan
    _require_lobby(draft)
    try:
        board = swap(plan.board, command.what, command.first, command.second)
    except ValueError:
        raise Refusal("bad_swap") from None
    draft.record(facts.Planned(replace(plan, board=board, laid=True)))


def contribute(draft: Draft, player: int, game: int, randomness: str) -> None:
    seed = draft.state.seed
    if draft.state.status == "playing" or game != seed.game or len(seed.contributions) >= _MAX_CONTRIBUTIONS:
        raise Refusal("seed_closed")
    if player in seed.contributors:
        raise Refusal("already_contributed")
    draft.record(facts.Contributed(Contribution(player, randomness)))


def start(draft: Draft) -> None:
    """After a game, this is a rematch on the same map."""
    if draft.state.status == "playing":
        raise Refusal("game_running")
    begin(draft, draft.state.plan)


def rematch(draft: Draft, island: Literal["same", "new"]) -> None:
    _require_finished(draft)
    begin(draft, draft.state.plan if island == "same" else _with_new_board(draft))


def open_lobby(draft: Draft) -> None:
    _require_finished(draft)
    draft.record(facts.LobbyOpened())


def begin(draft: Draft, plan: Plan, practice: Practice | None = None) -> None:
    state = draft.state
    if len(state.staying) < plan.min_seats:
        raise Refusal("too_few_players", f"The map needs at least {plan.min_seats} players.")
    if len(state.staying) > plan.max_seats:
        raise Refusal("too_many_players")
    active = draft.active
    members = tuple(
        orders.without_trades(replace(member, bot=None, stand_in=False) if member.id in active else member)
        for member in state.staying
    )
    draft.record(
        facts.Started(
            plan.rules.version if practice else RULES_VERSION,
            plan,
            state.seed,
            members,
            state.host,
            state.next_id,
            state.settings,
            state.claims,
            state.ticket,
            state.club,
            practice=practice,
        )
    )


def _with_new_board(draft: Draft) -> Plan:
    """The rules stay as they are, whatever has become of their preset's file."""
    plan = draft.state.plan
    return replace(
        _laid_anew(draft.catalog, plan.choices, plan.rules, draft.lay), changed=plan.changed, title=plan.title
    )


def _resolve(catalog: Catalog, choices: RuleChoices) -> tuple[Choices, Rules]:
    chosen = {option: value for option, value in choices.items() if value is not None}
    try:
        return chosen, catalog.rules(chosen)
    except FormatError as error:
        raise Refusal("bad_rules", error.message) from None


def _noting_changes(catalog: Catalog, plan: Plan) -> Plan:
    """The map and the modules go with any preset, and a map that was laid by hand has no layout."""
    preset = catalog.rules({"preset": plan.rules.preset, "map": plan.rules.map})
    apart = ("modules", "layout") if plan.laid else ("modules",)
    options = (name for name in plan.choices if name not in apart)
    changed = tuple(name for name in options if getattr(plan.rules, name) != getattr(preset, name))
    return replace(plan, changed=changed)


def _laid_anew(catalog: Catalog, chosen: Choices, rules: Rules, lay: Lay) -> Plan:
    try:
        island = catalog.plan(rules.map)
    except FormatError as error:
        raise Refusal("bad_rules", error.message) from None
    return Plan(chosen, rules, lay(island, rules.layout), island.min_seats, island.max_seats)


def _require_lobby(draft: Draft) -> None:
    if draft.state.status != "lobby":
        raise Refusal("not_in_lobby")


def _require_finished(draft: Draft) -> None:
    if draft.state.status != "finished":
        raise Refusal("not_finished")
