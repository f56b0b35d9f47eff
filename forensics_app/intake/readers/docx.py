"""A Word document with its tracked changes accepted. Bullets and note marks are not text."""

from typing import Any

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.symbol_fonts import symbols
from forensics_app.intake.readers.text_builder import TextBuilder, attribute, local_name, parse_xml
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.quotations import QUOTATION

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Fallback repeats a text box for old versions of Word, and pPr lists tab stops as "tab".
_SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "rPr"}
_QUOTE_STYLES = {"quote", "intensequote", "blocktext", "quotations", "zitat", "citation", "cita"}


def _is_untyped(element: Any, name: str) -> bool:
    """Whether it is hidden text, a form's prompt, a table of contents or the rule above notes."""
    if name == "r":
        hidden = element.find("{*}rPr/{*}vanish")
        return hidden is not None and attribute(hidden, "val") not in ("0", "false")
    if name == "sdt":
        gallery = element.find("{*}sdtPr/{*}docPartObj/{*}docPartGallery")
        contents = gallery is not None and attribute(gallery, "val") == "Table of Contents"
        return contents or element.find("{*}sdtPr/{*}showingPlcHdr") is not None
    return name in ("footnote", "endnote") and bool(attribute(element, "type"))


def _render(element: Any, page: TextBuilder) -> None:
    name = local_name(element)
    if name in _SKIPPED or _is_untyped(element, name):
        return
    if name == "t":
        fonts = element.getparent().find("{*}rPr/{*}rFonts")
        page.write(symbols(element.text or "", "" if fonts is None else attribute(fonts, "ascii")))
    if name == "sym":
        page.write(symbols(chr(int(attribute(element, "char"), 16)), attribute(element, "font")))
    if name == "symEx":
        page.write(chr(int(attribute(element, "char"), 16)))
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
    page = TextBuilder()
    body = parse_xml(file.part(_main_part(file) or ""))
    _render(body, page)
    for part in ("word/footnotes.xml", "word/endnotes.xml"):
        for note in parse_xml(file.part(part)) if part in file.parts else ():
            if (first := note.find(".//{*}t")) is not None and first.text:
                first.text = first.text.removeprefix(" ")  # Word puts it after the note's number
            _render(note, page)
    if editors := sorted({attribute(each, "author") for each in body.iter("{*}ins")} - {""}):
        file.remarks.append(f"Tracked insertions were kept. They are by {', '.join(editors)}.")
    return [document(*page.finish())]


READER = Reader("docx", "Word document", lambda file: _main_part(file) is not None, _read)
