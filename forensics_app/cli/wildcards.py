"""Expand `*` and `?` in paths on Windows, whose shells leave that to each program."""

import glob
import sys
from argparse import Action, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from forensics_app.intake.files.folders import is_system_file


class ExpandWildcards(Action):
    """For an argument of several paths. Windows allows neither sign in a name, so none is lost."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None
    ) -> None:
        if sys.platform == "win32":
            values = [path for typed in values for path in matches(typed)]
        setattr(namespace, self.dest, values)


def matches(pattern: Path) -> list[Path]:
    """The paths that match, in code-point order; or the pattern, to be reported as missing."""
    if not set("*?") & set(str(pattern).removeprefix(pattern.drive)):
        return [pattern]
    # Brackets are ordinary in Windows' names. `Path.glob` takes no absolute pattern.
    names = sorted(glob.glob(str(pattern).replace("[", "[[]")))  # noqa: PTH207
    return [path for path in map(Path, names) if not is_system_file(path.name)] or [pattern]
