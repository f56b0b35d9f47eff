"""A stored analysis as a report or a table. Making one adds nothing to the audit log."""

from typing import Literal

from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import integrity
from forensics_app.case.file import Case
from forensics_app.report import tables
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.report.pseudonyms import Pseudonyms
from forensics_app.verbs import analysing, compiling, json_output

Export = Literal["rankings", "evidence", "json", "pseudonyms"]


def checked_dossier(case: Case, number: int | None = None, progress: Progress = silent) -> Dossier:
    """Gather all that a report shows. A case that fails the check is refused."""
    integrity.require_intact(case, stage(progress, 0, 0.3))
    progress(0.3, "Gathering the report")
    return compiling.dossier(case, number, stage(progress, 0.4, 1))


def pdf(dossier: Dossier, options: ReportOptions, progress: Progress = silent) -> bytes:
    """The report, to preview or to pass to `saving.save`."""
    from forensics_app.report.pdf import render_pdf

    progress(0, "Typesetting the report")
    return render_pdf(dossier, options)


def docx(dossier: Dossier, options: ReportOptions, progress: Progress = silent) -> bytes:
    """The same report for Word, to pass to `saving.save`."""
    from forensics_app.report.word.document import render_docx

    progress(0, "Writing the Word file")
    return render_docx(dossier, options)


def export(case: Case, what: Export, number: int | None = None) -> bytes:
    """CSV of the rankings, the evidence or a pseudonymised report's key, or all as JSON."""
    if what == "pseudonyms":
        return tables.pseudonyms_csv(Pseudonyms.of(compiling.stored(case, number)))
    analysed = analysing.recall(case, number)
    if what == "json":
        return json_output.encoded(json_output.of_analysis(analysed))
    write = tables.rankings_csv if what == "rankings" else tables.evidence_csv
    return write(analysed.analysis, analysed.exhibits)
