"""Word tables. Lengths are in twentieths of a point."""

from collections.abc import Sequence
from functools import cache

from PIL import ImageFont

from forensics_app.report import fonts
from forensics_app.report.blocks import Cell, Column
from forensics_app.report.printable import printable
from forensics_app.report.word.text import Element, element, flag, paragraph, shading

WASH = "F1F3F6"
_POINTS, _DENSE_POINTS = 8, 6.5  # as in word-styles.xml
_HASH_CHARACTER = 79
_PADDING = 180
_LEAST_SHARED = 800
_MOST_KEPT_TOGETHER = 8  # rows


def frame(style: str, widths: Sequence[int], *rows: Element, indent: int = 0) -> Element:
    """A table of fixed column widths around these rows."""
    return element(
        "tbl",
        element(
            "tblPr",
            element("tblStyle", val=style),
            element("tblW", w=sum(widths), type="dxa"),
            element("tblInd", w=indent, type="dxa"),
            element("tblLayout", type="fixed"),
            element("tblLook", val="0020", firstRow=1),
        ),
        element("tblGrid", *(element("gridCol", w=width) for width in widths)),
        *rows,
    )


def row(*cells: Element, header: bool = False) -> Element:
    return element("tr", element("trPr", element("cantSplit"), flag("tblHeader", header)), *cells)


def cell(width: int, *paragraphs: Element, span: int = 1, fill: str = "") -> Element:
    formatting = (
        element("tcW", w=width, type="dxa"),
        element("gridSpan", val=span) if span > 1 else None,
        shading(fill) if fill else None,
    )
    return element("tc", element("tcPr", *formatting), *paragraphs)


def ruled(
    columns: Sequence[Column], rows: Sequence[Sequence[Cell]], dense: bool, room: int
) -> Element:
    """The Word table for a `blocks.table`, at most `room` wide."""
    style = "DenseTableText" if dense else "TableText"
    widths = _widths(columns, rows, _DENSE_POINTS if dense else _POINTS, room)

    def made(values: Sequence[Cell], leads: bool, header: bool = False) -> Element:
        if len(values) < len(columns):
            title = paragraph(style, [("strong", _text(values[0]))], leads=True)
            return row(cell(sum(widths), title, span=len(columns), fill=WASH))
        cells = (
            cell(width, paragraph(style, value, element("jc", val=side), leads=leads))
            for value, width, (_, _, side) in zip(values, widths, columns, strict=True)
        )
        return row(*cells, header=header)

    short = len(rows) <= _MOST_KEPT_TOGETHER
    body = (made(values, short and place < len(rows)) for place, values in enumerate(rows, 1))
    return frame("RuledTable", widths, made([title for title, _, _ in columns], True, True), *body)


def _widths(
    columns: Sequence[Column], rows: Sequence[Sequence[Cell]], points: float, room: int
) -> list[int]:
    """The columns' widths. Word measures no text until it opens a file, so a like font is used."""
    full = [values for values in rows if len(values) == len(columns)]
    heads: list[Cell] = [[("strong", title)] for title, _, _ in columns]
    needed = [
        0 if share else max(_needs(values[at], points) for values in (heads, *full))
        for at, (_, share, _) in enumerate(columns)
    ]
    shares = [share for _, share, _ in columns]
    spare = max(room - sum(needed), _LEAST_SHARED * sum(map(bool, shares)))
    widths = [
        need or spare * share / sum(shares) for need, share in zip(needed, shares, strict=True)
    ]
    return [round(width * min(1, room / sum(widths))) for width in widths]


def _needs(value: Cell, points: float) -> float:
    styles = set() if isinstance(value, str) else {style for style, _ in value}
    lines = _text(value).split("\n")
    if "hash" in styles:
        return max(map(len, lines)) * _HASH_CHARACTER + _PADDING
    font = _font("Bold" if "strong" in styles else "Regular")
    return max(font.getlength(printable(line)) for line in lines) * points + _PADDING


@cache
def _font(weight: str) -> ImageFont.FreeTypeFont:
    """The font at 20 pixels: a width in it, times the size in points, is in 1/20 point."""
    return ImageFont.truetype(fonts.FOLDER / f"NotoSans-{weight}.ttf", 20)


def _text(value: Cell) -> str:
    return value if isinstance(value, str) else "".join(words for _, words in value)
