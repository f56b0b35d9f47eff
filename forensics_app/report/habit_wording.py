"""The habit table in words, for the window, the command line and the report."""

import re

from analysis.evidence.habits.background import FEWEST_USERS
from analysis.evidence.habits.habit import Form
from analysis.evidence.habits.table import Count, Row
from analysis.prose import count

NEVER_AROSE = "never arose"  # "no chance" would read as "cannot be the writer"
_MOST_WORDS = 4
_KEY = (
    "A chance is a place where any of the row's forms was used. Where the choice never arose, the"
    " row says nothing about that candidate. The background share is of writers who had a chance."
    " Consistent and contradicts are marked only for a form that the questioned text takes at half"
    " of its chances or more. Rows overlap, innocent people earn marks too, and anyone can copy a"
    " habit: do not add the marks up."
)


def legend() -> list[str]:
    """A paragraph for each mark, and one on how to read the table."""
    from analysis.evidence.habits.marks import MEANINGS

    return [*(f"{mark.capitalize()}: {meaning}" for mark, meaning in MEANINGS.items()), _KEY]


def cell(row: Row, one: Count, writings: bool = True) -> str:
    """Such as "7 of 9 chances, in 5 writings"."""
    if not row.habit.is_choice:
        said = count(one.uses, "use")
    elif one.chances:
        said = f"{one.uses:,} of {count(one.chances, 'chance')}"
    else:
        said = NEVER_AROSE
    return f"{said}, in {count(one.documents, 'writing')}" if writings and one.uses else said


def short_cell(row: Row, one: Count) -> str:
    """Such as "7 of 9, in 5 writings"."""
    return re.sub(r"(?<=\d) chances?", "", cell(row, one))


def questioned(row: Row, several: bool) -> str:
    """The cell for the questioned text, or for an account if `several` is true."""
    copied = f" ({row.copied:,} copied or quoted)" if row.copied else ""
    return cell(row, row.questioned, several) + copied


def share(row: Row) -> str:
    """The share of background writers who use a row's form."""
    if row.background is None:
        return "not known"
    percent = 100 * row.background.at_most
    if row.background.value is None:
        return f"under {max(round(percent + 0.5), 1)}%" if percent < 50 else "not known"
    return "under 1%" if percent < 1 else "over 99%" if 99 < percent < 100 else f"{percent:.0f}%"


def origin(row: Row) -> str:
    """A row's family of habits, and whether it was found in this case."""
    return row.habit.family + ", found in this case" * (row.habit.source == "case")


def definition(row: Row) -> str:
    """What was counted, so that a reader can count it again."""
    habit, background = row.habit, row.background
    if habit.is_choice:
        said = f"The choice: {'  |  '.join(map(_spelt_out, habit.forms))}."
    else:
        said = f"“{row.form}” has no known alternative, so it has no chances and earns no mark."
    if habit.where:
        said += f" Counted: {habit.where}."
    if background:
        users = f"{background.users:,}" if background.users else f"fewer than {FEWEST_USERS}"
        said += (
            f" Of {count(background.writers, 'background writer')} with a chance, {users} used"
            f" “{row.form}”."
        )
    return said


def _spelt_out(form: Form) -> str:
    """With the first few of the other words that count as it."""
    others = [words for words in form.words if words != form.name]
    more = ", …" * (len(others) > _MOST_WORDS)
    return f"{form.name} ({', '.join(others[:_MOST_WORDS])}{more})" if others else form.name
