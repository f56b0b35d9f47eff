"""The Profiles view: one writer's phrases, spellings and style measures."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QStackedLayout, QTabWidget, QWidget

from analysis.evidence.labels import label
from analysis.evidence.terms import Syntax, Terms
from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.writings import Author
from forensics_app.gui.concordance_cache import UseInContext
from forensics_app.gui.concordance_table import ConcordanceTable
from forensics_app.gui.profiles import measures
from forensics_app.gui.session import Found, Session
from forensics_app.gui.view import View
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Placeholder
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of
from forensics_app.report import wording

if TYPE_CHECKING:
    from analysis.evidence.profile import Profile, ProfilePhrase
    from analysis.features.comparison import Style
    from forensics_app.verbs.profiles import Profiler

_METHODS = {
    "Most distinctive": "default",
    "Most frequent, by tf-idf": "phrases",
    "Patterns, with gaps": "patterns",
}
_BACKGROUND = "The share of background writers who use these words, whatever marks go with them."
_SPELLINGS = "No word list has these, and nobody else here uses them. Some will be jargon or slips."


class ProfilesView(View):
    """Describes the selected writer from the writings as they stand. It judges no text."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session)
        self._material, self._author, self._others = "", "", 0
        self._phrase: ProfilePhrase | None = None  # whose examples are in sight
        self._read: dict[str, Profiler] = {}  # for the material as it stands, once a worker has it
        self.search = plain.field("Find a writer", hint="Find a writer")
        self.search.setClearButtonEnabled(True)
        self.writers = Table("Writers", [Column("Writer", _writer)], "Nobody has that name.")
        self.writers.horizontalHeader().hide()
        self.heading = plain.ElidedLabel(role="heading")
        self.method = plain.choice("Kind of phrases", list(_METHODS), 18)
        self.phrases, self.spellings = self._phrase_tables()
        self.examples, self.measures = ConcordanceTable(session, "Examples"), measures.table()
        self.examples.setFixedHeight(self.examples.height_for(3))
        self.weighing, self.key = (plain.label(role="quiet", wrap=True) for _ in range(2))
        self.chosen = plain.ElidedLabel(role="strong")
        self.to_search = plain.button("Send to Search", self._send, "link")
        head = plain.row(plain.label("Phrases", "strong"), None, self.method)
        title = plain.label("Own spellings", "strong")
        title.setMinimumHeight(self.method.sizeHint().height())
        about = plain.label(_SPELLINGS, "quiet", wrap=True)
        lists = plain.split(
            (plain.panel(plain.column(head, self.phrases, self.weighing, grow=self.phrases)), 71),
            (plain.panel(plain.column(title, self.spellings, about, grow=self.spellings)), 29),
        )
        chosen = plain.row(self.chosen, self.to_search, grow=self.chosen)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Parts of the profile")
        for name, page in (
            ("Phrases and spellings", plain.column(lists, chosen, self.examples, grow=lists)),
            ("Style measures", plain.column(self.measures, self.key, grow=self.measures)),
        ):
            page.setContentsMargins(0, 6, 0, 0)
            self.tabs.addTab(plain.panel(page), name)
        body = plain.split(
            (plain.panel(plain.column(self.search, self.writers)), 18),
            (plain.panel(plain.column(self.heading, self.tabs, grow=self.tabs, gap=2)), 82),
        )
        empty = Placeholder("There are no writers yet")
        empty.show_message(
            "Add known writings, and each writer's habits will be set out here.",
            "Go to Writings",
            lambda: session.view_wanted.emit("Writings"),
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(empty)
        self._pages.addWidget(plain.panel(plain.column(body, margin=10)))
        self.search.textChanged.connect(self._list_writers)
        self.writers.moved.connect(self._follow_writer)
        self.tabs.currentChanged.connect(self._find_style)
        self.method.currentIndexChanged.connect(self._find_phrases)
        for table in (self.phrases, self.spellings):
            table.moved.connect(partial(self._show_examples, table))

    def search_field(self) -> QWidget | None:
        return self.search if self.search.isVisible() else None

    def refresh(self) -> None:
        overview = self.session.overview
        self._pages.setCurrentIndex(int(bool(overview.authors)))
        if overview.head.material != self._material:
            self._material = overview.head.material
            self._read = {}
            self._author = ""  # so that the profile is made anew
            self._list_writers()

    def _list_writers(self) -> None:
        sought, current = self.search.text().casefold(), self.writers.current
        shown = current.name if current else ""
        rows = [one for one in self.session.overview.authors if sought in one.name.casefold()]
        self.writers.set_rows(rows, place_of(rows, lambda one: one.name == shown))

    def _follow_writer(self) -> None:
        writer = self.writers.current
        if writer is None or writer.name == self._author:
            return
        self._author = writer.name
        self.heading.setText(f"{writer.name}: {writer.words:,} words")
        self.session.discard(self, "measures")
        self.key.clear()
        for table in (self.measures, self.spellings):
            _clear(table, "Working it out…")
        self._find_phrases()

    def _find_phrases(self) -> None:
        author, method = self._author, _METHODS[self.method.currentText()]
        self.weighing.clear()
        _clear(self.phrases, "Working it out…")
        self._ask_profiler(
            lambda profiler, progress: profiler.phrases(author, method, progress=progress),
            self._show_phrases,
            "phrases",
        )

    def _show_phrases(self, profile: "Profile") -> None:
        self._others = profile.other_writers
        self.weighing.setText(f"In order of {profile.measure}.")
        self.phrases.empty.setText("No phrase recurs and sets this writer apart.")
        if profile.method == "default":
            self.spellings.empty.setText("None was found. Only English is checked.")
            self.spellings.set_rows(profile.spellings, None)
        else:
            self.spellings.empty.setText("They are listed with the most distinctive phrases.")
        self.phrases.set_rows(profile.phrases)
        self._find_style()

    def _find_style(self) -> None:
        """Only once its tab is open, since it measures up to a hundred other writers."""
        author = self._author
        if self._read and self.measures.isVisibleTo(self.tabs) and not self.measures.rows:
            self._ask_profiler(
                lambda profiler, progress: profiler.style(author, progress),
                self._show_style,
                "measures",
            )

    def _show_style(self, style: "Style") -> None:
        self.key.setText(measures.key(style.other_writers, max(self._others, style.other_writers)))
        self.measures.set_rows(style.measures, None)

    def _ask_profiler(
        self,
        work: Callable[["Profiler", Progress], Found],
        done: Callable[[Found], object],
        about: str,
    ) -> None:
        read, material = self._read, self._material

        def with_profiler(case: Case, progress: Progress) -> Found:
            from forensics_app.verbs.profiles import Profiler

            if material not in read:
                read[material] = Profiler(case, progress)
            return work(read[material], progress)

        self.session.read(
            self,
            with_profiler,
            done,
            about=about,
            title=f"Finding the writer's {about}",
            failed=self._say,
            stopped=self._say,
        )

    def _say(self, message: str = "Cancelled. Choose another writer or kind of phrases.") -> None:
        for table in (self.phrases, self.spellings, self.measures):
            table.empty.setText(message)

    def _phrase_tables(self) -> tuple[Table["ProfilePhrase"], Table["ProfilePhrase"]]:
        def users(habit: "ProfilePhrase") -> str:
            return wording.out_of(habit.other_users, self._others)

        counts: list[Column[ProfilePhrase]] = [
            Column("Uses", lambda habit: f"{habit.uses:,}", 5, True, lambda habit: habit.uses),
            Column("Writings", lambda h: f"{h.documents:,}", 5, True, lambda h: h.documents),
        ]
        rarity: list[Column[ProfilePhrase]] = [
            Column("Other writers", users, 11, True, lambda habit: habit.other_users),
            Column("Others’ uses", lambda h: f"{h.other_uses:,}", 6, True, lambda h: h.other_uses),
            Column("Background", _background, 9, True, lambda h: h.background_share or 0),
        ]
        return (
            Table("The writer's phrases", [Column("Phrase", _phrase), *counts, *rarity]),
            Table("The writer's own spellings", [Column("Spelling", _phrase), *counts]),
        )

    def _show_examples(self, table: Table["ProfilePhrase"]) -> None:
        other = self.spellings if table is self.phrases else self.phrases
        if table.selected:
            other.selectionModel().clear()
        chosen = (habit for one in (table, other) for habit in one.selected)
        habit = self._phrase = next(chosen, None)
        self.chosen.setText(f"Examples of {label(habit.phrase)}" if habit else "Examples")
        self.to_search.setEnabled(habit is not None)
        examples = habit.examples if habit else ()
        self.examples.show_lines(
            [UseInContext(e.key, e.id, self._author, e.before, e.text, e.after) for e in examples]
        )

    def _send(self) -> None:
        """Search for the selected phrase, in which "…" always stands for a skipped word."""
        if habit := self._phrase:
            syntax: Syntax = "wildcards" if "…" in habit.phrase else "literal"
            self.session.search_wanted.emit(Terms(habit.phrase.replace("…", "*"), syntax))


def _phrase(habit: "ProfilePhrase") -> Cell:
    words, shorter = label(habit.phrase), ", ".join(map(label, habit.shorter))
    return Cell(words, tip=f"{words}, which also stands for {shorter}" if shorter else "")


def _background(habit: "ProfilePhrase") -> Cell:
    share = habit.background_share
    said = "–" if share is None else wording.percent(share) if share else "too few"
    return Cell(said, tip=_BACKGROUND)


def _writer(author: Author) -> Cell:
    if author.role == "reference":
        return Cell(f"{author.name} (reference)", "quiet")
    return Cell(author.name)


def _clear(table: Table[Any], message: str) -> None:
    table.empty.setText(message)
    table.set_rows([])
