"""What is remembered between runs: paths and choices of display, never anything from a case."""

from pathlib import Path

from PySide6.QtCore import QSettings

_RECENT = 8


def _settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Penmark", "Penmark")


def get(name: str, default: str = "") -> str:
    value = _settings().value(name, default)
    return value if isinstance(value, str) else default


def put(name: str, value: str) -> None:
    _settings().setValue(name, value)


def recent() -> list[Path]:
    """The latest first."""
    return [Path(name) for place in range(_RECENT) if (name := get(f"recent/{place}"))]


def remember(path: Path) -> None:
    path = path.absolute()
    keep_recent([path, *(other for other in recent() if other != path)])


def keep_recent(paths: list[Path]) -> None:
    settings = _settings()
    settings.remove("recent")
    for place, path in enumerate(paths[:_RECENT]):
        settings.setValue(f"recent/{place}", str(path))
