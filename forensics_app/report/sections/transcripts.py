"""Writings that were typed from pictures: the picture, and who vouches for the words."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from analysis.prose import count, listing
from forensics_app.case.exhibits import NO_EXHIBIT, Transcript
from forensics_app.intake.pictures.transcripts import illegible
from forensics_app.report import blocks
from forensics_app.report.blocks import Block, Cell, Run
from forensics_app.report.brief import IN_CASE, Brief, dated
from forensics_app.report.printable import clip

SPACING = (
    "A transcript’s spacing and line breaks are the transcriber’s. They are no evidence, and move "
    "no score."
)
_TO_SEE = "The command “penmark original” writes out the whole file."
_MOST_VERSIONS, _MOST_CHANGES, _MOST_ROWS = 10, 6, 25


def picture(brief: Brief, key: int, lines: int) -> Iterator[Block]:
    """Of a questioned text, whose transcript follows in so many `lines`."""
    about = f"the picture of “{brief.writing(brief.questioned[key].id)}”"
    if (kept := brief.dossier.pictures.get(key)) is None:
        yield blocks.abridged("Its picture is not printed.", _TO_SEE)
    elif kept.fault:
        yield blocks.caption(f"Its picture cannot be shown: {brief.hide.file_name(kept.fault)}")
    elif brief.hide.labels or kept.pages == 1:
        yield blocks.picture(kept.data, "The picture that was transcribed.", about, 0, lines)
    else:
        for page in range(kept.shown):
            caption = f"The scan’s page {page + 1} of {kept.pages}."
            yield blocks.picture(kept.data, caption, f"page {page + 1} of {about}", page)
        if kept.shown < kept.pages:
            yield blocks.abridged(f"These are {kept.shown} of {kept.pages:,} pages.", _TO_SEE)


def record(brief: Brief, key: int) -> Iterator[Block]:
    """How a questioned text's transcript was made, and every correction of it."""
    versions = brief.dossier.transcripts[key]
    seen = _seen(versions, key)
    one = versions[seen]
    said = f"This transcript was confirmed by {_confirmer(brief, one)} on {dated(one.time)}. "
    said += (
        f"It began as a machine’s reading (OCR) by {one.ocr}. " if one.ocr else "No OCR was used. "
    )
    if parts := len(illegible(one.text)):
        said += f"It marks {count(parts, 'part')} as illegible."
    else:
        said += "It marks nothing as illegible."
    runs: list[Run] = [("plain", said)]
    if seen + 1 < len(versions):
        runs += [("strong", " It has been corrected since the analysis, which saw it as above.")]
    yield blocks.paragraph(runs, leads=len(versions) > 1)
    if len(versions) == 1:
        return
    rows: list[list[Cell]] = [
        [
            f"{place + 1}" + " (analysed)" * (place == seen),
            f"{_confirmer(brief, version)}\n{dated(version.time)}",
            _correction(brief, versions[place - 1], version) if place else "The first transcript",
        ]
        for place, version in enumerate(versions)
        if place == seen or place >= len(versions) - _MOST_VERSIONS
    ]
    shares = {"Version": 0, "Confirmed by": 1, "What changed": 2}
    yield blocks.table([(title, share, "left") for title, share in shares.items()], rows)
    if len(rows) < len(versions):
        yield blocks.abridged(f"These are {len(rows)} of {len(versions):,} versions.", IN_CASE)


def of_known_writings(brief: Brief) -> Iterator[Block]:
    material, every = brief.dossier.material, brief.dossier.transcripts
    typed = [one for one in (*material.known, *material.reference) if one.key in every]
    if not typed:
        return
    yield blocks.label("Known and reference writings typed from pictures")
    yield blocks.caption(f"{SPACING} So spacing was compared for no text.", leads=True)
    rows: list[list[Cell]] = []
    for one in typed[:_MOST_ROWS]:
        versions = every[one.key]
        version = versions[seen := _seen(versions, one.key)]
        remarks = ["From an OCR draft" if version.ocr else "No OCR"]
        if parts := len(illegible(version.text)):
            remarks.append(count(parts, "illegible part"))
        remarks += [count(seen, "correction")] * bool(seen)
        remarks += ["corrected since the analysis"] * (seen + 1 < len(versions))
        rows.append(
            [
                brief.numbered(one.id, brief.dossier.exhibits.get(one.key, NO_EXHIBIT)),
                brief.name(one.author) if one.author else "–",
                f"{_confirmer(brief, version)}\n{dated(version.time)}",
                "; ".join(remarks),
            ]
        )
    yield blocks.table([(t, 1, "left") for t in ("Writing", "Writer", "Confirmed by", "How")], rows)
    if len(typed) > len(rows):
        yield blocks.abridged(f"This shows {len(rows)} of {len(typed):,} transcripts.", IN_CASE)


def _seen(versions: Sequence[Transcript], key: int) -> int:
    return [version.key for version in versions].index(key)


def _confirmer(brief: Brief, version: Transcript) -> str:
    if not brief.hide.labels:
        return clip(version.confirmed_by, 90)
    own = version.confirmed_by == brief.dossier.examiner
    return "the examiner" if own else "a person named in the case file"


def _correction(brief: Brief, before: Transcript, after: Transcript) -> str:
    old, new = before.text.split(), after.text.split()
    changes = [one for one in SequenceMatcher(None, old, new).get_opcodes() if one[0] != "equal"]
    if not changes:
        said = "Spacing only."
    elif brief.hide.labels:  # a misread name would not be known for a name
        said = f"The words, in {count(len(changes), 'place')}."
    else:
        each = [_change(old[a:b], new[c:d]) for _, a, b, c, d in changes]
        said = f"{listing(each, _MOST_CHANGES)}."
    given = after.reason and not brief.hide.labels
    return f"{said}\nReason: {clip(after.reason, 300)}" if given else said


def _change(old: Sequence[str], new: Sequence[str]) -> str:
    was, now = (f"“{clip(' '.join(words), 60)}”" for words in (old, new))
    return f"{was} became {now}" if old and new else f"{now} added" if new else f"{was} removed"
