"""Counting how a lab's own labelled writers choose among forms. No case is involved."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.evidence.habits.background import FEWEST_USERS
from analysis.evidence.habits.background_fit import Writer, fit
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.intake.spans import joints, own_words
from forensics_app.verbs import json_output, saving
from forensics_app.verbs.corpora import by_writer, kind_of


def build(corpora: Sequence[Path], target: Path, progress: Progress = silent) -> int:
    """Count the habits in these corpora, save the table, and return the number of writers read."""
    saving.require_target(target, ".json")
    writers = [one for corpus in corpora for one in _writers(corpus, stage(progress, 0, 0.2))]
    if len(writers) < FEWEST_USERS:
        raise PenmarkError(
            f"These corpora name too few writers: {len(writers)}. Give at least {FEWEST_USERS}."
        )
    kinds = [kind_of(corpus) for corpus in corpora]
    saving.write(json_output.encoded(fit(writers, kinds, stage(progress, 0.2, 1))), target)
    return len(writers)


def _writers(corpus: Path, progress: Progress) -> Iterator[Writer]:
    """Each writer's distinct texts as typed, since folding would hide the line breaks."""
    for items in by_writer(corpus, progress):
        texts = {
            own: Document(0, "", own, cuts=joints(item.text, item.set_aside))
            for item in items
            if (own := own_words(item.text, item.set_aside)).strip()
        }
        if texts:
            yield list(texts.values())
