"""What a view says when something needs attention, or when it has nothing to show."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from forensics_app.gui.widgets import plain


class Offer(QWidget):
    """A sentence, and a button whose words and deed change with it."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self._deed: Callable[[], object] | None = None
        self.message = plain.label(wrap=True)
        self.button = plain.button("", self._pressed, role)

    def offer(self, text: str, action: str = "", deed: Callable[[], object] | None = None) -> None:
        self.message.setText(text)
        self.button.setText(action)
        self.button.setVisible(bool(action))
        self._deed = deed

    def _pressed(self) -> None:
        if self._deed:
            self._deed()


class Banner(Offer):
    """A strip across the top of a view. With nothing to say, it takes no room."""

    def __init__(self) -> None:
        super().__init__()
        line = plain.row(self.message, self.button, grow=self.message)
        line.setContentsMargins(10, 4, 4, 4)
        self.setLayout(plain.column(plain.panel(line, "banner")))
        self.hide()

    def offer(self, text: str, action: str = "", deed: Callable[[], object] | None = None) -> None:
        super().offer(text, action, deed)
        self.setVisible(bool(text))


class Empty(Offer):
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
