"""Adding and removing the analyst's own rows of the habit table. They move no ratio."""

from collections.abc import Sequence

from analysis.errors import PenmarkError, Remedy
from analysis.evidence.habits.counting import HabitCounter, queries
from analysis.evidence.habits.habit import Form, Habit
from analysis.evidence.matching import Wording
from analysis.prose import excerpt
from analysis.runtime.progress import Progress, silent
from forensics_app.case import facts, habit_rows
from forensics_app.case.audit import Entry
from forensics_app.case.change import changing
from forensics_app.case.file import Case
from forensics_app.case.habit_rows import KIND, HabitRow
from forensics_app.case.material import snapshot

MOST_ROWS, MOST_FORMS = 500, 20
FAMILY = "the analyst's own"


def as_habit(row: HabitRow) -> Habit:
    forms = (Form(one, (), one) if row.regex else Form(one, (one,)) for one in row.forms)
    where = "wherever the regular expression matches" if row.regex else ""
    return Habit(row.name, FAMILY, tuple(forms), "analyst", where, layout=row.layout)


def add(
    case: Case,
    forms: Sequence[str],
    name: str = "",
    *,
    regex: bool = False,
    layout: bool = False,
    progress: Progress = silent,
) -> Entry | None:
    """A pattern is first tried on the case's writings, and is refused if it runs away."""
    typed = tuple(forms if regex else (form.strip() for form in forms))
    if not 0 < len(typed) <= MOST_FORMS or not all(typed):
        raise PenmarkError(f"A row needs from 1 to {MOST_FORMS} forms, and none may be blank.")
    name = name.strip() or " / ".join(typed)
    habit = as_habit(HabitRow(0, name, typed, regex, layout))
    _require_distinct(habit)
    case.require_writable()
    if regex:
        material = snapshot(case, roles=()).material()
        documents = *material.questioned, *material.known, *material.reference
        HabitCounter.of(documents, progress).chances(habit, progress)
    with changing(case) as change:
        rows = habit_rows.current(case)
        if len(rows) >= MOST_ROWS:
            raise PenmarkError(f"A case may have {MOST_ROWS} rows of yours. Remove some first.")
        for row in rows:
            if row.name == name:
                raise PenmarkError(f"Row {row.number} is called “{name}”. Choose another name.")
        facts.put(change, f"{KIND}/{change.seq}", HabitRow(change.seq, name, typed, regex, layout))
        return change.log(KIND, f"Added habit row {change.seq}: {excerpt(name)}")


def remove(case: Case, number: int) -> Entry:
    with changing(case) as change:
        facts.remove(change, f"{KIND}/{number}")
        if entry := change.log(KIND, f"Removed habit row {number}"):
            return entry
        raise PenmarkError(
            f"{case.path} has no habit row {number}.",
            Remedy("`penmark habits CASE --rows` lists them."),
        )


def _require_distinct(habit: Habit) -> None:
    """The first of two forms that match alike would take every use, and the other seem unused."""
    seen: dict[object, str] = {}
    for number, query in queries(habit):
        form = habit.forms[number].name
        if isinstance(query, Wording) and not query.tokens:
            raise PenmarkError(f"“{form}” has no words or marks. Give a regular expression.")
        key = _as_matched(query) if isinstance(query, Wording) else form
        if key in seen:
            raise PenmarkError(
                f"“{seen[key]}” and “{form}” match the same text. Words are matched whatever their"
                " capitals and spacing: to tell those apart, give regular expressions."
            )
        seen[key] = form


def _as_matched(wording: Wording) -> tuple[tuple[str, bool], ...]:
    """Each token, and whether it is a mark that touches the mark before it."""
    marks = [not any(map(str.isalnum, token)) for token in wording.tokens]
    places = zip(wording.tokens, wording.touching, marks, [False, *marks], strict=False)
    return tuple((token.lower(), all(rest)) for token, *rest in places)
