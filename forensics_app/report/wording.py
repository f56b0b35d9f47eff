"""Results in plain words, for the report and the window alike.

No sentence here gives a probability of authorship: a ratio is about the text, not the person.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from analysis.decision import verbal
from analysis.prose import count, listing
from analysis.record import Analysis, Phrase, Rate, Result, Validation

Rename = Callable[[str], str]
"""Gives the name to print for a candidate."""

FINDINGS = {"supports": "Supports", "none": "None of them", "inconclusive": "Inconclusive"}
KINDS = {"habit": "Habit", "repeated": "One writing", "topic": "Subject word", "name": "Name"}
TRIALS_FLATTER = (
    "Trials on the case’s own writings flatter the method, and cannot see its traps, such as an"
    " outsider who shares one candidate’s subject or kind of writing."
)
SAME, CONTRADICTS = "Same finding", "Contradicts it"


def percent(share: float) -> str:
    """A share, never rounded to none or all unless it is so."""
    if 0 < share < 0.001:
        return "under 0.1%"
    if 0.99 < share < 1:
        return "over 99%"
    return f"{share:.0%}" if share >= 0.1 else f"{round(100 * share, 1):g}%"


def interval(rate: Rate) -> str:
    return f"{percent(rate.low)} to {percent(rate.high)}"


def rate_in_words(rate: Rate) -> str:
    """For example "2 of 80 trials (2.5%; 95% interval 0.7% to 8.7%)"."""
    if not rate.trials:
        return "no trials"
    trials = count(rate.trials, "trial")
    return f"{rate.hits:,} of {trials} ({percent(rate.share)}; 95% interval {interval(rate)})"


def headline(result: Result, rename: Rename = str) -> str:
    """The finding in one sentence."""
    if result.finding == "supports" and result.author is not None:
        name = rename(result.author)
        log10_lr = next((c.log10_lr for c in result.candidates if c.author == result.author), None)
        if log10_lr is None:
            return f"The evidence supports {name} as the writer."
        return f"The evidence gives {verbal.support(log10_lr)} {name} as the writer."
    if result.finding == "none":
        return f"The evidence points away from {pointed_away_from(result)}."
    return "Inconclusive: the evidence does not justify naming anyone."


def pointed_away_from(result: Result) -> str:
    """Whom a finding of "none" speaks against: each only if the scale says so of each."""
    ratios = [c.log10_lr for c in result.candidates if c.log10_lr is not None]
    compared = " compared" if len(ratios) < len(result.candidates) else ""
    if len(result.candidates) == 1:
        return f"the candidate{compared}"
    if not _clears_each(result):
        return f"the candidates{compared} as a group"
    return f"all of the candidates{compared}"


def _clears_each(result: Result) -> bool:
    ratios = [c.log10_lr for c in result.candidates if c.log10_lr is not None]
    return not ratios or verbal.strength(max(ratios)) != verbal.strength(0)


def short_finding(result: Result, rename: Rename = str) -> str:
    """The finding for a table's cell: "Supports Pat"."""
    everyone = all(c.log10_lr is not None for c in result.candidates)
    if result.finding == "none" and not (everyone and _clears_each(result)):
        return "Away, but not all cleared"
    label = FINDINGS[result.finding]
    return label if result.author is None else f"{label} {rename(result.author)}"


def agreement(opinion: Result, reported: Result) -> str:
    """How a second opinion stands to the reported finding."""
    if (opinion.finding, opinion.author) == (reported.finding, reported.author):
        return SAME
    if opinion.finding == "inconclusive":
        return "Does not confirm it"
    return "Goes further" if reported.finding == "inconclusive" else CONTRADICTS


def ratio_in_words(name: str, log10_lr: float | None, analysis: Analysis | None = None) -> str:
    """What one candidate's likelihood ratio means. At the analysis's bound it is "at least"."""
    if log10_lr is None:
        return f"No likelihood ratio can be given for {name}."
    if verbal.strength(log10_lr) == verbal.SCALE[0][1]:
        return f"The writing is about as probable if {name} wrote it as if someone else did."
    favoured, other = (name, "someone else") if log10_lr > 0 else ("someone else", name)
    capped = analysis and not analysis.lower_bound + 1e-3 < log10_lr < analysis.upper_bound - 1e-3
    times = f"{'at least' if capped else 'about'} {verbal.ratio(abs(log10_lr))} times"
    return f"The writing is {times} more probable if {favoured} wrote it than if {other} did."


