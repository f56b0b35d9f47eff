"""A line that says what the two colours mean."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from analysis.prose import excerpt
from forensics_app.gui.widgets import plain


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keys = [plain.label(role="for"), plain.label(role="against")]
        self.remark = plain.Line(role="quiet")
        self.setLayout(plain.row(*self.keys, self.remark, grow=self.remark))

    def show_keys(self, meanings: Sequence[str], remark: str) -> None:
        """What blue and orange stand for, or neither."""
        for key in self.keys:
            key.setVisible(bool(meanings))
        for key, meaning in zip(self.keys, meanings, strict=False):
            key.setText(excerpt(meaning, 32))
        self.remark.setText(remark)
