"""The habit table of a questioned text or an account. It gives no finding, so it is not logged."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from analysis.corpus.material import Document, Material
from analysis.errors import PenmarkError, Remedy
from analysis.evidence.habits.habit import Habit
from analysis.evidence.habits.table import Count, HabitTable, Line, Row
from analysis.evidence.terms import Terms
from analysis.prose import listing
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import audit, habit_rows
from forensics_app.case.file import Case
from forensics_app.case.waiting import holding
from forensics_app.report.tables import habits_csv
from forensics_app.verbs import saving
from forensics_app.verbs.fitting import Fitted
from forensics_app.verbs.json_output import JsonObject
from forensics_app.verbs.naming import questioned, writing_named

if TYPE_CHECKING:
    from analysis.evidence.habits.tabulator import Tabulator


@dataclass(frozen=True, slots=True)
class Subject:
    """What a table is made for: one questioned text, or all of an account's."""

    name: str
    keys: tuple[int, ...]
    account: bool = False

    @property
    def title(self) -> str:
        return f"Account: {self.name}" if self.account else self.name


def subjects(case: Case) -> list[Subject]:
    """The questioned texts as they stand, then their accounts."""
    texts, accounts = questioned(case)
    return [
        *(Subject(name, (key,)) for key, name in texts.items()),
        *(Subject(name, keys, True) for name, keys in sorted(accounts.items())),
    ]


def subject_named(case: Case, name: str, account: bool = False) -> Subject:
    """A text by its id or key; or an account, if so asked or if no text has that id."""
    offered = subjects(case)
    accounts = {one.name: one for one in offered if one.account}
    if name in accounts and (account or all(one.account or one.name != name for one in offered)):
        return accounts[name]
    if account:
        known = f"Its accounts are {listing(list(accounts), 10)}" if accounts else "It has none"
        raise PenmarkError(f"{case.path} has no questioned account {name!r}. {known}.")
    writing = writing_named(case, name)
    if writing.role != "questioned" or writing.withdrawn:
        state = "withdrawn" if writing.withdrawn else f"a {writing.role} writing"
        raise PenmarkError(f"{writing.id} is {state}. Name a questioned text.")
    return Subject(writing.id, (writing.key,))


class Tables:
    """Makes habit tables, and keeps a case's counts from one to the next. Threads may share it."""

    def __init__(self, fitted: Fitted | None = None) -> None:
        self._fitted, self._lock = fitted or Fitted(), Lock()
        self._held: tuple[object, Tabulator] | None = None

    def table(self, case: Case, subject: Subject, progress: Progress = silent) -> HabitTable:
        """The subject's table in the case as it stands, with the analyst's own rows."""
        from forensics_app.verbs.habit_rows import as_habit

        with self._using(case, stage(progress, 0, 0.4)) as (material, tabulator):
            own = [as_habit(row) for row in habit_rows.current(case)]
            documents = _documents(material, subject.keys)
            return tabulator.table(subject.name, documents, own, stage(progress, 0.4, 1))

    def lines(
        self,
        case: Case,
        table: HabitTable,
        row: Row,
        author: str | None,
        progress: Progress = silent,
    ) -> list[Line]:
        """Every chance behind one cell, those with the row's form first.

        The cell is this author's, or the questioned text's if `author` is None.
        """
        from analysis.evidence.habits.tabulator import questioned_lines

        with self._using(case, progress) as (material, tabulator):
            if author is None:
                found = questioned_lines(row.habit, _documents(material, table.keys))
            elif author in tabulator.known.candidates:
                found = tabulator.lines(row.habit, author, progress)
            else:
                raise PenmarkError(
                    f"{author} is no candidate.", Remedy("`penmark authors` lists them.")
                )
        return sorted(found, key=lambda line: line.form != row.form)

    @contextmanager
    def _using(self, case: Case, progress: Progress) -> Iterator[tuple[Material, "Tabulator"]]:
        from analysis.evidence.habits.tabulator import Tabulator

        with holding(self._lock, progress, "Waiting for other work on this case"):
            progress(0, "Reading the case")
            material = self._fitted.material(case, audit.head(case).seq)
            basis = material.known, material.reference, material.emptied
            if not self._held or self._held[0] != basis:
                self._held = None  # or two would be in memory at once
                self._held = basis, Tabulator(material, progress)
            yield material, self._held[1]


def search_for(habit: Habit, form: str) -> Terms:
    """The search that finds one form of a habit. It cannot find a habit of layout."""
    one, theirs = next(one for one in habit.forms if one.name == form), habit.source == "analyst"
    if len(one.words) == 1 and not (habit.before or habit.after):
        return Terms(one.words[0], "wildcards" if theirs else "literal")
    either = "|".join(_as_pattern(words, theirs) for words in one.words)
    pattern = rf"(?<!\w'?)(?:{either})(?!'?\w)" if either else one.pattern
    if habit.before or habit.after:
        pattern = f"{habit.before}(?:{pattern}){habit.after}"
    return Terms(pattern, "regex", False if either else None)


def _as_pattern(words: str, wildcards: bool) -> str:
    def word(typed: str) -> str:
        escaped = re.escape(typed)
        if not wildcards:
            return escaped
        escaped = re.sub(r"\\\?(?=\w)", r"\\w", escaped).replace(r"\*", r"[\w']*")
        return "(?:{})".format(escaped.replace(r"\|", "|"))

    return " +".join(map(word, words.split()))


def export(case: Case, table: HabitTable, target: Path) -> None:
    """Save a table as CSV."""
    if not table.candidates:
        raise PenmarkError("There is no candidate to compare. Add known writings first.")
    saving.save(case, habits_csv(table), target)


def shape(table: HabitTable) -> list[JsonObject]:
    """What `habits --json` prints."""
    return [
        {
            "habit": row.habit.name,
            "form": row.form,
            "family": row.habit.family,
            "uses": row.questioned.uses,
            "chances": row.questioned.chances,
            "spans": row.spans,
            "background_share": row.background.value if row.background else None,
            "candidates": [
                {"author": name, **{field: getattr(one, field) for field in Count.__slots__}}
                for name, one in zip(table.candidates, row.candidates, strict=True)
            ],
            "keys": row.keys,
            "copied": row.copied,
            "background_writers": row.background.writers if row.background else None,
            "forms": [form.name for form in row.habit.forms],
            "counted": row.habit.where,
            "source": row.habit.source,
        }
        for row in table.rows
    ]


def _documents(material: Material, keys: tuple[int, ...]) -> list[Document]:
    wanted = set(keys)
    if documents := [one for one in material.questioned if one.key in wanted]:
        return documents
    raise PenmarkError("That text is no longer a questioned one. Choose another.")
