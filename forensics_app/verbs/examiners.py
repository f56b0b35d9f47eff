"""Each examiner's own details, kept for their next case. Nothing about a case is kept here.

They are kept by name, so that on a shared computer nobody gets another's qualifications.
"""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from analysis.errors import PenmarkError
from analysis.runtime.data_folder import data_folder
from forensics_app.case.statement import FIELDS
from forensics_app.verbs import atomic_write

FILE_VARIABLE = "PENMARK_EXAMINERS"
KEPT = ("lab", *(name for name, field in FIELDS.items() if field.personal))


def file() -> Path:
    return Path(os.environ.get(FILE_VARIABLE) or data_folder() / "examiners.json").expanduser()


def latest() -> str:
    """The name of whoever last started a case or gave their details; empty if nobody has."""
    return next(reversed(_everyone()), "")


def details_of(examiner: str) -> dict[str, str]:
    return {name: text for name, text in _everyone().get(examiner, {}).items() if name in KEPT}


def keep(examiner: str, details: dict[str, str]) -> None:
    """Update an examiner's details. A failure to write is ignored, since the case has them too."""
    if not examiner:
        return
    everyone = _everyone()
    merged = everyone.pop(examiner, {}) | details
    everyone[examiner] = {name: text for name, text in merged.items() if text}
    with suppress(OSError):
        file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        atomic_write.replace(file(), msgspec.json.encode(everyone))


def forget() -> None:
    """Delete all that is kept. Cases keep their own copies."""
    try:
        file().unlink(missing_ok=True)
    except OSError as error:
        raise PenmarkError(f"{file()} cannot be deleted: {error.strerror}.") from None


def _everyone() -> dict[str, dict[str, str]]:
    """Each examiner's details by name, with the most recent examiner last."""
    try:
        return msgspec.json.decode(file().read_bytes(), type=dict[str, dict[str, str]])
    except (OSError, msgspec.DecodeError, UnicodeDecodeError):
        return {}
