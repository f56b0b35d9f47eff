"""Results to standard output; progress and errors to standard error."""

import io
import os
import re
import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from analysis.runtime.progress import Progress, silent

if TYPE_CHECKING:
    from forensics_app.case.audit import Entry

# Evidence may hold escape codes or direction overrides, which a terminal would obey.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_REDRAW_SECONDS = 0.1


def prepare() -> None:
    """Make both streams UTF-8, whatever the locale or the console's code page."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed program on Windows has neither
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(text: str = "") -> None:
    print(_escaped(text))


def paragraph(text: str, indent: str = "") -> None:
    width = min(shutil.get_terminal_size((100, 24)).columns, 100)
    say(textwrap.fill(text, max(width, 40), initial_indent=indent, subsequent_indent=indent))


def warn(text: str) -> None:
    print(_escaped(f"penmark: {text}"), file=sys.stderr)


def logged(entry: "Entry | None") -> None:
    """Print what a change put in the audit log, or that there was none."""
    say(entry.summary if entry else "Nothing changed: the case already stands so.")


def json(shape: object) -> None:
    from forensics_app.verbs import json_output

    sys.stdout.write(json_output.encoded(shape).decode())


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], indent: str = "") -> None:
    """Aligned columns, with whole numbers to the right. With no rows it says so."""
    rows = list(rows)
    if not rows:
        say(f"{indent}None.")
        return
    lines = [list(headings), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    fits = [str.rjust if isinstance(value, int) else str.ljust for value in rows[0]]
    for line in lines:
        cells = (fit(cell, width) for fit, cell, width in zip(fits, line, widths, strict=True))
        say(indent + "  ".join(cells).rstrip())


@contextmanager
def progress() -> Iterator[Progress]:
    """One line that is redrawn and then wiped; nothing if standard error is not a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    width = max(shutil.get_terminal_size().columns - 1, 10)
    drawn = float("-inf")

    def draw(share: float, doing: str) -> None:
        nonlocal drawn
        if time.monotonic() - drawn >= _REDRAW_SECONDS:
            drawn = time.monotonic()
            line = f"{share:4.0%} {_cell(doing)}"
            print(f"\r{line:{width}.{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)


def _cell(value: object) -> str:
    return "" if value is None else _escaped(re.sub(r"[\t\r\n]+", " ", str(value)))


def _escaped(text: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
