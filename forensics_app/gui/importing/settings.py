"""How files are to be read: their encoding, and which column of a table is what."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from forensics_app.gui.widgets import plain
from forensics_app.intake.options import Options
from forensics_app.intake.remedies import ONE_WRITER_LABEL

_ENCODINGS = {
    "Automatic": None,
    "Unicode (UTF-8)": "utf-8",
    "Unicode (UTF-16, little-endian)": "utf-16-le",
    "Unicode (UTF-16, big-endian)": "utf-16-be",
    "Western (Windows-1252)": "cp1252",
    "Western (Mac Roman)": "mac-roman",
    "Central European (Windows-1250)": "cp1250",
    "Cyrillic (Windows-1251)": "cp1251",
    "Cyrillic (KOI8-R)": "koi8-r",
    "Greek (Windows-1253)": "cp1253",
    "Turkish (Windows-1254)": "cp1254",
    "Hebrew (Windows-1255)": "cp1255",
    "Arabic (Windows-1256)": "cp1256",
    "Baltic (Windows-1257)": "cp1257",
    "Vietnamese (Windows-1258)": "cp1258",
    "Thai (Windows-874)": "cp874",
    "Japanese (Shift JIS)": "cp932",
    "Chinese, simplified (GB 18030)": "gb18030",
    "Chinese, traditional (Big5)": "big5",
    "Korean (EUC-KR)": "cp949",
}
_FIELDS = ("text", "author", "id", "account", "topic", "date")
_FIXED_CHOICES = ["Automatic", "None"]


class ReadingSettings(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._headers: tuple[str, ...] = ()
        self.encoding = plain.choice("Encoding", list(_ENCODINGS), 12)
        self.columns = {name: plain.choice(f"Column of {name}", [], 6) for name in _FIELDS}
        self._column_parts: list[QWidget] = list(self.columns.values())
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.addWidget(plain.label("Encoding", "quiet"), 0, 0)
        grid.addWidget(self.encoding, 1, 0)
        self.encoding.setMaximumWidth(260)
        self.encoding.currentIndexChanged.connect(self._chosen)
        for place, (name, box) in enumerate(self.columns.items(), 1):
            title = plain.label(f"{name.capitalize()} column", "quiet")
            self._column_parts.append(title)
            grid.addWidget(title, 0, place)
            grid.addWidget(box, 1, place)
            grid.setColumnStretch(place, 1)
            box.currentIndexChanged.connect(self._chosen)
        self.one_writer = QCheckBox(ONE_WRITER_LABEL)
        self.one_writer.toggled.connect(self._chosen)
        self.one_writer.hide()
        grid.addWidget(self.one_writer, 2, 0, 1, -1)
        grid.setColumnMinimumWidth(0, 230)
        for part in self._column_parts:
            part.hide()

    @property
    def options(self) -> Options:
        # A header of "" tells the reader to leave that field out.
        headers = ["", *self._headers]
        columns = {
            name: headers[box.currentIndex() - 1]
            for name, box in self.columns.items()
            if box.currentIndex() > 0
        }
        encoding = _ENCODINGS[self.encoding.currentText()]
        return Options(encoding=encoding, columns=columns, one_writer=self.one_writer.isChecked())

    def show_choices(self, columns: Mapping[str, str], refused: bool) -> None:
        """Say what "Automatic" came to. `refused` is whether a file read like several people."""
        for name, box in self.columns.items():
            found = columns and not box.currentIndex()
            box.setItemText(0, f"Auto: {columns.get(name, 'none')}" if found else "Automatic")
        self.one_writer.setVisible(refused or self.one_writer.isChecked())

    def offer_columns(self, headers: tuple[str, ...]) -> None:
        if not headers or headers == self._headers:
            return
        chosen, self._headers = self.options.columns, headers
        self.blockSignals(True)
        for name, box in self.columns.items():
            box.clear()
            box.addItems([*_FIXED_CHOICES, *headers])
            if chosen.get(name) in ("", *headers):
                box.setCurrentIndex(1 + ("", *headers).index(chosen[name]))
        self.blockSignals(False)
        for part in self._column_parts:
            part.show()

    def _chosen(self) -> None:
        self.changed.emit()
