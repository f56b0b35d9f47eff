"""The Profiles view, put together."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedLayout, QWidget

from analysis.progress import Progress, stage
from forensics_app.case.file import Case
from forensics_app.case.writings import Author
from forensics_app.gui.concordance import Concordance
from forensics_app.gui.profiles import measures
from forensics_app.gui.session import Session
from forensics_app.gui.shelf import Line
from forensics_app.gui.view import View
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Empty
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of

if TYPE_CHECKING:
    from analysis.features.comparison import Style
    from analysis.phrases.profile import Habit, Profile

_METHODS = {
    "Most distinctive": "default",
    "Most frequent, by tf-idf": "phrases",
    "Patterns, with gaps": "patterns",
}


class ProfilesView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._material, self._author, self._others = "", "", 0
        self.search = plain.field("Find a writer", hint="Find a writer")
        self.search.setClearButtonEnabled(True)
        self.writers = Table("Writers", [Column("Writer", _writer)], "Nobody has that name.")
        self.writers.horizontalHeader().hide()
        self.heading = plain.Line(role="heading")
        self.method = plain.choice("Kind of phrases", list(_METHODS), 18)
        columns: list[Column[Habit]] = [
            Column("Phrase", lambda habit: habit.phrase),
            Column("Uses", lambda habit: f"{habit.uses:,}", 5, True, lambda habit: habit.uses),
            Column("In writings", lambda h: f"{h.documents:,}", 10, True, lambda h: h.documents),
            Column("Others who use it", self._users, 16, True),
        ]
        self.phrases = Table("The writer's phrases", columns)
        self.examples, self.measures = Concordance(session), measures.table()
        self.examples.setFixedHeight(self.examples.verticalHeader().defaultSectionSize() * 3 + 6)
        self.weighing = plain.label(role="quiet", wrap=True)
        phrases = plain.column(
            plain.row(plain.label("Phrases", "strong"), None, self.method),
            self.phrases,
            self.weighing,
            plain.label("Examples", "strong"),
            self.examples,
            grow=self.phrases,
        )
        title = plain.label("Style measures", "strong")
        title.setMinimumHeight(self.method.sizeHint().height())
        key = (
            "The dot is this writer; the bar is the range of the others, with their median. Bold"
            " lies outside it. A profile describes a writer, and judges no text."
        )
        style = plain.column(title, self.measures, plain.label(key, "quiet", wrap=True))
        both = plain.split((plain.panel(phrases), 52), (plain.panel(style), 48))
        body = plain.split(
            (plain.panel(plain.column(self.search, self.writers)), 15),
            (plain.panel(plain.column(self.heading, both, grow=both, gap=2)), 85),
        )
        empty = Empty("There are no writers yet")
        empty.offer(
            "Add known writings, and each writer's habits will be set out here.",
            "Go to Writings",
            lambda: session.view_wanted.emit("Writings"),
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(empty)
        self._pages.addWidget(plain.panel(plain.column(body, margin=10)))
        self.search.textChanged.connect(self._list_writers)
        self.writers.moved.connect(self._follow_writer)
        self.method.currentIndexChanged.connect(self._find_phrases)
        self.phrases.moved.connect(self._show_examples)

    def search_field(self) -> QWidget | None:
        return self.search if self.search.isVisible() else None

    def refresh(self) -> None:
        overview = self.session.overview
        self._pages.setCurrentIndex(int(bool(overview.authors)))
        if overview.head.material != self._material:
            self._material = overview.head.material
            self._list_writers(afresh=True)

    def _list_writers(self, _: str = "", afresh: bool = False) -> None:
        sought, shown = self.search.text().casefold(), self._author
        rows = [one for one in self.session.overview.authors if sought in one.name.casefold()]
        if afresh:
            self._author = ""
        self.writers.set_rows(rows, place_of(rows, lambda one: one.name == shown))

    def _follow_writer(self) -> None:
        writer = self.writers.current
        if writer is None or writer.name == self._author:
            return
        self._author = writer.name
        self.heading.setText(f"{writer.name}: {writer.words:,} words")
        self._find_phrases()

    def _find_phrases(self) -> None:
        author, method = self._author, _METHODS[self.method.currentText()]

        def work(case: Case, progress: Progress) -> "tuple[Profile, Style]":
            from forensics_app.verbs import profiles

            profile = profiles.phrases(case, author, method, progress=stage(progress, 0, 0.5))
            return profile, profiles.style(case, author, stage(progress, 0.5, 1))

        self._clear("Working it out…")
        self.session.look(
            self,
            work,
            self._show,
            title="Making the profile",
            failed=self._clear,
            stopped=self._stopped,
        )

    def _stopped(self) -> None:
        self._clear("Cancelled. Choose a writer or a kind of phrases to try again.")

    def _clear(self, message: str) -> None:
        self.weighing.clear()
        for table in (self.phrases, self.measures):
            table.empty.setText(message)
            table.set_rows([])

    def _show(self, found: "tuple[Profile, Style]") -> None:
        profile, style = found
        self._others = profile.other_writers
        self.weighing.setText(f"In order of {profile.measure}.")
        self.phrases.empty.setText("No phrase recurs in so little writing.")
        self.phrases.set_rows(profile.phrases)
        self.measures.set_rows(style.measures, None)

    def _users(self, habit: "Habit") -> str:
        return "–" if habit.other_users is None else f"{habit.other_users:,} of {self._others:,}"

    def _show_examples(self) -> None:
        examples = self.phrases.current.examples if self.phrases.current else ()
        self.examples.show_lines(
            [Line(e.key, e.id, self._author, e.before, e.text, e.after) for e in examples]
        )


def _writer(author: Author) -> Cell:
    if author.role == "reference":
        return Cell(f"{author.name} (reference)", "quiet")
    return Cell(author.name)
