"""Every use of some words of a questioned text in the known writings, to read, pin or search."""

from PySide6.QtWidgets import QWidget

from analysis.evidence.labels import label
from analysis.evidence.terms import Terms
from analysis.prose import count
from forensics_app.case.facts import Pin
from forensics_app.gui.concordance import Concordance
from forensics_app.gui.reporting import notes
from forensics_app.gui.session import Session
from forensics_app.gui.shelf import Uses
from forensics_app.gui.widgets import plain
from forensics_app.verbs import annotating


class UsesPane(QWidget):
    """The words are held as the pin that they would make."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._query = session, ""
        self._words: Pin | None = None
        self._authors: tuple[str, ...] = ()
        self.title = plain.Line(role="strong")
        self.title.setMinimumHeight(22)
        self.lines = Concordance(session)
        self.scope = plain.choice("Whose uses", ["By the candidate", "By everyone else"], 13)
        self.search = plain.button("Send to Search", self._search)
        self.search.setToolTip("See everyone’s uses of these words, with rates and collocates.")
        self.pin = plain.button("Pin…", self._pin)
        self.pin.setToolTip("Put this phrase in the report, with your comment.")
        self.head = plain.row(self.title, grow=self.title)
        foot = plain.row(self.scope, None, self.search, self.pin)
        self.setLayout(plain.column(self.head, self.lines, foot, grow=self.lines, gap=3))
        self.scope.activated.connect(self._find)
        session.changed.connect(self._enable)

    def look_up(self, words: Pin | None, authors: tuple[str, ...]) -> None:
        self._words, self._authors, self._query = words, authors, ""
        self._find()

    def enter(self) -> None:
        self.lines.setFocus()
        self.lines.selectRow(0)

    def _find(self) -> None:
        session, words, analysed = self._session, self._words, self._session.overview.analysed
        session.forget(self)
        self.title.setText("")
        self._enable()
        if words is None or analysed is None:
            self.lines.show_lines([], "Select any words in the text to see who uses them.")
            return
        authors, others = frozenset(self._authors), self.scope.currentIndex() == 1
        whom = "other writers" if others else " or ".join(self._authors)
        place, seen = (words.writing, words.start, words.end), analysed.run.seen

        def show(found: Uses) -> None:
            self._query, uses = found.query, count(len(found.lines), "use")
            self.title.setText(f"{label(found.query)}: {uses} by {whom}")
            self.lines.show_lines(found.lines, f"Never used by {whom}.", others or len(authors) > 1)
            self._enable()

        self.lines.show_lines([], "Looking…")
        session.look(
            self,
            lambda case, progress: session.shelf.uses(case, seen, place, authors, others, progress),
            show,
            title="Looking up the phrase",
            failed=lambda message: self.lines.show_lines([], message),
            stopped=lambda: self.lines.show_lines([], "Cancelled."),
        )

    def _enable(self) -> None:
        self.pin.setText("Unpin" if self._words and pinned(self._session, self._words) else "Pin…")
        self.pin.setEnabled(self._words is not None)
        self.search.setEnabled(bool(self._query))

    def _search(self) -> None:
        self._session.search_wanted.emit(Terms(self._query, "literal"))

    def _pin(self) -> None:
        if self._words is None:
            return
        if pin := pinned(self._session, self._words):
            self._session.change(lambda case: annotating.unpin(case, pin.number))
        else:
            notes.pin(self, self._session, self._words)


def pinned(session: Session, words: Pin) -> Pin | None:
    """The case's pin on these very words, for this candidate."""
    place = (words.writing, words.start, words.end, words.author)
    pins = session.overview.pins
    return next((p for p in pins if (p.writing, p.start, p.end, p.author) == place), None)
