"""The Report view, put together. A saved PDF is the very bytes that are on show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QStackedWidget, QWidget

from analysis.prose import excerpt
from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.statement import DECLARATION
from forensics_app.gui import preferences
from forensics_app.gui.details import DetailsDialog
from forensics_app.gui.reporting import exports, statement
from forensics_app.gui.reporting.conclusions import ConclusionsDialog
from forensics_app.gui.reporting.notes import Annotations
from forensics_app.gui.reporting.pages import Pages
from forensics_app.gui.session import Session
from forensics_app.gui.view import AnalysisView
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.chart import DRAWING
from forensics_app.gui.widgets.notices import Banner, Empty
from forensics_app.report import gaps
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.verbs.analysing import Analysed

_MOST_GAPS, _MOST_IN_A_GAP = 5, 300


class ReportView(AnalysisView):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(
            parent, session, "Analyse the case, and its report will be previewed here."
        )
        self.pdf = b""
        self._state: tuple[str, int] | None = None  # the head and the analysis of the preview
        self._dossier: Dossier | None = None
        self.save = plain.button("Save as PDF…", self._save, "primary")
        self.save_word = plain.button("Save for Word…", self._save_word)
        self._allow_saving(False)
        self.paper = plain.choice("Paper", ["A4", "Letter"], 6)
        imperial = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        self.paper.setCurrentText(preferences.get("paper", "Letter" if imperial else "A4"))
        self.pseudonyms = QCheckBox("Hide the candidates' names")
        self.pseudonyms.setToolTip("Pseudonyms stand for them throughout, in excerpts too.")
        self.paper.currentTextChanged.connect(self._choose_paper)
        self.pseudonyms.toggled.connect(self._typeset)
        self.heading = plain.label(role="quiet", wrap=True)
        self.gaps = Banner()
        self.annotations = Annotations(session)
        self.pages, self.waiting = Pages(), Empty()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.waiting)
        self._stack.addWidget(self.pages)
        side = plain.column(
            plain.row(self.save, self.save_word),
            plain.row(plain.label("Paper"), self.paper, None),
            self.pseudonyms,
            plain.label("Case details", "strong"),
            self.heading,
            plain.button("Edit the details…", lambda: DetailsDialog(self, session)),
            plain.label("Your own words", "strong"),
            plain.row(
                plain.button("Conclusions…", lambda: ConclusionsDialog(self, session)),
                plain.button("Statement…", lambda: statement.edit(self, session)),
            ),
            plain.label("Your pins and notes", "strong"),
            self.annotations,
            self._tables(),
            grow=self.annotations,
            gap=10,
        )
        preview = plain.panel(plain.column(self.gaps, self._stack, grow=self._stack))
        self.set_content(plain.split((plain.panel(side), 25), (preview, 75)))

    def show_analysis(self, analysed: Analysed) -> None:
        overview = self.session.overview
        details = overview.details
        lines = (details.title, f"Examiner: {details.examiner or 'not named'}", details.lab)
        self.heading.setText("\n".join(line[:120] for line in lines if line))
        if (state := (overview.head.hash, analysed.run.key)) != self._state:
            self._state = state
            self._compile()

    def _tables(self) -> QPushButton:
        made = QPushButton("Export as a table")
        menu = QMenu(made)
        for export in exports.TABLES:
            menu.addAction(
                f"{export.title}…", partial(exports.save_table, self, self.session, export)
            )
        made.setMenu(menu)
        return made

    def _compile(self) -> None:
        state = self._state

        def gather(case: Case, progress: Progress) -> Dossier:
            from forensics_app.verbs import reporting

            return reporting.checked_dossier(case, state[1] if state else None, progress)

        def gathered(dossier: Dossier) -> None:
            if state == self._state:
                self._dossier = dossier
                self._point_out(list(gaps.find(dossier)))
                self._typeset()

        self._dossier = None
        self._point_out([])
        self.session.forget(self)
        self._wait()
        self.session.scrutinise(self, "Checking the case", gather, gathered, self._fail, self._stop)

    def _choose_paper(self, paper: str) -> None:
        preferences.put("paper", paper)
        self._typeset()

    def _options(self) -> ReportOptions:
        letter = self.paper.currentText() == "Letter"
        return ReportOptions("Letter" if letter else "A4", self.pseudonyms.isChecked())

    def _point_out(self, missing: list[str]) -> None:
        shown = [excerpt(sentence, _MOST_IN_A_GAP) for sentence in missing[:_MOST_GAPS]]
        more = [f"…and {len(missing) - len(shown):,} more."] if len(missing) > len(shown) else []
        self.gaps.offer("\n".join(["Before you sign:", *shown, *more]) if missing else "")

    def _typeset(self) -> None:
        dossier, options = self._dossier, self._options()
        if dossier is None:
            return

        def typeset(case: Case, progress: Progress) -> bytes:
            from forensics_app.verbs import reporting

            with DRAWING:
                return reporting.pdf(dossier, options, progress)

        self._wait()
        self.session.look(
            self, typeset, self._show, title="Typesetting", failed=self._fail, stopped=self._stop
        )

    def _show(self, pdf: bytes) -> None:
        self.pdf = pdf
        self._stack.setCurrentWidget(self.pages)
        self.pages.show_pdf(pdf)
        self._allow_saving(True)

    def _wait(self) -> None:
        self._say("Making the report…", "The case is checked against its audit log first.")

    def _fail(self, message: str) -> None:
        self._say("The report cannot be made", message, "Try again")

    def _stop(self) -> None:
        self._say("The preview was cancelled", "", "Make the report")

    def _say(self, heading: str, message: str, action: str = "") -> None:
        self.pdf = b""
        self._allow_saving(False)
        self.waiting.heading.setText(heading)
        self.waiting.offer(message, action, self._compile)
        self._stack.setCurrentWidget(self.waiting)

    def _allow_saving(self, allowed: bool) -> None:
        self.save.setEnabled(allowed)
        self.save_word.setEnabled(allowed)

    def _save(self) -> None:
        pdf = self.pdf
        self._save_as("report.pdf", lambda _: pdf)

    def _save_word(self) -> None:
        dossier, options = self._dossier, self._options()
        if dossier is None:
            return

        def write(progress: Progress) -> bytes:
            from forensics_app.verbs import reporting

            with DRAWING:
                return reporting.docx(dossier, options, progress)

        self._save_as("report.docx", write)

    def _save_as(self, ending: str, make: Callable[[Progress], bytes]) -> None:
        """A draft is saved at once. One that looks ready to sign, and is not, is asked about."""
        save = partial(exports.save_report, self, self.session, ending, make)
        if (dossier := self._dossier) is None:
            return
        missing = gaps.find(dossier)
        if missing.doubts or (missing.empty and DECLARATION in dossier.statement):
            about = dialogs.listed([excerpt(one, _MOST_IN_A_GAP) for one in missing], _MOST_GAPS)
            dialogs.confirm(self, "The report is not complete", about, "Save anyway…", save)
        else:
            save()
