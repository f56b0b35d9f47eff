"""Uses of a phrase, one a line, with the phrase in a column of its own."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from forensics_app.gui.session import Session
from forensics_app.gui.shelf import Line
from forensics_app.gui.widgets.table import Cell, Column, Table

_WIDEST_PHRASE = 190  # pixels


class Concordance(Table[Line]):
    def __init__(self, session: Session) -> None:
        columns: list[Column[Line]] = [
            Column("Before", lambda line: Cell(line.before.rstrip(), tip=_whole(line)), right=True),
            Column("", lambda line: Cell(line.phrase, "supporting", True), 10),
            Column("After", lambda line: Cell(line.after.lstrip(), tip=_whole(line))),
            Column("Writer", lambda line: Cell(line.document.author or "", "quiet"), 13),
        ]
        super().__init__("Uses of the phrase", columns)
        self._session = session
        self.horizontalHeader().hide()
        self.setItemDelegateForColumn(0, _CutOnTheLeft(self))
        self.opened.connect(self._read)

    def show_lines(self, lines: list[Line], instead: str = "", writers: bool = False) -> None:
        self.empty.setText(instead)
        self.setColumnHidden(3, not writers)
        self.set_rows(lines, None)
        if lines:
            # Bold letters are wider than those that the table measures.
            width = 1.15 * self.fontMetrics().horizontalAdvance(lines[0].phrase) + 20
            self.setColumnWidth(1, min(round(width), _WIDEST_PHRASE))

    def _read(self) -> None:
        if line := self.current:
            self._session.writing_wanted.emit(line.document.key, line.phrase)


def _whole(line: Line) -> str:
    return (
        f"{line.document.id}\n…{line.before}{line.phrase}{line.after}…\n"
        "Double-click to read the whole writing."
    )


class _CutOnTheLeft(QStyledItemDelegate):
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideLeft
