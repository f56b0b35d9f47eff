"""Which of the known writings look like someone else's: a shared login, or an assistant's mail."""

from dataclasses import dataclass, replace

import numpy as np

from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.material import Material
from analysis.corpus.questioned import FEWEST_WORDS
from analysis.decision.rule import threshold_for
from analysis.decision.verbal import ratio
from analysis.errors import PenmarkError
from analysis.pipeline.held_out import HeldOut, held_out
from analysis.runtime.progress import Progress, silent


@dataclass(frozen=True, slots=True)
class Checked:
    """One known writing, judged against the rest of its author's."""

    key: int
    id: str
    author: str
    words: int
    score: float  # the log10 ratio before it is bounded
    log10_lr: float  # for its author against someone else
    nearest_other: str | None  # of the other candidates
    nearest_log10_lr: float | None
    stray: bool


@dataclass(frozen=True, slots=True)
class Strays:
    """The result of a search for stray writings."""

    rule: str
    writings: tuple[Checked, ...]  # strays first, and then the least like their authors
    not_checked: int  # writings that could be given no ratio


def strays(material: Material, author: str | None = None, progress: Progress = silent) -> Strays:
    """Judge each of one author's writings, or of everyone's, against the rest of theirs."""
    chosen = [one for one in material.known if author in (None, one.author)]
    judged = [_checked(one) for one in held_out(material, chosen, progress)]
    # A writing with no ratio cannot be a stray by chance, so it does not raise the threshold.
    searched = len(judged)
    threshold = threshold_for(searched)
    checked = [replace(one, stray=against >= threshold) for one, against in judged]
    if not checked:
        raise PenmarkError(
            f"No writing{f' by {author}' if author else ''} can be checked. It takes one of"
            f" {FEWEST_WORDS} words, {FEWEST_KNOWN_WORDS} more words by its author, and another"
            " writer to compare with. Add known or reference writings."
        )
    rule = (
        f"With {searched:,} searched, a writing is a stray if it is {ratio(threshold)} times more"
        " probable from someone else, or from one other candidate, than from its author. The test"
        " is made on the ratios before they are bounded."
    )
    checked.sort(key=lambda one: (not one.stray, one.score, one.id))
    return Strays(rule, tuple(checked), len(chosen) - len(checked))


def _checked(held: HeldOut) -> tuple[Checked, float]:
    """The writing's record, and the log10 ratio against its author."""
    document, names, scores = held.document, held.candidates, held.scores
    own = names.index(document.author or "")
    rivals = np.delete(np.arange(len(names)), own)
    rival = rivals[scores[rivals].argmax()] if len(rivals) else None
    # The nearest of many rivals is near by chance, which the count of them allows for.
    elsewhere = 0 if rival is None else max(0, scores[rival] - np.log10(len(rivals)))
    checked = Checked(
        document.key,
        document.id,
        names[own],
        held.words,
        float(scores[own]),
        float(held.log10_lr[own]),
        None if rival is None else names[rival],
        None if rival is None else float(held.log10_lr[rival]),
        stray=False,
    )
    return checked, float(elsewhere - scores[own])
