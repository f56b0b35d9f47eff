"""Starting a case, and saying what it is about."""

import uuid
from dataclasses import asdict, replace
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.case import blobs, facts
from forensics_app.case.audit import Entry
from forensics_app.case.change import changing
from forensics_app.case.facts import Details
from forensics_app.case.file import Case
from forensics_app.verbs.wording import excerpt

LOGO_BYTES = 5_000_000
_LOGO_MARKS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def create(
    path: Path, title: str = "", examiner: str = "", question: str = "", *, sample: bool = False
) -> Case:
    """Start a case in a new file, and open it. The title defaults to the file's name."""
    name = path.stem.encode(errors="replace").decode()
    details = Details(title.strip() or name, examiner.strip(), question.strip())
    with Case.create(path) as case, changing(case) as change:
        # Without this, two cases begun alike in the same second would share a head.
        facts.put(change, "identity", str(uuid.uuid4()))
        facts.put(change, "details", details)
        if sample:
            facts.put(change, "sample", True)
        change.log("create", f"Started the case “{details.title}”")
    return Case.open(path)


def describe(case: Case, *, logo: Path | bool = True, **fields: str) -> Entry | None:
    """Set any of title, examiner, question and lab. `logo` is an image, or False to remove it."""
    image = _image(logo) if isinstance(logo, Path) else None
    with changing(case) as change:
        before = facts.details(case)
        after = replace(before, **{name: value.strip() for name, value in fields.items()})
        if logo is not True:
            after = replace(after, logo=blobs.put(change, image) if image else None)
        facts.put(change, "details", after)
        changed = [
            f"the {name} to “{excerpt(value)}”" if value else f"the {name} to nothing"
            for name, value in asdict(after).items()
            if value != getattr(before, name)
        ]
        return change.log("describe", f"Set {', '.join(changed)}")


def _image(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LOGO_BYTES + 1)
    except OSError as error:
        raise PenmarkError(f"{path} cannot be read: {error.strerror}. Check the name.") from None
    if len(data) > LOGO_BYTES or not data.startswith(_LOGO_MARKS):
        raise PenmarkError(f"{path} cannot be the logo. Choose a PNG or JPEG of up to 5 MB.")
    return data
