"""Building a background model from a lab's own labelled writings. No case is involved."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from analysis.background.model import to_bytes
from analysis.background.training.build import build
from analysis.background.training.population import Member
from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.folding import fold
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item
from forensics_app.intake.spans import own_words
from forensics_app.verbs import importing, saving
from forensics_app.verbs.filing import credited


def build_background(
    corpora: Sequence[Path],
    target: Path,
    effort: float = 1,
    progress: Progress = silent,
    machine_prose: Path | None = None,
) -> int:
    """Gives the number of writers that were read."""
    saving.require_target(target, ".npz")
    if not 0.005 <= effort <= 100:
        raise PenmarkError(f"An effort of {effort} will not do. Give one from 0.005 to 100.")
    reading = stage(progress, 0, 0.02)
    kinds, members = read_population(corpora, reading)
    machine = read_texts(machine_prose, reading) if machine_prose else []
    built = build(members, kinds, machine, effort, stage(progress, 0.02, 1))
    saving.write(to_bytes(built), target)
    return len(members)


def read_population(
    corpora: Sequence[Path], progress: Progress = silent
) -> tuple[list[str], list[Member]]:
    """Each corpus is one kind of writing, which is called by the name of its file or folder."""
    kinds = [path.name.partition(".")[0] for path in corpora]
    return kinds, [
        member for kind, path in enumerate(corpora) for member in _members(kind, path, progress)
    ]


def read_texts(corpus: Path, progress: Progress = silent) -> list[str]:
    return [text for member in _members(0, corpus, progress) for text in member.texts]


def _members(kind: int, corpus: Path, progress: Progress) -> Iterator[Member]:
    batch = importing.read([corpus], "known", Options(), progress)
    if batch.unreadable:
        raise batch.unreadable[0].error
    by_writer: dict[str, list[Item]] = defaultdict(list)
    for original in batch.originals:
        for item, author in credited(original, batch.role, batch.options):
            if author:
                by_writer[name_key(author)].append(item)
    for _, items in sorted(by_writer.items()):
        items.sort(key=lambda item: item.date or "")
        folded = (fold(own_words(item.text, item.set_aside)) for item in items)
        if texts := tuple(filter(None, dict.fromkeys(folded))):
            yield Member(kind, texts, Counter(item.topic for item in items).most_common(1)[0][0])
