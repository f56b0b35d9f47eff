"""A table of any length. Only the rows in sight are ever turned into cells.

The cells live in Qt's own model. A model written in Python would be called thousands of times for
each repaint, and wait each time for a worker to let go of the interpreter.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView, QToolTip

from forensics_app.gui import theme
from forensics_app.gui.widgets import plain

Row = TypeVar("Row")

_MOST_IN_A_CELL = 400


@dataclass(frozen=True, slots=True)
class Cell:
    """The text and appearance of one cell."""

    text: str
    tone: theme.Tone = "text"
    bold: bool = False
    ticked: bool | None = None  # None for no box
    tip: str = ""  # by default the text, if it is long
    value: object = None  # for a delegate to draw


@dataclass(frozen=True)
class Column(Generic[Row]):
    """A column's title and width, and the function that makes its cell from a row."""

    title: str
    cell: Callable[[Row], Cell | str]
    width: int = 0  # in digits, or its title's if more; columns with none share what is left
    right: bool = False
    order: Callable[[Row], Any] | None = None  # makes it sortable
    fitted: bool = False  # widened to its longest cell; only for a table of few rows


class Table(QTableView, Generic[Row]):
    """A read-only table with one Python object for each row."""

    moved = Signal()  # the current row, or the selection
    opened = Signal()  # Enter or a double click on the current row
    ticked = Signal(int)
    rows_shown = Signal()

    def __init__(
        self, name: str, columns: Sequence[Column[Row]], empty: str = "", several: bool = False
    ) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._columns, self._lines = columns, 1
        self._filled: set[int] = set()
        self._filling = False
        self._model = QStandardItemModel(0, len(columns), self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.empty = plain.label(empty, "quiet", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.viewport().setLayout(plain.column(self.empty, margin=12))
        self._configure(several)
        self.verticalScrollBar().valueChanged.connect(self._fill)
        self.selectionModel().selectionChanged.connect(self._moved)
        self.doubleClicked.connect(self._opened)
        self._model.itemChanged.connect(self._item_changed)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)

    @property
    def current(self) -> Row | None:
        place = self.currentIndex().row()
        return self.rows[place] if 0 <= place < len(self.rows) else None

    @property
    def selected(self) -> list[Row]:
        selection = self.selectionModel().selection()
        ranges = [selection.at(place) for place in range(selection.count())]
        places = {place for one in ranges for place in range(one.top(), one.bottom() + 1)}
        return [self.rows[place] for place in sorted(places)]

    @property
    def visible_rows(self) -> range:
        first = max(0, self.rowAt(0))
        count = self.viewport().height() // self.verticalHeader().defaultSectionSize() + 2
        return range(first, min(len(self.rows), first + count))

    def set_rows(self, rows: Sequence[Row], current: int | None = 0) -> None:
        """Show these rows, select row `current` unless it is None, and emit `moved` once."""
        scrolled = self.verticalScrollBar().value() if current else 0
        self._filling = True
        self.selectionModel().clear()
        self._model.setRowCount(0)
        self.rows = rows
        self._model.setRowCount(len(rows))
        self.empty.setVisible(not rows)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        if rows and current is not None:
            self.selectRow(min(current, len(rows) - 1))
        self._filling = False
        if any(column.fitted for column in self._columns):
            self.measure()
        self.redraw()
        self.moved.emit()

    def set_lines(self, lines: int) -> None:
        self._lines = lines
        self.measure()

    def height_for(self, rows: int) -> int:
        """In pixels, to show so many rows with no scrolling."""
        header = self.horizontalHeader()
        titles = 0 if header.isHidden() else header.sizeHint().height()
        return titles + rows * self.verticalHeader().defaultSectionSize() + 4

    def redraw(self) -> None:
        self._filled.clear()
        self._fill()

    def sort_by(self, column: int) -> None:
        header, order = self.horizontalHeader(), self._columns[column].order
        header.setSortIndicatorShown(order is not None)
        if order:
            falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            self.set_rows(sorted(self.rows, key=order, reverse=falling))

    def cells(self, row: Row) -> list[Cell]:
        made = (column.cell(row) for column in self._columns)
        return [Cell(cell) if isinstance(cell, str) else cell for cell in made]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, held = self.current, event.modifiers()
        column = event.key() - Qt.Key.Key_1
        if held & Qt.KeyboardModifier.AltModifier and 0 <= column < len(self._columns):
            self._press_title(column)
        elif current is None:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_F1 and held & Qt.KeyboardModifier.ShiftModifier:
            self._show_tips(current)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Space and self.cells(current)[0].ticked is not None:
            self.ticked.emit(self.currentIndex().row())
        elif event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText("\t".join(c.text for c in self.cells(current)))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Turned off, since Qt would walk every row, though only the visible ones have text."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self.measure()
            self.redraw()

    def _press_title(self, column: int) -> None:
        header, orders = self.horizontalHeader(), Qt.SortOrder
        now = header.sortIndicatorSection(), header.sortIndicatorOrder()
        again = header.isSortIndicatorShown() and now == (column, orders.AscendingOrder)
        header.setSortIndicator(column, orders.DescendingOrder if again else orders.AscendingOrder)
        header.sectionClicked.emit(column)

    def _show_tips(self, row: Row) -> None:
        """Show the tooltips of all the row's cells at once, for keyboard users."""
        said: dict[str, str] = {}
        for column, cell in zip(self._columns, self.cells(row), strict=False):
            said.setdefault(cell.tip or cell.text, column.title)
        lines = (f"{title}: {words}" if title else words for words, title in said.items() if words)
        corner = self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft())
        QToolTip.showText(corner, plain.tip("\n".join(lines)), self)

    def _configure(self, several: bool) -> None:
        modes = self.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if several else modes.SingleSelection)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        for place, column in enumerate(self._columns):
            title = QStandardItem(column.title)
            title.setTextAlignment(_alignment(column))
            self._model.setHorizontalHeaderItem(place, title)
            if not column.width:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.measure()

    def measure(self) -> None:
        """Set the row height and column widths for the current font."""
        metrics = self.fontMetrics()
        self.verticalHeader().setDefaultSectionSize(metrics.height() * self._lines + 7)
        for place, column in enumerate(self._columns):
            if column.width:
                lines = ["0" * column.width, *column.title.splitlines()]
                widths = [metrics.horizontalAdvance(line) for line in lines]
                if column.fitted:
                    widths += [self._width_of(self.cells(row)[place]) for row in self.rows]
                self.setColumnWidth(place, max(widths) + 16)

    def _width_of(self, cell: Cell) -> int:
        font = self.font()
        font.setBold(cell.bold)
        return QFontMetrics(font).horizontalAdvance(cell.text)

    def _fill(self) -> None:
        places = [place for place in self.visible_rows if place not in self._filled]
        if self._filling or not places:
            return
        self._filling = True
        for place in places:
            for number, cell in enumerate(self.cells(self.rows[place])):
                self._model.setItem(place, number, self._item(cell, self._columns[number]))
        self._filled.update(places)
        self._filling = False
        self.rows_shown.emit()

    def _item(self, cell: Cell, column: Column[Row]) -> QStandardItem:
        item = QStandardItem(plain.one_line(cell.text[:_MOST_IN_A_CELL]))
        if column.right:
            item.setTextAlignment(_alignment(column))
        if cell.tip or len(cell.text) > (column.width or 16):
            item.setToolTip(plain.tip(cell.tip or cell.text))
        if cell.tone != "text":
            item.setForeground(theme.colour(cell.tone))
        if cell.bold:
            font = self.font()
            font.setBold(True)
            item.setFont(font)
        if cell.ticked is not None:
            item.setCheckable(True)
            item.setCheckState(Qt.CheckState.Checked if cell.ticked else Qt.CheckState.Unchecked)
        if cell.value is not None:
            item.setData(cell.value, Qt.ItemDataRole.UserRole)
        return item

    def _moved(self) -> None:
        if not self._filling:
            self.moved.emit()

    def _opened(self, index: QModelIndex) -> None:
        self.opened.emit()

    def _item_changed(self, item: QStandardItem) -> None:
        if not self._filling:
            self.ticked.emit(item.row())


def place_of(rows: Sequence[Row], wanted: Callable[[Row], bool]) -> int:
    """The index of the first row that is `wanted`, or 0 if none is."""
    return next((place for place, row in enumerate(rows) if wanted(row)), 0)


def _alignment(column: Column[Row]) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column.right else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
