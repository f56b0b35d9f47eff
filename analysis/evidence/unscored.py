"""Which stretches of a questioned text were scored, and which were not, in the text as typed."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Bools
from analysis.corpus.questioned import Question
from analysis.evidence.matching import Body
from analysis.record import Unscored
from analysis.text.disguise import disguised_words
from analysis.text.folding import BREAKS_AS_CUTS, View
from analysis.text.offsets import Traced


def scored_text(question: Question, view: View) -> Traced:
    """A single text exactly as it was scored, with each character's place as typed."""
    post = question.posts[0]
    cut = [span for _, span in post.unscored]
    steps = [BREAKS_AS_CUTS] * post.transcribed + view.steps
    return Traced.folding(question.typed or "", post.transcribed).without(cut).after(steps)


def scored_tokens(body: Body, texts: Sequence[Question]) -> Bools:
    """Which tokens were scored, in a body that holds these single texts.

    The others are copied or quoted passages, stock wording and links.
    """
    index = body.index()
    scored = np.ones(len(index.starts), bool)
    for number, text in enumerate(texts):
        if spans := [(one.start, one.end) for one in _left_out(text)]:
            for first, last in np.searchsorted(
                index.starts, body.offsets_of(number, np.array(spans))
            ):
                scored[first:last] = False
    return scored


def unscored(question: Question) -> tuple[Unscored, ...]:
    """A text's unscored and disguised stretches. An account has none but its texts'."""
    if not question.typed:
        return ()
    found = [Unscored("disguised", *span) for span in disguised_words(question.typed)]
    return tuple(sorted([*found, *_left_out(question)], key=lambda one: (one.start, one.end)))


def _left_out(question: Question) -> list[Unscored]:
    if not (cut := question.posts[0].unscored):
        return []
    traced = Traced.folding(question.typed or "", question.posts[0].transcribed)
    return [Unscored(kind, *traced.as_typed(span)) for kind, span in cut]
