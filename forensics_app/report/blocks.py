"""The pieces that a report is built from. The template has one function for each `kind`.

They travel as JSON, so nothing in them is ever read as markup.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

Block = dict[str, object]
Style = Literal[
    "plain", "strong", "quiet", "hash", "for", "against", "use", "mark", "unscored", "disguised"
]
Run = tuple[Style, str]
Tinted = tuple[Style, str, float]
"""A run of a questioned text, with its depth of colour as in `heat.tints`."""
Cell = str | Sequence[Run]
Column = tuple[str, float, Literal["left", "right"]]
"""A heading, a share of the width (0 for as much as it needs) and an alignment."""


def heading(text: str, level: int = 1, new_page: bool = False) -> Block:
    return {"kind": "heading", "text": text, "level": level, "new_page": new_page}


def label(text: str) -> Block:
    """A heading with no number, left out of the contents."""
    return {"kind": "label", "text": text}


def paragraph(text: Cell, leads: bool = False) -> Block:
    """If it `leads`, it stays on the page of what follows."""
    return {"kind": "paragraph", "text": text, "leads": leads}


def caption(text: Cell, leads: bool = False) -> Block:
    """A paragraph of small print."""
    return {"kind": "caption", "text": text, "leads": leads}


def abridged(shown: str, rest: str) -> Block:
    """Says what part is `shown`, and where the `rest` is."""
    return {**caption([("strong", "Abridged. "), ("plain", f"{shown} {rest}")]), "abridged": True}


def bullets(items: Iterable[Cell]) -> Block:
    return {"kind": "bullets", "items": list(items)}


def facts(pairs: Iterable[tuple[str, Cell]]) -> Block:
    return {"kind": "facts", "pairs": [pair for pair in pairs if pair[1]]}


def table(columns: Sequence[Column], rows: Iterable[Sequence[Cell]], dense: bool = False) -> Block:
    """A `dense` one is in small print, for figures that only an expert reads."""
    return {"kind": "table", "columns": columns, "rows": list(rows), "dense": dense}


def panel(
    tone: Literal["finding", "warning", "examiner"], about: str, title: str, body: Cell
) -> Block:
    return {"kind": "panel", "tone": tone, "about": about, "title": title, "body": body}


def specimen(runs: Sequence[Tinted], right_to_left: bool) -> Block:
    """A questioned text, marked up. A short one stays on one page."""
    text = "".join(words for _, words, _ in runs)
    long = len(text) > 1200 or text.count("\n") > 12
    return {"kind": "specimen", "runs": runs, "rtl": right_to_left, "long": long}


def concordance(
    title: Cell, lines: Sequence[tuple[str, Sequence[Run]]], right_to_left: bool
) -> Block:
    """Uses of one phrase, each after the id of its writing."""
    return {"kind": "concordance", "title": title, "lines": lines, "rtl": right_to_left}
