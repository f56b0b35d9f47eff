"""A dossier as PDF/A. It is made in memory, and the same dossier gives the same bytes."""

import base64
import json
from collections.abc import Mapping
from functools import cache

import typst
from matplotlib.figure import Figure

import resources
from analysis.errors import PenmarkError
from forensics_app.report import figures, fonts
from forensics_app.report.contents import assemble
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.report.pictures import PrintedPicture
from forensics_app.report.printable import printable

_TEMPLATE = resources.FOLDER / "report" / "report.typ"
PAPERS = {"A4": "a4", "Letter": "us-letter"}


def render_pdf(dossier: Dossier, options: ReportOptions | None = None) -> bytes:
    contents = assemble(dossier, options or ReportOptions())
    date = contents.date
    report = {name: getattr(contents, name) for name in contents.__slots__} | {
        "date": {"year": date.year, "month": date.month, "day": date.day},
        "paper": PAPERS[contents.paper],
        "fonts": [*fonts.FAMILIES, fonts.LAST_RESORT],
    }
    inputs = {"report": as_json(report)}
    try:
        return typst.compile(
            _TEMPLATE, font_paths=shipped_fonts(), sys_inputs=inputs, pdf_standards=["a-2b"]
        )
    except typst.TypstError as error:
        raise PenmarkError(
            f"The report could not be typeset: {error.message}. Reinstall Penmark; the findings "
            "can still be exported as CSV or JSON."
        ) from error


def as_json(report: Mapping[str, object]) -> str:
    """What a template reads: printable text, and every chart and picture as SVG."""
    return json.dumps(_plain(report))


def _plain(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Figure):
        return figures.as_svg(value)
    if isinstance(value, PrintedPicture):
        return {"svg": _in_svg(value), "width": value.width}
    return value


def _in_svg(picture: PrintedPicture) -> str:
    """Typst takes only text without a file, and an exhibit must go into no temporary file."""
    size = f'width="{picture.width}" height="{picture.height}"'
    address = f"data:image/{picture.format};base64,{base64.b64encode(picture.data).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


@cache
def shipped_fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False,
        include_embedded_fonts=False,
        font_paths=[fonts.FOLDER, fonts.last_resort_folder()],
    )
