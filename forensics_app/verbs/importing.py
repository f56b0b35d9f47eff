"""Bringing writings into a case: in one step, or with a preview between reading and adding."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from analysis.errors import Message, PenmarkError, Remedy
from analysis.prose import count
from analysis.runtime.progress import Progress, silent
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit
from forensics_app.case.file import Case
from forensics_app.case.writings import Author, Role
from forensics_app.intake.authors import names
from forensics_app.intake.gather import gather, gather_pasted
from forensics_app.intake.options import Options
from forensics_app.intake.records import Original, Unreadable
from forensics_app.intake.spans import own_words
from forensics_app.intake.words import word_count
from forensics_app.verbs import labelling
from forensics_app.verbs.filing import Added, Record, credited, file_all
from forensics_app.verbs.naming import best_spellings

PASTED = "pasted.txt"


@dataclass(frozen=True)
class Batch:
    """Files that were read, and are not yet in any case."""

    role: Role
    options: Options
    originals: tuple[Original, ...]
    unreadable: tuple[Unreadable, ...] = ()

    def authors(self) -> list[Author]:
        """Whose words were found. Writings that are credited to nobody come under the name ""."""
        documents: Counter[str] = Counter()
        words: Counter[str] = Counter()
        found = set()
        for original in self.originals:
            for item, author in credited(original, self.role, self.options):
                found.add(author or "")
                size = word_count(own_words(item.text, item.set_aside))
                documents[names.name_key(author or "")] += size > 0
                words[names.name_key(author or "")] += size
        spelt = sorted(best_spellings(found).items())
        return [Author(self.role, name, documents[key], words[key]) for key, name in spelt]

    def formats(self) -> list[str]:
        """What the files were read as, commonest first, with the columns chosen in any table."""
        kinds: Counter[tuple[str, str]] = Counter()
        for original in self.originals:
            chosen = (f"{name}: “{header}”" for name, header in original.columns.items())
            kinds[original.format, ", ".join(chosen)] += 1
        return [
            f"{count(files, 'file')} as {format}" + (f" ({columns})" if columns else "")
            for (format, columns), files in kinds.most_common()
        ]

    def remarks(self) -> list[Message]:
        return [remark for one in self.originals for remark in one.messages()]


def read(paths: Sequence[Path], role: Role, options: Options, progress: Progress = silent) -> Batch:
    """The first of two steps. It touches no case, and holds the files in memory."""
    options = _suited(options, role)
    return _batch(list(gather(paths, options, progress)), role, options)


def read_pasted(text: str | bytes, role: Role, options: Options, id: str | None = None) -> Batch:
    """Pasted text, read as a text file would be. Its bytes are kept as its original."""
    options = _suited(options, role)
    if isinstance(text, str):
        text, options = text.encode(errors="replace"), replace(options, encoding="utf-8")
    if not text.strip():
        raise PenmarkError("The pasted text is empty. Copy the writing, and paste it again.")
    batch = _batch(gather_pasted(PASTED, text, options), role, options)
    (original,) = batch.originals
    if role != "questioned" and not (options.author or any(x.author for x in original.items)):
        raise PenmarkError(
            f"Pasted {role} text needs its author.",
            Remedy("Name them (--author NAME).", "Name them."),
        )
    items = tuple(replace(item, id=id or item.id) for item in original.items)
    return replace(batch, originals=(replace(original, items=items),))


def _batch(found: Sequence[Original | Unreadable], role: Role, options: Options) -> Batch:
    originals = tuple(one for one in found if isinstance(one, Original))
    return Batch(role, options, originals, tuple(f for f in found if isinstance(f, Unreadable)))


def commit(
    case: Case,
    batch: Batch,
    authors: Mapping[str, str | None] | None = None,
    progress: Progress = silent,
    exhibit: Exhibit = NO_EXHIBIT,
) -> Added:
    """The second step, all or none.

    `authors` maps a name in `batch.authors()` to the name to file it under, or to None to leave
    that person's writings out. Anyone not in it is added as found. Each is labelled
    with the `exhibit`.
    """

    def found() -> Iterator[Original | Unreadable]:
        yield from batch.unreadable
        for number, original in enumerate(batch.originals):
            progress(number / len(batch.originals), f"Adding {original.source}")
            yield original

    record = _labelling(exhibit)
    return file_all(case, found(), batch.role, batch.options, authors or {}, progress, record)


def add(
    case: Case,
    paths: Sequence[Path],
    role: Role,
    options: Options,
    progress: Progress = silent,
    exhibit: Exhibit = NO_EXHIBIT,
) -> Added:
    """Read and add in one step, holding one file's bytes at a time."""
    case.require_writable()
    options, record = _suited(options, role), _labelling(exhibit)
    found = gather(paths, options, progress)
    first = list(islice(found, 1))  # all the slow reading precedes it, and needs no lock
    return file_all(case, chain(first, found), role, options, {}, progress, record)


def _labelling(exhibit: Exhibit) -> Record:
    return partial(labelling.at_import, exhibit=labelling.tidied(exhibit))


def _suited(options: Options, role: Role) -> Options:
    if options.author is not None and not options.author.strip():
        raise PenmarkError("The author's name is blank. Give a name, or leave it out.")
    return replace(options, questioned=role == "questioned")
