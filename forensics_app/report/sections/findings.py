"""Each finding with its reason and its ranking."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from analysis.decision import verbal
from analysis.record import Result
from forensics_app.report import blocks, figures, outside, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import IN_RANKINGS, Brief
from forensics_app.report.sections.evidence import evidence
from forensics_app.report.sections.summary import finding, overview

_MOST_LISTED = 40
_MOST_RANKED = 10
_MOST_REASONS = 10


def findings(brief: Brief) -> Iterator[Block]:
    total = len(brief.results)
    yield blocks.heading("Findings")
    if total > len(brief.featured):
        yield overview(brief, brief.leading(_MOST_LISTED))
        listed = "all" if total <= _MOST_LISTED else _MOST_LISTED
        yield blocks.abridged(
            f"Of {total:,} findings, {listed} are listed here and "
            f"{len(brief.featured)} are set out in full below: first any in which the examiner "
            "pinned a phrase, then the strongest. They are not typical of the rest.",
            IN_RANKINGS,
        )
        yield blocks.paragraph(
            "Where many texts are examined, some will be attributed wrongly by chance alone: see "
            "Validation."
        )
        yield from _unrated(brief)
    for result in brief.featured:
        yield blocks.heading(brief.title(result), level=2)
        yield finding(brief, result, brief.hide.sentence(result.reason), titled=False)
        if wording.rated(result):
            yield blocks.caption(outside.for_result(brief.analysis, result))
        yield from _ranking(brief, result)
        if brief.is_account(result):
            yield from _members(brief, result)
        else:
            yield from evidence(brief, result)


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
                f"{wording.listing(named, 3)}: {brief.hide.sentence(reason)}"
                for reason, named in islice(titles.items(), _MOST_REASONS)
            ]
        )
    if len(titles) > _MOST_REASONS:
        shown = f"These are {_MOST_REASONS} of {len(titles):,} reasons."
        yield blocks.abridged(shown, "The JSON export has them all.")


def _ranking(brief: Brief, result: Result) -> Iterator[Block]:
    if not wording.rated(result):
        yield blocks.paragraph(
            "No likelihood ratio can be given. An order of the candidates would carry no weight as "
            "evidence, so none is printed."
        )
        return
    shown, threshold = result.candidates[:_MOST_RANKED], brief.analysis.threshold
    rows: list[tuple[Cell, str, str]] = [
        (
            [("strong" if c.author == result.author else "plain", f"{n}. {brief.name(c.author)}")],
            wording.ratio_figure(c.log10_lr),
            wording.ratio_figure(c.masked_log10_lr),
        )
        for n, c in enumerate(shown, 1)
    ]
    yield blocks.label("Ranking")
    second, meaning = wording.second_ratio(brief.analysis)
    given = any(c.masked_log10_lr is not None for c in shown)
    yield figures.ranking(shown, result.author, threshold, rows, second if given else None)
    yield blocks.caption(
        "Someone always ranks first, so a rank is not a finding: only a named candidate’s bar is "
        f"blue. The dashed line is the ratio that naming takes ({verbal.ratio(threshold)}). "
        + (f"“{second}” is {meaning}: a check, and not the finding. " if given else "")
        + wording.ratio_in_words(brief.name(shown[0].author), shown[0].log10_lr, brief.analysis)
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
