"""The rules and the map of the next game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import SkipValidation

from ostrov.engine import Rules, modules_in_play, swap
from ostrov.formats import Catalog, FormatError
from ostrov.tables.model import length
from ostrov.tables.model.acts import Act, Command
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.game_plan import Choices, GamePlan, UnlaidPlan
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.own_map import OWN_MAP, OwnMap
from ostrov.tables.model.state import TableState
from ostrov.tables.model.text import clean_name
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Length, Setup
from ostrov.tables.wire.refusals import Refusal, Why

BAD_RULES = Why("bad_rules", "These rules cannot be played.", 422)
BAD_SWAP = Why("bad_swap", "These two cannot be swapped.", 422)
NO_OWN_MAP = Why("no_own_map", "The table has no map of its own.", 404)
NOT_IN_LOBBY = Why("not_in_lobby", "This is done in the lobby.")
TOO_MANY_PLAYERS = Why("too_many_players", "The map has fewer seats than there are players.")

MAX_TITLE = 60

# An option's value, or null to let it follow the preset and the map again. The catalog checks it,
# and can say what that option takes.
RuleChoices = dict[str, SkipValidation[str | int | bool | list[str] | None]]


class SetRules(Command, needs="acting host"):
    """Options that are left out stay as they are. The rules lose their name unless a `title` is given."""

    type: Literal["set_rules"]
    rules: RuleChoices
    title: str | None = None

    def plan(self, state: TableState, config: ServerConfig) -> GamePlan | UnlaidPlan:
        _require_lobby(state)
        before, catalog = state.plan, _catalog(config, state.club.map)
        chosen, rules = _resolve(catalog, before.kept_choices | self.rules)
        # The rules keep their name on another map.
        title = (
            before.title if self.title is None and self.rules.keys() <= {"map"} else _clean_title(self.title)
        )
        # A layout that merely comes with a preset does not sweep away a map that was laid by hand.
        keeps_layout = rules.layout == before.rules.layout or (before.laid and "layout" not in self.rules)
        if rules.map == before.rules.map and keeps_layout:
            return _noting_changes(catalog, replace(before, choices=chosen, rules=rules, title=title))
        return first_plan(catalog, dict(chosen), title)

    def decide(self, draft: Draft, by: int) -> None:
        _record_plan(draft)


class Reshuffle(Command, needs="acting host"):
    type: Literal["reshuffle"]

    def plan(self, state: TableState, config: ServerConfig) -> UnlaidPlan:
        _require_lobby(state)
        return with_new_board(state, config)

    def decide(self, draft: Draft, by: int) -> None:
        _record_plan(draft)


class Swap(Command, needs="acting host"):
    type: Literal["swap"]
    what: Literal["hex", "token", "harbour"]
    first: str
    second: str

    def decide(self, draft: Draft, by: int) -> None:
        _require_lobby(draft.state)
        try:
            board = swap(draft.state.plan.board, self.what, self.first, self.second)
        except ValueError:
            raise Refusal(BAD_SWAP) from None
        draft.record(Planned(replace(draft.state.plan, board=board, laid=True)))


@dataclass(frozen=True)
class DrawMap(Act, needs="host"):
    """It replaces the table's own map for good, and is the next game's."""

    own: OwnMap

    def plan(self, state: TableState, config: ServerConfig) -> UnlaidPlan:
        if state.status == "playing":
            raise Refusal(NOT_IN_LOBBY)
        return first_plan(
            _catalog(config, self.own), {**state.plan.kept_choices, "map": OWN_MAP}, state.plan.title
        )

    def decide(self, draft: Draft, by: int) -> None:
        if draft.state.status == "finished":
            draft.record(LobbyOpened())
        draft.record(MapDrawn(self.own))
        _record_plan(draft)


def foresee(state: TableState, config: ServerConfig, patch: RuleChoices, seats: int) -> tuple[Rules, Length]:
    """The rules that a change would give, and how long they should take with so many seats filled."""
    _, rules = _resolve(_catalog(config, state.club.map), state.plan.kept_choices | patch)
    return rules, length.estimate(
        replace(state.plan, rules=rules, min_seats=seats), state.staying, state.club.paces
    )


def first_plan(catalog: Catalog, choices: RuleChoices, title: str | None = None) -> UnlaidPlan:
    (chosen, rules), title = _resolve(catalog, choices), _clean_title(title)
    return _unlaid(catalog, chosen, rules, lambda plan: _noting_changes(catalog, replace(plan, title=title)))


def with_new_board(state: TableState, config: ServerConfig) -> UnlaidPlan:
    """The rules stay as they are, whatever has become of their preset's file."""
    before = state.plan
    return _unlaid(
        _catalog(config, state.club.map),
        before.choices,
        before.rules,
        lambda plan: replace(plan, changed=before.changed, title=before.title),
    )


