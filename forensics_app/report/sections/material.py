"""What was examined, and what was left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from analysis.prose import count
from forensics_app.intake.authors.atypical import atypical
from forensics_app.intake.pictures.transcripts import ILLEGIBLE
from forensics_app.report import aliases, blocks
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.context import IN_CASE, IN_LISTING, ReportContext
from forensics_app.report.dossier import Omission, OriginalFile
from forensics_app.report.printable import clip, fenced
from forensics_app.report.sections import transcripts
from forensics_app.report.sections.summary import MOST_QUESTION, question

_MOST_ROWS = 25
_MOST_QUESTIONED = 3
_MOST_FILES = 300
_FILES_OF_MANY = 100  # once the list cannot be whole, more pages of it help nobody
_WORDS: blocks.Column = ("Words", 0, "right")


def material(context: ReportContext) -> Iterator[Block]:
    dossier, seen = context.dossier, context.dossier.material
    yield blocks.heading("The material")
    if len(question(context)) > MOST_QUESTION:
        yield from blocks.paragraphs(question(context), "The question in full.")
    reference = (
        f"{count(len(seen.reference), 'reference writing')} by "
        f"{count(context.analysis.reference_writers, 'person', 'people')} not under suspicion"
        if seen.reference
        else "no reference writings by other people"
    )
    yield blocks.paragraph(
        f"The analysis saw {count(len(seen.questioned), 'questioned text')}, "
        f"{count(len(seen.known), 'known writing')} by "
        f"{count(len(context.analysis.writers), 'candidate')}, and {reference}. "
        "Each original file is kept in the case byte for byte, and identified by its SHA-256 hash. "
        "Spelling, punctuation and spacing were not corrected. A questioned file’s name, and the "
        "sender that it gives, were not scored."
        + ("" if dossier.omissions else " Nothing was set aside as another person’s words.")
    )
    if context.hide.labels:
        yield blocks.paragraph(
            "Candidates appear under pseudonyms. In quoted text and file names, square brackets "
            "mark where a name or a mail address was replaced. The analysis saw the originals."
        )
    if questioned := [e for e in dossier.files if e.role == "questioned"]:
        yield blocks.label("Questioned files")
        yield from _files(context, questioned, _MOST_ROWS)
    yield from _assumed_encodings(context)
    yield from _writers(context)
    yield from _not_used(context)
    yield from _possibly_one_person(context)
    yield from transcripts.of_known_writings(context)
    yield from _atypical(context)
    yield from _set_aside(context, [o for o in dossier.omissions if not o.withdrawn])
    yield from _withdrawn(context, [o for o in dossier.omissions if o.withdrawn])
    yield from _overlaps(context)


def appendix(context: ReportContext) -> Iterator[Block]:
    if files := [e for e in context.dossier.files if e.role != "questioned"]:
        yield blocks.heading("Appendix: known and reference files")
        yield from _files(
            context, files, _MOST_FILES if len(files) <= _MOST_FILES else _FILES_OF_MANY
        )


def _first(rows: int, total: int, what: str, rest: str = IN_CASE) -> Iterator[Block]:
    """The notice that a table shows only its first rows, if it was cut."""
    if total > rows:
        yield blocks.abridged(f"This shows {rows} of {total:,} {what}.", rest)


def _files(context: ReportContext, files: Sequence[OriginalFile], most: int) -> Iterator[Block]:
    if context.hide.labels:  # the order of import is often the alphabetical order of the names
        files = sorted(files, key=lambda file: file.sha256)
    rows: list[list[Cell]] = []
    for file in files[:most]:
        source = context.hide.file_name(file.source)
        source = source if len(source) <= 160 else f"{source[:50]}…{source[-100:]}"
        source += " (reference)" if file.role == "reference" else ""
        named: list[blocks.TextRun] = [("plain", fenced(source))]
        given = [context.provenance(exhibit, 120) for exhibit in file.exhibits]
        named += [("quiet", f"\n{_lines(given)}")] if given else []
        rows.append([named, f"{file.size:,}", [("hash", file.sha256)]])
    yield blocks.table([("File", 1, "left"), ("Bytes", 0, "right"), ("SHA-256", 0, "left")], rows)
    yield from _first(most, len(files), "files", IN_LISTING)


def _writers(context: ReportContext) -> Iterator[Block]:
    everyone = context.analysis.writers
    leaders = {c.author for result in context.featured for c in result.candidates[:3]}
    shown = sorted(everyone, key=lambda w: (w.name not in leaders, -w.words))[:_MOST_ROWS]
    yield blocks.label("Known writings")
    yield blocks.table(
        [("Candidate", 1, "left"), ("Writings", 0, "right"), ("Own words", 0, "right")],
        sorted([context.name(w.name), f"{w.documents:,}", f"{w.words:,}"] for w in shown),
    )
    yield from _first(
        _MOST_ROWS,
        len(everyone),
        "candidates: those who rank highest below, then those with most writing",
        IN_LISTING,
    )


def _not_used(context: ReportContext) -> Iterator[Block]:
    """Say why the case holds more known writings than the table counts."""
    if emptied := context.dossier.emptied:
        yield blocks.caption(
            f"The table leaves out {count(emptied, 'known writing')} with no words of the "
            "writer’s own. A duplicate is counted once."
        )


def _possibly_one_person(context: ReportContext) -> Iterator[Block]:
    if groups := sorted(aliases.names(context, g) for g in context.dossier.possibly_one_person):
        yield blocks.label("Names that may be one person’s")
        yield blocks.paragraph(
            "These were analysed as different people, but their names, addresses or folders "
            f"suggest that they are one. {aliases.EFFECT}",
            leads=True,
        )
        yield blocks.bullets(groups[:_MOST_ROWS])
        rest = "The command “penmark aliases” gives them all."
        yield from _first(_MOST_ROWS, len(groups), "groups", rest)


def _assumed_encodings(context: ReportContext) -> Iterator[Block]:
    files = [file for file in context.dossier.files if file.assumed_words]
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
                fenced(clip(context.hide.file_name(file.source), 160)),
                # A garbled name would not be known for a name, and so would not be replaced.
                "Withheld" if context.hide.labels else ", ".join(file.assumed_words),
            ]
            for file in files[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(files), "files")


def _atypical(context: ReportContext) -> Iterator[Block]:
    documents = defaultdict(list)
    for document in context.dossier.material.known:
        documents[document.author or ""].append(document)
    rows: list[list[Cell]] = [
        [context.name(author), context.writing(own[at].id), f"{share:.0%}"]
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


def _set_aside(context: ReportContext, omissions: Sequence[Omission]) -> Iterator[Block]:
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
                context.name(whose) if known else context.writing(whose) or "The questioned texts",
                clip(context.hide.text(reason), 160),
                f"{len(words):,}",
                "–" if reason == ILLEGIBLE else f"{sum(words):,}",
            ]
            for (known, whose, reason), words in largest[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(groups), "groups, questioned texts and the largest first")


def _withdrawn(context: ReportContext, omissions: Sequence[Omission]) -> Iterator[Block]:
    if not omissions:
        return
    yield blocks.label("Withdrawn writings")
    yield blocks.table(
        [("Writing", 1, "left"), ("Writer", 0.8, "left"), ("Reason", 1.5, "left"), _WORDS],
        (
            [
                context.writing(o.writing),
                context.name(o.author) if o.author else "–",
                clip(context.hide.text(o.reason), 300),
                f"{o.words:,}",
            ]
            for o in omissions[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(omissions), "withdrawn writings")


def _overlaps(context: ReportContext) -> Iterator[Block]:
    overlaps = context.dossier.overlaps
    if not overlaps:
        return
    yield blocks.label("Duplicates and shared passages")
    yield blocks.caption("Copied wording says nothing about who composed it.", leads=True)
    yield blocks.table(
        [("Writings", 1.3, "left"), ("Of", 0.9, "left"), ("What they share", 1.2, "left")],
        (
            [
                _lines([context.writing(id) for id in overlap.writings]),
                _lines([context.name(author) for author in overlap.authors if author]),
                "All: it is a duplicate."
                if overlap.kind == "duplicate"
                else f"“{_opening(context, overlap.passage)}”",
            ]
            for overlap in overlaps[:_MOST_ROWS]
        ),
    )
    yield from _first(_MOST_ROWS, len(overlaps), "duplicates and passages")


def _opening(context: ReportContext, passage: str) -> str:
    return clip(" ".join(context.hide.pieces(passage, (0, 400))[0].split()), 140)


def _lines(items: Sequence[str], most: int = 3) -> str:
    more = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return "\n".join([*items[:most], *more])
