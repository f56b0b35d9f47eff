"""The examiner's statement: who they are, what they were asked and told, and what they declare."""

from collections.abc import Iterator

from forensics_app.case.statement import DECLARATION, FIELDS
from forensics_app.report import blocks
from forensics_app.report.blocks import Block
from forensics_app.report.context import ReportContext
from forensics_app.report.printable import clip


def fields(context: ReportContext, *names: str) -> Iterator[Block]:
    """Those of the named fields that are filled in, each under its title."""
    for name in names:
        if text := context.stated(name):
            yield blocks.label(FIELDS[name].title)
            yield from blocks.paragraphs(text)


def _section(context: ReportContext, title: str, *names: str) -> Iterator[Block]:
    if body := list(fields(context, *names)):
        yield blocks.heading(title)
        yield from body


def examiner(context: ReportContext) -> Iterator[Block]:
    names = "qualifications", "assistants", "interests", "compensation"
    return _section(context, "The examiner", *names)


def instructions(context: ReportContext) -> Iterator[Block]:
    names = "instructions", "assumptions", "knowledge", "literature"
    return _section(context, "The examiner’s instructions and information", *names)


def propositions(context: ReportContext) -> Iterator[Block]:
    title = "The propositions in this case"
    if section := list(_section(context, title, "proposition", "alternative", "population")):
        yield from section
        population = context.hide.sentence(context.analysis.population).rstrip(".")
        yield blocks.label("What the software compared")
        yield blocks.paragraph(
            "The wording above is the examiner’s, and did not enter the computation. Each computed "
            f"ratio sets one candidate against {population}. If the propositions, the population "
            "or the facts assumed change, the evidence must be weighed again."
        )


def declaration(context: ReportContext) -> Iterator[Block]:
    """Only words that the examiner gave or adopted stand above their signature."""
    text, name = context.stated(DECLARATION), clip(context.dossier.examiner, 90)
    if not text and not name:
        return
    yield blocks.heading("Declaration" if text else "Signature")
    if text:
        *earlier, last = blocks.paragraphs(text)
        yield from earlier
        yield blocks.paragraph(last["text"], leads=True)  # a signature never stands alone on a page
    yield blocks.signature(name)


def appendix(context: ReportContext) -> Iterator[Block]:
    title = "Appendix: the examiner’s record"
    return _section(context, title, "publications", "testimony")
