"""Saving the report, and the analysis as tables."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import files
from forensics_app.verbs import saving

if TYPE_CHECKING:
    from forensics_app.verbs import reporting


@dataclass(frozen=True, slots=True)
class TableExport:
    """One entry of the Export menu."""

    what: "reporting.Export"
    title: str
    ending: str  # of the suggested file name


TABLES = (
    TableExport("rankings", "Rankings as CSV", "rankings.csv"),
    TableExport("evidence", "Evidence as CSV", "evidence.csv"),
    TableExport("json", "Everything as JSON", "analysis.json"),
    TableExport("pseudonyms", "Key to the Pseudonyms", "pseudonyms.csv"),
)


def save_table(parent: QWidget, session: Session, export: TableExport) -> None:
    analysed = session.overview.analysed
    target = choose_target(parent, session, export.title, export.ending)
    if analysed is None or target is None:
        return

    def write(case: Case, progress: Progress) -> None:
        from forensics_app.verbs import reporting

        saving.save(case, reporting.export(case, export.what, analysed.run.key), target)

    session.run("Exporting", write, lambda _: session.status_message.emit(f"Saved {target}"))


def save_report(
    parent: QWidget, session: Session, ending: str, make: Callable[[Progress], bytes]
) -> None:
    if target := choose_target(parent, session, "Save the report", ending):
        session.run(
            "Saving the report",
            lambda case, progress: saving.save(case, make(progress), target),
            lambda _: session.status_message.emit(f"Saved the report as {target}"),
        )


def choose_target(parent: QWidget, session: Session, title: str, ending: str) -> Path | None:
    folder = files.documents() if session.overview.read_only else session.path.parent
    suggested = folder / f"{session.path.stem} {ending}"
    kinds = f"{suggested.suffix[1:].upper()} files (*{suggested.suffix})"
    return files.to_save(parent, title, suggested, kinds)
