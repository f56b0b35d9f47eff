import io

from pypdf import PdfReader

from forensics_app.case import audit
from forensics_app.intake.options import Options
from forensics_app.report.dossier import Merge, ReportOptions
from forensics_app.verbs import analysing, editing, importing, reporting


def test_merges_at_import_are_in_the_log_and_the_report(filled, table, record):
    rows = [{"author": name, "text": f"Text {n}."} for n, name in enumerate(["Trish", "SAM"] * 2)]
    batch = importing.read([table(*rows)], "known", Options())
    summary = importing.commit(filled, batch, {"Trish": "Pat"}).entry.summary
    assert summary.endswith("from table3.jsonl, filing Trish under Pat")
    editing.reassign(filled, [2], "Sam")
    analysing.store(filled, record, audit.head(filled).seq)
    editing.merge(filled, ["Pat"], "Named after the analysis")

    dossier = reporting.checked_dossier(filled)
    assert dossier.merges == (Merge("Pat", "Trish", True, 2), Merge("Sam", "Pat", False, 1))

    def printed(**options):
        pages = PdfReader(io.BytesIO(reporting.pdf(dossier, ReportOptions(**options)))).pages
        return " ".join(word for page in pages for word in page.extract_text().split())

    assert "Trish Pat at import 2" in printed()
    assert "Trish" not in printed(pseudonymise=True)
