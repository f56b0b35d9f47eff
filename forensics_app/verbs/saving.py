"""Writing files for the analyst: never over a case, an exhibit, a read-only file or their edits."""

import hashlib
import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.case import integrity, originals
from forensics_app.case.file import Case, is_case
from forensics_app.intake.files.paths import extended, require_valid_name
from forensics_app.report.word import LAST_SAVED_BY
from forensics_app.verbs import atomic_write

_ENCRYPTED = b"\xd0\xcf\x11\xe0"  # how a Word file with a password begins


def save(case: Case, data: bytes, target: Path) -> None:
    """Write something made from the case, which must be intact."""
    integrity.require_intact(case)
    file = extended(target)
    with _explained(target):
        # Not by reading it: closing a file drops the locks that this process holds on it.
        if file.exists() and file.samefile(extended(case.path)):
            raise _names_a_case(target)
        if file.is_file() and (source := _original_in(case, file)):
            raise PenmarkError(
                f"{target} is the case's original {source}, which is never replaced. Choose"
                " another name."
            )
    write(data, target)


def write(data: bytes, target: Path) -> None:
    """Write a file whole, in place of any that may be replaced."""
    with _explained(target):
        _require_replaceable(target)
        atomic_write.replace(_resolved(target), data)


def require_target(target: Path, suffix: str) -> None:
    """Refuse now a file that could not be written after long work."""
    file = extended(target)
    if target.suffix.lower() != suffix or file.is_dir():
        raise PenmarkError(f"{target} will not do. Give the name of a file that ends in {suffix}.")
    if not file.parent.is_dir() or not os.access(file.parent, os.W_OK):
        raise PenmarkError(f"{target} cannot be written. Choose a folder that you can write to.")
    with _explained(target):
        _require_replaceable(target)


def export_original(case: Case, key: int, target: Path) -> originals.Kept:
    """Write out an original, byte for byte. `key` is as in `Writing.original`."""
    with integrity.intact(case):
        original = originals.one(case, key)
        data = originals.data(case, original)
    save(case, data, target)
    return original


@contextmanager
def _explained(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PenmarkError(
            f"{target} cannot be written: {error.strerror}. Close it if it is open, or choose a"
            " folder that you can write to."
        ) from None


def _resolved(target: Path) -> Path:
    """The file that a write would replace, at the end of any links."""
    file = extended(target)
    return Path(os.path.realpath(file)) if file.is_symlink() else file


def _require_replaceable(target: Path) -> None:
    require_valid_name(target)
    file = _resolved(target)
    if ".penmark" in (target.suffix.lower(), file.suffix.lower()):
        raise _names_a_case(target)
    if not file.exists():
        return
    if not file.is_file():
        raise PenmarkError(f"{target} is not an ordinary file. Give the name of a file.")
    if is_case(file):
        raise _names_a_case(target)
    # An administrator has access to every file, so the mode is asked too.
    if not (file.stat().st_mode & stat.S_IWUSR and os.access(file, os.W_OK)):
        raise PenmarkError(f"{target} is read-only, so it is not replaced. Choose another name.")
    if _edited_in_word(extended(target)):
        raise PenmarkError(
            f"{target} was last saved by a word processor and may hold your edits, so it is not"
            " replaced. Choose another name."
        )


def _edited_in_word(path: Path) -> bool:
    if path.suffix.lower() != ".docx":
        return False
    try:
        with zipfile.ZipFile(path) as package, package.open("docProps/core.xml") as part:
            # Word puts in its user's name. Other programs may only date the parts.
            ours = f">{LAST_SAVED_BY}</cp:lastModifiedBy>".encode() in part.read(100_000)
            return not ours or package.getinfo(part.name).date_time != zipfile.ZipInfo().date_time
    except (KeyError, RuntimeError, zlib.error):  # a package, but not as Penmark writes one
        return True
    except zipfile.BadZipFile:
        with path.open("rb") as file:
            return file.read(len(_ENCRYPTED)) == _ENCRYPTED


def _names_a_case(target: Path) -> PenmarkError:
    return PenmarkError(f"{target} names a case, which is never replaced. Choose another.")


def _original_in(case: Case, path: Path) -> str | None:
    """The source of the original that has this file's bytes, whatever the file is called now."""
    alike = dict(
        case.rows("SELECT sha256, source FROM originals WHERE size = ?", path.stat().st_size)
    )
    if not alike:
        return None
    with path.open("rb") as file:
        return alike.get(hashlib.file_digest(file, "sha256").hexdigest())
