"""Excerpts of writings for print, with spacing made visible and any pseudonyms in place."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from analysis.evidence.concordance import Use
from analysis.evidence.labels import label
from analysis.record import Phrase, Unscored
from analysis.text.folding import CUT
from forensics_app.report.blocks import Style, TextRun, Tinted
from forensics_app.report.heat_map import Weighed
from forensics_app.report.printable import clip, fenced, one_line, show_spacing
from forensics_app.report.pseudonyms import Pseudonyms

GAP = "[…]"
_MOST_CHARACTERS = 3000
_MOST_LINES = 50
_MOST_PHRASE = 120
_CONTEXT = 36
_MOST_ID = 32


def window(text: str, phrases: Sequence[Phrase]) -> tuple[int, int]:
    """The start and end of what to print: the whole text, or a page with its first phrase."""
    if len(text) <= _MOST_CHARACTERS and text.count("\n") <= _MOST_LINES:
        return 0, len(text)
    focus = phrases[0].start if phrases else 0
    start, end = _whole_words(text, focus, focus, _MOST_CHARACTERS // 2)
    if start == 0:
        end = _whole_words(text, 0, 0, _MOST_CHARACTERS)[1]
    ends = [start + found.end() for found in re.finditer("\n", text[start:end])]
    before = [position for position in ends if position <= focus]
    if len(before) > _MOST_LINES // 2:
        start = before[-_MOST_LINES // 2]
    after = [position for position in ends if position > start]
    return start, after[_MOST_LINES] if len(after) > _MOST_LINES else end


def marked_up(
    text: str,
    span: tuple[int, int],
    phrases: Sequence[Phrase],
    tints: Sequence[Weighed],
    hide: Pseudonyms,
    unscored: Sequence[Unscored] = (),
    transcribed: bool = False,
) -> list[Tinted]:
    """The `span` of a text as runs, with its heat map and its phrases numbered.

    Where two phrases overlap, the one with more weight sets the style.
    """
    uses = [
        (start, end, number, phrase)
        for number, phrase in enumerate(phrases, 1)
        for _, start, end in places(phrase, 0)
        if start < span[1] and end > span[0]
    ]
    tints = [tint for tint in tints if tint[0] < span[1] and tint[1] > span[0]]
    unscored = [one for one in unscored if one.start < span[1] and one.end > span[0]]
    stretches = [use[:2] for use in uses] + [(one.start, one.end) for one in unscored]
    stretches += [tint[:2] for tint in tints]
    edges = {edge for stretch in stretches for edge in stretch if span[0] < edge < span[1]}
    cuts = [span[0], *sorted(edges), span[1]]
    depth_at = {at: round(depth, 2) for start, end, depth in tints for at in range(start, end)}
    runs: list[Tinted] = []
    pieces = _pieces(text, cuts, hide, transcribed)
    for (start, end), piece in zip(pairwise(cuts), pieces, strict=True):
        covering = [phrase for first, last, _, phrase in uses if first <= start and end <= last]
        strongest = max(covering, key=lambda p: abs(p.weight), default=None)
        # A number parts a space from its word, and alone its tint would look like a smudge.
        parted = piece == " " and runs and runs[-1][0] == "mark"
        depth = 0 if parted else depth_at.get(start, 0)
        kinds = {one.kind for one in unscored if one.start <= start and end <= one.end}
        if kinds:
            style: Style = "disguised" if kinds == {"disguised"} else "unscored"
            before = runs.pop()[1] if runs and runs[-1][0] == style else ""
            runs.append((style, before + piece, 0))
        else:
            runs.append((side(strongest) if strongest else "plain", piece, depth))
        if numbers := [str(number) for _, last, number, _ in uses if last == end]:
            runs.append(("mark", ",".join(numbers), 0))
    return runs


def places(phrase: Phrase, key: int) -> Sequence[tuple[int, int, int]]:
    """The text's key, start and end for each use of a phrase.

    Releases 0.1.0 and 0.2.0 stored only the first use, which is in the text `key`.
    """
    return phrase.places or [(key, phrase.start, phrase.end)]


def spread(uses: Iterable[Use], most: int) -> list[Use]:
    """Choose up to `most` uses, from as many different writings as possible."""
    seen: Counter[int] = Counter()
    turns = []
    for place, use in enumerate(uses):
        turns.append((seen[use.document.key], place, use))
        seen[use.document.key] += 1
        if len(seen) == most:
            break
    return [use for _, _, use in sorted(sorted(turns)[:most], key=lambda turn: turn[1])]


def named(text: str, phrase: Phrase, hide: Pseudonyms) -> str:
    """A phrase in quotation marks, without its own spacing, which the count ignores."""
    [piece] = hide.pieces(text, (phrase.start, phrase.end))
    return label(clip(" ".join(piece.split()), _MOST_PHRASE))


def side(phrase: Phrase) -> Style:
    """Whether a phrase speaks for its candidate or against."""
    return "for" if phrase.weight >= 0 else "against"


def quoted(text: str, stretch: Unscored, hide: Pseudonyms) -> str:
    """The opening words of a stretch that was not scored, on one line."""
    end = min(stretch.end, stretch.start + _MOST_PHRASE)
    [piece] = _pieces(text, (stretch.start, end), hide)
    return one_line(piece) + ("…" if end < stretch.end else "")


def in_context(use: Use, hide: Pseudonyms) -> list[TextRun]:
    """A use with the words around it.

    It stops at a passage that was set aside, so as not to join words that stood apart.
    """
    text, start, end = use.document.text, use.start, use.end
    first, last = _whole_words(text, start, end, _CONTEXT)
    left, right = use.context(_CONTEXT)
    cuts = max(first, start - len(left)), start, end, min(last, end + len(right))
    before, phrase, after = map(one_line, _pieces(text, cuts, hide, use.document.transcribed))
    return [
        ("plain", ("…" if cuts[0] else "") + before),
        ("use", phrase),
        ("plain", after + ("…" if text[cuts[-1] :].strip() else "")),
    ]


def concordance_line(use: Use, hide: Pseudonyms) -> tuple[str, list[TextRun]]:
    """A use in its context, after its writing's id."""
    return short_id(use.document.id, hide), in_context(use, hide)


def short_id(id: str, hide: Pseudonyms, most: int = _MOST_ID) -> str:
    """A writing's id, cut to its end, since one writer's ids begin with the same folders."""
    id = hide.file_name(id)
    return fenced(id if len(id) <= most else "…" + id[1 - most :].rsplit("/", 1)[-1])


def _pieces(
    text: str, cuts: Sequence[int], hide: Pseudonyms, transcribed: bool = False
) -> list[str]:
    """The text between the `cuts`, with signs for its spacing.

    The spacing is marked before cutting, since a cut may fall between two spaces.
    """
    pieces = hide.pieces(text, cuts)
    if transcribed:  # its spacing is no evidence
        return [re.sub(r"\s+", " ", piece.replace(CUT, f" {GAP} ")) for piece in pieces]
    spaced = show_spacing("".join(pieces))
    return [spaced[a:b] for a, b in pairwise(accumulate(map(len, pieces), initial=0))]


def _whole_words(text: str, start: int, end: int, reach: int) -> tuple[int, int]:
    """Widen a span by up to `reach` characters on each side, without cutting a word."""
    first, last = max(0, start - reach), min(len(text), end + reach)
    if first and (space := text.find(" ", first, start)) >= 0:
        first = space + 1
    if last < len(text) and (space := text.rfind(" ", end, last)) >= 0:
        last = space
    return first, last
