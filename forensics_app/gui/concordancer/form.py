"""The controls that say what is searched for, and in whose writings."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from analysis.evidence.terms import Order, Syntax, Terms
from forensics_app.gui.widgets import plain

_SYNTAXES: dict[Syntax, str] = {
    "wildcards": "Words and wildcards",
    "literal": "Exact words",
    "regex": "Regular expression",
}
_HINTS: dict[Syntax, str] = {
    "wildcards": "Such as  a * of   or  definat*   or  could|should of",
    "literal": "Words and marks. * ? and | are themselves",
    "regex": r"Such as  \b\w+ize\b   or  !{3,}",
}


class QueryForm(QWidget):
    """The query and its options. Changing an option emits `asked` at once."""

    asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._authors: list[str | None] = [None]
        self.query = plain.field("Words to search for", hint=_HINTS["wildcards"])
        self.query.setClearButtonEnabled(True)
        self.syntax = plain.choice("Kind of query", list(_SYNTAXES.values()), 16)
        self.capitals = QCheckBox("Match capitals")
        self.writer = plain.choice("Whose writings", ["Every writer"], 20)
        self.questioned = QCheckBox("Questioned texts too")
        go = plain.button("Search", self.asked.emit)
        parts = (self.query, go, self.syntax, self.capitals, self.writer, self.questioned)
        self.setLayout(plain.row(*parts, grow=self.query))
        self.query.returnPressed.connect(self.asked)
        self.syntax.currentIndexChanged.connect(self._follow_syntax)
        for box in (self.syntax, self.writer):
            box.activated.connect(self.asked)
        for tick in (self.capitals, self.questioned):
            tick.clicked.connect(self.asked)

    def terms(self, order: Order) -> Terms:
        syntax, capitals = list(_SYNTAXES)[self.syntax.currentIndex()], self.capitals.isChecked()
        return Terms(
            self.query.text(),
            syntax,
            None if capitals == (syntax == "regex") else capitals,
            self._authors[self.writer.currentIndex()],
            self.questioned.isChecked(),
            order,
        )

    def fill(self, terms: Terms) -> None:
        self.query.setText(terms.query)
        self.syntax.setCurrentIndex(list(_SYNTAXES).index(terms.syntax))
        usual = terms.syntax == "regex"
        self.capitals.setChecked(usual if terms.match_case is None else terms.match_case)
        self.choose_writer(terms.author)
        self.questioned.setChecked(terms.questioned)

    def offer_writers(self, names: Sequence[str]) -> None:
        chosen = self._authors[self.writer.currentIndex()]
        self._authors = [None, *dict.fromkeys(names)]
        self.writer.clear()
        self.writer.addItems([plain.one_line(name or "Every writer") for name in self._authors])
        self.choose_writer(chosen)

    def choose_writer(self, name: str | None) -> None:
        self.writer.setCurrentIndex(self._authors.index(name) if name in self._authors else 0)

    def _follow_syntax(self, place: int) -> None:
        syntax = list(_SYNTAXES)[place]
        self.query.setPlaceholderText(_HINTS[syntax])
        self.capitals.setChecked(syntax == "regex")
