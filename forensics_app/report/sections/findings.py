"""Each finding with its reason and its ranking."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from analysis.decision import verbal
from analysis.prose import listing
from analysis.record import Result
from forensics_app.report import blocks, outside, ranking, wording
from forensics_app.report.blocks import Block
from forensics_app.report.brief import IN_RANKINGS, Brief
from forensics_app.report.sections import conclusions
from forensics_app.report.sections.evidence import evidence
from forensics_app.report.sections.habits import habits
from forensics_app.report.sections.summary import finding, overview

_MOST_LISTED = 40
_MOST_RANKED = 10
_MOST_REASONS = 10


def findings(brief: Brief) -> Iterator[Block]:
    total = len(brief.results)
    if not total:
        return
    yield blocks.heading("Computed findings")
    if total > len(brief.featured):
        yield blocks.paragraph(
            "Where many texts are examined, some will be attributed wrongly by chance alone: see "
            "Validation.",
            leads=True,
        )
        yield overview(brief, brief.leading(_MOST_LISTED))
        listed = "all" if total <= _MOST_LISTED else _MOST_LISTED
        yield blocks.abridged(
            f"Of {total:,} findings, {listed} are listed here and "
            f"{len(brief.featured)} are set out in full below: first any on which the examiner "
            "differs, pinned a phrase or concluded, then the strongest. They are not typical of "
            "the rest.",
            IN_RANKINGS,
        )
        yield from _unrated(brief)
    for result in brief.featured:
        yield blocks.heading(brief.title(result), level=2)
        yield finding(brief, result, "", titled=False)
        yield blocks.paragraph(brief.hide.sentence(result.reason))
        if difference := brief.difference(result):
            said = f"{difference.removesuffix('.')}: see {conclusions.TITLE}."
            yield blocks.paragraph([("strong", said)])
        if wording.rated(result):
            yield blocks.paragraph(outside.for_result(brief.analysis, result))
        yield from _ranking(brief, result)
        if brief.is_account(result):
            yield from _members(brief, result)
        yield from evidence(brief, result)
        yield from habits(brief, result)


def _unrated(brief: Brief) -> Iterator[Block]:
    """Texts with no ratio are the last to be set out in full, so their reasons are given here."""
    titles = defaultdict(list)
    for result in brief.results:
        if not wording.rated(result) and result not in brief.featured:
            titles[result.reason].append(brief.title(result))
    if titles:
        yield blocks.label("Why some have no ratio")
        yield blocks.bullets(
            [
                f"{listing(named, 3)}: {brief.hide.sentence(reason)}"
                for reason, named in islice(titles.items(), _MOST_REASONS)
            ]
        )
    if len(titles) > _MOST_REASONS:
        shown = f"These are {_MOST_REASONS} of {len(titles):,} reasons."
        yield blocks.abridged(shown, "The JSON export has them all.")


def _ranking(brief: Brief, result: Result) -> Iterator[Block]:
    if not wording.rated(result):
        yield blocks.caption(
            "No likelihood ratio can be given. An order of the candidates would carry no weight as "
            "evidence, so none is printed."
        )
        return
    shown, threshold = result.candidates[:_MOST_RANKED], brief.analysis.threshold
    yield blocks.label("Ranking")
    second, meaning = wording.second_ratio(brief.analysis)
    given = any(c.masked_log10_lr is not None for c in shown)
    leader = wording.ratio_in_words(brief.name(shown[0].author), shown[0].log10_lr, brief.analysis)
    yield ranking.block(shown, result.author, threshold, brief.name, second if given else None)
    yield blocks.caption(
        "Someone always ranks first, so a rank is not a finding. The threshold for naming is "
        f"{verbal.ratio(threshold)}, and only a named candidate is in bold. "
        + (f"“{second}” is {meaning}: a check, and not the finding. " if given else "")
        + ("" if result.author else leader)
    )
    if len(brief.analysis.writers) > len(shown):
        yield blocks.abridged(
            f"These are the first {len(shown)} of {len(brief.analysis.writers):,} candidates.",
            "The rankings export (CSV or JSON) has all that the analysis stored.",
        )


def _members(brief: Brief, account: Result) -> Iterator[Block]:
    keys = set(account.keys)
    texts = [result for result in brief.analysis.texts if keys.issuperset(result.keys)]
    yield blocks.label("The account’s texts, each judged alone")
    yield blocks.caption(
        "One account’s texts are not independent, so its ratio is not the product of theirs.",
        leads=True,
    )
    yield overview(brief, texts[:_MOST_RANKED])
    if len(texts) > _MOST_RANKED:
        shown = f"These are the first {_MOST_RANKED} of {len(texts):,}: {wording.tally(texts)}."
        yield blocks.abridged(shown, IN_RANKINGS)
