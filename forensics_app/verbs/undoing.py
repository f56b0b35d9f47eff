"""Undo and redo. Neither erases anything: each is a further change, with its own audit entry."""

from dataclasses import dataclass

from analysis.errors import PenmarkError, Remedy
from forensics_app.case import audit, withheld
from forensics_app.case.audit import Entry
from forensics_app.case.change import changing
from forensics_app.case.file import Case

_PERMANENT = ("create", "analyse", "send")


@dataclass(frozen=True, slots=True)
class Step:
    change: Entry  # as the analyst first made it
    revert: int  # the entry to reverse: that one, or the latest undo or redo of it


def next_steps(case: Case) -> tuple[Step | None, Step | None]:
    """What undo and redo would each act on. The log holds this, so it outlasts closing the case."""
    done: list[Step] = []
    undone: list[Step] = []
    for entry in audit.log(case):
        if entry.action == "undo" and done:
            undone.append(Step(done.pop().change, entry.seq))
        elif entry.action == "redo" and undone:
            done.append(Step(undone.pop().change, entry.seq))
        elif entry.action == withheld.ACTION:  # earlier steps may need what the copy lacks
            done.clear()
            undone.clear()
        elif entry.action not in _PERMANENT:
            done.append(Step(entry, entry.seq))
            undone.clear()
    return done[-1] if done else None, undone[-1] if undone else None


def undo(case: Case) -> Entry | None:
    with case.writing():
        return _reverse(case, next_steps(case)[0], "undo", "Undid")


def redo(case: Case) -> Entry | None:
    with case.writing():
        return _reverse(case, next_steps(case)[1], "redo", "Redid")


def _reverse(case: Case, step: Step | None, action: str, did: str) -> Entry | None:
    if step is None:
        raise PenmarkError(
            f"{case.path} has nothing to {action}.", Remedy("`penmark log` shows its changes.")
        )
    with changing(case) as change:
        change.revert(step.revert)
        return change.log(action, f"{did} entry {step.change.seq}: {step.change.summary}")
