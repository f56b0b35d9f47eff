"""Following each character of a folded text back to the text as typed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Ints
from analysis.text.folding import Step, folding_of
from analysis.text.spans import JOINT, Span, kept_spans


@dataclass(frozen=True)
class Traced:
    """A changed text, and where each of its characters starts and ends as typed."""

    text: str
    starts: Ints
    ends: Ints

    @classmethod
    def folding(cls, typed: str, transcribed: bool = False) -> "Traced":
        places = np.arange(len(typed))
        return cls(typed, places, places + 1).after(folding_of(transcribed))

    def after(self, steps: Iterable[Step]) -> "Traced":
        """Apply these steps, as `fold` does, and follow each character through them."""
        text, spans = self.text, np.stack([self.starts, self.ends], axis=1)
        for step in steps:
            if step.applies(text):
                spans, text = _follow(step, text, spans), step(text)
        first, folded = len(text) - len(text.lstrip()), text.strip()
        return Traced(folded, *spans[first : first + len(folded)].T)

    def without(self, spans: Sequence[Span]) -> "Traced":
        """Cut these spans, as `spans.without` does. A joint is traced to the character after it."""
        kept = kept_spans(self.text, spans)
        places = np.concatenate([np.arange(start, end + 1) for start, end in kept or [(0, 0)]])[:-1]
        text = JOINT.join(self.text[start:end] for start, end in kept)
        return Traced(text, self.starts[places], self.ends[places])

    def as_typed(self, span: Span) -> Span:
        """The span of the typed text that a span of this text came from."""
        return int(self.starts[span[0]]), int(self.ends[span[1] - 1])


def _follow(step: Step, text: str, spans: Ints) -> Ints:
    """Where each character comes from once the step is taken, as characters × (start, end)."""
    followed, done = [], 0
    for match in step.pattern.finditer(text):
        if (converted := step.convert(match[0])) == match[0]:
            continue
        made: list[Span] = []
        own = spans[match.start() : match.end()].tolist()
        for taken, (start, end) in enumerate(own, 1):
            new = min(len(step.convert(match[0][:taken])), len(converted)) - len(made)
            if new > 0:
                made += [(start if made else own[0][0], end)] * new
            elif made:
                made[-1] = (made[-1][0], end)
        followed += [spans[done : match.start()], np.array(made, int).reshape(-1, 2)]
        done = match.end()
    return np.concatenate([*followed, spans[done:]])
