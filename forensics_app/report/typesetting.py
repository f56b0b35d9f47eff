"""Running a Typst template on a document's blocks, in memory."""

import base64
import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from typing import Any

import typst

import resources
from analysis.errors import PenmarkError
from forensics_app.report import fonts
from forensics_app.report.pictures import PrintedPicture
from forensics_app.report.plots import Plot
from forensics_app.report.printable import printable

_PAPERS = {"A4": "a4", "Letter": "us-letter"}


def typeset(template: str, document: Mapping[str, object], paper: str, **options: Any) -> bytes:
    """The PDF that a template in resources/report makes. `options` are `typst.compile`'s."""
    page = {"paper": _PAPERS[paper], "fonts": [*fonts.FAMILIES, fonts.LAST_RESORT]}
    inputs = {"report": json.dumps(_plain({**document, **page}))}
    path = resources.FOLDER / "report" / template
    try:
        pdf: bytes = typst.compile(path, font_paths=_fonts(), sys_inputs=inputs, **options)
    except typst.TypstError as error:
        raise PenmarkError(
            f"The PDF could not be typeset: {error.message}. Reinstall Penmark; the results can"
            " still be saved as JSON."
        ) from error
    return pdf


def _plain(value: object) -> object:
    """What a template can read: printable text, plots as data, and pictures as SVG."""
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Plot):
        return asdict(value)
    if isinstance(value, PrintedPicture):
        return {"svg": _in_svg(value), "width": value.width}
    return value


def _in_svg(picture: PrintedPicture) -> str:
    """Typst takes only text without a file, and an exhibit must go into no temporary file."""
    size = f'width="{picture.width}" height="{picture.height}"'
    address = f"data:image/{picture.format};base64,{base64.b64encode(picture.data).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False,
        include_embedded_fonts=False,
        font_paths=[fonts.FOLDER, fonts.last_resort_folder()],
    )
