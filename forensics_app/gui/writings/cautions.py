"""Likely mistakes in putting the case together, as banners, and the shared passages."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from analysis.prose import count, listing
from analysis.runtime.progress import Progress, stage
from forensics_app.case.audit import Entry
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.notices import Banner
from forensics_app.gui.widgets.table import Column, Table
from forensics_app.gui.writings.aliases import AliasDialog, Aliases
from forensics_app.verbs import editing, flagging
from forensics_app.verbs.flagging import PassagePlace, Shared


@dataclass(frozen=True)
class _Found:
    aliases: list[Aliases]
    slips: list[str]


class Cautions(QWidget):
    """Banners for names that may be one person's, and for other likely mistakes."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._material = ""
        self.aliases, self.slips = Banner(), Banner()
        self.setLayout(plain.column(self.aliases, self.slips))
        self.hide()

    def refresh(self) -> None:
        material = self._session.overview.head.material
        if material != self._material:
            self._material = material
            self._session.read(
                self,
                lambda case, _: _Found(flagging.aliases(case), flagging.cautions(case)),
                self._show,
            )

    def _show(self, found: _Found) -> None:
        groups = listing([" = ".join(group) for group in found.aliases], 2)
        self.aliases.show_message(
            f"These may be the same people: {groups}." if groups else "",
            "Merge…",
            lambda: AliasDialog(self, found.aliases, self._merge),
        )
        self.slips.show_message("\n".join(found.slips))
        self.setVisible(bool(found.aliases or found.slips))

    def _merge(self, groups: list[Aliases]) -> None:
        words = {author.name: author.words for author in self._session.overview.authors}

        def merge(case: Case) -> Entry | None:
            entries = [
                editing.merge(case, group, max(group, key=lambda name: words.get(name, 0)))
                for group in groups
            ]
            return entries[-1]

        self._session.change(merge)


def find_shared(parent: QWidget, session: Session) -> None:
    def search(case: Case, progress: Progress) -> list[Shared]:
        read = snapshot(case, progress=stage(progress, 0, 0.3)).writings
        progress(0.3, "Comparing the writings")
        return flagging.shared(read)

    session.read(
        parent,
        search,
        lambda found: SharedDialog(parent, session, found),
        about="shared",
        title="Looking for shared passages",
    )


class SharedDialog(dialogs.Dialog):
    """Lists the passages that different writers share, and opens either writing."""

    def __init__(self, parent: QWidget, session: Session, found: list[Shared]) -> None:
        super().__init__(parent, "Shared passages")
        self._session = session
        columns: list[Column[Shared]] = [
            Column("Passage", lambda shared: shared.passage),
            Column("Words", lambda shared: f"{shared.words:,}", 6, True),
            Column("In", lambda shared: _where(shared.first), 30),
            Column("And in", lambda shared: _where(shared.second), 30),
        ]
        self.table = Table("Shared passages", columns, "No two writers share a long passage.")
        self.table.opened.connect(lambda: self._read(True))
        first = plain.button("Read it in the first", lambda: self._read(True))
        second = plain.button("Read it in the second", lambda: self._read(False))
        first.setEnabled(bool(found))
        second.setEnabled(bool(found))
        about = (
            f"Found {count(len(found), 'passage')} under two writers, or in both a questioned text"
            " and a known writing. Copied words are no sign of style: set them aside where they are"
            " not the writer's own."
        )
        parts = (plain.label(about, wrap=True), self.table, plain.row(first, second, None))
        self.present(*parts, width=1000, height=440, grow=self.table)
        self.table.set_rows(found)

    def _read(self, first: bool) -> None:
        if shared := self.table.current:
            place = shared.first if first else shared.second
            self.accept()
            self._session.writing_wanted.emit(place.key, shared.passage[:200], "")


def _where(place: PassagePlace) -> str:
    return f"{'Questioned' if place.role == 'questioned' else place.author}: {place.id}"
