"""Text put together from a document's markup, with the stretches that are not the author's."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import tidy


def parse_xml(data: bytes) -> Any:
    """The root element. Entities are not resolved, and nothing is fetched."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
    return etree.fromstring(data, parser)


def local_name(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Any, name: str) -> str:
    """An attribute's value, in whichever of a format's namespaces it stands."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


class TextBuilder:
    """Collects a document's text piece by piece, with the spans to set aside."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._spans: list[SetAside] = []
        self.size = 0

    @property
    def last(self) -> str:
        """The last character so far, or a line break at the start."""
        return self._pieces[-1][-1] if self._pieces else "\n"

    def write(self, text: str) -> None:
        if text:
            self._pieces.append(text)
            self.size += len(text)

    def end_line(self) -> None:
        if self.last != "\n":
            self.write("\n")

    def since(self, start: int) -> str:
        pieces, size = [], self.size
        for piece in reversed(self._pieces):
            if size <= start:
                break
            pieces.append(piece)
            size -= len(piece)
        return "".join(reversed(pieces))

    def mark(self, start: int, reason: str) -> None:
        """Set aside all that was written since `start`."""
        self._spans.append(SetAside(start, self.size, reason))

    @contextmanager
    def aside(self, reason: str | None) -> Iterator[None]:
        start = self.size
        yield
        if reason:
            self.mark(start, reason)

    def finish(self) -> tuple[str, tuple[SetAside, ...]]:
        text = "".join(self._pieces).rstrip("\n")
        spans = (SetAside(s.start, min(s.end, len(text)), s.reason) for s in self._spans)
        return text, tidy(span for span in spans if text[span.start : span.end].strip())
