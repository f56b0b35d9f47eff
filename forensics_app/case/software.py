"""The software that a result was made with, which is stored among its settings."""

import platform
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from typing import Self

from analysis import version
from forensics_app import __version__

Settings = dict[str, str | int | float | bool | None]

_LIBRARY = "library:"


@dataclass(frozen=True, slots=True)
class Software:
    """The release, method version and libraries that bear on a result's numbers."""

    release: str
    method_version: int
    libraries: tuple[tuple[str, str], ...]  # name and version, Python first; 0.1.0 stored none

    @classmethod
    def stored(cls, settings: Settings, logged: str) -> Self:
        """Read it from a result's settings.

        Release 0.1.0 stored none. For its results, `logged` is the software in the audit entry.
        """
        number = settings.get("method_version")
        return cls(
            str(settings.get("release") or logged.removeprefix("Penmark ")),
            number if isinstance(number, int) else 1,
            tuple(
                (name.removeprefix(_LIBRARY), str(value))
                for name, value in settings.items()
                if name.startswith(_LIBRARY)
            ),
        )

    def settings(self) -> Settings:
        """The form in which a result stores it."""
        libraries = {_LIBRARY + name: number for name, number in self.libraries}
        return {"release": self.release, "method_version": self.method_version, **libraries}

    @property
    def penmark(self) -> str:
        return f"Penmark {self.release}, method version {self.method_version}"

    @property
    def installed(self) -> str:
        return ", ".join(f"{name} {number}" for name, number in self.libraries)

    def __str__(self) -> str:
        return f"{self.penmark}, {self.installed or 'library versions not recorded'}"


def current() -> Software:
    return Software(__version__, version.METHOD_VERSION, _libraries())


@cache
def _libraries() -> tuple[tuple[str, str], ...]:
    found = [("Python", platform.python_version())]
    for name in version.LIBRARIES:
        with suppress(metadata.PackageNotFoundError):  # one that is absent moved no number
            found.append((name, metadata.version(name)))
    return tuple(found)
