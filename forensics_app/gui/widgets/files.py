"""The system's own file dialogs, which start where the analyst last was."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from forensics_app.gui import preferences
from forensics_app.intake.files.paths import extended

CASES = "Penmark cases (*.penmark)"


def documents() -> Path:
    place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(place) if place and Path(place).is_dir() else Path.home()


def last_folder() -> Path:
    return Path(preferences.get("folder") or documents())


def for_new_case(exhibits: Sequence[Path]) -> Path:
    """Where the analyst last chose to keep a case, but never among the files being added."""
    among = {path.resolve() if path.is_dir() else path.resolve().parent for path in exhibits}
    chosen = Path(preferences.get("cases folder") or documents())
    for place in chosen, documents():
        if place.is_dir() and place.resolve() not in among:
            return place
    return documents() / "Penmark cases"


def to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(last_folder()), kinds)[0])


def several(parent: QWidget, title: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(last_folder()))[0]
    _chosen(next(iter(names), ""))
    return [Path(name) for name in names]


def folder(parent: QWidget, title: str) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, title, str(last_folder())))


def to_save(parent: QWidget, title: str, suggested: Path, kinds: str = "") -> Path | None:
    path = _chosen(QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)[0])
    if path is None or path.suffix:
        return path
    # The dialog asked about replacing only the name that was typed.
    completed = path.with_suffix(suggested.suffix)
    return to_save(parent, title, completed, kinds) if extended(completed).exists() else completed


def named_in(data: QMimeData) -> list[Path]:
    """The files that were dragged or copied."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _chosen(name: str) -> Path | None:
    if not name:
        return None
    preferences.put("folder", str(Path(name).parent))
    return Path(name)
