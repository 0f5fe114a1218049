"""The maps and presets that a server offers: its own, and the operator's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Final

from ..engine import Board, Rules, target_bonus
from ..engine.layout import lay_board
from ..engine.options import LEAST_TARGET, MOST_TARGET
from ..resources import SEEDS
from ..terminal import printable
from .errors import Cause, FormatError
from .maps import MapPlan, read_map
from .presets import Preset, parse_rules, read_preset
from .text import read_toml

MAX_FILE_BYTES: Final = 100_000
_MAP_KEYS: Final = {"picture", "hexes", "regions"}


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    message: str


@dataclass(slots=True)
class Catalog:
    maps: dict[str, MapPlan] = field(default_factory=dict)
    presets: dict[str, Preset] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @classmethod
    def load(cls, *folders: Path) -> "Catalog":
        """Read every TOML file under the folders. A wrong file is left out, and listed in `problems`."""
        catalog = cls()
        preset_files: dict[str, str] = {}
        for folder in folders:
            if not folder.is_dir():
                catalog.problems.append(Problem(printable(folder.name), "There is no such folder."))
            for path in sorted(folder.rglob("*")):
                if path.suffix.lower() != ".toml" or path.name.startswith(".") or path.is_dir():
                    continue
                try:
                    catalog._add(path)
                    if path.stem in catalog.presets:
                        preset_files.setdefault(path.stem, path.name)
                except FormatError as wrong:
                    catalog.problems.append(Problem(printable(path.name), wrong.message))
                except OSError as unreadable:
                    catalog.problems.append(
                        Problem(printable(path.name), f"It cannot be read: {unreadable.strerror}.")
                    )
        for name, file in preset_files.items():
            try:
                catalog.rules({"preset": name})
            except FormatError as wrong:
                del catalog.presets[name]
                catalog.problems.append(Problem(file, wrong.message))
        return catalog

    def _add(self, path: Path) -> None:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FormatError("too_large", f"The file is over {MAX_FILE_BYTES:,} bytes.")
        name, data = path.stem, path.read_bytes()
        if not name.isprintable():
            raise FormatError(
                "bad_encoding", "Its name has characters that cannot be shown. Rename the file."
            )
        keys = read_toml(data).keys()
        if not keys:
            raise FormatError("bad_toml", "The file is empty.")
        is_map = bool(keys & _MAP_KEYS) or path.parent.name == "maps"
        if name in (self.maps if is_map else self.presets):
            raise FormatError("name_taken", f"The name {name!r} is taken. Rename the file.")
        if is_map:
            self.maps[name] = read_map(name, data)
        else:
            self.presets[name] = read_preset(name, data)

    def rules(self, choices: Mapping[str, object]) -> Rules:
        """A preset with the options that differ from it. Unless it is chosen, the target follows the rest."""
        chosen = parse_rules(choices)
        preset = self.presets.get(chosen.preset)
        if preset is None:
            cause = Cause("unknown_preset", chosen.preset[:40])
            raise FormatError("bad_rules", f"There is no preset {cause.at!r}.", cause=cause)
        options = {**preset.options, **choices, "preset": preset.name}
        unaimed = parse_rules(options)
        plan = self.plan(unaimed.map)
        target = (plan.target or preset.targets[plan.kind]) + target_bonus(unaimed.modules)
        return parse_rules({"target": max(LEAST_TARGET, min(MOST_TARGET, target)), **options})

    def with_map(self, plan: MapPlan) -> "Catalog":
        return Catalog(self.maps | {plan.name: plan}, self.presets, self.problems)

    def plan(self, name: str) -> MapPlan:
        if name not in self.maps:
            cause = Cause("unknown_map", name[:40])
            raise FormatError("bad_rules", f"There is no map {cause.at!r}.", cause=cause)
        return self.maps[name]

    def lay(self, rules: Rules, rng: Random) -> Board:
        return lay_board(self.plan(rules.map).blueprint, rules.layout, rng)


@cache
def built_in() -> Catalog:
    """The maps and presets that come with Ostrov."""
    return Catalog.load(SEEDS)


def read_choices(data: bytes) -> tuple[str, dict[str, Any]]:
    """A preset file's title, and the options by which a table plays it on a server that lacks the file."""
    if not (written := read_toml(data)):
        raise FormatError("bad_toml", "The file is empty.", cause=Cause("empty"))
    preset = read_preset("", data)
    choices = {name: value for name, value in preset.options.items() if name != "preset"}
    if "target" in written:
        plan = built_in().maps.get(choices.get("map", "base"))
        choices["target"] = preset.targets[plan.kind if plan else "base"] + target_bonus(
            parse_rules(choices).modules
        )
    return preset.title, choices
