"""Reading a lab's own labelled corpus, from which a background is built. No case is involved."""

from collections import defaultdict
from pathlib import Path

from analysis.runtime.progress import Progress
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item
from forensics_app.verbs import importing
from forensics_app.verbs.filing import credited


def kind_of(corpus: Path) -> str:
    """A corpus is one kind of writing, which takes the name of its file or folder."""
    return corpus.name.partition(".")[0]


def by_writer(corpus: Path, progress: Progress) -> list[list[Item]]:
    """Each writer's writings, in the order of their names. An unreadable file is refused."""
    batch = importing.read([corpus], "known", Options(), progress)
    if batch.unreadable:
        raise batch.unreadable[0].error
    items = defaultdict(list)
    for original in batch.originals:
        for item, author in credited(original, batch.role, batch.options):
            if author:
                items[name_key(author)].append(item)
    return [items[name] for name in sorted(items)]
