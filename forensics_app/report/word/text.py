"""Paragraphs and runs of WordprocessingML. Users' text goes only into text nodes."""

import re
from collections.abc import Iterator
from typing import Any

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from forensics_app.report.blocks import Cell
from forensics_app.report.printable import FROM_THE_RIGHT, printable

Element = Any
"""An element of lxml, which has no types."""

_STRETCH_FROM_THE_RIGHT = re.compile(rf"([{FROM_THE_RIGHT}](?:[\W\d_]*?[{FROM_THE_RIGHT}])*)")
_FOR, _AGAINST = (0x1F, 0x7F, 0xD6), (0xE8, 0x8A, 0x10)


def element(tag: str, *children: Element, **attributes: object) -> Element:
    """A `w:` element. Children that are None are left out."""
    made = OxmlElement(f"w:{tag}", {qn(f"w:{k}"): str(v) for k, v in attributes.items()})
    made.extend(child for child in children if child is not None)
    return made


def flag(tag: str, on: bool) -> Element:
    return element(tag) if on else None


def shading(fill: str) -> Element:
    return element("shd", val="clear", color="auto", fill=fill)


def paragraph(style: str, text: Cell = "", *properties: Element, leads: bool = False) -> Element:
    """A paragraph in a style. `properties` must be in the schema's order, as Word demands."""
    formatting = element("pPr", element("pStyle", val=style), flag("keepNext", leads), *properties)
    pieces = [("plain", text)] if isinstance(text, str) else text
    return element("p", formatting, *(made for piece in pieces for made in runs(*piece)))


def runs(style: str, text: str, tint: float = 0) -> Iterator[Element]:
    """Text in a `blocks.Style`. Arabic and Hebrew get runs of their own, or Word reverses them."""
    for place, stretch in enumerate(_STRETCH_FROM_THE_RIGHT.split(printable(text))):
        if stretch:
            formatting = (
                element("rStyle", val=style.capitalize()) if style != "plain" else None,
                shading(_tinted(tint)) if tint else None,
                flag("rtl", place % 2 == 1),
            )
            yield element("r", element("rPr", *formatting), *_lines(stretch))


def tab() -> Element:
    return element("r", element("tab"))


def field_start(code: str) -> list[Element]:
    """Open one of Word's own fields, such as a page number. `code` is never users' text."""
    instruction = element("instrText")
    instruction.text = code
    return [_field_mark("begin"), element("r", instruction), _field_mark("separate")]


def field_end() -> Element:
    return _field_mark("end")


def _field_mark(kind: str) -> Element:
    return element("r", element("fldChar", fldCharType=kind))


def _lines(text: str) -> Iterator[Element]:
    for place, line in enumerate(text.split("\n")):
        node = element("t")
        node.text = line
        node.set(qn("xml:space"), "preserve")
        yield from (element("br"), node) if place else (node,)


def _tinted(depth: float) -> str:
    """As in style.typ: blue above zero and orange below, thinned with white."""
    full = _FOR if depth > 0 else _AGAINST
    return "".join(f"{round(255 - (255 - level) * abs(depth)):02X}" for level in full)
