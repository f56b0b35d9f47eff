"""Each finding's reason, in sentences."""

from collections.abc import Iterator, Sequence

from analysis.corpus.candidates import FEWEST_KNOWN_WORDS
from analysis.corpus.writings import Writings
from analysis.decision.rule import AWAY, CEILING, FEWEST_REFERENCE_WRITERS, Rule, Verdict
from analysis.decision.verbal import ratio, strength, support
from analysis.record import Candidate, Finding
from analysis.text.folding import AS_TYPED, View
from analysis.text.language import NO_LANGUAGE, name_of

TOO_LITTLE_KNOWN = (
    f"No candidate has the {FEWEST_KNOWN_WORDS} words of known writing that a ratio needs. Add "
    "more: 1,000 words each is a good start."
)
NOTHING_TO_MEASURE_BY = (
    "The case holds too little to show how other people would score, so no ratio can be given. "
    "Add reference writers, or more candidates with several writings each."
)
_ADD_REFERENCE = (
    "With one candidate, ratios stay small unless there are others to compare with. Add reference "
    f"writings of the same kind, by {FEWEST_REFERENCE_WRITERS} or more people who are not suspects."
)
_FELL_SHORT = (Verdict.TOO_WEAK, Verdict.MASKED_DISAGREES)
_NAMED = 3
_NOTABLY_WEAKENED = 0.85


def too_short(words: int, fewest: int) -> str:
    return f"The text is too short to carry a ratio: that takes {fewest} words, and it has {words}."


def foreign(found: str, expected: str) -> str:
    if found == NO_LANGUAGE:
        return "The text appears to be figures or codes, not writing in any language."
    return (
        f"The text appears to be in another language ({name_of(found)}) than the known writings "
        f"({name_of(expected)}). Habits cannot be compared across languages."
    )


def same_writings(names: Sequence[str]) -> str:
    who = " and ".join(names) if len(names) == 2 else f"{names[0]} and {len(names) - 1:,} others"
    return (
        f"{who} have the same known writings, so nothing can tell them apart. Merge them if they "
        "are one person, or withdraw the copies that are not theirs, and analyse again."
    )


def copied(share: float) -> str:
    tenths = round(share * 10)
    part = "All or nearly all" if tenths == 10 else f"About {tenths * 10}%"
    return (
        f"{part} of the text stands word for word in a candidate's known writings. Anyone can "
        "copy a passage, so no ratio is given. Set the shared passages aside, or withdraw the "
        "known writing, and analyse again."
    )


def explain(
    verdict: Verdict,
    ranked: Sequence[Candidate],
    rule: Rule,
    left_out: Sequence[tuple[Writings, str]],
) -> tuple[Finding, str]:
    finding: Finding = "inconclusive"
    if verdict == Verdict.SUPPORTS:
        finding = "supports"
    elif verdict == Verdict.NONE and not left_out:
        finding = "none"
    sentences = [_verdict(verdict, ranked, rule, bool(left_out))]
    # Only a case with enough reference writers has a bound above the ceiling.
    if verdict in _FELL_SHORT and rule.candidates == 1 and rule.upper_bound <= CEILING:
        sentences.append(_ADD_REFERENCE)
    sentences += [
        f"{writer.name} {why}, and was not compared." for writer, why in left_out[:_NAMED]
    ]
    if len(left_out) > _NAMED:
        sentences.append(f"Nor were {len(left_out) - _NAMED:,} more.")
    return finding, " ".join(sentences)


def weakenings(view: View, weight: float) -> Iterator[str]:
    if view != AS_TYPED:
        lacking = "capitals" if view.punctuation else "capitals and punctuation"
        yield f"The text shows no habits in {lacking}, so all texts were compared without them."
    if weight < _NOTABLY_WEAKENED:
        yield (
            "The text is unlike the known writings as a whole, and may be another kind of writing. "
            "Its ratios have been weakened for that."
        )


def _verdict(verdict: Verdict, ranked: Sequence[Candidate], rule: Rule, some_left_out: bool) -> str:
    leader = ranked[0]
    log10_lr = leader.log10_lr or 0.0
    needed = ratio(rule.threshold)
    match verdict:
        case Verdict.SUPPORTS:
            about = "at least" if leader.score > log10_lr else "about"
            return (
                f"The text is {about} {ratio(log10_lr)} times more probable if {leader.author} "
                f"wrote it than if someone else did: {strength(log10_lr)} support. No other "
                f"candidate reaches the threshold of {needed}, and the analysis with content words "
                "masked agrees."
            )
        case Verdict.NONE:
            return _away(ranked, rule, some_left_out)
        case Verdict.SEVERAL:
            return (
                f"More than one candidate reaches the threshold of {needed}, so the text does not "
                "single out any of them."
            )
        case Verdict.MASKED_DISAGREES:
            return (
                f"{leader.author} reaches the threshold of {needed}, but the analysis with content "
                "words masked does not agree. The likeness may lie in the subject, not the style."
            )
        case Verdict.TOO_WEAK:
            whom = "the candidate" if rule.candidates == 1 else "them all"
            return (
                f"The highest ratio is {_short_of(log10_lr, rule.threshold)}, and it takes "
                f"{needed} to name a candidate in this case. Nor does the evidence point clearly "
                f"away from {whom}."
            )


def _away(ranked: Sequence[Candidate], rule: Rule, some_left_out: bool) -> str:
    """The rule weighs the candidates together, so the nearest may not be cleared by it."""
    leader = ranked[0]
    log10_lr = leader.log10_lr or 0.0
    highest, meaning = _short_of(log10_lr, 0), support(log10_lr)
    bounded = any(one.log10_lr is not None and one.score < one.log10_lr for one in ranked)
    low_enough = f"1/{AWAY} or less{' before bounding' if bounded else ''}"
    if rule.candidates == 1:
        return (
            f"The ratio for {leader.author} is {highest}, which is {meaning}. It takes "
            f"{low_enough} to point away from a lone candidate."
        )
    whose = "Among those compared, every" if some_left_out else "Every candidate's"
    together = (
        f"{whose} ratio is below 1 and their average is {low_enough}, which speaks against them "
        "as a group."
    )
    if strength(log10_lr) == strength(0):
        return (
            f"{together} It does not clear each of them: the ratio for {leader.author} is "
            f"{highest}, which is {meaning}."
        )
    return f"{together} Even the highest, for {leader.author}, is {highest}: {meaning}."


def _short_of(log10_lr: float, line: float) -> str:
    """A ratio below a line, which rounding must not put on it."""
    written = ratio(log10_lr)
    return f"just under {written}" if written == ratio(line) else written
