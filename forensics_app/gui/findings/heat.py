"""A candidate's evidence as marks on the text. Underlines repeat what the colours say."""

from collections.abc import Sequence

from analysis.record import Evidence, Phrase
from forensics_app.gui.widgets.text import Mark, Underline
from forensics_app.report import wording

_DEEPEST = 0.42  # at which the words are still easy to read
_FAINTEST = 0.12  # of the scale; fainter tints would only muddy the page
_FULL_SCALE = 0.95  # the tint is deepest from this quantile on, so one outlier cannot pale the rest
_LEAST_SCALE = 0.1  # so that weak evidence looks weak, and is not stretched to full colour


def marks(evidence: Evidence, rival: Evidence | None = None) -> list[Mark]:
    """For and against one candidate or, with a rival, for the one and for the other."""
    theirs = {(start, end): weight for start, end, weight in rival.tokens} if rival else {}
    weights = [(a, b, weight - theirs.get((a, b), 0)) for a, b, weight in evidence.tokens]
    sizes = sorted(abs(weight) for _, _, weight in weights if weight)
    scale = max(_LEAST_SCALE, sizes[int(_FULL_SCALE * len(sizes))] if sizes else 0)
    made = []
    for place, (start, end, weight) in enumerate(weights):
        depth = min(1, abs(weight) / scale)
        if depth >= _FAINTEST:
            following = weights[place + 1] if place + 1 < len(weights) else None
            # Tinting the space too makes one stretch of neighbours that pull the same way.
            if following and following[0] == end + 1 and following[2] * weight > 0:
                end += 1
            made.append(
                Mark(start, end, "supporting" if weight > 0 else "against_fill", depth * _DEEPEST)
            )
    for phrase in reversed(phrases(evidence, rival)):
        first = phrase.weight > 0 and phrase.author == evidence.author
        made.append(
            Mark(
                phrase.start,
                phrase.end,
                underline=Underline.SingleUnderline if first else Underline.WaveUnderline,
                italic=phrase.kind != "habit",
                tip=describe(phrase),
            )
        )
    return made


def phrases(evidence: Evidence, rival: Evidence | None = None) -> Sequence[Phrase]:
    """Strongest first. Two candidates are compared by what speaks for each."""
    if rival is None:
        return evidence.phrases
    favourable = [phrase for phrase in evidence.phrases + rival.phrases if phrase.weight > 0]
    return sorted(favourable, key=lambda phrase: -phrase.weight)


def describe(phrase: Phrase) -> str:
    side = "for" if phrase.weight > 0 else "against"
    use = f"uses it {wording.uses(phrase)}" if phrase.known_count else "never uses it"
    caution = "" if phrase.kind == "habit" else " It may reflect the subject, and not the writer."
    return f"Speaks {side} {phrase.author}, who {use}. {wording.rarity(phrase)}{caution}"
