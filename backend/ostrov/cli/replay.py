"""`ostrov replay`: check game records move by move."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from ostrov.cli.output import printable


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Game records.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Check that every move of a record is legal, and every draw against its seed if it has one."""
    console = Console(highlight=False)
    quiet = as_json or len(files) == 1 or not console.is_terminal
    all_legal = True
    for path in track(files, "Replaying", console=console, transient=True, disable=quiet):
        names, result = _check(path)
        all_legal = all_legal and "error" not in result
        if as_json:
            typer.echo(json.dumps(result))
        elif "error" in result:
            console.print(_fault(path, result["error"]), soft_wrap=True)
        else:
            console.print(_verdict(path, names, result), soft_wrap=True)
            console.print(_scores(names, result))
    raise typer.Exit(0 if all_legal else 1)


def _check(path: Path) -> tuple[list[str], dict[str, Any]]:
    from ostrov import formats

    try:
        with path.open("rb") as file:
            record = formats.read_record(file.read(formats.MAX_RECORD_BYTES + 1))
        return [printable(name) for name in record.players], formats.summary(record, formats.replay(record))
    except formats.FormatError as wrong:
        return [], {"error": {"move": wrong.move, "code": wrong.code, "message": wrong.message}}
    except OSError as unreadable:
        message = f"The file cannot be read: {unreadable.strerror}."
        return [], {"error": {"move": None, "code": "unreadable", "message": message}}


def _fault(path: Path, error: dict[str, Any]) -> Text:
    where = "" if error["move"] is None else f"move {error['move']}: "
    return Text(printable(f"{path}: {where}{error['message']} ({error['code']})"), style="red")


def _verdict(path: Path, names: list[str], result: dict[str, Any]) -> Text:
    from babel.lists import format_list

    winners = format_list([names[seat] for seat in result["winners"]], locale="en_GB")
    outcome = f"{winners} won" if winners else "It stops before the game's end, so nobody has won"
    proof = _proof(result["draws_checked"], result.get("reseeded_at", []))
    return Text(f"{printable(str(path))}: {result['moves']} legal moves. {outcome}. {proof}.", style="green")


def _proof(draws: int | None, reseeded_at: list[int]) -> str:
    if draws is None:
        return "It has no seed to check the dice by"
    if not reseeded_at:
        return f"All {draws} draws match the seed"
    moves = " and at ".join(f"move {move}" for move in reseeded_at)
    return f"All {draws} draws match its {len(reseeded_at) + 1} seeds. A restore changed the seed at {moves}"


def _scores(names: list[str], result: dict[str, Any]) -> Table:
    table = Table("Player")
    for heading in ("Points", "Road", "Knights"):
        table.add_column(heading, justify="right")
    table.add_column("Awards")
    table.add_column("Hand")
    for seat, (name, player) in enumerate(zip(names, result["players"], strict=True)):
        awards = [award for award in ("longest_road", "largest_army") if result[award] == seat]
        table.add_row(
            Text(name, style="bold" if seat in result["winners"] else ""),
            *(str(player[figure]) for figure in ("points", "road_length", "knights")),
            ", ".join(awards).replace("_", " "),
            ", ".join(f"{count} {resource}" for resource, count in player["hand"].items() if count),
        )
    return table
