"""Dialogs. None blocks: each calls back, so that no event loop runs inside another."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCompleter,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from forensics_app.gui.widgets import plain


class Dialog(QDialog):
    """A dialog whose main button is labelled `action`. With no `action`, there is only Close."""

    def __init__(self, parent: QWidget, title: str, action: str = "") -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(self)
        self.confirm = self.buttons.addButton(
            action or "Close", QDialogButtonBox.ButtonRole.AcceptRole
        )
        plain.set_role(self.confirm, "primary")
        self.confirm.setDefault(True)
        if action:
            self.buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def present(
        self, *parts: plain.Part, width: int = 500, height: int = 0, grow: plain.Part = None
    ) -> None:
        """Stack the parts above the buttons, fit the dialog to the screen, and open it."""
        self.buttons.setContentsMargins(0, 8, 0, 0)
        layout = plain.column(*parts, self.buttons, grow=grow, margin=16, gap=8)
        self.setLayout(layout)
        room = self.screen().availableGeometry()
        width = min(width, room.width() - 40)
        needed = height or max(layout.totalHeightForWidth(width), 0) or self.sizeHint().height()
        self.resize(width, min(needed, room.height() - 60))
        self.open()

    def unsaved(self) -> bool:
        """Whether it holds typing that would be lost. Such a dialog asks before it is rejected."""
        return False

    def require(self, *fields: QLineEdit | QPlainTextEdit) -> None:
        """Keep the main button off while any of these is blank."""

        def check() -> None:
            self.confirm.setEnabled(all(typed(field).strip() for field in fields))

        for field in fields:
            field.textChanged.connect(check)
        check()


def typed(field: QLineEdit | QPlainTextEdit) -> str:
    """A field's text, exactly as it was typed."""
    if isinstance(field, QLineEdit):
        return field.text()
    # toPlainText would turn no-break spaces into plain ones.
    return field.document().toRawText().replace("\u2029", "\n")


def text_box(name: str, text: str = "", hint: str = "") -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True, placeholderText=hint)
    box.setAccessibleName(name)
    box.setPlainText(text)
    return box


def titled(field: QWidget) -> tuple[QLabel, QWidget]:
    """A label that shows the field's accessible name, and the field."""
    title = plain.label(field.accessibleName(), "strong")
    title.setBuddy(field)
    return title, field


def suggest(field: QLineEdit, words: Sequence[str]) -> None:
    completer = QCompleter(list(words), field)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    field.setCompleter(completer)


def ask(
    parent: QWidget,
    title: str,
    about: str,
    name: str,
    answered: Callable[[str], object],
    *,
    text: str = "",
    suggestions: Sequence[str] = (),
    optional: bool = False,
) -> None:
    """Ask for one line of text. The title's first word is the button's."""
    dialog = Dialog(parent, title, title.split()[0])
    field = plain.field(name, text)
    field.selectAll()
    suggest(field, suggestions)
    if not optional:
        dialog.require(field)
    dialog.accepted.connect(lambda: answered(field.text().strip()))
    dialog.present(plain.label(about, wrap=True), *titled(field))
    field.setFocus()


def confirm(
    parent: QWidget, title: str, about: str, action: str, agreed: Callable[[], object]
) -> None:
    dialog = Dialog(parent, title, action)
    dialog.accepted.connect(agreed)
    dialog.present(plain.label(about, wrap=True))


def tell(parent: QWidget, title: str, message: str, lines: Sequence[str] = ()) -> None:
    """A message, and under it a list that may be long."""
    dialog = Dialog(parent, title)
    if not lines:
        dialog.present(plain.label(message, wrap=True))
        return
    box = text_box(title, paragraphs(lines))
    box.setReadOnly(True)
    dialog.present(plain.label(message, wrap=True), box, width=700, height=400)


def paragraphs(lines: Sequence[str], most: int = 200) -> str:
    """The first `most` lines as paragraphs, and how many more there are."""
    more = [f"…and {len(lines) - most:,} more."] if len(lines) > most else []
    return "\n\n".join([*lines[:most], *more])


def warn(parent: QWidget, message: str) -> None:
    window = parent.window()
    if any(box.isVisible() and box.text() == message for box in window.findChildren(QMessageBox)):
        return  # several views may meet the same fault
    box = QMessageBox(QMessageBox.Icon.Warning, "Penmark", "", parent=window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    box.open()
