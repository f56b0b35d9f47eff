"""A candidate's evidence as marks on the text. Underlines repeat what the colours say."""

from collections.abc import Iterator, Sequence

from analysis.record import Evidence, Phrase, Unscored
from forensics_app.gui.findings.text_evidence import TextEvidence
from forensics_app.gui.widgets.text import Mark, Underline
from forensics_app.report import heat_map, unscored, wording

_PHRASE_TINT = 0.2  # the depth of every listed phrase's tint, which says nothing of its weight
_SUBJECT_KINDS = ("topic", "name")


def marks(shown: TextEvidence, listed: Sequence[Phrase]) -> list[Mark]:
    """Every use of the listed phrases, over the heat map if there is one."""
    made = list(_heat_map(*shown.weighed)) if shown.weighed else []
    for phrase in reversed(listed):
        first, subject = shown.speaks_for_first(phrase), phrase.kind in _SUBJECT_KINDS
        fill, line = ("supporting", "supporting") if first else ("against_fill", "against")
        underline = Underline.SingleUnderline if first else Underline.DashUnderline
        if subject:
            fill, line, underline = "quiet", "text", Underline.DotLine
        fill, tip = "" if shown.weighed else fill, describe(phrase)
        made += [
            Mark(*span, fill, _PHRASE_TINT, underline=underline, line=line, italic=subject, tip=tip)
            for span in shown.spans(phrase)
        ]
    return [*made, *map(_unscored, shown.unscored)]


def legend(shown: TextEvidence, of_subject: bool) -> tuple[list[str], str]:
    """What the two colours mean, and a remark."""
    if shown.remark:
        return [], shown.remark
    hint = "Grey or wavy: see Not scored." if shown.unscored else ""
    if of_subject and not shown.weighed:
        return [], f"Dotted italics: shared subject words. {hint}"
    if not shown.authors:
        return [], ""
    if not (shown.phrases or shown.weighed):
        return [], f"No phrase is listed. The heat map shows every cause. {hint}"
    first, *rival = shown.authors
    side = "Nearer" if rival and shown.weighed else "For"
    return [f"{side} {first}", f"{side} {rival[0]}" if rival else "Against"], hint


def describe(phrase: Phrase) -> str:
    use = f"uses it {wording.uses(phrase)}" if phrase.known_count else "never uses it"
    if phrase.kind in _SUBJECT_KINDS:
        said = f"{phrase.author} {use}. It may reflect the subject, and not the writer."
    else:
        said = f"Speaks {'for' if phrase.weight > 0 else 'against'} {phrase.author}, who {use}."
        said += " Use in one writing is not a habit." * (phrase.kind == "repeated")
    return (
        f"{said} {wording.rarity(phrase)} It moves the log10 of their ratio by"
        f" {wording.weight(phrase.weight)}, before that is bounded."
    )


def _heat_map(evidence: Evidence, rival: Evidence | None = None) -> Iterator[Mark]:
    """For and against one candidate or, with a rival, for the one and for the other."""
    theirs = {(start, end): weight for start, end, weight in rival.tokens} if rival else {}
    weights = [(a, b, weight - theirs.get((a, b), 0)) for a, b, weight in evidence.tokens]
    for start, end, depth in heat_map.tints(weights):
        yield Mark(start, end, "supporting" if depth > 0 else "against_fill", abs(depth))


def _unscored(one: Unscored) -> Mark:
    """A mark in neither blue nor orange, since the stretch speaks for nobody."""
    tip = f"{unscored.KINDS[one.kind]}. {unscored.MEANINGS[one.kind]}"
    if one.kind == "disguised":
        return Mark(one.start, one.end, underline=Underline.WaveUnderline, tip=tip)
    return Mark(one.start, one.end, "line", 0.7, ink="quiet", tip=tip)
