"""What differs between systems in naming and reaching a file."""

import os
import re
import stat
import sys
import unicodedata
from pathlib import Path

from analysis.errors import PenmarkError

_EXTENDED = "\\\\?\\"
_DEVICE = "\\\\.\\"
_NAME_SURROGATE = 0x20000000  # set in the tag of each reparse point that stands for another path
_FORBIDDEN_ON_WINDOWS = re.compile(r'[\x00-\x1f<>:"|?*]')


def absolute(path: Path) -> Path:
    """The path from the root. Unlike `resolve`, this keeps the name of a link."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def extended(path: Path) -> Path:
    """The path in a form that the system opens whatever its length. It is not for showing.

    Without Windows' extended form, a path ends at 260 characters, a name loses a final dot or
    space, and a name such as aux.txt means a device.
    """
    if sys.platform != "win32":
        return path
    full = str(absolute(path))
    if full.startswith((_EXTENDED, _DEVICE)):
        return Path(full)
    return Path(_EXTENDED + (f"UNC{full[1:]}" if full.startswith("\\\\") else full))


def is_link(status: os.stat_result) -> bool:
    """Whether `lstat` found a symbolic link or a junction. OneDrive's placeholders are neither."""
    tag = getattr(status, "st_reparse_tag", 0)
    return stat.S_ISLNK(status.st_mode) or bool(tag & _NAME_SURROGATE)


def portable_name(name: str) -> str:
    """A file's name as it reads on every system. A Mac may part each accent from its letter."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def require_valid_name(path: Path) -> None:
    """Refuse a new file's name that Windows forbids.

    Given "Re: threats.pdf", it would hide the content in a stream of an empty file named "Re".
    """
    if sys.platform == "win32" and (found := _FORBIDDEN_ON_WINDOWS.search(path.name)):
        raise PenmarkError(
            f"{path} cannot be made: Windows does not allow {found[0]!r} in a file's name. Choose"
            " another name."
        )
