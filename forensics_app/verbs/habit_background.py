"""Counting how a lab's own labelled writers choose among forms. No case is involved."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.evidence.habits.background import FEWEST_USERS
from analysis.evidence.habits.background_fit import Writer, fit
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.options import Options
from forensics_app.intake.spans import joints, own_words
from forensics_app.verbs import importing, saving, shapes
from forensics_app.verbs.filing import credited


def build(corpora: Sequence[Path], target: Path, progress: Progress = silent) -> int:
    """Gives the number of writers that were read."""
    saving.require_target(target, ".json")
    writers = [one for corpus in corpora for one in _writers(corpus, stage(progress, 0, 0.2))]
    if len(writers) < FEWEST_USERS:
        raise PenmarkError(
            f"These corpora name too few writers: {len(writers)}. Give at least {FEWEST_USERS}."
        )
    kinds = [corpus.name.partition(".")[0] for corpus in corpora]
    saving.write(shapes.encoded(fit(writers, kinds, stage(progress, 0.2, 1))), target)
    return len(writers)


def _writers(corpus: Path, progress: Progress) -> list[Writer]:
    """Their distinct texts as typed, since folding would hide which spaces were line breaks."""
    batch = importing.read([corpus], "known", Options(), progress)
    for fault in batch.unreadable:
        raise fault.error
    texts: dict[str, dict[str, Document]] = defaultdict(dict)
    for original in batch.originals:
        for item, author in credited(original, batch.role, batch.options):
            if author and (own := own_words(item.text, item.set_aside)).strip():
                cuts = joints(item.text, item.set_aside)
                texts[name_key(author)][own] = Document(0, "", own, cuts=cuts)
    return [list(texts[name].values()) for name in sorted(texts)]
