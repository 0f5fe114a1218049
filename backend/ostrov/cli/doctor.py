"""`ostrov doctor`."""

import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from ostrov.cli.options import DatabaseUrl, describe_wrong_settings
from ostrov.cli.output import printable
from ostrov.cli.serve import site_of

if TYPE_CHECKING:
    from ostrov.doctor.findings import Finding
    from ostrov.settings import Settings

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}
_INDENT = " " * 19


def doctor(
    database_url: DatabaseUrl = None,
    port: Annotated[
        int | None, typer.Option(help="The server's port, if it has no public URL.", show_default="its last")
    ] = None,
) -> None:
    """Check the settings, the database, the disk, the backups, the address and the clock."""
    from pydantic import ValidationError

    from ostrov.doctor.findings import problem
    from ostrov.settings import Settings
    from ostrov.store import loop

    flags = {"database_url": database_url, "port": port}
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        settings = Settings(**given)  # type: ignore[arg-type]
    except ValidationError as error:
        advice = "Correct it, or unset it. The other checks need valid settings."
        findings = [
            _show(problem("settings", f"{line}.", advice)) for line in describe_wrong_settings(error, given)
        ]
    else:
        findings = loop.run(_examine(settings))
    problems, warnings = (sum(each.level == level for each in findings) for level in ("problem", "warning"))
    typer.echo(f"\n{problems} problem{'s' * (problems != 1)}, {warnings} warning{'s' * (warnings != 1)}.")
    raise typer.Exit(problems > 0)


async def _examine(settings: "Settings") -> list["Finding"]:
    from ostrov.doctor.examination import examine

    url = site_of(settings)
    return [_show(finding) async for finding in examine(settings, url)]


def _show(finding: "Finding") -> "Finding":
    level = typer.style(f"{finding.level:<8}", fg=_COLOURS[finding.level], bold=True)
    typer.echo(f"{level} {finding.topic:<9} {printable(finding.text)}")
    if finding.advice:
        typer.echo(textwrap.indent(textwrap.fill(printable(finding.advice), 80), _INDENT))
    return finding
