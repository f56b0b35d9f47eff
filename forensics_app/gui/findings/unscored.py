"""The stretches of the questioned text that were left out of the score, or were disguised."""

from PySide6.QtWidgets import QWidget

from analysis.record import Unscored
from forensics_app.gui.findings.marked_text import MarkedTextPane
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.table import Column, Table
from forensics_app.report import printable, unscored


class UnscoredPane(QWidget):
    """Lists those stretches, highlights the chosen one, and says what was done with it."""

    def __init__(self, marked: MarkedTextPane) -> None:
        super().__init__()
        self._marked = marked
        columns: list[Column[Unscored]] = [
            Column("Words", lambda one: printable.printable(printable.one_line(self._words(one)))),
            Column("Kind", lambda one: unscored.kind_of(one.kind, self._words(one)), 30),
            Column("Offsets", lambda one: f"{one.start:,} to {one.end:,}", 16, True),
        ]
        empty = (
            "No copy, quotation, stock wording, link or disguised word is on record for this text."
        )
        self.table = Table(unscored.TITLE, columns, empty)
        self.meaning = plain.label(role="quiet", wrap=True)
        self.setLayout(plain.column(self.table, self.meaning, grow=self.table, gap=3))
        self.table.moved.connect(self._follow)
        self.table.clicked.connect(self._follow)
        marked.changed.connect(self._list)

    def _words(self, one: Unscored) -> str:
        return self._marked.shown.text[one.start : one.end]

    def _list(self) -> None:
        self.table.set_rows(self._marked.shown.unscored, None)

    def _follow(self) -> None:
        if one := self.table.current:
            self._marked.text.highlight(one.start, one.end)
            self.meaning.setText(unscored.MEANINGS[one.kind])
        else:
            self.meaning.setText("Choose a row to see it in the text, and what was done with it.")
