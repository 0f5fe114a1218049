"""`ostrov simulate`: games between bots, with no server."""

import json
import secrets
from pathlib import Path
from statistics import mean, median
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ostrov.cli.output import fail

if TYPE_CHECKING:
    from ostrov.bots import Level
    from ostrov.bots.arena.series import Result
    from ostrov.engine import Rules


def simulate(
    bots: Annotated[
        str,
        typer.Option(metavar="LEVELS", help="A level for each seat: random, easy, normal, hard or master."),
    ] = "hard,normal,easy,easy",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many to play.")] = 100,
    map_name: Annotated[str | None, typer.Option("--map", help="The map.", show_default="base")] = None,
    preset: Annotated[str, typer.Option(help="The rules: house, or official for Classic.")] = "house",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=61, metavar="N", help="Processes.", show_default="one a core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    modules: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Any of floods, lighthouse and vows, with commas.")
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Any option. Repeat it for more.")
    ] = None,
) -> None:
    """Play games between bots, and print who won how often."""
    from rich.console import Console
    from rich.progress import track

    from ostrov.bots.arena.series import Series, in_parallel
    from ostrov.formats.presets import dump_rules

    levels = _levels(bots)
    flags = {"preset": preset, "map": map_name, "modules": modules}
    typed = [f"{name}={value}" for name, value in flags.items() if value is not None]
    rules = _rules(typed + (settings or []), len(levels))
    seed = secrets.randbelow(10**9) if seed is None else seed
    terminal = Console(stderr=True)
    quiet = as_json or not terminal.is_terminal
    try:
        if records:
            records.mkdir(parents=True, exist_ok=True)
        playing = in_parallel(Series(levels, rules, seed, records).play, range(games), jobs)
        # No refreshing thread: the pool may fork.
        bar = track(playing, "Playing", games, False, console=terminal, transient=True, disable=quiet)
        results = list(bar)
    except OSError as error:
        fail(f"cannot write records to {records}: {error.strerror}" if records else str(error))
    figures = {
        "map": rules.map,
        "preset": rules.preset,
        "seed": seed,
        "rules": dump_rules(rules),
        **_figures(levels, results),
    }
    if as_json:
        typer.echo(json.dumps(figures))
    else:
        _print_table(figures)


def _levels(bots: str) -> list["Level"]:
    from ostrov.bots import LEVELS

    known: dict[str, Level] = {level: level for level in LEVELS}
    names = [name.strip().lower() for name in bots.split(",")]
    for name in names:
        if name not in known:
            fail(f"there is no level {name!r}: choose from {', '.join(LEVELS)}")
    return [known[name] for name in names]


def _rules(settings: list[str], seats: int) -> "Rules":
    from ostrov.formats import FormatError, built_in
    from ostrov.formats.options import read_setting

    catalog = built_in()
    try:
        choices = dict(map(read_setting, settings))
    except FormatError as wrong:
        fail(wrong.message)
    try:
        rules = catalog.rules(choices)
    except FormatError as wrong:
        fail(f"{wrong.message} Maps: {', '.join(catalog.maps)}. Presets: {', '.join(catalog.presets)}.")
    plan = catalog.plan(rules.map)
    if not plan.min_seats <= seats <= plan.max_seats:
        fail(f"{plan.name} seats {plan.min_seats} to {plan.max_seats}, and --bots names {seats}")
    return rules


def _figures(levels: list["Level"], results: list["Result"]) -> dict[str, Any]:
    from ostrov.bots.arena.win_rate import WinRate

    wins = [sum(bot in result.winners for result in results) for bot in range(len(levels))]
    return {
        "bots": levels,
        "games": len(results),
        "finished": sum(result.ending != "given_up" for result in results),
        "dead_ends": sum(result.ending == "dead_end" for result in results),
        "wins": wins,
        "intervals": [[round(end, 4) for end in WinRate(won, len(results)).interval] for won in wins],
        "mean_points": [round(mean(each.points[bot] for each in results), 2) for bot in range(len(levels))],
        "median_rounds": median(result.rounds for result in results),
        "moves": sum(result.moves for result in results),
        "cpu_seconds": round(sum(result.cpu_seconds for result in results), 3),
    }


def _print_table(figures: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from ostrov.bots.arena.win_rate import WinRate
    from ostrov.formats import built_in
    from ostrov.formats.presets import dump_rules

    numbers = (Column(title, justify="right") for title in ("Wins", "Rate (95% interval)", "Mean points"))
    table = Table("Bot", *numbers, box=None)
    for level, wins, points in zip(figures["bots"], figures["wins"], figures["mean_points"], strict=True):
        table.add_row(level, str(wins), str(WinRate(wins, figures["games"])), f"{points:.1f}")
    console = Console(markup=False, emoji=False, highlight=False)
    console.print("Map {map}, {preset} rules, seed {seed}".format_map(figures))
    usual = dump_rules(built_in().rules({"map": figures["map"], "preset": figures["preset"]}))
    if changed := [
        f"{name}={json.dumps(value)}" for name, value in figures["rules"].items() if value != usual[name]
    ]:
        console.print("With", ", ".join(changed).replace('"', ""))
    console.print(table)
    console.print(
        "Games: {games:,}. Finished: {finished:,}, {dead_ends:,} at a dead end.\n"
        "Median rounds: {median_rounds:g}. Moves: {moves:,}. CPU: {cpu_seconds:.1f} s.".format_map(figures)
    )
