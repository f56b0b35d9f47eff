"""What the import dialog shows of files that were read and not yet added. Made on a worker."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress
from forensics_app.case.writings import Author, Role
from forensics_app.intake.authors.aliases import likely_aliases
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item, Unreadable

if TYPE_CHECKING:
    from forensics_app.verbs.importing import Batch

_EXAMPLES = 20
_TABLES_ASKED = 5
_TABLE_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xlsx", ".xls", ".ods"}


@dataclass(frozen=True)
class Preview:
    batch: "Batch"
    authors: list[Author]  # most words first
    examples: dict[str, list[tuple[str, Item]]]  # by `name_key`: a few writings and their sources
    sizes: Counter[str]  # by `name_key`: all their writings, with words of their own or not
    aliases: list[tuple[str, ...]]
    headers: tuple[str, ...]  # of any tables
    columns: dict[str, str]  # the header that each field was read from, where the tables agree
    problems: list[str]  # first the files that cannot be read, then remarks on the others
    pictures: list[Unreadable]  # that lack only a transcript, which is no problem


def read(paths: Sequence[Path], role: Role, options: Options, progress: Progress) -> Preview:
    from forensics_app.verbs import filing, importing

    batch = importing.read(paths, role, options, progress)
    examples: dict[str, list[tuple[str, Item]]] = defaultdict(list)
    addresses: dict[str, set[str]] = defaultdict(set)
    folders: dict[str, set[str]] = defaultdict(set)
    sizes: Counter[str] = Counter()
    for original in batch.originals:
        progress(1, "Counting the words")
        for item, author in filing.credited(original, role, batch.options):
            key = name_key(author or "")
            sizes[key] += 1
            folders[key].add(original.folder or "")
            addresses[key].update(filter(None, [item.address]))
            if len(examples[key]) < _EXAMPLES:
                examples[key].append((f"{original.source} {item.place}".strip(), item))
    authors = sorted(batch.authors(), key=lambda author: -author.words)
    named = {author.name: addresses[name_key(author.name)] for author in authors if author.name}
    held_in = {name: folders[name_key(name)] for name in named}
    problems = [file.error.message for file in batch.unreadable if not file.picture]
    # A doubt about the words themselves comes before notes on what was left out.
    for original in sorted(batch.originals, key=lambda one: not one.assumed_words):
        problems += original.messages()
    # A platform's export has no columns to choose.
    tabular = batch.unreadable or any(original.columns for original in batch.originals)
    return Preview(
        batch,
        authors,
        examples,
        sizes,
        [] if role == "questioned" else likely_aliases(named, held_in),
        _headers(paths, options) if tabular else (),
        _columns(batch),
        [problem.in_window for problem in problems],
        [file for file in batch.unreadable if file.picture],
    )


def _columns(batch: "Batch") -> dict[str, str]:
    chosen = {pair for original in batch.originals for pair in original.columns.items()}
    uses = Counter(name for name, _ in chosen)
    return {name: header if uses[name] == 1 else "several" for name, header in chosen}


def _headers(paths: Sequence[Path], options: Options) -> tuple[str, ...]:
    from forensics_app.intake.gather import table_columns

    found: list[str] = []
    for path in [path for path in paths if path.suffix.lower() in _TABLE_SUFFIXES][:_TABLES_ASKED]:
        with suppress(PenmarkError):  # it is among the problems already
            found += table_columns(path, options)
    return tuple(dict.fromkeys(found))
