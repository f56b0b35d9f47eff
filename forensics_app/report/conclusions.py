"""The examiner's conclusions in plain words, for the report, the window and the terminal alike."""

from collections.abc import Sequence

from analysis.decision import verbal
from analysis.record import Analysis, Result
from forensics_app.report.dossier import ReviewedConclusion
from forensics_app.report.wording import FINDINGS, INCONCLUSIVE, Rename, named_ratio, short_finding

STRENGTHS = tuple(words for _, words in verbal.SCALE[1:])


class Findings:
    """An analysis's results, to be looked up by what they are about."""

    def __init__(self, analysis: Analysis) -> None:
        self.results = [*analysis.accounts, *analysis.texts]
        self._texts = {result.keys[0]: result for result in analysis.texts}
        self._accounts = {frozenset(result.keys): result for result in analysis.accounts}
        self._named = {result.id: result for result in analysis.accounts}

    def on(self, conclusion: ReviewedConclusion) -> Result | None:
        return self.about(conclusion.subject, conclusion.keys, conclusion.is_account)

    def about(self, name: str, keys: Sequence[int], is_account: bool) -> Result | None:
        """The result for a text or an account.

        An account is taken to be the same one if it has kept its texts, or its name.
        """
        if is_account:
            return self._accounts.get(frozenset(keys)) or self._named.get(name)
        return self._texts.get(keys[0]) if keys else None


def computed_strength(result: Result) -> str | None:
    """The step of the verbal scale for the named candidate, if anyone is named."""
    log10_lr = named_ratio(result)
    return None if log10_lr is None else verbal.strength(log10_lr)


def named(conclusion: ReviewedConclusion) -> str:
    """The name to print for the candidate whom a conclusion supports.

    It is their name in the analysis, unless the conclusion needs review. Then it is the name that
    the examiner gave.
    """
    return (conclusion.author if conclusion.doubts else conclusion.candidate) or ""


def headline(conclusion: ReviewedConclusion, rename: Rename = str) -> str:
    """A conclusion on a text or an account, in one sentence."""
    if conclusion.finding == "none":
        return "The evidence points away from every candidate."
    if conclusion.finding != "supports":
        return INCONCLUSIVE
    name = rename(named(conclusion))
    if conclusion.strength:
        return f"The evidence gives {conclusion.strength} support for {name} as the writer."
    return f"The evidence supports {name} as the writer."


def short(conclusion: ReviewedConclusion, rename: Rename = str) -> str:
    """A conclusion for a table's cell: "Supports Pat (moderate)"."""
    said = FINDINGS[conclusion.finding or "inconclusive"]
    said += f" {rename(named(conclusion))}" if conclusion.author else ""
    return said + (f" ({conclusion.strength})" if conclusion.strength else "")


def difference(conclusion: ReviewedConclusion, result: Result | None) -> str:
    """A sentence on how a conclusion departs from the computed finding, or ""."""
    if result is None:
        return ""
    if conclusion.finding != result.finding:
        if conclusion.finding == "inconclusive":
            return "The examiner is more cautious than the computed finding."
        if result.finding == "inconclusive":
            return "The examiner goes further than the computed finding."
        return "The examiner contradicts the computed finding."
    if result.finding == "none" and short_finding(result) != FINDINGS["none"]:
        return "The examiner goes further than the computed finding, which does not clear them all."
    if conclusion.candidate != result.author:
        return "The examiner names another candidate than the computed finding."
    computed = computed_strength(result)
    if conclusion.strength in STRENGTHS and computed and conclusion.strength != computed:
        steps = [words for _, words in verbal.SCALE]
        way = "stronger" if steps.index(conclusion.strength) > steps.index(computed) else "weaker"
        return f"The examiner finds the support {way} than the computed finding does."
    return ""
