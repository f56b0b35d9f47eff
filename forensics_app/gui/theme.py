"""The light and dark themes. For and against are blue and orange, as in the report."""

from dataclasses import asdict, dataclass
from functools import cache
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

import resources
from forensics_app.gui import preferences
from forensics_app.gui.stylesheet import STYLESHEET
from forensics_app.report import fonts

Tone = Literal["text", "quiet", "supporting", "against"]
CHOICES = ("system", "light", "dark")
SIZES = (9, 10, 11, 12, 14, 16)  # of the text, in points


@dataclass(frozen=True)
class Colours:
    """A theme's colours, each as "#rrggbb"."""

    window: str
    surface: str
    band: str
    line: str
    text: str
    quiet: str
    supporting: str
    against: str  # dark enough for text
    against_fill: str
    selection: str
    caution: str
    on_accent: str


LIGHT = Colours(
    *("#f1f3f6", "#ffffff", "#e9ecf1", "#cdd2db", "#1c2330", "#586273"),
    *("#0b5fa5", "#9a5200", "#e88a10", "#dbe7f5", "#fdf3dc", "#ffffff"),
)
DARK = Colours(
    *("#16191e", "#1f232a", "#2a2f38", "#414956", "#e6e9ee", "#a3adbb"),
    *("#62b0f0", "#f2a541", "#f2a541", "#2c4058", "#3a3220", "#0d1520"),
)

_current = LIGHT


def colours() -> Colours:
    return _current


def colour(name: str, opacity: float = 1) -> QColor:
    found = QColor(getattr(_current, name))
    found.setAlphaF(opacity)
    return found


def tint(name: str, depth: float) -> QColor:
    """A colour mixed with the background, `depth` being its share from 0 to 1.

    It is opaque, since translucent neighbours would overlap at their edges.
    """
    page, ink = bytes.fromhex(_current.surface[1:]), bytes.fromhex(getattr(_current, name)[1:])
    red, green, blue = (round(a + (b - a) * depth) for a, b in zip(page, ink, strict=True))
    return QColor(red, green, blue)


def text_size() -> int:
    size = preferences.get("size")
    return int(size) if size in map(str, SIZES) else 10


def apply() -> None:
    """Apply the preferred theme and text size. Every widget then gets a StyleChange event."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    choice = preferences.get("theme", "system")
    system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if choice == "dark" or (choice != "light" and system_dark) else LIGHT
    _prepare()
    size = text_size()
    font = QFont("Noto Sans", size)
    application.setFont(font)
    application.setPalette(_palette(_current))
    sizes = {"size": size, "reading": size + 0.5, "heading": size + 4, "display": size + 16}
    marks = (resources.FOLDER / "window").as_posix()
    application.setStyleSheet(STYLESHEET.substitute(asdict(_current), marks=marks, **sizes))


@cache
def _prepare() -> None:
    QApplication.setStyle("Fusion")
    # The report's fonts, so that evidence in any script shows on a machine that has none for it.
    for path in sorted(fonts.FOLDER.glob("*.tt[fc]")):
        QFontDatabase.addApplicationFont(str(path))


def _palette(of: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(of.surface), QColor(of.window))
    inks = (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for roles, value in (
        (inks, of.text),
        ((role.Base, role.ToolTipBase), of.surface),
        ((role.AlternateBase, role.Dark), of.band),
        ((role.PlaceholderText,), of.quiet),
        ((role.Highlight,), of.selection),
        ((role.Link, role.Accent), of.supporting),
    ):
        for one in roles:
            palette.setColor(one, QColor(value))
    for one in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(of.quiet))
    return palette
