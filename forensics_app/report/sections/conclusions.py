"""The examiner's own conclusions, each beside the computed finding and apart from it."""

from collections.abc import Iterator, Sequence

from analysis.record import Result
from forensics_app.report import blocks, conclusions, wording
from forensics_app.report.blocks import Block, Cell, TextRun
from forensics_app.report.context import ReportContext, dated
from forensics_app.report.dossier import ReviewedConclusion
from forensics_app.report.sections.statement import fields

TITLE = "The examiner’s opinion"
_NONE = "None recorded."
_UNCONFIRMED = "Not confirmed for this analysis."


def overall(context: ReportContext) -> Iterator[Block]:
    """The examiner's overall conclusion. It is never cut, since that could change its sense."""
    for one in context.dossier.conclusions:
        if not one.keys:
            text = context.hide.text(one.reasons)
            unconfirmed = ", not confirmed for this analysis" if one.doubts else ""
            yield from blocks.paragraphs(text, f"The examiner’s conclusion{unconfirmed}.")


def beside(context: ReportContext, result: Result, meaning: str) -> Block:
    """The examiner's conclusion beside the computed finding, which `meaning` explains."""
    computed = wording.headline(result, context.name), meaning
    one = context.conclusion(result)
    if one is None:
        return blocks.beside(("", _NONE), computed, "")
    reasons = f"For the reasons, see {TITLE}." if one.reasons else ""
    body: Cell = [("strong", _UNCONFIRMED)] if one.doubts else reasons
    own = conclusions.headline(one, context.name), body
    return blocks.beside(own, computed, context.difference(result))


def overview(context: ReportContext, results: Sequence[Result]) -> Block:
    """A table with the examiner's conclusion and the computed finding on each result."""
    rows: list[list[Cell]] = []
    for result in results:
        one, own = context.conclusion(result), list[TextRun]()
        own.append(("plain", conclusions.short(one, context.name)) if one else ("quiet", _NONE))
        own += [("strong", "\nDiffers.")] if context.difference(result) else []
        own += [("strong", f"\n{_UNCONFIRMED}")] if one and one.doubts else []
        strength = f": {wording.strength(wording.named_ratio(result))}" if result.author else ""
        rows.append(
            [
                context.numbered(result.id, context.exhibit(result))
                + " (account)" * context.is_account(result),
                own,
                wording.short_finding(result, context.name) + strength,
            ]
        )
    titles = "Questioned", "The examiner’s conclusion", "Computed by Penmark (ratio)"
    return blocks.table([(title, 1, "left") for title in titles], rows)


def opinion(context: ReportContext) -> Iterator[Block]:
    """The section with each conclusion's reasons, the range of opinion and any reservations."""
    given = context.dossier.conclusions
    further = list(fields(context, "range", "reservations"))
    if not given and not further:
        return
    yield blocks.heading(TITLE)
    for one in given:
        if not one.keys:
            said = f"The examiner’s overall conclusion is in the Summary. {_when(one)}"
            yield blocks.paragraph(said)
            yield from _doubts(context, one)
    if on_texts := [one for one in given if one.keys]:
        yield blocks.paragraph(
            "The conclusions and reasons below are the examiner’s own. They alter no computed "
            "finding. The error rates in this report are the software’s, and do not apply to them."
        )
    for one in on_texts:
        yield from _conclusion(context, one)
    yield from further


def _doubts(context: ReportContext, one: ReviewedConclusion) -> Iterator[Block]:
    if one.doubts:
        yield from blocks.paragraphs(context.hide.sentence(" ".join(one.doubts)), _UNCONFIRMED)


def _when(one: ReviewedConclusion) -> str:
    when = f"after analysis {one.analysis}" if one.analysis else "before any analysis was run"
    return f"It was recorded {dated(one.date)}, {when}."


def _conclusion(context: ReportContext, one: ReviewedConclusion) -> Iterator[Block]:
    result = context.findings.on(one)
    yield blocks.label(
        context.title(result) if result else context.subject(one.subject, one.is_account)
    )
    yield from blocks.paragraphs(conclusions.headline(one, context.name), "Conclusion.")
    if one.reasons:
        yield from blocks.paragraphs(context.hide.text(one.reasons), "Reasons.")
    yield from _doubts(context, one)
    if result and (difference := conclusions.difference(one, result)):
        computed = wording.headline(result, context.name)
        yield from blocks.paragraphs(f"Penmark computed: “{computed}”", difference)
    yield blocks.caption(_provenance(context, one, result))


def _provenance(context: ReportContext, one: ReviewedConclusion, result: Result | None) -> str:
    said = _when(one)
    if result and not conclusions.difference(one, result):
        said += " It does not differ from the computed finding."
    if one.author and (then := context.name(one.author)) != context.name(conclusions.named(one)):
        said += f" The candidate’s writings then stood under the name {then}."
    return said
