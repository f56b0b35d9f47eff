"""How the background writers choose: figures only, for forms that ten or more of them use."""

from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256

import msgspec

from analysis.evidence.habits.catalogue import FOLDER
from analysis.evidence.habits.habit import Habit

SHIPPED = FOLDER / "background.json"
FEWEST_USERS = 10
MISSPELLINGS = "misspellings"
"""The family of a case's own habits whose first form is the right spelling."""


@dataclass(frozen=True, slots=True)
class Share:
    """Of the background `writers` who had a chance, how many used a form at least once."""

    users: int | None  # None for fewer than `FEWEST_USERS`
    writers: int

    @property
    def value(self) -> float | None:
        return None if self.users is None else self.users / self.writers

    @property
    def at_most(self) -> float:
        """The share, or its upper limit where too few use the form for it to be given."""
        return (self.users or FEWEST_USERS - 1) / self.writers

    @property
    def is_rare(self) -> bool:
        return self.at_most <= 1 / 5


@dataclass(frozen=True, slots=True)
class Figures:
    """How the background writers choose at one habit.

    `users` and `rates` have an entry a form, which is None if too few writers use it.
    """

    definition: str  # the digest of the habit that was counted
    writers: int  # who had a chance
    users: tuple[int | None, ...]
    rates: tuple[float | None, ...]  # the form's share of a writer's chances, on average
    concentration: float  # of the Dirichlet prior on a writer's rates; low where writers differ


@dataclass(frozen=True, slots=True)
class HabitBackground:
    """The background's figures on habits and misspellings, as `penmark models habits` writes."""

    language: str
    writers: int
    kinds: tuple[str, ...]
    habits: dict[str, Figures]
    words: dict[str, int]  # the writers of each common word, however they spelt it
    misspellings: dict[str, int]  # the writers of each
    terms: tuple[str, ...]  # they look like misspellings, but have more writers than the word

    def figures(self, habit: Habit) -> Figures | None:
        """A catalogue habit's figures. None if it has been redefined since it was counted."""
        found = self.habits.get(habit.name) if habit.source == "catalogue" else None
        return found if found and found.definition == definition(habit) else None

    def share(self, habit: Habit, form: int) -> Share | None:
        """How many background writers use one form of a habit, if that is known."""
        if found := self.figures(habit):
            return Share(found.users[form], found.writers)
        writers = self.words.get(habit.forms[0].name)
        if habit.family == MISSPELLINGS and habit.source == "case" and form and writers:
            return Share(self.misspellings.get(habit.forms[form].name), writers)
        return None


@cache
def definition(habit: Habit) -> str:
    """A digest of all that decides what is counted."""
    forms = [replace(form, name="", examples=()) for form in habit.forms]
    counted = forms, habit.before, habit.after, habit.layout
    return sha256(msgspec.json.encode(counted)).hexdigest()[:8]


@cache
def shipped() -> HabitBackground:
    """The figures that come with Penmark."""
    return msgspec.json.decode(SHIPPED.read_bytes(), type=HabitBackground)
