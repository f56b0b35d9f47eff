"""What a report says of the material: its files, what was left out, copies and names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from forensics_app.case import originals
from forensics_app.case.exhibits import Exhibit
from forensics_app.case.file import Case
from forensics_app.case.writings import Writing
from forensics_app.intake.words import word_count
from forensics_app.report.dossier import Omission, OriginalFile, Overlap
from forensics_app.verbs import flagging
from forensics_app.verbs.flagging import aliases_among


def files(
    case: Case, writings: Sequence[Writing], details: Mapping[int, Exhibit]
) -> Iterator[OriginalFile]:
    """The originals that these writings came from, each with its exhibit details."""
    roles = {writing.original: writing.role for writing in reversed(writings)}
    given: dict[int, dict[Exhibit, None]] = defaultdict(dict)
    for writing in writings:
        if exhibit := details.get(writing.key):
            given[writing.original][exhibit] = None
    for one in originals.every(case):
        if role := roles.get(one.key):
            assumed = one.options.assumed_words
            yield OriginalFile(
                one.source, one.size, one.sha256, role, assumed, tuple(given[one.key])
            )


def omissions(writings: Sequence[Writing]) -> Iterator[Omission]:
    """The withdrawn writings, the set-aside passages, and writings with no author."""
    for one in writings:
        if one.withdrawn:
            yield Omission(one.id, one.author, one.withdrawn, one.words, withdrawn=True)
            continue
        for span in one.set_aside:
            words = word_count(one.text[span.start : span.end])
            yield Omission(
                one.id, one.author, span.reason, words, questioned=one.role == "questioned"
            )
        if one.words and not one.analysed and not one.duplicate_of:
            yield Omission(one.id, None, "writer not named", one.words)


def overlaps(writings: Sequence[Writing]) -> Iterator[Overlap]:
    """The duplicates, and the passages that different authors or texts share."""
    copies = defaultdict(list)
    for writing in writings:
        copies[writing.duplicate_of or writing.key].append(writing)
    for group in copies.values():
        if len(group) > 1:
            yield Overlap("duplicate", tuple(one.id for one in group), (group[0].author or "",))
    for shared in flagging.shared(writings):
        places = shared.first, shared.second
        authors = tuple(p.author for p in places if p.author and p.role != "questioned")
        yield Overlap("shared passage", tuple(p.id for p in places), authors, shared.passage)


def aliases(case: Case, writings: Sequence[Writing]) -> tuple[tuple[str, str], ...]:
    """Every name and address that each author's writings have ever stood under."""
    owners = {one.key: one.author for one in writings if one.author and one.role != "questioned"}
    taken = set(owners.values())
    rows = case.rows(
        "SELECT key, author, given_author, address FROM writings JOIN texts USING (key)"
    )
    pairs = {(name, owners[key]) for key, *names in rows if key in owners for name in names}
    return tuple(sorted((name, owner) for name, owner in pairs if name and name not in taken))


def possibly_one_person(writings: Sequence[Writing]) -> tuple[tuple[str, ...], ...]:
    """Groups of authors who may be one person, where one of them is a candidate."""
    used = [one for one in writings if one.role != "questioned" and not one.withdrawn]
    groups = aliases_among((one.author, one.address, one.source) for one in used if one.author)
    candidates = {one.author for one in used if one.role == "known"}
    return tuple(group for group in groups if candidates & set(group))
