"""Starting a case, and saying what it is about."""

import uuid
from dataclasses import asdict, replace
from pathlib import Path

from analysis.errors import PenmarkError
from analysis.prose import excerpt
from forensics_app.case import blobs, facts, statement
from forensics_app.case.audit import Entry
from forensics_app.case.change import Change, changing
from forensics_app.case.facts import Details
from forensics_app.case.file import Case
from forensics_app.intake.files.paths import extended
from forensics_app.verbs import examiners

LOGO_BYTES = 5_000_000
MOST_CHARACTERS = 100_000  # in one field of the statement, or one conclusion
_LOGO_MARKS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def create(
    path: Path, title: str = "", examiner: str = "", question: str = "", *, sample: bool = False
) -> Case:
    """Start a case in a new file, and open it. The title defaults to the file's name.

    It begins with whatever details of this examiner were kept from their earlier cases.
    """
    name = path.stem.encode(errors="replace").decode()
    kept = {} if sample else examiners.details_of(examiner.strip())
    details = Details(
        title.strip() or name, examiner.strip(), question.strip(), kept.pop("lab", "")
    )
    with Case.create(path) as case, changing(case) as change:
        # Without this, two cases begun alike in the same second would share a head.
        facts.put(change, "identity", str(uuid.uuid4()))
        facts.put(change, "details", details)
        statement.write(change, kept, details.examiner)
        if sample:
            facts.put(change, "sample", True)
        change.log("create", f"Started the case “{details.title}”")
    if not sample:
        examiners.keep(details.examiner, {})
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
        said = f"Set {', '.join(changed)}"
        if after.examiner != before.examiner:
            said += _hand_over(change, before.examiner, after.examiner)
        entry = change.log("describe", said)
    own = {"lab": after.lab} if after.lab != before.lab else {}
    if not before.examiner:
        theirs = (one for one in statement.read(case).values() if one.examiner == after.examiner)
        own |= {one.field: one.text for one in theirs if one.field in examiners.KEPT}
    if own or after.examiner != before.examiner:
        _keep(case, own)
    return entry


def state(case: Case, **texts: str) -> Entry | None:
    """Set fields of the examiner's statement, or empty them with "". The log quotes none."""
    texts = {name: text.strip() for name, text in texts.items()}
    for name, text in texts.items():
        require_printable_length(text, statement.FIELDS[name].title)
    with changing(case) as change:
        before = {name: one.text for name, one in statement.read(case).items()}
        changed = statement.write(change, texts, facts.details(case).examiner)
        entry = change.log("state", f"In the examiner's statement, {_did(changed, texts)}")
    # Only what was typed now, so that another expert's case leaves nothing of theirs behind.
    typed = {name: text for name, text in texts.items() if text != before.get(name, "")}
    if personal := {name: text for name, text in typed.items() if name in examiners.KEPT}:
        _keep(case, personal)
    return entry


def require_printable_length(text: str, what: str) -> None:
    """Refuse a statement's field or a conclusion that is too long for a report."""
    if len(text) > MOST_CHARACTERS:
        raise PenmarkError(
            f"{what}: {len(text):,} characters is more than the {MOST_CHARACTERS:,} that a report"
            " can take. Shorten it, and append the rest to the report yourself."
        )


def _hand_over(change: Change, old: str, new: str) -> str:
    """Change the statement for a new examiner, and return the ending of the log's summary.

    They bring their kept details, and never inherit a declaration. Other fields stay in the old
    name, and are not printed until they are set again.
    """
    texts = {n: text for n, text in examiners.details_of(new).items() if n in statement.FIELDS}
    if old:
        texts[statement.DECLARATION] = ""
    else:  # what was typed before anyone was named is this examiner's
        stated = statement.read(change.case).values()
        texts |= {one.field: one.text for one in stated if not one.examiner}
    changed = statement.write(change, texts, new)
    return f", and so {_did(changed, texts)}" if changed else ""


def _did(changed: list[str], texts: dict[str, str]) -> str:
    return ", ".join(
        f"{'set' if texts[name] else 'emptied'} “{statement.FIELDS[name].title}”"
        for name in changed
    )


def _keep(case: Case, details: dict[str, str]) -> None:
    if not facts.is_sample(case):
        examiners.keep(facts.details(case).examiner, details)


def _image(path: Path) -> bytes:
    try:
        with extended(path).open("rb") as file:
            data = file.read(LOGO_BYTES + 1)
    except OSError as error:
        raise PenmarkError(f"{path} cannot be read: {error.strerror}. Check the name.") from None
    if len(data) > LOGO_BYTES or not data.startswith(_LOGO_MARKS):
        raise PenmarkError(f"{path} cannot be the logo. Choose a PNG or JPEG of up to 5 MB.")
    return data
