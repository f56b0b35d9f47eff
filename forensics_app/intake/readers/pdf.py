"""The text layer of a PDF."""

import io
import logging
import re
import unicodedata
from collections import Counter

from analysis.errors import PenmarkError
from forensics_app.intake.file import PASSWORD, File, Reader
from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.page import Page
from forensics_app.intake.records import Item

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_TYPESETTERS_HYPHEN = re.compile("[\xad\ufffe] *\n?")
_UNMAPPED = re.compile("[\0-\x08\x0e-\x1f\ufffd\ud800-\uf8ff]")
_PAGE_NUMBER = re.compile(r"(?i)\W*(page |seite |página )?#( ?(of|/|von|de|sur) ?#)?\W*")


def _page_texts(file: File) -> list[str]:
    import pypdf

    # Its warnings can quote the document, and are of no use to an analyst.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    if b"%%EOF" not in file.data[-4096:]:
        raise PenmarkError("it is cut off before its end. Obtain a whole copy.")
    document = pypdf.PdfReader(io.BytesIO(file.data))
    if document.is_encrypted and not document.decrypt(""):
        raise PenmarkError(PASSWORD)
    texts = []
    for number, page in enumerate(document.pages):
        file.advance(number / len(document.pages))
        text = _TYPESETTERS_HYPHEN.sub("", page.extract_text())
        texts.append(_LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text))
    return texts


def _shape(line: Line) -> str:
    return re.sub(r"\d+", "#", line.words)


def _read(file: File) -> list[Item]:
    texts = _page_texts(file)
    everything = "".join(texts)
    if len(_UNMAPPED.findall(everything)) * 5 > len(everything):
        raise PenmarkError(
            "its fonts do not say which letters they draw. Add a transcript instead."
        )
    texts = [re.sub("[\0\ud800-\udfff]", "\ufffd", text) for text in texts]
    edges = [
        {*lines[:1], *lines[-1:]} if len(lines) > 1 else set() for lines in map(lines_of, texts)
    ]
    repeats = Counter(shape for lines in edges for shape in set(map(_shape, lines)))
    page = Page()
    for text, lines in zip(texts, edges, strict=True):
        position = 0
        for line in sorted(lines):
            running = repeats[_shape(line)] > max(len(texts) / 2, 1)
            if running or (len(texts) > 1 and _PAGE_NUMBER.fullmatch(_shape(line))):
                page.write(text[position : line.start])
                with page.aside("page header or footer"):
                    page.write(text[line.start : line.end])
                position = line.end
        page.write(text[position:])
        page.end_line()
    if not everything.strip():
        raise PenmarkError(
            "it has no text layer, so it is probably a scan. Transcribe it exactly as written, "
            "and add the transcript: OCR changes spelling and spacing."
        )
    if blank := [str(number) for number, text in enumerate(texts, 1) if not text.strip()]:
        file.remarks.append(f"Pages with no text layer were not read: {', '.join(blank)}.")
    return [page.item()]


def _detect(file: File) -> bool:
    return file.suffix == ".pdf" or file.data.startswith(b"%PDF-")


READER = Reader("pdf", _detect, _read)
