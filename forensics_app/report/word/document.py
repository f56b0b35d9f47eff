"""A dossier as DOCX, made in memory from the same blocks as the PDF."""

import io
import zipfile
from collections.abc import Iterator

import docx
from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.shared import Mm

import resources
from forensics_app.report import blocks
from forensics_app.report.contents import Contents, assemble
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.report.printable import printable
from forensics_app.report.word import LAST_SAVED_BY
from forensics_app.report.word.body import Body
from forensics_app.report.word.text import (
    Element,
    element,
    field_end,
    field_start,
    paragraph,
    runs,
    tab,
)

_PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}  # in millimetres
_MARGIN = 20
_MOST_IN_A_PROPERTY = 255
_NOT_FIXED = blocks.panel(
    "warning",
    "",
    "This Word file can be edited. Only the PDF is the fixed record.",
    "The PDF that Penmark makes at the same audit head shows this report before any editing.",
)


def render_docx(dossier: Dossier, options: ReportOptions | None = None) -> bytes:
    """The report as a Word file. The same dossier gives the same bytes."""
    contents = assemble(dossier, options or ReportOptions())
    document = _blank()
    body = Body(document, _lay_out(document, contents))
    opening = [*_title(body, contents), *body.render([_NOT_FIXED, *contents.summary])]
    rest = list(body.render([*contents.guide, *contents.body]))
    document.element.body[:0] = [*opening, *_table_of_contents(body), *rest]
    _describe(document, contents)
    out = io.BytesIO()
    document.save(out)
    return _undated(out)


def _undated(package: io.BytesIO) -> bytes:
    """The file without the time of saving on its parts."""
    out = io.BytesIO()
    with zipfile.ZipFile(package) as dated, zipfile.ZipFile(out, "w") as undated:
        for name in dated.namelist():
            undated.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _blank() -> Document:
    """The library's empty document, with Penmark's styles and numbers in place of its own."""
    document = docx.Document()
    for root, name in (
        (document.styles.element, "word-styles.xml"),
        (document.part.numbering_part.element, "word-numbering.xml"),
    ):
        root[:] = list(parse_xml((resources.FOLDER / "report" / name).read_bytes()))
    for related in (document.part.rels, document.part.package.rels):
        for id, relation in list(related.items()):
            if relation.reltype.endswith(("stylesWithEffects", "thumbnail", "customXml")):
                del related[id]
    # Without this, Word opens the file as one of 2007.
    word = "http://schemas.microsoft.com/office/word"
    current = element("compatSetting", name="compatibilityMode", uri=word, val=15)
    document.settings.element.find(qn("w:compat"))[:] = [current]
    return document


def _lay_out(document: Document, contents: Contents) -> int:
    """Set up the pages. Returns the width of their text, in twentieths of a point."""
    [section] = document.sections
    width, height = _PAPERS[contents.paper]
    section.page_width, section.page_height = Mm(width), Mm(height)
    section.left_margin = section.right_margin = Mm(_MARGIN)
    section.top_margin = section.bottom_margin = Mm(_MARGIN)
    section.header_distance = section.footer_distance = Mm(_MARGIN / 2)
    room: int = Mm(width - 2 * _MARGIN).twips
    stop = element("tabs", element("tab", val="right", pos=room))
    said = f"Editable copy of the Penmark report at audit head {contents.head}…"
    footer = paragraph("Footer", said, stop)
    footer.append(tab())
    for words, code in (("Page ", "PAGE"), (" of ", "NUMPAGES")):
        footer.extend([*runs("plain", words), *field_start(code), *runs("plain", "1"), field_end()])
    section.header.part.element[:] = [paragraph("Header", contents.title)]
    section.footer.part.element[:] = [footer]
    return room


def _title(body: Body, contents: Contents) -> Iterator[Element]:
    if logo := contents.logo:
        yield body.image(logo.data, logo.width, "The lab's logo")
    if contents.lab:
        yield paragraph("Subtitle", [("strong", contents.lab)])
    yield paragraph("Subtitle", "FORENSIC AUTHORSHIP REPORT")
    yield paragraph("Title", contents.title)


def _table_of_contents(body: Body) -> list[Element]:
    """A field of links. Only Word knows the pages, and adds them when the field is updated."""
    entries = []
    for heading, bookmark in body.headings:
        number = [*runs("plain", heading["number"]), tab()] if "number" in heading else []
        entry = paragraph(f"TOC{heading['level']}")
        entry.append(
            element("hyperlink", *number, *runs("plain", heading["text"]), anchor=bookmark)
        )
        entries.append(entry)
    entries[0][1:1] = field_start(r'TOC \o "1-2" \h')
    entries[-1].append(field_end())
    return [paragraph("TOCHeading", "Contents"), *entries]


def _describe(document: Document, contents: Contents) -> None:
    properties = document.core_properties
    properties.title = printable(contents.title)[:_MOST_IN_A_PROPERTY]
    properties.author = printable(contents.examiner)[:_MOST_IN_A_PROPERTY]
    properties.comments = ""
    properties.last_modified_by = LAST_SAVED_BY
    properties.created = properties.modified = contents.date
