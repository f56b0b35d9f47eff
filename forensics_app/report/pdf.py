"""A dossier as PDF/A."""

from forensics_app.report.contents import assemble
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.report.typesetting import typeset


def render_pdf(dossier: Dossier, options: ReportOptions | None = None) -> bytes:
    """The report. It is made in memory, and the same dossier gives the same bytes."""
    contents = assemble(dossier, options or ReportOptions())
    report = {name: getattr(contents, name) for name in contents.__slots__}
    report["date"] = {part: getattr(contents.date, part) for part in ("year", "month", "day")}
    return typeset("report.typ", report, contents.paper, pdf_standards=["a-2b"])
