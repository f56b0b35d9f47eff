"""A dossier as PDF/A. It is made in memory, and the same dossier gives the same bytes."""

import io
import json
from functools import cache

import typst

import resources
from analysis.errors import PenmarkError
from forensics_app.report import fonts
from forensics_app.report.brief import Brief, moment
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.report.printable import clip, printable
from forensics_app.report.pseudonyms import Pseudonyms
from forensics_app.report.sections import (
    comparability,
    custody,
    examiner,
    findings,
    material,
    merges,
    method,
    opinions,
    searches,
    summary,
    validation,
    workings,
)

_TEMPLATE = resources.FOLDER / "report" / "report.typ"
PAPERS = {"A4": "a4", "Letter": "us-letter"}
_LOGO_PIXELS = (600, 200)
_SECTIONS = (
    material.material,
    merges.merges,
    comparability.comparability_of,
    method.method,
    findings.findings,
    opinions.second_opinions,
    searches.linked_texts,
    searches.stray_writings,
    examiner.examiner,
    validation.validation,
    method.scale,
    method.limitations,
    custody.runs,
    custody.custody,
    custody.declaration,
    workings.appendix,
    material.appendix,
)


def render_pdf(dossier: Dossier, options: ReportOptions | None = None) -> bytes:
    report = _report(dossier, options or ReportOptions())
    inputs = {"report": json.dumps(printable_data(report)), "logo": _logo(dossier.logo)}
    try:
        return typst.compile(
            _TEMPLATE, font_paths=shipped_fonts(), sys_inputs=inputs, pdf_standards=["a-2b"]
        )
    except typst.TypstError as error:
        raise PenmarkError(
            f"The report could not be typeset: {error.message}. Reinstall Penmark; the findings "
            "can still be exported as CSV or JSON."
        ) from error


def _report(dossier: Dossier, options: ReportOptions) -> dict[str, object]:
    if options.paper not in PAPERS:
        raise PenmarkError(f"There is no paper size {options.paper!r}. Choose A4 or Letter.")
    brief = Brief(dossier, Pseudonyms.of(dossier) if options.pseudonymise else Pseudonyms())
    body = [block for section in _SECTIONS for block in section(brief)]
    date = moment(dossier.analysed)
    return {
        "title": clip(brief.hide.text(dossier.title), 200) or "Untitled case",
        "examiner": clip(dossier.examiner, 90),
        "lab": clip(dossier.lab, 120),
        "date": {"year": date.year, "month": date.month, "day": date.day},
        "head": dossier.audit_head[:16],
        "paper": PAPERS[options.paper],
        "fonts": [*fonts.FAMILIES, fonts.LAST_RESORT],
        "summary": list(summary.summary(brief)),
        "body": body,
        "abridged": any("abridged" in block for block in body),
    }


def printable_data(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {key: printable_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [printable_data(item) for item in value]
    return value


@cache
def shipped_fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False,
        include_embedded_fonts=False,
        font_paths=[fonts.FOLDER, fonts.last_resort_folder()],
    )


def _logo(data: bytes | None) -> str:
    """The bytes of a small RGB picture, as JSON. PDF/A refuses some pictures as they come."""
    if not data:
        return "null"
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as opened:
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise PenmarkError(
            f"The lab's logo ({len(data):,} bytes) cannot be read as a picture. "
            "Choose a PNG or JPEG file, or remove the logo."
        ) from None
    picture.thumbnail(_LOGO_PIXELS)
    png = io.BytesIO()
    picture.save(png, "PNG", icc_profile=None)
    return json.dumps(list(png.getvalue()))
