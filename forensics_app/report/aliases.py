"""The warning that candidates who were analysed apart may be one person."""

from collections.abc import Iterator, Sequence

from analysis.prose import count, listing
from analysis.record import Result
from forensics_app.report.context import ReportContext

EFFECT = (
    "If so, that person’s evidence is split, and each name counts against the other as “someone"
    " else”. Their ratios may be too low and a rival’s too high, their habits look less rare, and"
    " the case’s own trials are unsound. The remedy is to merge the names and analyse again."
)
_MOST_GROUPS = 2  # in the summary


def names(context: ReportContext, group: Sequence[str]) -> str:
    """A group in words. Reference writers have no pseudonyms, so then they are not named."""
    candidates = {writer.name for writer in context.analysis.writers}
    shown = sorted(context.name(name) for name in group if name in candidates)
    for name in sorted(set(group) - candidates):
        own = f"the reference writer {context.name(name)}"
        shown.append("a reference writer" if context.hide.labels else own)
    return listing(shown)


def in_summary(context: ReportContext) -> Iterator[str]:
    if groups := sorted(names(context, group) for group in context.dossier.possibly_one_person):
        if len(groups) > _MOST_GROUPS:
            who = f"In {count(len(groups), 'group')} of names, each group may be one person"
        else:
            who = f"{' may be one person, and '.join(groups)} may be one person"
        yield f"{who}, which would split their evidence: see The material."


def at_finding(context: ReportContext, result: Result) -> Iterator[str]:
    """A sentence for each group that holds one of a finding's two leading candidates."""
    leaders = {one.author for one in result.candidates[:2] if one.log10_lr is not None}
    for group in context.dossier.possibly_one_person:
        if leaders.intersection(group):
            yield (
                f"{names(context, group)} may be one person. If so, their ratios below may be too"
                " low, and a rival’s too high: see The material."
            )
