"""Uses of a phrase, one a line, with the phrase in a column of its own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from forensics_app.gui.session import Session
from forensics_app.gui.shelf import Line
from forensics_app.gui.widgets.delegates import CutOnTheLeft
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report.printable import right_to_left

_WIDEST_PHRASE = 240  # pixels
_SAMPLED = 20  # lines


class Concordance(Table[Line]):
    def __init__(self, session: Session) -> None:
        columns: list[Column[Line]] = [
            Column("Before", lambda line: Cell(line.before.rstrip(), tip=_whole(line)), right=True),
            Column("", lambda line: Cell(line.phrase, "supporting", True), 10),
            Column("After", lambda line: Cell(line.after.lstrip(), tip=_whole(line))),
            Column("Writer", lambda line: Cell(line.author, "quiet"), 13),
        ]
        super().__init__("Uses of the phrase", columns)
        self._session = session
        self.horizontalHeader().hide()
        self.setItemDelegateForColumn(0, CutOnTheLeft(self))
        self.opened.connect(self._read)

    def show_lines(self, lines: list[Line], instead: str = "", writers: bool = False) -> None:
        self.empty.setText(instead)
        # In Arabic or Hebrew, what comes before the phrase stands to its right.
        mirrored = right_to_left("".join(line.before + line.after for line in lines[:_SAMPLED]))
        sides = Qt.LayoutDirection
        self.setLayoutDirection(sides.RightToLeft if mirrored else sides.LeftToRight)
        self.setColumnHidden(3, not writers)
        self.set_rows(lines, None)
        self.measure()

    def measure(self) -> None:
        super().measure()
        if lines := self.rows:
            bold = self.font()
            bold.setBold(True)
            widest = max(
                QFontMetrics(bold).horizontalAdvance(line.phrase) for line in lines[:_SAMPLED]
            )
            self.setColumnWidth(1, min(widest + 22, _WIDEST_PHRASE))

    def _read(self) -> None:
        if line := self.current:
            self._session.writing_wanted.emit(line.key, line.phrase)


def _whole(line: Line) -> str:
    return (
        f"{line.id}\n…{line.before}{line.phrase}{line.after}…\n"
        "Double-click to read the whole writing."
    )
