"""Each finding's reason, in sentences."""

from collections.abc import Iterator, Sequence
from math import log10

import numpy as np

from analysis.calibration.ratios import (
    IMITATOR,
    SAME_KIND,
    SAME_SUBJECT,
    SAME_TYPING,
    STRANGER,
    Ratios,
)
from analysis.corpus.candidates import Roster
from analysis.corpus.questioned import Question
from analysis.decision import remedies
from analysis.decision.rule import AWAY, Rule, Verdict, least_against
from analysis.decision.verbal import ratio, strength, support
from analysis.prose import listing
from analysis.record import Candidate, Finding, Unscored, Workings

_FINDINGS: dict[Verdict, Finding] = {Verdict.SUPPORTS: "supports", Verdict.NONE: "none"}
_LIES_IN = {
    SAME_KIND: "the kind of writing",
    SAME_SUBJECT: "the subject",
    SAME_TYPING: "capitals, punctuation and spacing",
    IMITATOR: "a few habits that anyone could put on",
}
_SPACING = {"\n": "paragraph breaks"}


def explain(
    verdict: Verdict,
    ranked: Sequence[Candidate],
    rule: Rule,
    roster: Roster,
    ratios: Ratios,
    row: int,
    workings: Workings | None,
) -> tuple[Finding, str]:
    """The finding and its reason, for the text in this row of the ratios."""
    leader, left_out = ratios.leaders[row], roster.left_out
    against = {name: float(own[row, leader]) for name, own in ratios.against.items()}
    least = least_against(ratios, row)
    sentences = list(_verdict(verdict, ranked, rule, against, least, bool(left_out)))
    if workings and verdict in (Verdict.SUPPORTS, Verdict.NOT_AGAINST_EACH):
        sentences += _habits(workings)
    unlike = np.flatnonzero(ratios.mismatch.other_kind[row])
    if len(unlike) and verdict not in (Verdict.SUPPORTS, Verdict.MACHINE):
        sentences.append(remedies.other_kind(roster, unlike))
    if ratios.mismatch.isolated[leader] and against[STRANGER] > 0:
        sentences.append(
            "Few others in the case write the same kind of text, and the ratio allows for that."
            if verdict == Verdict.SUPPORTS
            else remedies.isolated(ranked[0].author)
        )
    sentences += remedies.not_compared([(writer.name, why) for writer, why in left_out])
    cleared_some = verdict == Verdict.NONE and left_out
    finding = "inconclusive" if cleared_some else _FINDINGS.get(verdict, "inconclusive")
    return finding, " ".join(sentences)


def on_text(question: Question, unscored: Sequence[Unscored]) -> list[str]:
    """Sentences on what was done to the text before it was scored."""
    said = []
    if not question.view.spacing:
        which = "It" if all(post.transcribed for post in question.posts) else "One of the writings"
        said.append(
            f"{which} was transcribed from a picture, so this comparison leaves out spacing and "
            "line breaks."
        )
    if question.view.stripped:
        lacking = "capitals" if question.view.punctuation else "capitals and punctuation"
        said.append(f"The text shows no habits in {lacking}, so this comparison leaves them out.")
    if copied := question.copied_words:
        said.append(
            f"{copied:,} of its words stand word for word, or nearly, in the known or reference "
            "writings. Anyone can copy, so they were not scored."
        )
    if quoted := question.quoted_words:
        said.append(
            f"{quoted:,} of the text's words stand between quotation marks. They may be someone "
            "else's, so they were not scored."
        )
    if any(kind == "stock" for post in question.posts for kind, _ in post.unscored):
        said.append("Its stock wording, which recurs in the case's writings, was not scored.")
    if disguised := sum(one.kind == "disguised" for one in unscored):
        said.append(
            f"Invisible or look-alike characters stand in {disguised:,} of its words, which were "
            "read as the plain words."
        )
    return said


def _verdict(
    verdict: Verdict,
    ranked: Sequence[Candidate],
    rule: Rule,
    against: dict[str, float],
    least: dict[str, int],
    some_left_out: bool,
) -> Iterator[str]:
    leader = ranked[0]
    log10_lr, needed = leader.log10_lr or 0.0, ratio(rule.threshold)
    margins = {name: against[name] - log10(least[name]) for name in least}
    weakest = min(margins, key=margins.__getitem__)
    match verdict:
        case Verdict.SUPPORTS:
            about = "at least" if leader.score > log10_lr else "about"
            yield (
                f"The text is {about} {ratio(log10_lr)} times more probable if {leader.author} "
                f"wrote it than if someone else did: {strength(log10_lr)} support. No other "
                f"candidate reaches the threshold of {needed}."
            )
        case Verdict.NONE:
            yield _away(ranked, rule, some_left_out)
        case Verdict.OTHER_KIND:
            yield "Every ratio is below 1, but that clears nobody here."
        case Verdict.MACHINE:
            yield remedies.MACHINE_PROSE
        case Verdict.SEVERAL:
            yield (
                f"More than one candidate reaches the threshold of {needed}, so the text does not "
                "single out any of them."
            )
        case Verdict.NOT_AGAINST_EACH:
            yield (
                f"{leader.author} reaches the threshold of {needed}, but against {weakest} the "
                f"ratio is {_short_of(against[weakest], log10(least[weakest]))}, and it "
                f"takes {least[weakest]:g}. The likeness may lie in {_LIES_IN[weakest]}."
            )
        case Verdict.TOO_WEAK:
            whom = "the candidate" if rule.candidates == 1 else "them all"
            yield (
                f"The highest ratio is {_short_of(log10_lr, rule.threshold)}, and it "
                f"takes {needed} to name a candidate in this case. Nor does the evidence point "
                f"clearly away from {whom}."
            )
            if against[STRANGER] >= rule.threshold and margins[weakest] < 0:
                yield f"The likeness to {leader.author} may lie in {_LIES_IN[weakest]}."


def _habits(workings: Workings) -> Iterator[str]:
    if workings.habit_share is None or not workings.habits:
        return
    named = [
        _SPACING.get(habit, "wide spaces") if habit.isspace() else f"“{habit}”"
        for habit in workings.habits
    ]
    yield (
        f"About {round(20 * workings.habit_share) * 5}% of the weight for {workings.author} rests "
        f"on a few words or marks that anyone could copy: {listing(named, 4)}."
    )


def _away(ranked: Sequence[Candidate], rule: Rule, some_left_out: bool) -> str:
    """The reason for a finding of none. It speaks against the group, and may not clear each."""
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
    """A ratio below a threshold, written so that rounding does not put it on the threshold."""
    written = ratio(log10_lr)
    return f"just under {written}" if written == ratio(line) else written
