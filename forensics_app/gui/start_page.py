"""The page that shows while no case is open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QWidget

import resources
from forensics_app.gui import preferences
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import card
from forensics_app.gui.widgets.table import Cell, Column, Table

Slot = Callable[[], object]


class StartPage(QWidget):
    """Offers a new case, an existing one or the sample, and lists the recent cases."""

    chosen = Signal(object)  # the path of a recent case

    def __init__(self, new: Slot, choose: Slot, sample: Slot) -> None:
        super().__init__()
        icon = QSvgWidget(str(resources.FOLDER / "icon.svg"))
        icon.setFixedSize(72, 72)
        name = plain.column(
            plain.label("Penmark", "display"),
            plain.label("Which of these people, if any, wrote this text?", "quiet"),
            gap=0,
        )
        ways = (
            (plain.button("New case…", new, "primary"), "Start with your own evidence."),
            (plain.button("Open a case…", choose), "Yours, or one from the other side."),
            (plain.button("Open the sample case", sample), "Fiction: two threats, five suspects."),
        )
        cards = plain.row(gap=12)
        for way, words in ways:
            cards.addWidget(card(way, plain.label(words, "quiet", wrap=True), None), 1)
        columns: list[Column[Path]] = [
            Column("Case", lambda path: Cell(path.stem, "supporting"), 32),
            Column("Folder", lambda path: Cell(str(path.parent), "quiet")),
        ]
        self.recent = Table("Recent cases", columns, "Cases that you open will be listed here.")
        self.recent.horizontalHeader().hide()
        self.recent.setFixedHeight(220)
        self.recent.opened.connect(self._open)
        self.recent.doubleClicked.disconnect()
        self.recent.clicked.connect(self._clicked)
        middle = plain.panel(
            plain.column(
                plain.row(icon, name, None, gap=16),
                cards,
                plain.label("Recent cases", "strong"),
                self.recent,
                plain.label("Nothing in a case ever leaves this computer.", "quiet"),
                gap=14,
            )
        )
        middle.setMaximumWidth(800)
        centred = plain.row(None, middle, None)
        centred.setStretch(1, 10)
        self.setLayout(plain.column(None, centred, None, margin=16))

    def showEvent(self, event: QShowEvent) -> None:
        self.list_recent()

    def list_recent(self) -> None:
        self.recent.set_rows(preferences.recent(), None)

    def _clicked(self, index: QModelIndex) -> None:
        self._open()

    def _open(self) -> None:
        if self.recent.current:
            self.chosen.emit(self.recent.current)
