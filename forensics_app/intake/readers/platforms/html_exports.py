"""Exports in HTML, where classes mark the parts of each message."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from forensics_app.intake.files.file import Export, File, Reader
from forensics_app.intake.readers.html_text import element_text, parse_html
from forensics_app.intake.readers.platforms.messages import ChatMessage, chat_items
from forensics_app.intake.readers.web_page import is_html, page_source
from forensics_app.intake.records import Item, SetAside


def of_class(element: Any, *names: str, axis: str = ".//") -> list[Any]:
    """The elements below this one that have any of the classes."""
    tests = (f"contains(concat(' ', normalize-space(@class), ' '), ' {name} ')" for name in names)
    return [] if element is None else list(element.xpath(f"{axis}*[{' or '.join(tests)}]"))


def first(element: Any, *names: str, axis: str = ".//") -> Any:
    return next(iter(of_class(element, *names, axis=axis)), None)


def words_of(element: Any) -> str:
    return "" if element is None else "".join(element.itertext())


def typed_text(element: Any) -> tuple[str, tuple[SetAside, ...]]:
    """A message with its spaces, which these exports keep though a browser does not show them."""
    if element is None:
        return "", ()
    element.text = re.sub(r"\A *\r?\n *", "", element.text or "")
    last, part = (element[-1], "tail") if len(element) else (element, "text")
    ending = getattr(last, part) or ""
    if "\n" in ending[len(ending.rstrip()) :]:
        setattr(last, part, ending.rstrip())
    return element_text(element, keeps_spaces=True).finish()


def html_reader(
    name: str,
    title: str,
    is_export: Callable[[File], bool],
    messages: Callable[[Any], Iterable[ChatMessage]],
    *exports: Export,
) -> Reader:
    """A reader for the pages that `is_export` accepts. `messages` is given the root element."""

    def read(file: File) -> Iterator[Item]:
        found = enumerate(messages(parse_html(page_source(file).replace("\r\n", "\n"))), 1)
        return chat_items(((f"message {number}", one) for number, one in found), file, *exports)

    return Reader(name, title, lambda file: is_html(file) and is_export(file), read)
