"""Evaluating a method on a lab's own labelled writings. No case is involved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from analysis.corpus.material import Document
from analysis.evaluation import protocol
from analysis.evaluation.record import Evaluation
from analysis.methods.registry import method_named
from analysis.prose import count, listing
from analysis.runtime.progress import Progress, silent, stage
from forensics_app import __version__
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.options import Options
from forensics_app.intake.records import Unreadable
from forensics_app.intake.spans import own_words
from forensics_app.verbs import importing, saving
from forensics_app.verbs.filing import credited
from forensics_app.verbs.naming import best_spellings


@dataclass(frozen=True, slots=True)
class Evaluated:
    corpus: str
    files: int
    sha256: str  # of the files' own hashes in order, so it does not depend on their names
    software: str
    unreadable: tuple[Unreadable, ...]
    evaluation: Evaluation


def evaluate(
    paths: Sequence[Path],
    method: str = "default",
    options: Options | None = None,
    progress: Progress = silent,
) -> Evaluated:
    """The corpus is read as known writings are: quotes and signatures are set aside."""
    method_named(method)  # refuse a mistyped name before the long reading
    batch = importing.read(paths, "known", options or Options(), stage(progress, 0, 0.05))
    if batch.unreadable and not batch.originals:
        raise batch.unreadable[0].error
    hashes = sorted(sha256(original.data).digest() for original in batch.originals)
    documents = list(_documents(batch))
    names = best_spellings(document.author or "" for document in documents)
    documents = [replace(one, author=names[name_key(one.author or "")]) for one in documents]
    return Evaluated(
        listing([path.resolve().name for path in paths]),
        len(hashes),
        sha256(b"".join(hashes)).hexdigest(),
        f"Penmark {__version__}",
        batch.unreadable,
        protocol.evaluate(documents, method, stage(progress, 0.05, 1)),
    )


def save_pdf(evaluated: Evaluated, target: Path, paper: str = "A4") -> None:
    from forensics_app.report.evaluation import render_pdf

    saving.require_target(target, ".pdf")
    facts = [
        ("Corpus", f"{evaluated.corpus} ({count(evaluated.files, 'file')})"),
        ("SHA-256", evaluated.sha256),
        ("Not read", listing([one.source for one in evaluated.unreadable])),
        ("Software", evaluated.software),
    ]
    saving.write(render_pdf(evaluated.evaluation, facts, paper), target)


def _documents(batch: importing.Batch) -> Iterator[Document]:
    found = (pair for one in batch.originals for pair in credited(one, batch.role, batch.options))
    for key, (item, author) in enumerate(found):
        if author:
            yield Document(key, "", own_words(item.text, item.set_aside), author, topic=item.topic)
