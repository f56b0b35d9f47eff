"""The blocks that a report is built from: headings, paragraphs, tables and so on.

Blocks are plain data, so nothing in them is read as markup. The PDF's template and the Word writer
each have one function for each `kind` of block.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from forensics_app.report.plots import Plot
from forensics_app.report.printable import with_line_feeds

Block = dict[str, Any]
Style = Literal[
    "plain", "strong", "quiet", "hash", "for", "against", "use", "mark", "unscored", "disguised"
]
TextRun = tuple[Style, str]
Tinted = tuple[Style, str, float]
"""A run of a questioned text, with its depth of colour as in `heat_map.tints`."""
Cell = str | Sequence[TextRun]
Column = tuple[str, float, Literal["left", "right"]]
"""A heading, a share of the width (0 for as much as it needs) and an alignment."""
Verdict = tuple[str, Cell]
"""A conclusion or a finding in one sentence, and what follows it in smaller print."""

_SHORT = 20  # verbatim lines, which stay on one page


def heading(text: str, level: int = 1) -> Block:
    """A heading. Level 1 is numbered, and levels 1 and 2 are in the table of contents."""
    return {"kind": "heading", "text": text, "level": level, "new_page": False}


def label(text: str) -> Block:
    """A heading with no number, left out of the contents."""
    return {"kind": "label", "text": text}


def paragraph(text: Cell, leads: bool = False) -> Block:
    """A numbered paragraph. If `leads` is true, it stays on the page of the next block."""
    return {"kind": "paragraph", "text": text, "leads": leads}


def paragraphs(typed: str, lead: str = "") -> Iterator[Block]:
    """A person's prose, split at its blank lines. `lead` opens the first paragraph, in bold."""
    for place, text in enumerate(re.split(r"\n\s*\n", with_line_feeds(typed).strip())):
        opening: list[TextRun] = [("strong", f"{lead} ")] if lead and not place else []
        yield paragraph([*opening, ("plain", text)])


def caption(text: Cell, leads: bool = False) -> Block:
    """A paragraph of small print, with no number."""
    return {"kind": "caption", "text": text, "leads": leads}


def abridged(shown: str, rest: str) -> Block:
    """The notice that a list was cut short: what is `shown`, and where the `rest` is."""
    return {**caption([("strong", "Abridged. "), ("plain", f"{shown} {rest}")]), "abridged": True}


def bullets(items: Iterable[Cell]) -> Block:
    return {"kind": "bullets", "items": list(items)}


def facts(pairs: Iterable[tuple[str, Cell]]) -> Block:
    """Labels with their values, in two columns. A pair with no value is left out."""
    return {"kind": "facts", "pairs": [pair for pair in pairs if pair[1]]}


def table(columns: Sequence[Column], rows: Iterable[Sequence[Cell]], dense: bool = False) -> Block:
    """A table whose headings repeat on each page. A `dense` one is in small print.

    A row of one cell spans the table, and heads the rows that follow it.
    """
    return {"kind": "table", "columns": columns, "rows": list(rows), "dense": dense}


def wide_table(
    columns: Sequence[Column],
    rows: Iterable[Sequence[Cell]],
    keys: int,
    most: int,
    dense: bool = False,
) -> Iterator[Block]:
    """A table that is too wide for a page, split into several.

    Each has the first `keys` columns and at most `most` of the others. A row is left out of a table
    in which it has nothing but its keys.
    """
    rows = list(rows)
    for start in range(keys, len(columns), most):
        some = slice(start, start + most)
        kept = ([*row[:keys], *row[some]] for row in rows if len(row) == 1 or any(row[some]))
        yield table([*columns[:keys], *columns[some]], kept, dense)


def panel(tone: Literal["finding", "warning"], about: str, title: str, body: Cell) -> Block:
    """A shaded box with a `title`. `about` stands above the title, in small print."""
    return {"kind": "panel", "tone": tone, "about": about, "title": title, "body": body}


def beside(examiner: Verdict, computed: Verdict, difference: str) -> Block:
    """The examiner's conclusion and the computed finding, side by side under their titles."""
    sides = [("The examiner’s conclusion", *examiner), ("Computed by Penmark", *computed)]
    return {"kind": "beside", "sides": sides, "difference": difference}


def picture(data: bytes, caption: str, about: str, page: int = 0, lines: int = 0) -> Block:
    """One page of a picture or a scan. `about` describes it for those who cannot see it.

    It leaves room on its page for `lines` lines of a transcript, if it can stay legible. In a
    pseudonymised report a sentence stands in its place.
    """
    return {
        "kind": "picture",
        "data": data,
        "page": page,
        "lines": lines if lines <= _SHORT else 0,
        "caption": caption,
        "alt": about,
    }


def figure(plots: Sequence[Plot], about: str) -> Block:
    """One or two plots, side by side. `about` describes them for those who cannot see them."""
    return {"kind": "figure", "plots": plots, "alt": about}


def verbatim(
    lines: Sequence[tuple[bool, Sequence[TextRun]]], first: int, right_to_left: bool
) -> Block:
    """Lines of a questioned text, numbered from `first`.

    Each comes with whether the writer began a line there. If not, it continues the line above.
    """
    return {
        "kind": "verbatim",
        "lines": lines,
        "first": first,
        "rtl": right_to_left,
        "long": len(lines) > _SHORT,
        "leads": False,
    }


def signature(name: str) -> Block:
    """The lines on which the examiner signs."""
    return {
        "kind": "signature",
        "lines": [("Name", name), ("Signature", ""), ("Place and date", "")],
    }


def specimen(runs: Sequence[Tinted], right_to_left: bool) -> Block:
    """A questioned text, marked up. A short one stays on one page."""
    text = "".join(words for _, words, _ in runs)
    long = len(text) > 1200 or text.count("\n") > 12
    return {"kind": "specimen", "runs": runs, "rtl": right_to_left, "long": long}


def concordance(
    title: Cell, lines: Sequence[tuple[str, Sequence[TextRun]]], right_to_left: bool
) -> Block:
    """Uses of one phrase, each after the id of its writing."""
    return {"kind": "concordance", "title": title, "lines": lines, "rtl": right_to_left}
