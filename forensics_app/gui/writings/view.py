"""The Writings view: the writers, their writings, and the selected one in full."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from forensics_app.gui.importing.importer import Importer
from forensics_app.gui.searches.kinds import STRAYS
from forensics_app.gui.searches.pane import show_search
from forensics_app.gui.session import Session
from forensics_app.gui.view import View
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Banner, card
from forensics_app.gui.writings.cautions import Cautions, find_shared
from forensics_app.gui.writings.edit_menu import EditMenu
from forensics_app.gui.writings.reader import WritingReader
from forensics_app.gui.writings.writer_list import EVERYTHING, WriterList
from forensics_app.gui.writings.writing_list import WritingList


class WritingsView(View):
    """Shows the case's writings, or while there are none, how to add them."""

    def __init__(self, parent: QWidget, session: Session, importer: Importer) -> None:
        super().__init__(parent, session)
        self._importer = importer
        self._sought: tuple[int, str, str] = (0, "", "")
        self.next_step, self.cautions = Banner(), Cautions(session)
        self.writers, self.writings, self.reader = (
            WriterList(session),
            WritingList(session),
            WritingReader(session),
        )
        self.edits = EditMenu(self, session, self.writings.table, self.reader)
        actions = QPushButton("Selected writings")
        actions.setMenu(self.edits)
        self.writings.head.addWidget(actions)
        for title, check in (
            ("Shared passages…", lambda: find_shared(self, session)),
            ("Strays…", lambda: show_search(self, session, STRAYS)),
        ):
            self.writers.foot.addWidget(plain.button(title, check))
        adding = plain.row(
            plain.button("Add files…", importer.choose_files),
            plain.button("Add a folder…", importer.choose_folder),
            plain.button("Paste a text…", importer.paste),
        )
        left = plain.panel(plain.column(adding, self.writers))
        right = plain.split((self.writings, 48), (self.reader, 52), down=True)
        body = plain.split((left, 31), (right, 69))
        whole = plain.column(self.next_step, self.cautions, body, grow=body, margin=10)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(_invitation(importer))
        self._pages.addWidget(plain.panel(whole))
        table = self.writings.table
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._show_edit_menu)
        table.moved.connect(self._read)
        table.opened.connect(self.reader.text.page.setFocus)
        delete = QShortcut(QKeySequence.StandardKey.Delete, table, self.edits.withdraw)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.writers.table.moved.connect(self._list)

    def refresh(self) -> None:
        overview, importer = self.session.overview, self._importer
        self._pages.setCurrentIndex(int(any(overview.counts.values()) or overview.withdrawn > 0))
        if not overview.candidates:
            self.next_step.show_message(
                overview.lacking, "Add known writings…", lambda: importer.choose_files("known")
            )
        elif overview.lacking or overview.analysed:
            self.next_step.show_message(overview.lacking, "Paste it…", importer.paste)
        else:
            self.next_step.show_message(
                "Before you analyse, see whether these writings can fairly be compared.",
                "Check comparability",
                lambda: self.session.view_wanted.emit("Comparability"),
            )
        self.cautions.refresh()
        self.writers.refresh()

    def search_field(self) -> QWidget:
        self.writings.search.selectAll()
        return self.writings.search

    def reveal(self, key: int, words: str, before: str) -> None:
        self._sought = (key, words, before)
        self.writings.search.clear()
        self.writers.table.selectRow(0)
        self.writings.show_query(EVERYTHING, key)

    def _list(self) -> None:
        self.writings.show_query(self.writers.query)

    def _read(self) -> None:
        key, (revealed, words, before) = self.writings.table.current, self._sought
        typed = self.writings.search.text()
        self.reader.read(key, *((words, before) if key == revealed and not typed else (typed, "")))

    def _show_edit_menu(self, point: QPoint) -> None:
        self.edits.popup(self.writings.table.viewport().mapToGlobal(point))


def _invitation(importer: Importer) -> QWidget:
    known = card(
        plain.label("1. Known writings", "heading"),
        plain.label(
            "What each suspect is known to have written: mailboxes, chats, documents, tables, or a"
            " folder for each person. Quoted replies and signatures are set aside for you.",
            wrap=True,
        ),
        None,
        plain.row(
            plain.button("Add known files…", lambda: importer.choose_files("known"), "primary"),
            plain.button("Add a folder…", importer.choose_folder),
            None,
        ),
    )
    questioned = card(
        plain.label("2. Questioned texts", "heading"),
        plain.label(
            "The notes, messages or posts whose writer is in doubt, or photographs of them.",
            wrap=True,
        ),
        None,
        plain.row(
            plain.button("Add questioned files…", lambda: importer.choose_files("questioned")),
            plain.button("Paste a text…", importer.paste),
            None,
        ),
    )
    heading = plain.label("Drop the evidence anywhere on this window", "display")
    after = plain.label("You will see whose words were found before anything is added.", "quiet")
    for line in (heading, after):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    cards = plain.row(None, known, questioned, None, gap=16)
    for place in (1, 2):
        cards.setStretch(place, 2)
    return plain.panel(plain.column(None, heading, after, cards, None, margin=16, gap=18))
