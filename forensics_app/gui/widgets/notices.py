"""What a view says when something needs attention, or when it has nothing to show."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from forensics_app.gui.widgets import plain


class Notice(QWidget):
    """A message with an optional button: the base of `Banner` and `Placeholder`."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self._slot: Callable[[], object] | None = None
        self.message = plain.label(wrap=True)
        self.button = plain.button("", self._pressed, role)

    def show_message(
        self, text: str, action: str = "", slot: Callable[[], object] | None = None
    ) -> None:
        """Show the text and, given an `action`, a button with that label which calls `slot`."""
        self.message.setText(text)
        self.button.setText(action)
        self.button.setVisible(bool(action))
        self._slot = slot

    def _pressed(self) -> None:
        if self._slot:
            self._slot()


class Banner(Notice):
    """A strip across the top of a view. With nothing to say, it takes no room."""

    def __init__(self) -> None:
        super().__init__()
        line = plain.row(self.message, self.button, grow=self.message)
        line.setContentsMargins(10, 4, 4, 4)
        self.setLayout(plain.column(plain.panel(line, "banner")))
        self.hide()

    def show_message(
        self, text: str, action: str = "", slot: Callable[[], object] | None = None
    ) -> None:
        super().show_message(text, action, slot)
        self.setVisible(bool(text))


class Placeholder(Notice):
    """Fills a view that has nothing to show, and says what to do next."""

    def __init__(self, heading: str = "") -> None:
        super().__init__("primary")
        self.heading = plain.label(heading, "heading")
        for line in (self.heading, self.message):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = plain.row(None, self.message, None, grow=self.message)
        words.setStretch(1, 2)
        action = plain.row(None, self.button, None)
        self.setLayout(plain.column(None, self.heading, words, action, None, gap=10))


def card(*parts: plain.Part, grow: plain.Part = None) -> QFrame:
    return plain.panel(plain.column(*parts, grow=grow, margin=14), "card")
