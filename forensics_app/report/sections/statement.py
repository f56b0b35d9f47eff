"""The examiner's statement: who they are, what they were asked and told, and what they declare."""

from collections.abc import Iterator

from forensics_app.case.statement import DECLARATION, FIELDS
from forensics_app.report import blocks
from forensics_app.report.blocks import Block
from forensics_app.report.brief import Brief
from forensics_app.report.printable import clip


def fields(brief: Brief, *names: str) -> Iterator[Block]:
    """Those of the named fields that are filled in, each under its title."""
    for name in names:
        if text := brief.stated(name):
            yield blocks.label(FIELDS[name].title)
            yield from blocks.paragraphs(text)


def _section(brief: Brief, title: str, *names: str) -> Iterator[Block]:
    if body := list(fields(brief, *names)):
        yield blocks.heading(title)
        yield from body


def examiner(brief: Brief) -> Iterator[Block]:
    names = "qualifications", "assistants", "interests", "compensation"
    return _section(brief, "The examiner", *names)


def instructions(brief: Brief) -> Iterator[Block]:
    names = "instructions", "assumptions", "knowledge", "literature"
    return _section(brief, "The examiner’s instructions and information", *names)


def propositions(brief: Brief) -> Iterator[Block]:
    title = "The propositions in this case"
    if section := list(_section(brief, title, "proposition", "alternative", "population")):
        yield from section
        population = brief.hide.sentence(brief.analysis.population).rstrip(".")
        yield blocks.label("What the software compared")
        yield blocks.paragraph(
            "The wording above is the examiner’s, and did not enter the computation. Each computed "
            f"ratio sets one candidate against {population}. If the propositions, the population "
            "or the facts assumed change, the evidence must be weighed again."
        )


def declaration(brief: Brief) -> Iterator[Block]:
    """Only words that the examiner gave or adopted stand above their signature."""
    text, name = brief.stated(DECLARATION), clip(brief.dossier.examiner, 90)
    if not text and not name:
        return
    yield blocks.heading("Declaration" if text else "Signature")
    if text:
        *earlier, last = blocks.paragraphs(text)
        yield from earlier
        yield blocks.paragraph(last["text"], leads=True)  # a signature never stands alone on a page
    yield blocks.signature(name)


def appendix(brief: Brief) -> Iterator[Block]:
    title = "Appendix: the examiner’s record"
    return _section(brief, title, "publications", "testimony")
