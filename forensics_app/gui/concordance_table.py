"""A keyword-in-context (KWIC) table: one use a line, with the phrase in its own column."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from forensics_app.gui.concordance_cache import UseInContext
from forensics_app.gui.session import Session
from forensics_app.gui.widgets.delegates import ElideLeftDelegate
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report.printable import SPACE, one_line, right_to_left

_WIDEST = 220  # pixels, of the phrase or the writer
_SAMPLED = 50  # lines


class ConcordanceTable(Table[UseInContext]):
    """Concordance lines. Enter, or a double click, opens a line's writing."""

    def __init__(self, session: Session, name: str = "Uses of the phrase") -> None:
        # A wrapped line must not pass for a double space, so line breaks have a sign.
        columns: list[Column[UseInContext]] = [
            Column(
                "Before", lambda n: Cell(one_line(n.before.rstrip()), tip=_whole(n)), right=True
            ),
            Column("", lambda line: Cell(_hit(line), "supporting", True), 10),
            Column("After", lambda line: Cell(one_line(line.after.lstrip()), tip=_whole(line))),
            Column("Writer", lambda line: Cell(line.author, "quiet", tip=line.author), 13),
        ]
        super().__init__(name, columns)
        self._session = session
        self.horizontalHeader().hide()
        self.setItemDelegateForColumn(0, ElideLeftDelegate(self))
        self.opened.connect(self._read)

    def show_lines(
        self, lines: Sequence[UseInContext], instead: str = "", writers: bool = False
    ) -> None:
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
        if lines := self.rows[:_SAMPLED]:
            bold = self.font()
            bold.setBold(True)
            for column, font, texts in (
                (1, bold, map(_hit, lines)),
                (3, self.font(), (line.author for line in lines)),
            ):
                widest = max(map(QFontMetrics(font).horizontalAdvance, texts))
                self.setColumnWidth(column, min(widest + 22, _WIDEST))

    def _read(self) -> None:
        if (line := self.current) and line.key:
            self._session.writing_wanted.emit(line.key, line.phrase, line.before)


def _hit(line: UseInContext) -> str:
    """The matched text, with a sign for each space that would otherwise not show."""
    words = one_line(line.phrase)
    return words.replace(" ", SPACE) if words != words.strip() or "  " in words else words


def _whole(line: UseInContext) -> str:
    return (
        f"{line.id}\n…{line.before}{line.phrase}{line.after}…\n"
        "Double-click to read the whole writing."
    )