def _unlaid(
    catalog: Catalog, chosen: Choices, rules: Rules, finish: Callable[[GamePlan], GamePlan]
) -> UnlaidPlan:
    try:
        island = catalog.plan(rules.map)
    except FormatError as error:
        raise Refusal(BAD_RULES, error.message) from None
    return UnlaidPlan(
        island,
        rules.layout,
        lambda board: finish(GamePlan(chosen, rules, board, island.min_seats, island.max_seats)),
    )


def _record_plan(draft: Draft) -> None:
    if len(draft.state.members) > draft.next_plan.max_seats:
        raise Refusal(TOO_MANY_PLAYERS)
    draft.record(Planned(draft.next_plan))


def _catalog(config: ServerConfig, own: OwnMap | None) -> Catalog:
    return config.catalog().with_map(own.plan) if own else config.catalog()


def _clean_title(typed: str | None) -> str | None:
    return clean_name(typed, MAX_TITLE) if typed and typed.strip() else None


def _resolve(catalog: Catalog, choices: RuleChoices) -> tuple[Choices, Rules]:
    chosen = {option: value for option, value in choices.items() if value is not None}
    try:
        return chosen, catalog.rules(chosen)
    except FormatError as error:
        raise Refusal(BAD_RULES, error.message) from None


def _noting_changes(catalog: Catalog, plan: GamePlan) -> GamePlan:
    """The map and the modules go with any preset, and a map that was laid by hand has no layout."""
    preset = catalog.rules({"preset": plan.rules.preset, "map": plan.rules.map})
    apart = ("modules", "layout") if plan.laid else ("modules",)
    options = (name for name in plan.choices if name not in apart)
    changed = tuple(name for name in options if getattr(plan.rules, name) != getattr(preset, name))
    return replace(plan, changed=changed)


def _require_lobby(state: TableState) -> None:
    if state.status != "lobby":
        raise Refusal(NOT_IN_LOBBY)


@dataclass(frozen=True, slots=True)
class LobbyOpened(Fact):
    fact: Literal["lobby_opened"] = "lobby_opened"

    def apply(self, state: TableState, at: int) -> Told:
        current = state.current
        state.change_club(members=state.staying)
        current.status, current.seats = "lobby", 0
        current.game = current.stopped_by = current.practice = None
        return [PlanNews("lobby_opened")]


@dataclass(frozen=True, slots=True)
class Planned(Fact):
    plan: GamePlan
    fact: Literal["planned"] = "planned"

    def apply(self, state: TableState, at: int) -> Told:
        same_rules = self.plan.next_rules == state.plan.next_rules
        state.change_club(plan=self.plan)
        return [PlanNews("map_changed" if same_rules else "rules_changed")]


@dataclass(frozen=True, slots=True)
class MapDrawn(Fact):
    map: OwnMap
    fact: Literal["map_drawn"] = "map_drawn"

    def apply(self, state: TableState, at: int) -> Told:
        state.change_club(map=self.map)
        return [PlanNews("map_drawn")]


@dataclass(frozen=True, slots=True)
class PlanNews(News):
    type: Literal["lobby_opened", "rules_changed", "map_changed", "map_drawn"]


@shown("setup")
def _setup(state: TableState) -> Setup:
    return state.plan.setup


@shown("planned_modules")
def _planned_modules(state: TableState) -> tuple[str, ...]:
    plan = state.plan
    return tuple(each.name for each in modules_in_play(plan.rules, plan.board, plan.max_seats))


@shown("length")
def _length(state: TableState) -> Length:
    return length.estimate(state.plan, state.staying, state.club.paces)


@shown("club.map")
def _own_map(state: TableState) -> str | None:
    return state.club.map.title if state.club.map else None
