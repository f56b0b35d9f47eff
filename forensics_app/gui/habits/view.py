"""The Habits view: a questioned text's habits beside each candidate's."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedLayout, QWidget

from analysis.runtime.progress import Progress
from forensics_app.case import habit_rows
from forensics_app.case.file import Case
from forensics_app.gui.habits.filters import CandidatePages, RowFilter
from forensics_app.gui.habits.grid import CANDIDATES_AT_ONCE, HabitGrid
from forensics_app.gui.habits.lines import ChanceTable
from forensics_app.gui.habits.own_rows import OwnRowsDialog
from forensics_app.gui.reporting.exports import save_as
from forensics_app.gui.session import Session
from forensics_app.gui.view import View
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.notices import Banner, Placeholder
from forensics_app.report import habit_wording as wording
from forensics_app.verbs import habits
from forensics_app.verbs.habits import Subject

if TYPE_CHECKING:
    from analysis.evidence.habits.table import HabitTable

_LEGEND = (
    ("consistent", "for", "they keep to it"),
    ("distinctive", "for", "they use it, and few others do"),
    ("contradicts", "against", "they keep to another form"),
)
_SEARCH = (
    "See everyone’s uses of this form, with rates and collocates. Search also counts those in links"
    " and addresses. It takes a line break for a space, so habits of spacing cannot be sent."
)


class HabitsView(View):
    """The habit table of the case as it stands, over the selected cell's lines."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session)
        self.table: HabitTable | None = None
        self._tables = habits.Tables(session.fitted)
        self._subjects: list[Subject] = []
        self._state: object = None  # the writings and the analyst's rows that the table is of
        self.subject = plain.choice("Questioned text", [], 24)
        self.filter, self.pages, self.cautions = RowFilter(), CandidatePages(), Banner()
        self._own = plain.button("Your rows…", lambda: OwnRowsDialog(self, session))
        self._export = plain.button("Export CSV…", self._save)
        self.grid, self.lines, self.empty = (
            HabitGrid(),
            ChanceTable(session),
            Placeholder("The habit table"),
        )
        self.chosen, self.rule = (
            plain.ElidedLabel(role="strong"),
            plain.label(role="quiet", wrap=True),
        )
        self.search = plain.button("Send to Search", self._search, "link")
        self.search.setToolTip(_SEARCH)
        head = plain.row(self.chosen, self.search, grow=self.chosen)
        above = plain.column(self.cautions, self.pages, self.grid, self._legend(), grow=self.grid)
        below = plain.column(head, self.rule, self.lines, grow=self.lines, gap=2)
        self._stack = QStackedLayout()
        tools = plain.row(self.subject, self.filter, self._own, self._export, grow=self.filter)
        # First, or the stack would show its first page as a window of its own.
        self.setLayout(plain.column(tools, self._stack, grow=self._stack, margin=10))
        self._stack.addWidget(self.empty)
        self._stack.addWidget(
            plain.split((plain.panel(above), 66), (plain.panel(below), 34), down=True)
        )
        self.subject.currentIndexChanged.connect(self._tabulate)
        self.filter.changed.connect(self._list)
        self.pages.changed.connect(self._list)
        self.grid.moved.connect(self._follow)
        self.grid.opened.connect(self._enter_lines)

    def search_field(self) -> QWidget | None:
        return self.filter.search

    def refresh(self) -> None:
        material = self.session.overview.head.material
        self.session.read(
            self,
            lambda case, _: (habits.subjects(case), habit_rows.current(case)),
            lambda found: self._offer(found[0], (material, *found)),
            about="subjects",
        )

    def _legend(self) -> QWidget:
        parts: list[plain.Part] = []
        for mark, role, meaning in _LEGEND:
            parts += [plain.label(mark, role), plain.ElidedLabel(meaning, "quiet")]
        parts += [
            plain.label(wording.NEVER_AROSE, "strong"),
            plain.ElidedLabel("they used none of the forms", "quiet"),
        ]
        explain = plain.button("How to read the table", self._explain, "link")
        return plain.panel(plain.row(*parts, None, explain))

    def _explain(self) -> None:
        dialogs.tell(self, "How to read the table", "\n\n".join(wording.legend()))

    def _offer(self, subjects: list[Subject], state: object) -> None:
        if state == self._state:
            return
        was = self._subjects[self.subject.currentIndex()].title if self._subjects else ""
        self._state, self._subjects = state, subjects
        titles = [one.title for one in subjects]
        self.subject.blockSignals(True)
        self.subject.clear()
        self.subject.addItems([plain.one_line(title) for title in titles])
        self.subject.setCurrentIndex(titles.index(was) if was in titles else 0)
        self.subject.blockSignals(False)
        self._tabulate()

    def _tabulate(self) -> None:
        session, tables = self.session, self._tables
        if not self._subjects or not session.overview.candidates:
            session.discard(self, "table")
            go = partial(session.view_wanted.emit, "Writings")
            self._say(session.overview.lacking, "Go to Writings", go)
            return
        subject = self._subjects[self.subject.currentIndex()]

        def work(case: Case, progress: Progress) -> tuple["HabitTable", list[int]]:
            table = tables.table(case, subject, progress)
            return table, table.in_order(CANDIDATES_AT_ONCE)

        self._say("Counting the habits…")
        session.read(
            self,
            work,
            self._show,
            about="table",
            title="Counting habits",
            failed=lambda message: self._say(message, "Try again", self._tabulate),
            stopped=lambda: self._say("Cancelled.", "Count now", self._tabulate),
        )

    def _say(self, text: str, action: str = "", slot: Callable[[], object] | None = None) -> None:
        """Show a message instead of the table, which is of another text or older writings."""
        self.table = None
        self.session.discard(self, "lines")
        self.empty.show_message(text, action, slot)
        self._export.setEnabled(False)
        self._stack.setCurrentIndex(0)

    def _show(self, found: tuple["HabitTable", list[int]]) -> None:
        self.table, order = found
        self.cautions.show_message(" ".join(self.table.cautions))
        self._export.setEnabled(True)
        self._stack.setCurrentIndex(1)
        self.pages.offer(self.table.candidates, order)

    def _list(self) -> None:
        if table := self.table:
            shown = self.pages.shown
            self.grid.empty.setText(
                f"None of the {len(table.rows):,} rows is of this kind."
                if table.rows
                else "This text makes none of the choices that are counted."
            )
            self.grid.show_table(table, self.filter.rows(table, shown), shown)

    def _follow(self) -> None:
        table, row, author, tables = self.table, self.grid.current, self.grid.author, self._tables
        self.session.discard(self, "lines")
        self.lines.show_lines([])
        self.rule.setText(wording.definition(row) if row else "")
        self.search.setEnabled(bool(row and not row.habit.layout))
        if table is None or row is None:
            self.chosen.setText("")
            return
        if author is None:
            said = wording.questioned(row, len(table.keys) > 1)
        else:
            said = wording.cell(row, row.candidates[table.candidates.index(author)])
        self.chosen.setText(f"“{row.form}” in {author or table.name}: {said}")
        self.session.read(
            self,
            lambda case, progress: tables.lines(case, table, row, author, progress),
            partial(
                self.lines.show_lines,
                form=row.form,
                instead="This choice never arose in their writings.",
            ),
            about="lines",
        )

    def _search(self) -> None:
        if row := self.grid.current:
            self.session.search_wanted.emit(habits.search_for(row.habit, row.form))

    def _enter_lines(self) -> None:
        self.lines.setFocus()
        self.lines.selectRow(0)

    def _save(self) -> None:
        if table := self.table:
            save_as(
                self,
                self.session,
                "Export the table",
                "habits.csv",
                lambda case, target, _: habits.export(case, table, target),
            )
