"""The questioned text as a heat map for the selected candidate, or between two."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from analysis.errors import PenmarkError
from analysis.record import Evidence, Phrase, Result, Unscored
from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.material import own_words_at
from forensics_app.gui.findings import heat
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.legend import Legend
from forensics_app.gui.widgets.text import Mark, TextView
from forensics_app.verbs import analysing
from forensics_app.verbs.analysing import Analysed


@dataclass(frozen=True)
class Shown:
    key: int = 0
    text: str = ""
    authors: tuple[str, ...] = ()  # the candidate, and any rival
    marks: tuple[Mark, ...] = ()
    phrases: tuple[Phrase, ...] = ()
    remark: str = ""  # why there is no evidence


class Note(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._analysed: Analysed | None = None
        self._members: list[Result] = []
        self._names: list[str] = []
        self._author = ""
        self._worked_out: dict[tuple[int, int, str], Evidence] = {}
        self.shown = Shown()
        self.unscored: tuple[Unscored, ...] = ()  # of the text in sight
        self.title = plain.Line(role="strong")
        self.member = plain.choice("Text of the account", [], 18)
        self.rival = plain.choice("Compare with", [], 16)
        self.text, self.legend = TextView("The questioned text"), Legend()
        self.member.activated.connect(self._load)
        self.rival.activated.connect(self._load)
        self.compare = plain.label("Compare with", "quiet")
        head = plain.row(self.title, self.member, self.compare, self.rival, grow=self.title)
        self.title.setMinimumHeight(26)
        self.setLayout(plain.column(head, self.text, self.legend, grow=self.text, gap=3))

    def set_result(self, analysed: Analysed, result: Result) -> None:
        """An account's evidence is read in its texts, one at a time."""
        keys = set(result.keys)
        self._analysed = analysed
        self._members = [text for text in analysed.analysis.texts if text.keys[0] in keys]
        self._names = [candidate.author for candidate in result.candidates]
        self.member.clear()
        self.member.addItems([text.id for text in self._members])
        self.member.setVisible(len(self._members) > 1)
        self.rival.clear()
        self.rival.addItems(["nobody", *self._names])
        for widget in self.compare, self.rival:
            widget.setVisible(len(self._names) > 1)

    def set_candidate(self, author: str) -> None:
        self._author = author
        self._load()

    def _load(self) -> None:
        analysed = self._analysed
        if analysed is None or not self._members:
            return
        result, run = self._members[self.member.currentIndex()], analysed.run
        rival = ["", *self._names][self.rival.currentIndex()]
        authors = tuple(dict.fromkeys(filter(None, (self._author, rival))))
        key, fitted, worked_out = result.keys[0], self._session.shelf.fitted, self._worked_out
        worked_out |= {(run.key, key, evidence.author): evidence for evidence in result.evidence}
        words = f"{result.words:,} words"  # an account's list of texts already gives the id
        self.title.setText(words if len(self._members) > 1 else f"{result.id}, {words}")

        def text_of(case: Case) -> str:
            return own_words_at(case, run.seen, key)

        def weigh(case: Case, progress: Progress) -> Shown:
            try:
                for author in authors:
                    if (run.key, key, author) not in worked_out:
                        evidence = analysing.explain(case, key, author, run.key, progress, fitted)
                        worked_out[run.key, key, author] = evidence
            except PenmarkError as error:
                return Shown(key, text_of(case), authors, remark=str(error))
            found = [worked_out[run.key, key, author] for author in authors]
            marks, phrases = tuple(heat.marks(*found)), tuple(heat.phrases(*found))
            return Shown(key, text_of(case), authors, marks, phrases)

        def unmarked(remark: str) -> None:
            self._session.look(
                self,
                lambda case, _: Shown(key, text_of(case), authors, remark=remark),
                self._show,
                about="text",
            )

        # Marks for one candidate must never stay in sight under the name of another.
        self._show(Shown(key, self.shown.text if key == self.shown.key else "", remark="Reading…"))
        self._session.forget(self)
        self._session.forget(self, "text")
        if not authors or all(candidate.log10_lr is None for candidate in result.candidates):
            unmarked("This text carries no ratio, so nothing is marked for or against.")
            return
        if any((run.key, key, author) not in worked_out for author in authors):
            unmarked(f"Working out the evidence on {' and '.join(authors)}…")
        self._session.look(
            self,
            weigh,
            self._weighed,
            title="Working out the evidence",
            stopped=lambda: unmarked("Cancelled. Choose the candidate again to see the evidence."),
        )

    def _weighed(self, shown: Shown) -> None:
        self._session.forget(self, "text")
        self._show(shown)

    def _show(self, shown: Shown) -> None:
        self.shown = shown
        of_text = (one.unscored for one in self._members if one.keys[0] == shown.key)
        self.unscored = next(of_text, ()) if shown.text else ()
        self.text.show_text(shown.text, (*shown.marks, *heat.unscored_marks(self.unscored)))
        if shown.remark:
            self.legend.show_keys([], shown.remark)
        else:
            first, *rival = shown.authors
            second = f"Nearer {rival[0]}" if rival else "Against"
            keys = [f"{'Nearer' if rival else 'For'} {first}", second]
            hint = (
                "Grey or wavy: see Not scored."
                if self.unscored
                else "Click a phrase, or select any words."
            )
            self.legend.show_keys(keys, hint)
        self.changed.emit()