def ratio_figure(log10_lr: float | None) -> str:
    return "–" if log10_lr is None else verbal.ratio(log10_lr)


def weight(value: float) -> str:
    """Signed, and with enough places to show the small weights of a long text."""
    places = next((places for places in (2, 3) if round(value, places)), 4)
    return f"{value:+.{places}f}".replace("-", "−")


def out_of(users: int | None, writers: int) -> str:
    """How many of the other writers, if there are any."""
    return f"{users:,} of {writers:,}" if writers and users is not None else "–"


def one_writer(log10_lr: float | None, reason: str | None) -> str:
    """What a pair's ratio says of their sharing a writer, or why it has none."""
    return reason or verbal.support(log10_lr).removesuffix(" for")


def rated(result: Result) -> bool:
    """Whether any candidate has a ratio. If none has, neither order nor phrases mean anything."""
    return any(candidate.log10_lr is not None for candidate in result.candidates)


def not_compared(analysis: Analysis) -> list[str]:
    """The candidates who were left out of the comparison, however short the rankings were cut."""
    if stated := [writer.name for writer in analysis.writers if writer.not_compared]:
        return sorted(stated)
    # A record of 0.1.0 shows it only by a missing ratio.
    results = filter(rated, analysis.texts + analysis.accounts)
    return sorted({c.author for one in results for c in one.candidates if c.log10_lr is None})


def not_excluded(analysis: Analysis, rename: Rename = str) -> str:
    """The warning that some candidates were not compared; empty if all were."""
    names = listing(sorted(map(rename, not_compared(analysis))), 3)
    return names and f"{names} could not be compared, and no finding excludes them."


def second_ratio(analysis: Analysis) -> tuple[str, str]:
    """A title for `Candidate.masked_log10_lr`, and what it is. In 0.1.0 it was another ratio."""
    if analysis.formula is None:
        return "Masked", "the ratio with content words hidden"
    return "Same subject", "the ratio against someone who writes on the same subject"


def without_evidence(analysis: Analysis) -> bool:
    """Whether phrases were left out on request. A text with no words has none in any case."""
    worded = [result for result in analysis.texts if result.words]
    return bool(worded) and not any(result.evidence for result in worded)


def tally(results: Sequence[Result]) -> str:
    """How many results got each finding."""
    found = Counter(result.finding for result in results)
    return (
        f"{found['supports']:,} supporting a candidate, {found['none']:,} pointing away from the "
        f"candidates, {found['inconclusive']:,} inconclusive"
    )


def validation_for(analysis: Analysis, result: Result) -> Validation | None:
    """The trials nearest to a result's length, if any stand for it."""
    return next((v for v in analysis.validation if v.words == result.validated_at), None)


def why_not_validated(analysis: Analysis) -> str:
    cause = (analysis.not_validated or "").strip().rstrip(".")
    return f"{cause[0].upper()}{cause[1:]}." if cause else ""


def not_validated(analysis: Analysis) -> str:
    return f"The method was not validated on this case. {why_not_validated(analysis)}".strip()


def uses(phrase: Phrase) -> str:
    """How often the candidate uses a phrase: "never", "once", "6 times"."""
    return {0: "never", 1: "once", 2: "twice"}.get(
        phrase.known_count, f"{phrase.known_count:,} times"
    )


def background_share(phrase: Phrase) -> str:
    if phrase.background_share is None:
        return "–"
    return percent(phrase.background_share) if phrase.background_share else "too few to list"


def rarity(phrase: Phrase) -> str:
    """How many other people use a phrase."""
    groups = []
    if phrase.other_writers:
        others = count(phrase.other_writers, "other writer")
        groups.append(f"{phrase.other_users:,} of {others} in this case")
    if phrase.background_share:
        groups.append(f"{percent(phrase.background_share)} of background writers")
    elif phrase.background_share is not None:
        groups.append("too few background writers to list")
    if not groups:
        return "There are no other writers to compare with."
    return f"Used by {', and by '.join(groups)}."


def strength(log10_lr: float | None) -> str:
    """The step of the scale with the ratio: "moderate (45)"."""
    if log10_lr is None:
        return "no ratio"
    return f"{verbal.strength(log10_lr)} ({verbal.ratio(log10_lr)})"
