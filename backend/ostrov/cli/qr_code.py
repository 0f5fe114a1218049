"""An address as a QR code on the terminal."""

import sys
from io import StringIO

import typer

_BLOCKS = "█▀▄"


def print_qr_code(url: str) -> None:
    import segno
    from rich.console import Console

    code = segno.make_qr(url)
    try:
        _BLOCKS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        code.terminal(border=2)
    else:
        code.terminal(drawing := StringIO(), compact=True, border=2)
        # The blocks are the light squares. In a light terminal's own colours, it would be a negative.
        console = Console(markup=False, highlight=False, soft_wrap=True)
        console.print(drawing.getvalue(), style="bright_white on black", end="")
    typer.echo()
