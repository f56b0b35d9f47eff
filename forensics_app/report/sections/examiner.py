"""The examiner's own pins and notes, marked as theirs."""

from collections.abc import Iterator

from forensics_app.report import blocks
from forensics_app.report.blocks import Block
from forensics_app.report.brief import Brief, dated
from forensics_app.report.printable import clip, one_line, show_spacing


def examiner(brief: Brief) -> Iterator[Block]:
    dossier, hide = brief.dossier, brief.hide
    yield blocks.heading("The examiner’s pins and notes")
    if not dossier.pins and not dossier.notes:
        yield blocks.paragraph("The examiner pinned no phrases and wrote no notes.")
        return
    yield blocks.paragraph(
        "This section is the examiner’s own selection and opinion. It is not output of the "
        "method, and it changes no ratio.",
        leads=True,
    )
    for pin in dossier.pins:
        about = f"Phrase pinned by the examiner in “{brief.writing(pin.writing)}”"
        about += f", concerning {brief.name(pin.author)}" if pin.author else ""
        phrase = clip(one_line(show_spacing(hide.text(pin.phrase))), 600)
        yield blocks.panel("examiner", about, f"“{phrase}”", hide.text(pin.comment))
    for note in dossier.notes:
        about = f"Note by the examiner, {dated(note.date)}"
        yield blocks.panel("examiner", about, "", hide.text(note.text))
