"""The dialog in which the analyst adds and removes rows of their own."""

from PySide6.QtWidgets import QCheckBox, QWidget
from shiboken6 import isValid

from analysis.runtime.progress import Progress
from forensics_app.case import habit_rows
from forensics_app.case.audit import Entry
from forensics_app.case.file import Case
from forensics_app.case.habit_rows import HabitRow
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Column, Table

_ABOUT = (
    "A row is a choice among forms, such as “going forward” and “from now on”. Give every form that"
    " the writer could have chosen, or the chances will be too few. Your rows are logged, are shown"
    " as yours, and move no ratio."
)


class OwnRowsDialog(dialogs.Dialog):
    """Lists, adds and removes the analyst's rows. Each change is saved at once."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "Your rows")
        self._session = session
        columns: list[Column[HabitRow]] = [
            Column("Name", lambda row: row.name),
            Column("Forms", lambda row: "  |  ".join(row.forms)),
            Column("Given as", lambda row: "patterns" if row.regex else "words", 8),
        ]
        self.rows = Table("Your rows", columns, "You have added none.")
        self.forms = dialogs.text_box("Forms, one a line", hint="Words may hold * for any letters")
        self.name = plain.field("Name", hint="Optional")
        self.regex = QCheckBox("The forms are regular expressions")
        self.spacing = QCheckBox("The row is about spacing")
        self.spacing.setToolTip("Line breaks then match no space, and transcripts give no chances.")
        self.problem = plain.label(role="problem", wrap=True)
        self._add = plain.button("Add the row", self._added)
        self._remove = plain.button("Remove the row", self._removed)
        self.present(
            plain.label(_ABOUT, wrap=True),
            self.rows,
            plain.row(None, self._remove),
            *dialogs.titled(self.forms),
            *dialogs.titled(self.name),
            plain.row(self.regex, self.spacing, None, self._add, gap=14),
            self.problem,
            width=720,
            height=560,
            grow=self.rows,
        )
        self.forms.setFixedHeight(self.fontMetrics().height() * 5)
        self.forms.setFocus()
        self.forms.textChanged.connect(self._enable)
        self.name.returnPressed.connect(self._add.click)
        self.confirm.setDefault(False)
        self.confirm.setAutoDefault(False)
        self.rows.moved.connect(self._enable)
        session.changed.connect(self._list)
        self._enable()
        self._list()

    def _list(self) -> None:
        self._session.read(self, lambda case, _: habit_rows.current(case), self.rows.set_rows)

    def _enable(self) -> None:
        writable = not self._session.overview.read_only
        self._add.setEnabled(writable and bool(dialogs.typed(self.forms).strip("\n")))
        self._remove.setEnabled(writable and self.rows.current is not None)

    def _added(self) -> None:
        forms = [line for line in dialogs.typed(self.forms).split("\n") if line]
        name, regex, layout = self.name.text(), self.regex.isChecked(), self.spacing.isChecked()

        def work(case: Case, progress: Progress) -> Entry | None:
            from forensics_app.verbs.habit_rows import add

            return add(case, forms, name, regex=regex, layout=layout, progress=progress)

        self.problem.setText("")
        self._add.setEnabled(False)
        self._session.run(
            "Trying the row",
            work,
            self._logged,
            failed=self._refused,
        )

    def _logged(self, entry: Entry | None) -> None:
        self._session.status_message.emit(entry.summary if entry else "")
        if isValid(self):  # it may have been closed meanwhile
            self.forms.clear()
            self.name.clear()

    def _refused(self, message: str) -> None:
        if isValid(self):
            self.problem.setText(message)
            self._enable()
        else:
            self._session.runner.failed.emit(message)

    def _removed(self) -> None:
        from forensics_app.verbs.habit_rows import remove

        if row := self.rows.current:
            self._session.change(lambda case: remove(case, row.number))
