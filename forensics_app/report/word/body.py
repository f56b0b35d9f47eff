"""Blocks as Word elements, with one method for each kind of block."""

import io
from collections.abc import Iterable, Iterator
from itertools import count

from docx.document import Document
from docx.shared import Pt

from forensics_app.report.blocks import Block, Cell, Column
from forensics_app.report.printable import printable
from forensics_app.report.word import figures, tables
from forensics_app.report.word.text import Element, element, flag, paragraph, runs, tab

_GUTTER = 600  # in which paragraphs' numbers stand
_CAUTION = "FDEBD0"
_LINE_NUMBERS = 3  # the list in word-numbering.xml


class Body:
    """Turns blocks into a document's elements. `room` is the text's width, in 1/20 point."""

    def __init__(self, document: Document, room: int) -> None:
        self._document, self._room = document, room
        self._ids = count(1)
        self.headings: list[tuple[Block, str]] = []  # each with its bookmark

    def render(self, blocks: Iterable[Block]) -> Iterator[Element]:
        for block in blocks:
            for made in getattr(self, f"_{block['kind']}")(block):
                yield made
                if made.tag.endswith("}tbl"):  # Word would join it to a table that follows
                    yield paragraph("AfterTable")

    def image(self, data: bytes, points: float, alt: str) -> Element:
        inline = self._document.part.new_pic_inline(io.BytesIO(data), Pt(points))
        inline.attrib.update({"distL": "0", "distR": "0"})
        inline.docPr.set("id", str(next(self._ids)))
        inline.docPr.set("descr", printable(alt))
        made = paragraph("Picture")
        made.append(element("r", element("drawing", inline)))
        return made

    def _heading(self, it: Block) -> Iterator[Element]:
        made = paragraph(
            f"Heading{it['level']}", it["text"], flag("pageBreakBefore", it["new_page"])
        )
        id = next(self._ids)
        self.headings.append((it, f"_Toc{id}"))
        made.insert(1, element("bookmarkStart", id=id, name=f"_Toc{id}"))
        made.append(element("bookmarkEnd", id=id))
        yield made

    def _label(self, it: Block) -> Iterator[Element]:
        yield paragraph("Heading3", it["text"])

    def _paragraph(self, it: Block) -> Iterator[Element]:
        yield paragraph("NumberedParagraph", it["text"], leads=it["leads"])

    def _caption(self, it: Block) -> Iterator[Element]:
        yield paragraph("Caption", it["text"], leads=it["leads"])

    def _bullets(self, it: Block) -> Iterator[Element]:
        return (paragraph("ListBullet", item) for item in it["items"])

    def _facts(self, it: Block) -> Iterator[Element]:
        rows = [
            [paragraph("BoxText", [("quiet", name)]), paragraph("BoxText", value)]
            for name, value in it["pairs"]
        ]
        yield self._pairs(rows, 0.2)

    def _table(self, it: Block) -> Iterator[Element]:
        yield tables.ruled(it["columns"], it["rows"], it["dense"], self._room)

    def _panel(self, it: Block) -> Iterator[Element]:
        about = [("quiet", f"{it['about']}\n")] if it["about"] else []
        made = paragraph(it["tone"].capitalize(), leads=not it["body"])
        body = [("plain", it["body"])] if isinstance(it["body"], str) else it["body"]
        title = ("strong", it["title"] + ("\n" if it["body"] else ""))
        made.extend(run for piece in (*about, title, *body) for run in runs(*piece))
        yield made

    def _beside(self, it: Block) -> Iterator[Element]:
        half, differs = (self._room - _GUTTER) // 2, bool(it["difference"])
        sides = []
        for (whose, title, body), fill in zip(it["sides"], ("", tables.WASH), strict=True):
            parts: list[Cell] = [[("quiet", whose.upper())], title and [("strong", title)], body]
            said = (paragraph("BoxText", part, leads=differs) for part in parts if part)
            sides.append(tables.cell(half, *said, fill=fill))
        rows = [tables.row(*sides)]
        if differs:
            difference = paragraph("BoxText", [("strong", it["difference"])])
            rows.append(tables.row(tables.cell(2 * half, difference, span=2, fill=_CAUTION)))
        yield tables.frame("BoxedTable", [half, half], *rows, indent=_GUTTER)

    def _verbatim(self, it: Block) -> Iterator[Element]:
        numbers = self._document.part.numbering_part.element.add_num(_LINE_NUMBERS)
        numbers.add_lvlOverride(0).add_startOverride(it["first"])
        for place, (typed, pieces) in enumerate(it["lines"], 1):
            numbered = element("numPr", element("ilvl", val=0), element("numId", val=numbers.numId))
            # A number takes the look of its paragraph's mark.
            mark = element("rPr", element("b")) if typed else None
            leads = it["leads"] or (not it["long"] and place < len(it["lines"]))
            after = element("spacing", after=160) if place == len(it["lines"]) else None
            yield paragraph(
                "Verbatim", pieces, numbered, flag("bidi", it["rtl"]), after, mark, leads=leads
            )

    def _specimen(self, it: Block) -> Iterator[Element]:
        whole = flag("keepLines", not it["long"])
        yield paragraph("MarkedText", it["runs"], whole, flag("bidi", it["rtl"]))

    def _concordance(self, it: Block) -> Iterator[Element]:
        yield paragraph("TableText", it["title"], leads=True)
        rows = [
            [
                paragraph("TableText", [("quiet", id)]),
                paragraph("TableText", pieces, flag("bidi", it["rtl"])),
            ]
            for id, pieces in it["lines"]
        ]
        if rows:
            yield self._pairs(rows, 0.28)

    def _ranking(self, it: Block) -> Iterator[Element]:
        columns: list[Column] = [("Candidate", 1, "left"), ("Ratio", 0, "right")]
        columns.append(("In words", 1, "left"))
        columns += [(it["second"], 0, "right")] if it["second"] else []
        keys = ("name", "ratio", "support", "second")[: len(columns)]
        rows = [[row[key] for key in keys] for row in it["rows"]]
        yield tables.ruled(columns, rows, False, self._room)

    def _figure(self, it: Block) -> Iterator[Element]:
        yield self.image(figures.as_png(it["plots"]), self._room / 20, it["alt"])

    def _picture(self, it: Block) -> Iterator[Element]:
        yield self.image(it["data"].data, it["data"].width, it["alt"])
        yield paragraph("Caption", it["caption"], leads=bool(it["lines"]))

    def _signature(self, it: Block) -> Iterator[Element]:
        for place, (name, value) in enumerate(it["lines"], 1):
            made = paragraph("Signature", [("quiet", name)], leads=place < len(it["lines"]))
            made.extend([tab(), *(runs("plain", value) if value else [tab()])])
            yield made

    def _pairs(self, rows: list[list[Element]], share: float) -> Element:
        """Two columns with no rules, of which the first takes this `share`."""
        widths = [round(self._room * share), round(self._room * (1 - share))]
        made = (tables.row(*map(tables.cell, widths, pair)) for pair in rows)
        return tables.frame("TableNormal", widths, *made)
