"""The questioned text, marked for the selected candidate, or between two."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from analysis.errors import PenmarkError
from analysis.prose import count
from analysis.record import Evidence, Phrase, Result
from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.material import own_words_at
from forensics_app.gui.findings import marking
from forensics_app.gui.findings.text_evidence import Place, TextEvidence
from forensics_app.gui.findings.texts import TextOrAccount, with_exhibit
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.legend import Legend
from forensics_app.gui.widgets.text import TextView
from forensics_app.report import wording
from forensics_app.verbs import analysing
from forensics_app.verbs.analysing import Analysed

_PART = 24_000  # characters, so that a text of 4,000 words is read without turning a page
_UNRATED = "This text carries no ratio, so nothing is marked for or against."


class MarkedTextPane(QWidget):
    """Shows one questioned text with its evidence. An account's texts are shown one at a time.

    Evidence that the analysis did not store is worked out on a worker, and kept in memory.
    """

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._run, self._seen = 0, 0
        self._judged: TextOrAccount | None = None
        self._members: list[Result] = []
        self._names: list[str] = []
        self._author = ""
        # By analysis, whether it is an account's, the first text's key, and candidate.
        self._worked_out: dict[tuple[int, bool, int, str], Evidence] = {}
        self._wanted: Place | None = None  # to light up once its text is read
        self.shown, self.of_subject = TextEvidence(), False
        self.title = plain.ElidedLabel(role="strong")
        self.member = plain.choice("Text of the account", [], 12)
        self.heat_map = QCheckBox("Heat map")
        self.heat_map.setToolTip("Tint every word by how it moves the score, listed or not.")
        self.rival = plain.choice("Compare with", [], 12)
        self.text, self.legend = TextView("The questioned text", _PART), Legend()
        self.member.activated.connect(self._turn)
        self.rival.activated.connect(self._load)
        self.heat_map.toggled.connect(self._turn)
        self.compare = plain.label("Compare with", "quiet")
        head = plain.row(self.member, self.title, self.heat_map, grow=self.title)
        head.setStretch(0, 1)
        foot = plain.row(self.compare, self.rival, grow=self.rival)
        self.title.setMinimumHeight(26)
        self.setLayout(plain.column(head, self.text, self.legend, foot, grow=self.text, gap=3))

    @property
    def listed(self) -> list[Phrase]:
        return self.shown.subject_words if self.of_subject else self.shown.phrases

    @property
    def of_account(self) -> bool:
        """Whether the lists are a whole account's. An older analysis has each text's alone."""
        older = any(e.by_chance is None for one in self._members for e in one.evidence)
        return bool(self._judged and self._judged.account) and not older

    def set_result(self, analysed: Analysed, judged: TextOrAccount) -> None:
        keys = set(judged.result.keys)
        self._run, self._seen, self._judged = analysed.run.key, analysed.run.seen, judged
        self._members = [text for text in analysed.analysis.texts if text.keys[0] in keys]
        self._names = [candidate.author for candidate in judged.result.candidates]
        self.member.clear()
        self.member.addItems([""] * len(self._members))
        self.member.setVisible(len(self._members) > 1)
        self.rival.clear()
        self.rival.addItems(["nobody", *map(plain.one_line, self._names)])
        for widget in self.compare, self.rival:
            widget.setVisible(len(self._names) > 1)
        self.retitle()

    def set_candidate(self, author: str) -> None:
        self._author = author
        self._load()

    def list_subject_words(self, wanted: bool) -> None:
        if wanted != self.of_subject:
            self.of_subject = wanted
            self._show(self.shown)

    def highlight(self, place: Place) -> None:
        """Highlight a place, first turning to the text of the account that holds it."""
        key, start, end = place
        if key == self.shown.key and self.shown.text:
            self.text.highlight(start, end)
        else:
            self._wanted = place
            self.member.setCurrentIndex([one.keys[0] for one in self._members].index(key))
            self._turn()

    def retitle(self) -> None:
        if not self._members:
            return
        names = [with_exhibit(one, self._session.overview.exhibits) for one in self._members]
        for place, name in enumerate(names):
            self.member.setItemText(place, plain.one_line(name))
        place = self.member.currentIndex()
        text = self._members[place]
        words = count(text.words, "word") + " scored" * bool(text.unscored)
        which = f"{place + 1:,} of {len(names):,}" if len(names) > 1 else names[0]
        self.title.setText(f"{which}, {words}")

    def _turn(self) -> None:
        """Show the chosen text, keeping the evidence if it is that text's or the account's."""
        self.retitle()
        shown = self.shown
        stays = self.of_account or shown.key == self._member().keys[0]
        self._read(shown.evidence if stays else ())

    def _load(self) -> None:
        self._wanted = None
        self._read(())

    def _member(self) -> Result:
        return self._members[self.member.currentIndex()]

    def _read(self, kept: tuple[Evidence, ...]) -> None:
        if self._judged is None or not self._members:
            return
        session, run, seen, worked_out = self._session, self._run, self._seen, self._worked_out
        member, account = self._member(), self.of_account
        whole, key = self._judged.result if account else member, member.keys[0]
        rival = ["", *self._names][self.rival.currentIndex()]
        authors = tuple(dict.fromkeys(filter(None, (self._author, rival))))
        # A post that is too short for a ratio of its own still weighs in its account's.
        sources = [(account, whole)] + [(False, member)] * bool(
            self.heat_map.isChecked() and member.words
        )
        for of_account, result in sources:
            worked_out |= {(run, of_account, result.keys[0], e.author): e for e in result.evidence}
        wanted = [[(run, of, one.keys[0], name) for name in authors] for of, one in sources]
        missing = [one for each in wanted for one in each if one not in worked_out]

        def unmarked(case: Case, remark: str = "") -> TextEvidence:
            text = own_words_at(case, seen, key)
            return TextEvidence(key, text, member.unscored, authors, kept, remark=remark)

        def weigh(case: Case, progress: Progress) -> TextEvidence:
            try:
                for one in dict.fromkeys(missing):
                    _, of_account, first, author = one
                    worked_out[one] = analysing.explain(
                        case, first, author, run, progress, session.fitted, of_account
                    )
            except PenmarkError as error:
                return unmarked(case, error.message.in_window)
            evidence, *weighed = (tuple(worked_out[one] for one in each) for each in wanted)
            return replace(unmarked(case), evidence=evidence, weighed=next(iter(weighed), ()))

        def say(remark: str) -> None:
            session.read(self, lambda case, _: unmarked(case, remark), self._show, about="text")

        # Marks for one candidate must never stay in sight under the name of another.
        text = self.shown.text if key == self.shown.key else ""
        self._show(TextEvidence(key, text, (), authors, kept, remark="Reading…"))
        session.discard(self)
        session.discard(self, "text")
        if not authors or not wording.rated(whole):
            say(_UNRATED if authors else "Choose a candidate to see their evidence.")
            return
        if missing:
            say(f"Working out the evidence on {' and '.join(authors)}…")
        session.read(
            self,
            weigh,
            self._weighed,
            title="Working out the evidence",
            stopped=lambda: say("Cancelled. Choose the candidate again to see the evidence."),
        )

    def _weighed(self, shown: TextEvidence) -> None:
        self._session.discard(self, "text")
        self._show(shown)
        if (wanted := self._wanted) and wanted[0] == shown.key:
            self.text.highlight(*wanted[1:])
        self._wanted = None

    def _show(self, shown: TextEvidence) -> None:
        self.shown = shown
        self.text.show_text(shown.text, marking.marks(shown, self.listed))
        self.legend.show_keys(*marking.legend(shown, self.of_subject))
        self.changed.emit()
