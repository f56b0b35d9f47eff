"""Each finding with its reason and its ranking."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from analysis.decision import verbal
from analysis.prose import listing
from analysis.record import Result
from forensics_app.report import aliases, blocks, error_rates, ranking, wording
from forensics_app.report.blocks import Block
from forensics_app.report.context import IN_RANKINGS, ReportContext
from forensics_app.report.sections import conclusions
from forensics_app.report.sections.evidence import evidence
from forensics_app.report.sections.habits import habits
from forensics_app.report.sections.summary import finding, overview

_MOST_LISTED = 40
_MOST_RANKED = 10
_MOST_REASONS = 10


def findings(context: ReportContext) -> Iterator[Block]:
    total = len(context.results)
    if not total:
        return
    # Typst sets the pages on each side of a break in parallel.
    yield blocks.heading("Computed findings") | {"new_page": True}
    if total > len(context.featured):
        yield blocks.paragraph(
            "Where many texts are examined, some will be attributed wrongly by chance alone: see "
            "Validation.",
            leads=True,
        )
        yield overview(context, context.leading(_MOST_LISTED))
        listed = "all" if total <= _MOST_LISTED else _MOST_LISTED
        yield blocks.abridged(
            f"Of {total:,} findings, {listed} are listed here and "
            f"{len(context.featured)} are set out in full below: first any on which the examiner "
            "differs, pinned a phrase or concluded, then the strongest. They are not typical of "
            "the rest.",
            IN_RANKINGS,
        )
        yield from _unrated(context)
    for result in context.featured:
        yield blocks.heading(context.title(result), level=2)
        yield finding(context, result, "", titled=False)
        yield blocks.paragraph(context.hide.sentence(result.reason))
        if difference := context.difference(result):
            said = f"{difference.removesuffix('.')}: see {conclusions.TITLE}."
            yield blocks.paragraph([("strong", said)])
        if wording.rated(result):
            for warning in _warnings(context, result):
                yield blocks.paragraph(warning)
            yield blocks.paragraph(error_rates.for_result(context.analysis, result))
        yield from _ranking(context, result)
        if context.is_account(result):
            yield from _members(context, result)
        yield from evidence(context, result)
        yield from habits(context, result)


def _warnings(context: ReportContext, result: Result) -> Iterator[blocks.Cell]:
    if holding := context.in_doubt(result):
        new = holding.remark and holding.remark not in result.reason
        why = context.hide.sentence(holding.remark or "") if new else "See Comparability."
        yield [("strong", "A fair comparison is in doubt. "), ("plain", why)]
    for sentence in aliases.at_finding(context, result):
        yield [("strong", sentence)]


def _unrated(context: ReportContext) -> Iterator[Block]:
    """Texts with no ratio are the last to be set out in full, so their reasons are given here."""
    titles = defaultdict(list)
    for result in context.results:
        if not wording.rated(result) and result not in context.featured:
            titles[result.reason].append(context.title(result))
    if titles:
        yield blocks.label("Why some have no ratio")
        yield blocks.bullets(
            [
                f"{listing(named, 3)}: {context.hide.sentence(reason)}"
                for reason, named in islice(titles.items(), _MOST_REASONS)
            ]
        )
    if len(titles) > _MOST_REASONS:
        shown = f"These are {_MOST_REASONS} of {len(titles):,} reasons."
        yield blocks.abridged(shown, "The JSON export has them all.")


def _ranking(context: ReportContext, result: Result) -> Iterator[Block]:
    if not wording.rated(result):
        yield blocks.caption(
            "No likelihood ratio can be given. An order of the candidates would carry no weight as "
            "evidence, so none is printed."
        )
        return
    shown, threshold = result.candidates[:_MOST_RANKED], context.analysis.threshold
    yield blocks.label("Ranking")
    second, meaning = wording.second_ratio(context.analysis)
    given = any(c.masked_log10_lr is not None for c in shown)
    leader = wording.ratio_in_words(
        context.name(shown[0].author), shown[0].log10_lr, context.analysis
    )
    if not result.author and (shown[0].log10_lr or 0) >= threshold:
        leader += " That reaches the threshold, but the rule asks for more, so nobody is named."
    yield ranking.block(shown, result.author, threshold, context.name, second if given else None)
    yield blocks.caption(
        "Someone always ranks first, so a rank is not a finding. The threshold for naming is "
        f"{verbal.ratio(threshold)}, and only a named candidate is in bold. "
        + (f"“{second}” is {meaning}: a check, and not the finding. " if given else "")
        + ("" if result.author else leader)
    )
    if len(context.analysis.writers) > len(shown):
        yield blocks.abridged(
            f"These are the first {len(shown)} of {len(context.analysis.writers):,} candidates.",
            "The rankings export (CSV or JSON) has all that the analysis stored.",
        )


def _members(context: ReportContext, account: Result) -> Iterator[Block]:
    keys = set(account.keys)
    texts = [result for result in context.analysis.texts if keys.issuperset(result.keys)]
    yield blocks.label("The account’s texts, each judged alone")
    yield blocks.caption(
        "One account’s texts are not independent, so its ratio is not the product of theirs.",
        leads=True,
    )
    yield overview(context, texts[:_MOST_RANKED])
    if len(texts) > _MOST_RANKED:
        shown = f"These are the first {_MOST_RANKED} of {len(texts):,}: {wording.tally(texts)}."
        yield blocks.abridged(shown, IN_RANKINGS)
