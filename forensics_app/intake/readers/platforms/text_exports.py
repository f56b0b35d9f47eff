"""Exports in plain text, where a stamp opens each message."""

import re
from collections.abc import Iterator

from forensics_app.intake.files.file import File


def log_text(file: File) -> str:
    """The text with one kind of line end, and no blank lines at its end."""
    text = re.sub(r"\r\n?", "\n", file.text)
    end = text.find("\n", len(text.rstrip()))
    return text if end < 0 else text[:end]


def entries(text: str, stamp: re.Pattern[str]) -> Iterator[tuple[str, re.Match[str], str]]:
    """Each message's place and stamp, and all that follows as far as the next stamp."""
    stamps = list(stamp.finditer(text))
    starts = [found.start() for found in stamps] + [len(text)]
    line = 1 + text.count("\n", 0, starts[0])
    for found, end in zip(stamps, starts[1:], strict=True):
        yield f"line {line}", found, text[found.end() : end].rstrip("\r\n")
        line += text.count("\n", found.start(), end)
