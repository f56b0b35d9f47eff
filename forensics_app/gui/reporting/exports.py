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
    """Export the analysis that is being shown."""
    if (analysed := session.overview.analysed) is None:
        return

    def write(case: Case, target: Path, progress: Progress) -> None:
        from forensics_app.verbs import reporting

        saving.save(case, reporting.export(case, export.what, analysed.run.key), target)

    save_as(parent, session, export.title, export.ending, write)


def save_as(
    parent: QWidget,
    session: Session,
    title: str,
    ending: str,
    write: Callable[[Case, Path, Progress], object],
) -> None:
    """Ask where to save a file, and have a worker `write` it there."""
    if target := choose_target(parent, session, title, ending):
        session.run(
            f"Saving {target.name}",
            lambda case, progress: write(case, target, progress),
            lambda _: session.status_message.emit(f"Saved {target}"),
        )


def choose_target(parent: QWidget, session: Session, title: str, ending: str) -> Path | None:
    """Ask for a path, suggesting the case's own name and folder with this `ending`."""
    folder = files.documents() if session.overview.read_only else session.path.parent
    suggested = folder / f"{session.path.stem} {ending}"
    kinds = f"{suggested.suffix[1:].upper()} files (*{suggested.suffix})"
    return files.to_save(parent, title, suggested, kinds)
