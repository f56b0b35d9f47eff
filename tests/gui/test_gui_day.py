"""The analyst's day, from an empty window to the PDF."""

import pypdf
from PySide6.QtWidgets import QApplication

from forensics_app.report import wording
from forensics_app.verbs.sample import FOLDER


def test_from_loading_writings_to_the_exported_pdf(analyst, tmp_path):
    analyst.press("New case…")
    analyst.dialog().title.setText("Depot <b>notes</b>")
    analyst.dialog().examiner.setText("A. Examiner")
    analyst.press("Start the case")
    assert not analyst.case_page.analyse.isEnabled()

    analyst.drop(*(FOLDER / "known").iterdir(), FOLDER / "questioned" / "letter-in-post-tray.txt")
    assert analyst.dialog().roles.role == "known"
    assert len(analyst.dialog().writers.table.rows) == 5
    analyst.press("Add")
    assert analyst.dialog().roles.role == "questioned"
    analyst.press("Add")

    note = (FOLDER / "questioned" / "note-on-windscreen.txt").read_text()
    QApplication.clipboard().setText(note)
    analyst.choose("Paste a Text")
    analyst.dialog().name.setText("Exhibit 7")
    analyst.press("Add")
    assert analyst.writings()[-1].text == note

    analyst.press("Analyse")
    assert analyst.case_page.tabs.tabText(analyst.case_page.tabs.currentIndex()) == "Findings"
    findings = analyst.view("Findings")
    analyst.pick(findings.texts.table, lambda judged: judged.result.id == "Exhibit 7")
    result = findings.texts.table.current.result
    assert findings.finding.headline.text() == wording.headline(result)
    assert [row[0].split(":")[0] for row in analyst.shown(findings.ranking.table)] == [
        candidate.author for candidate in result.candidates
    ]
    assert findings.marked.text.text == note
    analyst.press("Pin…")
    analyst.answer("Seen in the rota mail too")

    report = analyst.view("Report")
    target = analyst.will_pick(tmp_path / "report.pdf")
    analyst.press("Save as PDF…")
    assert target.read_bytes() == report.pdf
    pages = pypdf.PdfReader(target).pages
    assert len(pages) == report.pages.document.pageCount() > 1
    printed = " ".join(" ".join(page.extract_text() for page in pages).split())
    for words in ("Depot <b>notes</b>", "Exhibit 7", "Seen in the rota mail too"):
        assert words in printed
    assert wording.headline(result) in printed
    assert analyst.overview.head.hash[:16] in printed

    before = analyst.overview
    analyst.choose("Close Case")
    assert analyst.case_page is None
    recent = analyst.window.start_page.recent
    recent.selectRow(0)
    recent.opened.emit()
    analyst.wait()
    assert analyst.overview == before
    remembered = "".join(path.read_text() for path in (tmp_path / "settings").rglob("*.ini"))
    assert ".penmark" in remembered
    assert "Examiner" not in remembered
