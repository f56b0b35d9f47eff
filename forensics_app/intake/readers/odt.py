"""An OpenDocument text with its tracked changes accepted, and without its comments."""

import re
from typing import Any

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.text_builder import TextBuilder, attribute, local_name, parse_xml
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.quotations import QUOTATION

_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_SKIPPED = {"tracked-changes", "annotation", "note-citation", "title", "desc", "binary-data"}
_SKIPPED |= {"table-of-content", "number", "placeholder"}
_MOST_SPACES = 1000
_LAYOUT = re.compile(r"[ ]*[\t\r\n][ \t\r\n]*")  # typed tabs and breaks are elements


def _render(element: Any, page: TextBuilder, notes: list[Any], in_paragraph: bool = False) -> None:
    name = local_name(element)
    if not name or name in _SKIPPED:
        return
    if name == "note":
        notes.extend(element)
        return
    if name == "s":
        page.write(" " * min(int(attribute(element, "c") or 1), _MOST_SPACES))
    page.write(_CHARACTERS.get(name, ""))
    paragraph = name in ("p", "h")
    if paragraph:
        page.end_line()
    inline = paragraph or (in_paragraph and name not in ("frame", "text-box"))
    with page.aside(QUOTATION if attribute(element, "style-name") == "Quotations" else None):
        page.write(_LAYOUT.sub(" ", element.text or "") if inline else "")
        for child in element:
            _render(child, page, notes, inline)
            page.write(_LAYOUT.sub(" ", child.tail or "") if inline else "")
    if paragraph:
        page.write("\n")


def _read(file: File) -> list[Item]:
    page, notes = TextBuilder(), list[Any]()
    _render(parse_xml(file.part("content.xml")).find("{*}body"), page, notes)
    for note in notes:
        _render(note, page, notes)
    return [document(*page.finish())]


def _detect(file: File) -> bool:
    return "mimetype" in file.parts and b"opendocument.text" in file.part("mimetype")


READER = Reader("odt", "OpenDocument text", _detect, _read)
