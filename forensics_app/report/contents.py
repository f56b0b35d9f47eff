"""A report's sections in order, as the blocks that both the PDF and the Word file are made from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from analysis.errors import PenmarkError
from forensics_app.report import blocks, pictures
from forensics_app.report.blocks import Block
from forensics_app.report.context import ReportContext, moment
from forensics_app.report.dossier import Dossier, ReportOptions
from forensics_app.report.pictures import PrintedPicture
from forensics_app.report.printable import clip
from forensics_app.report.pseudonyms import Pseudonyms
from forensics_app.report.sections import (
    comparability,
    conclusions,
    custody,
    findings,
    material,
    merges,
    method,
    opinions,
    pinned_searches,
    pins,
    questioned,
    reading,
    searches,
    statement,
    summary,
    validation,
    workings,
)

_THE_EXAMINERS = [
    statement.examiner,
    statement.instructions,
    statement.propositions,
    conclusions.opinion,
    pins.notes,
]
_EXAMINATION = [
    material.material,
    merges.merges,
    questioned.questioned_texts,
    pins.pins,
    pinned_searches.pinned_searches,
    comparability.comparability_of,
    method.method,
    method.scale,
    reading.reading,
    findings.findings,
    opinions.second_opinions,
    searches.linked_texts,
    searches.stray_writings,
    validation.validation,
    method.limitations,
    custody.runs,
    custody.custody,
    method.literature,
    statement.declaration,
]
_APPENDICES = [statement.appendix, workings.appendix, material.appendix]
_ABRIDGED = (
    "To keep this report readable, some lists and texts are cut short. Each such place is marked "
    "“Abridged” and says where the rest is. The analysis itself left nothing out for that reason."
)


@dataclass(frozen=True, slots=True)
class Contents:
    """A report's title and blocks, ready to typeset. Any pseudonyms are in place already."""

    title: str
    examiner: str
    lab: str
    logo: PrintedPicture | None
    date: datetime
    head: str  # the start of the audit chain's
    paper: str
    summary: list[Block]
    guide: list[Block]  # follows the table of contents
    body: list[Block]


def assemble(dossier: Dossier, options: ReportOptions) -> Contents:
    """Write every section, and number the headings and paragraphs."""
    if options.paper not in ("A4", "Letter"):
        raise PenmarkError(f"There is no paper size {options.paper!r}. Choose A4 or Letter.")
    context = ReportContext(
        dossier, Pseudonyms.of(dossier) if options.pseudonymise else Pseudonyms()
    )
    opening = list(summary.summary(context))
    own, examination, appendices = (
        list(_with_pictures((block for section in part for block in section(context)), options))
        for part in (_THE_EXAMINERS, _EXAMINATION, _APPENDICES)
    )
    if appendices:
        appendices[0]["new_page"] = True
    body = [*own, *examination, *appendices]
    for block, following in pairwise(body):
        if block["kind"] == "verbatim" and not block["long"]:
            block["leads"] = "abridged" in following  # which would make no sense on the next page
    for block, heading, following in zip(body, body[1:], body[2:], strict=False):
        if (heading["kind"], following["kind"]) == ("heading", "signature"):
            block["leads"] = True  # or the signature could stand alone on a page
    _number([*opening, *body])
    guide = [_whose(own), *([_ABRIDGED] if any("abridged" in block for block in body) else [])]
    logo = dossier.logo
    return Contents(
        title=clip(context.hide.text(dossier.title), 200) or "Untitled case",
        examiner=clip(dossier.examiner, 90),
        lab=clip(dossier.lab, 120),
        logo=pictures.logo(logo) if logo else None,
        date=moment(dossier.analysed),
        head=dossier.audit_head[:16],
        paper=options.paper,
        summary=opening,
        guide=[blocks.caption(text) for text in guide],
        body=body,
    )


def _with_pictures(made: Iterable[Block], options: ReportOptions) -> Iterator[Block]:
    """Prepare each picture for print, or leave it out of a pseudonymised report.

    This is done in one place, so that no section can let a picture through.
    """
    for block in made:
        if block["kind"] != "picture":
            yield block
        elif options.pseudonymise:
            yield blocks.caption(
                f"A picture cannot be pseudonymised, so {block['alt']} is left out of this report."
            )
        else:
            picture = pictures.page(block["data"], block["page"], block["lines"], block["alt"])
            yield {**block, "data": picture}


def _number(every: Iterable[Block]) -> None:
    """Number the blocks as Word does, so that a paragraph has one number in both files."""
    section = place = 0
    for block in every:
        if block["kind"] == "heading" and block["level"] == 1:
            section, place = section + 1, 0
            block["number"] = str(section)
        elif block["kind"] == "paragraph":
            place += 1
            block["number"] = f"{section}.{place}"


def _whose(own: list[Block]) -> str:
    """Say who wrote what. `own` is the sections with the examiner's statement and opinion."""
    numbers = [block["number"] for block in own if block["kind"] == "heading"]
    if not numbers:
        return "Penmark wrote this report, except for what is marked as the examiner’s."
    where = f"sections {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"section {numbers[0]}"
    return (
        f"What the examiner wrote is in {where}, and wherever else it is marked as theirs. Penmark "
        "wrote the rest from the case file."
    )
