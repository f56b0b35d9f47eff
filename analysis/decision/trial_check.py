"""The last step of the rule: nobody is named where the case's own trials name innocents too often.

The calibration knows only the settings of its mock cases. Among colleagues in another trade it can
be far too sure, and the trials then show it. They flatter, so they only ever withhold a name.
"""

from dataclasses import replace

from analysis.corpus.questioned import Question
from analysis.decision.reasons import on_text
from analysis.decision.rule import MOST_OUTSIDERS_NAMED
from analysis.record import Result, Validation


def checked(
    question: Question, result: Result, trials: Validation | None, ratios: str = "the ratios"
) -> Result:
    """The result, made inconclusive if the trials clearly name too many outsiders.

    `trials` are those of the length that is nearest the text's. No ratio is changed.
    """
    rate = trials.outsider_named if trials else None
    if not (result.author and trials and rate and rate.low > MOST_OUTSIDERS_NAMED):
        return result
    reason = (
        f"{result.author} reaches the threshold, but {ratios} cannot be trusted in this case. "
        f"With a candidate taken out, {rate.hits:,} of {rate.trials:,} trials of {trials.words} "
        "words of their writing named someone else. Some candidates write much alike, or are one "
        "person. Merge any who are, and check their writings for words that are not their own."
    )
    reason = " ".join([reason, *on_text(question, result.unscored)])
    return replace(result, finding="inconclusive", author=None, reason=reason)
