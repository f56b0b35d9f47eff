"""The analyst's pins and notes. They go in the report as theirs, and move no number."""

from PySide6.QtWidgets import QWidget

from analysis.errors import PenmarkError
from analysis.evidence.labels import label
from analysis.prose import excerpt
from forensics_app.case.audit import Entry
from forensics_app.case.facts import Note, Pin
from forensics_app.case.file import Case
from forensics_app.case.pinned_searches import PinnedSearch
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.verbs import annotating, concordancing, naming

Annotation = Pin | PinnedSearch | Note
_KINDS = {Pin: "Pin", PinnedSearch: "Search", Note: "Note"}


def write(parent: QWidget, session: Session, note: Note | None = None) -> None:
    dialog = dialogs.Dialog(parent, "Note for the report", "Save")
    box = dialogs.text_box("Note", note.text if note else "")
    number = note.number if note else None

    def save() -> None:
        text = dialogs.typed(box)
        session.change(lambda case: annotating.write_note(case, text, number))

    dialog.require(box)
    dialog.accepted.connect(save)
    about = plain.label("The report prints it as your own words.", "quiet")
    dialog.present(*dialogs.titled(box), about, width=600, height=320, grow=box)
    box.setFocus()


def pin(parent: QWidget, session: Session, wanted: Pin) -> None:
    def put(case: Case, comment: str) -> Entry | None:
        writing = naming.writing_at(case, wanted.writing)
        if writing.own_words[wanted.start : wanted.end] != wanted.phrase:
            raise PenmarkError(
                f"Passages of {writing.id} were set aside or restored since. Analyse again, then"
                " pin the phrase."
            )
        return annotating.pin(case, writing.key, wanted.start, wanted.end, wanted.author, comment)

    dialogs.ask(
        parent,
        "Pin for the report",
        f"The report will show “{excerpt(wanted.phrase)}” as a phrase that you picked out.",
        "Your comment, if any",
        lambda comment: session.change(lambda case: put(case, comment)),
        text=wanted.comment,
        optional=True,
    )


def pin_search(parent: QWidget, session: Session, wanted: PinnedSearch) -> None:
    """For a search that has finished, or is pinned already."""
    dialogs.ask(
        parent,
        "Pin for the report",
        f"The report will show the search for “{excerpt(wanted.terms.query)}” as yours.",
        "Your comment, if any",
        lambda comment: session.change(
            lambda case: concordancing.pin_terms(case, wanted.terms, comment)
        ),
        text=wanted.comment,
        optional=True,
    )


class Annotations(QWidget):
    """The pinned phrases and searches, and the notes."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        columns: list[Column[Annotation]] = [
            Column("Kind", lambda one: Cell(_KINDS[type(one)], "quiet"), 6),
            Column("Words", _words),
        ]
        empty = "Pin phrases or searches, or write a note. They go in the report as yours."
        self.table = Table("Pins and notes", columns, empty)
        self.table.horizontalHeader().hide()
        self.table.opened.connect(self._edit)
        self.table.moved.connect(self._enable)
        self.write = plain.button("Write a note…", lambda: write(self, session))
        self.edit = plain.button("Edit…", self._edit)
        self.remove = plain.button("Remove", self._remove)
        self.search = plain.button("Search again", self._search)
        buttons = plain.row(self.write, self.edit, self.remove, self.search, None, gap=6)
        self.setLayout(plain.column(self.table, buttons))
        session.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        overview = self._session.overview
        place = max(0, self.table.currentIndex().row())
        self.table.set_rows([*overview.pins, *overview.searches, *overview.notes], place)

    def _enable(self) -> None:
        for button in (self.edit, self.remove):
            button.setEnabled(self.table.current is not None)
        self.search.setVisible(isinstance(self.table.current, PinnedSearch))

    def _search(self) -> None:
        if isinstance(one := self.table.current, PinnedSearch):
            self._session.search_wanted.emit(one.terms)

    def _edit(self) -> None:
        one = self.table.current
        if isinstance(one, Pin):
            pin(self, self._session, one)
        elif isinstance(one, PinnedSearch):
            pin_search(self, self._session, one)
        elif one:
            write(self, self._session, one)

    def _remove(self) -> None:
        if one := self.table.current:
            remove = annotating.remove_note if isinstance(one, Note) else annotating.unpin
            self._session.change(lambda case: remove(case, one.number))


def _words(one: Annotation) -> str:
    if isinstance(one, Note):
        return one.text
    if isinstance(one, Pin):
        words, author = label(one.phrase), one.author
    else:
        words, author = f"“{one.terms.query}”", one.terms.author
    about = f" ({author})" if author else ""
    return words + about + (f": {one.comment}" if one.comment else "")
