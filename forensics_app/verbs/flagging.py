"""What the analyst should look at before trusting an analysis. Nothing here changes the case."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from analysis.prose import listing
from forensics_app.case.file import Case
from forensics_app.case.writings import COUNTED, Query, Writing, select
from forensics_app.intake.authors.aliases import likely_aliases
from forensics_app.intake.authors.atypical import FEWEST_WORDS, LEAST_SHARE, atypical
from forensics_app.intake.authors.names import UNNAMED
from forensics_app.intake.files.folders import folder_in


@dataclass(frozen=True, slots=True)
class PassagePlace:
    """Where a passage lies in a writing's own words."""

    key: int
    id: str
    role: str
    author: str | None
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Shared:
    """A passage that stands in two writings, as the first of them has it."""

    passage: str
    words: int
    first: PassagePlace
    second: PassagePlace


def aliases(case: Case) -> list[tuple[str, ...]]:
    """Groups of authors who may be one person, to offer for `editing.merge`."""
    return aliases_among(
        case.rows(
            "SELECT DISTINCT author, address, source FROM writings JOIN texts USING (key)"
            " JOIN originals ON originals.key = original"
            f" WHERE {COUNTED} AND role != 'questioned' AND author IS NOT NULL"
        )
    )


def aliases_among(writings: Iterable[tuple[str, str | None, str]]) -> list[tuple[str, ...]]:
    """As `aliases`, from each writing's author, address and source."""
    addresses: defaultdict[str, set[str]] = defaultdict(set)
    paths: defaultdict[str, set[str]] = defaultdict(set)
    for author, address, source in writings:
        addresses[author].update(filter(None, [address]))
        paths[author].add(source.rpartition("/")[0])
    folders = {author: set(filter(None, map(folder_in, own))) for author, own in paths.items()}
    return likely_aliases(addresses, folders)


def shared(writings: Iterable[Writing]) -> list[Shared]:
    """Passages that two authors share, or an author and a questioned text.

    Give it `writings.select(case)` or a snapshot's writings. On a large case it takes seconds.
    """
    from analysis.text.shared_passages import shared_passages  # it loads NumPy

    used = {writing.key: writing for writing in writings if writing.analysed}

    def place(key: int, start: int, end: int) -> PassagePlace:
        return PassagePlace(key, used[key].id, used[key].role, used[key].author, start, end)

    # Questioned texts all have the one owner "": what they share with each other misleads nobody.
    texts = {
        key: ("" if one.role == "questioned" else one.author or "", one.analysed)
        for key, one in used.items()
    }
    return [
        Shared(
            used[found.first].analysed[found.first_start : found.first_end],
            found.words,
            place(found.first, found.first_start, found.first_end),
            place(found.second, found.second_start, found.second_end),
        )
        for found in shared_passages(texts)
    ]


def cautions(case: Case) -> list[str]:
    """Likely mistakes in a case's material, each as a sentence with its remedy."""
    found = [([name for (name,) in case.rows(sql)], sentence) for sql, sentence in _SLIPS]
    found.append((list(_atypical(case)), _ATYPICAL))
    return [sentence.format(names=listing(names)) for names, sentence in found if names]


def _atypical(case: Case) -> Iterator[str]:
    for (author,) in case.rows(
        f"SELECT author FROM writings WHERE {COUNTED} AND role = 'known' AND author IS NOT NULL"
        " GROUP BY author HAVING max(words) >= max(?, ? * sum(words)) ORDER BY author",
        FEWEST_WORDS,
        LEAST_SHARE / 2,  # duplicates swell the sum
    ):
        used = [one for one in select(case, Query("known", author)) if one.analysed]
        for at, share in atypical([one.analysed for one in used]):
            yield f"{used[at].id} ({share:.0%} of {author}’s words)"


_ATYPICAL = (
    "Much of a candidate's text, and unlike the rest of it: {names}. Read any such writing, and"
    " withdraw it if it was pasted or is another's."
)
_NO_COINCIDENCE = 20  # words; two people may well each write "Thanks, will do"
_SLIPS = (
    (
        f"SELECT id FROM writings WHERE {COUNTED} AND role = 'questioned' AND words AND fingerprint"
        f" IN (SELECT fingerprint FROM writings WHERE {COUNTED} AND role != 'questioned')",
        "Questioned, but also among the known or reference writings: {names}. Copied words are"
        " not scored, so withdraw the other copy.",
    ),
    (
        f"SELECT author FROM writings WHERE {COUNTED} AND role = 'known' AND author IS NOT NULL"
        f" INTERSECT SELECT author FROM writings WHERE {COUNTED} AND role = 'reference'",
        "Both a candidate and a reference writer: {names}. Reference writers must not be suspects,"
        " so withdraw or rename one side.",
    ),
    (
        f"SELECT DISTINCT author FROM writings WHERE {COUNTED} AND role = 'known'"
        " AND author IS NOT NULL AND fingerprint IN"
        f" (SELECT fingerprint FROM writings WHERE {COUNTED} AND role = 'known'"
        f" AND words >= {_NO_COINCIDENCE} GROUP BY fingerprint HAVING count(DISTINCT author) > 1)"
        " ORDER BY author",
        "The same known writing stands under more than one candidate: {names}. Merge them if they"
        " are one person, or withdraw the copies that are not theirs.",
    ),
    (
        f"SELECT id FROM writings WHERE {COUNTED} AND role != 'questioned' AND author IS NULL"
        f" AND (words OR instr(set_aside, '{UNNAMED}'))",
        "Left out, since no author is named: {names}. To use such a writing, reassign and"
        " restore it.",
    ),
)
