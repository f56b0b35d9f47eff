"""A Word document with its tracked changes accepted. Bullets and note marks are not text."""

from typing import Any

from forensics_app.intake.file import File, Reader
from forensics_app.intake.page import Page, attribute, local_name, parse_xml
from forensics_app.intake.quotes import QUOTATION
from forensics_app.intake.records import Item

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Fallback repeats a text box for old versions of Word, and pPr lists tab stops as "tab".
_SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "rPr"}
_QUOTE_STYLES = {"quote", "intensequote", "blocktext", "quotations", "zitat", "citation", "cita"}


def _render(element: Any, page: Page) -> None:
    name = local_name(element)
    if name in _SKIPPED or (name in ("footnote", "endnote") and attribute(element, "type")):
        return
    if name == "t":
        page.write(element.text or "")
    page.write(_CHARACTERS.get(name, ""))
    if name == "txbxContent":
        page.end_line()
    style = element.find("{*}pPr/{*}pStyle") if name == "p" else None
    quoted = style is not None and attribute(style, "val").lower() in _QUOTE_STYLES
    with page.aside(QUOTATION if quoted else None):
        for child in element:
            _render(child, page)
    if name == "p" and element.find("{*}pPr/{*}rPr/{*}del") is None:
        page.write("\n")


def _main_part(file: File) -> str | None:
    # Word on the web names it document2.xml.
    return next((n for n in ("word/document.xml", "word/document2.xml") if n in file.parts), None)


def _read(file: File) -> list[Item]:
    page = Page()
    body = parse_xml(file.part(_main_part(file) or ""))
    _render(body, page)
    for notes in ("word/footnotes.xml", "word/endnotes.xml"):
        if notes in file.parts:
            _render(parse_xml(file.part(notes)), page)
    if editors := sorted({attribute(each, "author") for each in body.iter("{*}ins")} - {""}):
        file.remarks.append(f"Tracked insertions were kept. They are by {', '.join(editors)}.")
    return [page.item()]


READER = Reader("docx", lambda file: _main_part(file) is not None, _read)
