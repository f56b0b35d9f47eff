"""Counts, lists and excerpts as they stand in a sentence. It loads no library."""

from collections.abc import Sequence


def count(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 text", "1,200 texts"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Sequence[str], most: int = 6) -> str:
    """Items as in a sentence: "a, b and c", or "a, b and 40 more"."""
    shown = list(items) if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def excerpt(text: str, length: int = 60) -> str:
    """The start of a text on one line, in at most `length` characters."""
    line = " ".join(text[: 20 * length].split())
    return line if len(line) <= length else line[: length - 1] + "…"
