"""Which of the catalogue's habits can still be counted once texts are stripped or respaced."""

import re
from collections import defaultdict
from functools import cache

from analysis.evidence.habits.catalogue import catalogue
from analysis.evidence.habits.counting import HabitCounter
from analysis.evidence.habits.habit import Habit
from analysis.text.folding import AS_TYPED, View, fold

_MARKED_USE = re.compile(r"\[(.+)\]", re.DOTALL)


@cache
def countable(language: str, view: View) -> tuple[Habit, ...]:
    """The habits of which every form can still be told from the others in a view.

    Where all texts are in small letters, "i" is nobody's choice. Counting it would favour whoever
    has most chances at it. The catalogue's own examples show which forms a view destroys.
    """
    habits = [one for one in catalogue(language) if view.spacing or not one.needs_spacing]
    if view == AS_TYPED:
        return tuple(habits)
    read = examples_as_read(habits, view)
    return tuple(
        habit
        for habit in habits
        if all(form in read[habit, form] for form in range(len(habit.forms)))
    )


def examples_as_read(habits: list[Habit], view: View) -> dict[tuple[Habit, int], set[int]]:
    """For each habit and the number of a form: the forms that its examples have in a view."""
    examples = [
        (habit, number, _MARKED_USE.sub(r"\1", example))
        for habit in habits
        for number, form in enumerate(habit.forms)
        for example in form.examples
    ]
    counter = HabitCounter.of_folded([view.of(fold(text)) for _, _, text in examples])
    read = defaultdict(set)
    for habit in habits:
        found = counter.chances(habit)
        for text, form in zip(found.hits.text_of.tolist(), found.forms.tolist(), strict=True):
            if examples[text][0] is habit:
                read[habit, examples[text][1]].add(form)
    return read
