"""The text layer of a PDF."""

import io
import logging
import re
import unicodedata
from collections import Counter
from typing import Any

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import PASSWORD, File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.pictures.formats import NeedsTranscript, refuse_cut_pdf
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.text_builder import TextBuilder
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.running_heads import PrintedPage, running_lines

_LIGATURE = lazy_pattern("[\ufb00-\ufb06]")
_TYPESETTERS_HYPHEN = lazy_pattern("[\xad\ufffe] *\n?")
_UNMAPPED = lazy_pattern("[\0-\x08\x0e-\x1f\ufffd\ud800-\uf8ff]")
_SHOWING = (b"Tj", b"TJ", b"'", b'"')
_STAMP_WORDS = 12  # on a page of a scan: "Scanned with…", or an exhibit's number
_INVISIBLE = 3  # the rendering mode in which scanners lay their OCR over the picture


def _pages(file: File) -> list[PrintedPage]:
    import pypdf

    # Its warnings can quote the document, and are of no use to an analyst.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    refuse_cut_pdf(file.data)
    opened = pypdf.PdfReader(io.BytesIO(file.data))
    if opened.is_encrypted and not opened.decrypt(""):
        raise PenmarkError(PASSWORD)
    pages = []
    drawn: list[Counter[str]] = []
    for number, page in enumerate(opened.pages):
        file.advance(number / len(opened.pages))
        drawn.append(Counter())
        pages.append(_extracted(page, drawn[-1]))
    words = sum(len(printed.text.split()) for printed in pages)
    stamped = all(one["page-sized picture"] for one in drawn) and words <= _STAMP_WORDS * len(pages)
    file.scanned = stamped or any(one["hidden text"] > one["visible text"] for one in drawn)
    return pages


def _extracted(page: Any, drawn: Counter[str]) -> PrintedPage:
    """A page's text. Its visible text, hidden text and pictures are counted in `drawn`."""
    paginating: list[bool] = []  # for each stretch of marked content that is open
    tagged: list[str] = []
    visible = [True]  # in each graphics state that is saved, and the current one

    def track(operator: bytes, operands: list[Any], matrix: list[float], *_: object) -> None:
        if operator in (b"BDC", b"BMC"):
            details = operands[-1] if operands else None
            paginating.append(isinstance(details, dict) and details.get("/Type") == "/Pagination")
        elif operator == b"EMC" and paginating:
            paginating.pop()
        elif operator == b"q":
            visible.append(visible[-1])
        elif operator == b"Q" and visible[1:]:
            visible.pop()
        elif operator == b"Tr":
            visible[-1] = operands != [_INVISIBLE]
        elif operator in _SHOWING:
            drawn["visible text" if visible[-1] else "hidden text"] += 1
        elif operator == b"Do":
            area = abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])
            drawn["page-sized picture"] += 2 * area > page.mediabox.width * page.mediabox.height

    def collect(text: str, *_: object) -> None:
        if any(paginating):
            tagged.append(text)

    text = page.extract_text(visitor_operand_before=track, visitor_text=collect)
    return PrintedPage(text, "".join(tagged))


def _as_typed(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return re.sub("[\0\ud800-\udfff]", "\ufffd", _TYPESETTERS_HYPHEN.sub("", text))


def _read(file: File) -> list[Item]:
    pages = _pages(file)
    everything = "".join(printed.text for printed in pages)
    if not everything.strip():
        raise NeedsTranscript("it has no text layer, so it is probably a scan.")
    if len(_UNMAPPED.findall(everything)) * 5 > len(everything):
        raise NeedsTranscript("its fonts do not say which letters they draw.")
    page = TextBuilder()
    for printed, furniture in zip(pages, running_lines(pages), strict=True):
        position = 0
        for line in furniture:
            page.write(_as_typed(printed.text[position : line.start]))
            page.end_line()
            with page.aside("page header or footer"):
                page.write(_as_typed(printed.text[line.start : line.end]))
            position = line.end
        page.write(_as_typed(printed.text[position:]))
        page.end_line()
    if blank := [
        str(number) for number, printed in enumerate(pages, 1) if not printed.text.strip()
    ]:
        file.remarks.append(f"Pages with no text layer were not read: {', '.join(blank)}.")
    return [document(*page.finish())]


def _detect(file: File) -> bool:
    return file.suffix == ".pdf" or file.data.startswith(b"%PDF-")


READER = Reader("pdf", "PDF", _detect, _read)
