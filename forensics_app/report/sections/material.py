"""What was examined, and what was left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from analysis.prose import count
from forensics_app.intake.authors.atypical import atypical
from forensics_app.intake.pictures.transcripts import ILLEGIBLE
from forensics_app.report import blocks
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import IN_CASE, IN_LISTING, Brief
from forensics_app.report.dossier import File, Omission
from forensics_app.report.printable import clip, fenced
from forensics_app.report.sections import transcripts
from forensics_app.report.sections.summary import MOST_QUESTION, question

_MOST_ROWS = 25
_MOST_QUESTIONED = 3
_MOST_FILES = 300
_FILES_OF_MANY = 100  # once the list cannot be whole, more pages of it help nobody
_WORDS: blocks.Column = ("Words", 0, "right")


def material(brief: Brief) -> Iterator[Block]:
    dossier, seen = brief.dossier, brief.dossier.material
    yield blocks.heading("The material")
    if len(question(brief)) > MOST_QUESTION:
        yield from blocks.paragraphs(question(brief), "The question in full.")
    reference = (
        f"{count(len(seen.reference), 'reference writing')} by "
        f"{count(brief.analysis.reference_writers, 'person', 'people')} not under suspicion"
        if seen.reference
        else "no reference writings by other people"
    )
    yield blocks.paragraph(
        f"The analysis saw {count(len(seen.questioned), 'questioned text')}, "
        f"{count(len(seen.known), 'known writing')} by "
        f"{count(len(brief.analysis.writers), 'candidate')}, and {reference}. "
        "Each original file is kept in the case byte for byte, and identified by its SHA-256 hash. "
        "Spelling, punctuation and spacing were not corrected."
        + ("" if dossier.omissions else " Nothing was set aside as another person’s words.")
    )
    if brief.hide.labels:
        yield blocks.paragraph(
            "Candidates appear under pseudonyms. In quoted text and file names, square brackets "
            "mark where a name or a mail address was replaced. The analysis saw the originals."
        )
    if questioned := [e for e in dossier.files if e.role == "questioned"]:
        yield blocks.label("Questioned files")
        yield from _files(brief, questioned, _MOST_ROWS)
    yield from _assumed_encodings(brief)
    yield from _writers(brief)
    yield from transcripts.of_known_writings(brief)
    yield from _atypical(brief)
    yield from _set_aside(brief, [o for o in dossier.omissions if not o.withdrawn])
    yield from _withdrawn(brief, [o for o in dossier.omissions if o.withdrawn])
    yield from _overlaps(brief)


def appendix(brief: Brief) -> Iterator[Block]:
    if files := [e for e in brief.dossier.files if e.role != "questioned"]:
        yield blocks.heading("Appendix: known and reference files")
        yield from _files(
            brief, files, _MOST_FILES if len(files) <= _MOST_FILES else _FILES_OF_MANY
        )


def _first(rows: int, total: int, what: str, rest: str = IN_CASE) -> Iterator[Block]:
    if total > rows:
        yield blocks.abridged(f"This shows {rows} of {total:,} {what}.", rest)


def _files(brief: Brief, files: Sequence[File], most: int) -> Iterator[Block]:
    if brief.hide.labels:  # the order of import is often the alphabetical order of the names
        files = sorted(files, key=lambda file: file.sha256)
    rows: list[list[Cell]] = []
    for file in files[:most]:
        source = brief.hide.file_name(file.source)
        source = source if len(source) <= 160 else f"{source[:50]}…{source[-100:]}"
        source += " (reference)" if file.role == "reference" else ""
        named: list[blocks.Run] = [("plain", fenced(source))]
        given = [brief.provenance(exhibit, 120) for exhibit in file.exhibits]
        named += [("quiet", f"\n{_lines(given)}")] if given else []
        rows.append([named, f"{file.size:,}", [("hash", file.sha256)]])
    yield blocks.table([("File", 1, "left"), ("Bytes", 0, "right"), ("SHA-256", 0, "left")], rows)
    yield from _first(most, len(files), "files", IN_LISTING)


def _writers(brief: Brief) -> Iterator[Block]:
    everyone = brief.analysis.writers
    leaders = {c.author for result in brief.featured for c in result.candidates[:3]}
    shown = sorted(everyone, key=lambda w: (w.name not in leaders, -w.words))[:_MOST_ROWS]
    yield blocks.label("Known writings")
    yield blocks.table(
        [("Candidate", 1, "left"), ("Writings", 0, "right"), ("Own words", 0, "right")],
        sorted([brief.name(w.name), f"{w.documents:,}", f"{w.words:,}"] for w in shown),
    )
    yield from _first(
        _MOST_ROWS,
        len(everyone),
        "candidates: those who rank highest below, then those with most writing",
        IN_LISTING,
    )


def _assumed_encodings(brief: Brief) -> Iterator[Block]:
    files = [file for file in brief.dossier.files if file.assumed_words]
    if not files:
        return
    files.sort(key=lambda file: (file.role != "questioned", file.sha256))
    yield blocks.label("Assumed encodings")
    yield blocks.caption(
        "These files do not state their encoding, so Windows-1252 (Western European) was assumed. "
        "In another encoding, words such as these would be spelt differently.",
        leads=True,
    )
    yield blocks.table(
        [("File", 1, "left"), ("Words affected", 1.5, "left")],
        (
            [
                fenced(clip(brief.hide.file_name(file.source), 160)),
                # A garbled name would not be known for a name, and so would not be replaced.
                "Withheld" if brief.hide.labels else ", ".join(file.assumed_words),
            ]
            for file in files[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(files), "files")


def _atypical(brief: Brief) -> Iterator[Block]:
    documents = defaultdict(list)
    for document in brief.dossier.material.known:
        documents[document.author or ""].append(document)
    rows: list[list[Cell]] = [
        [brief.name(author), brief.writing(own[at].id), f"{share:.0%}"]
        for author, own in documents.items()
        for at, share in atypical([document.text for document in own])
    ]
    if not rows:
        return
    yield blocks.label("Large writings unlike their writer’s others")
    yield blocks.caption(
        "These were analysed as the candidate’s own. Such a writing may have been pasted, or may "
        "only be of another kind.",
        leads=True,
    )
    yield blocks.table(
        [("Candidate", 1, "left"), ("Writing", 1.5, "left"), ("Share of words", 0, "right")],
        sorted(rows, key=str)[:_MOST_ROWS],
    )
    yield from _first(_MOST_ROWS, len(rows), "writings")


def _set_aside(brief: Brief, omissions: Sequence[Omission]) -> Iterator[Block]:
    if not omissions:
        return
    yield blocks.label("Set aside, and not analysed")
    groups: dict[tuple[bool, str, str], list[int]] = defaultdict(list)
    # Many questioned texts would crowd out the candidates, and each shows its own passages.
    many = len({o.writing for o in omissions if o.questioned}) > _MOST_QUESTIONED
    for o in omissions:
        author = None if o.questioned else o.author
        writing = "" if many and o.questioned else o.writing
        groups[author is not None, author or writing, o.reason].append(o.words)
    if legible := [o.words for o in omissions if o.reason != ILLEGIBLE]:
        total = f"{count(sum(legible), 'word')} in {count(len(legible), 'passage')}."
        yield blocks.caption(total, leads=True)
    # Cuts in a questioned text matter most.
    largest = sorted(groups.items(), key=lambda group: (group[0][0], -sum(group[1])))
    yield blocks.table(
        [("From", 1, "left"), ("Reason", 1.5, "left"), ("Passages", 0, "right"), _WORDS],
        (
            [
                brief.name(whose) if known else brief.writing(whose) or "The questioned texts",
                clip(brief.hide.text(reason), 160),
                f"{len(words):,}",
                "–" if reason == ILLEGIBLE else f"{sum(words):,}",
            ]
            for (known, whose, reason), words in largest[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(groups), "groups, questioned texts and the largest first")


def _withdrawn(brief: Brief, omissions: Sequence[Omission]) -> Iterator[Block]:
    if not omissions:
        return
    yield blocks.label("Withdrawn writings")
    yield blocks.table(
        [("Writing", 1, "left"), ("Writer", 0.8, "left"), ("Reason", 1.5, "left"), _WORDS],
        (
            [
                brief.writing(o.writing),
                brief.name(o.author) if o.author else "–",
                clip(brief.hide.text(o.reason), 300),
                f"{o.words:,}",
            ]
            for o in omissions[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(omissions), "withdrawn writings")


def _overlaps(brief: Brief) -> Iterator[Block]:
    overlaps = brief.dossier.overlaps
    if not overlaps:
        return
    yield blocks.label("Duplicates and shared passages")
    yield blocks.caption("Copied wording says nothing about who composed it.", leads=True)
    yield blocks.table(
        [("Writings", 1.3, "left"), ("Of", 0.9, "left"), ("What they share", 1.2, "left")],
        (
            [
                _lines([brief.writing(id) for id in overlap.writings]),
                _lines([brief.name(author) for author in overlap.authors if author]),
                "All: it is a duplicate."
                if overlap.kind == "duplicate"
                else f"“{_opening(brief, overlap.passage)}”",
            ]
            for overlap in overlaps[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(overlaps), "duplicates and passages")


def _opening(brief: Brief, passage: str) -> str:
    return clip(" ".join(brief.hide.pieces(passage, (0, 400))[0].split()), 140)


def _lines(items: Sequence[str], most: int = 3) -> str:
    more = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return "\n".join([*items[:most], *more])
