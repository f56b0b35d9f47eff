"""The lines behind one cell of the habit table."""

from typing import TYPE_CHECKING

from forensics_app.gui.session import Session
from forensics_app.gui.widgets.delegates import ElideLeftDelegate
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report.printable import LINE_END

if TYPE_CHECKING:
    from analysis.evidence.habits.table import Line

_SIGNS = str.maketrans({"\n": LINE_END, "\r": None})


class ChanceTable(Table["Line"]):
    """A line for each chance to use the form, so that a cell can be counted by hand."""

    def __init__(self, session: Session) -> None:
        self._session, self._form = session, ""
        columns: list[Column[Line]] = [
            Column("Before", lambda line: line.before.translate(_SIGNS), right=True),
            Column("As typed", self._typed, 14),
            Column("After", lambda line: line.after.translate(_SIGNS)),
            Column("Counted as", lambda line: line.form, 18),
            Column("Writing", lambda line: Cell(line.id, "quiet"), 22),
        ]
        super().__init__("Lines of the chosen cell", columns)
        for column in (0, len(columns) - 1):
            self.setItemDelegateForColumn(column, ElideLeftDelegate(self))
        self.opened.connect(self._read)

    def show_lines(self, lines: list["Line"], form: str = "", instead: str = "") -> None:
        """Show the lines, with those that use `form` in bold; or `instead`, if there are none."""
        self._form = form
        self.empty.setText(instead)
        self.set_rows(lines, None)

    def _typed(self, line: "Line") -> Cell:
        text = line.text.translate(_SIGNS)
        if not any(map(str.isalnum, text)) or text != text.strip():
            text = text.replace(" ", "·")
        return Cell(text, "supporting", True) if line.form == self._form else Cell(text)

    def _read(self) -> None:
        if line := self.current:
            self._session.writing_wanted.emit(line.key, line.text, line.before)
