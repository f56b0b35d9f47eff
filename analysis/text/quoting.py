"""Long passages between quotation marks, which are likely to be someone else's words.

A threat often quotes its victim. Scored as the writer's own, those words would point at the victim.
"""

import re

from analysis.text.spans import Span, kept_spans
from analysis.text.words import words_in

QUOTATION_WORDS = 10  # fewer are mostly a title or a turn of phrase

# A mark opens only after no word, so that inches (6") open nothing.
_OPENED = r"""(?<![^\s(\[:,-]["'])"""
_INNER = r'(?<=[^\S\n])"\w[^"]*+"'
# A quotation of several paragraphs may open each of them, and close only the last.
_DOUBLE = rf'"{_OPENED}(?:[^"]++|{_INNER})*+(?:"(?!\w)|(?<=\n)(?="))'
# Beside other punctuation a single mark closes. Elsewhere it may be an apostrophe, as in goin'.
_SINGLE = rf"'{_OPENED}(?=\w)(?:[^'\n]++|(?<=\w)'(?=\w))*+(?:(?<=[.,!?])'|'(?![^.,!?;:\n]))"
_QUOTATION = re.compile(f"{_DOUBLE}|{_SINGLE}")


def quotations(folded: str) -> list[Span]:
    """What stands within each long quotation. Marks round the whole text make none.

    The marks are not part of it, since how a quotation is set off is the writer's own habit.
    """
    spans = _within_marks(folded, 0, len(folded))
    if spans and not kept_spans(folded, spans):
        return [inner for start, end in spans for inner in _within_marks(folded, start, end)]
    return spans


def _within_marks(folded: str, start: int, end: int) -> list[Span]:
    each = _QUOTATION.finditer(folded, start, end)
    return [(one.start() + 1, one.end() - 1) for one in each if words_in(one[0]) >= QUOTATION_WORDS]
