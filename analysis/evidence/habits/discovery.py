"""A case's own habits: misspellings, words run together, and unlisted forms that one writer has."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from analysis.evidence.habits import spelling
from analysis.evidence.habits.background import MISSPELLINGS, shipped
from analysis.evidence.habits.counting import HabitCounter
from analysis.evidence.habits.habit import Form, Habit
from analysis.evidence.habits.known import KnownWritings
from analysis.evidence.habits.marks import FEWEST_WRITINGS
from analysis.evidence.habits.vocabulary import Vocabulary, catalogued, contradicts_catalogue

COMPOUNDS, UNLISTED = "one word or two", "unlisted words"

_TERM_WRITERS = 3  # so many who agree on a spelling, against fewer, are using a term
_SHORTEST = 3  # letters, of an unlisted word or a compound's part: "to do" is seldom "todo"
_MOST_NAMED = 3  # spellings in a habit's name


def discovered(questioned: HabitCounter, known: KnownWritings) -> list[Habit]:
    """The case's own habits at which an English questioned text may have had a chance."""
    return list(_Discovery(questioned, known).habits())


class _Discovery:
    """Sorts the unlisted words of a text and the known writings into slips and other forms."""

    def __init__(self, questioned: HabitCounter, known: KnownWritings) -> None:
        self._questioned, self._known, self._note = questioned, known, Vocabulary(questioned)
        note, others, background = self._note, known.vocabulary, shipped()
        people = re.findall(r"[a-z]+", " ".join(known.candidates).lower())
        names = note.names.union(others.names, people)
        # "Tommorrow" at the start of a sentence is no name if many background writers have it.
        usual = {
            word: spelling.correction(word) for word in note.words & set(background.misspellings)
        }
        own = note.corrections() | usual
        meant = note.words.union(filter(None, own.values()))
        self._corrections = {
            wrong: right
            for wrong, right in (others.corrections(meant) | own).items()
            if right and wrong not in names and wrong not in background.terms
            if not contradicts_catalogue(wrong, right)
        }
        self._unlisted = (note.unlisted | others.unlisted) - names - catalogued()
        self._unlisted -= self._corrections.keys()

    def habits(self) -> Iterator[Habit]:
        yield from self._misspellings()
        for word in sorted(self._unlisted):
            if compound := self._compound(word):
                yield compound
            elif word in self._note.words and len(word) >= _SHORTEST:
                habit = _habit(UNLISTED, [word], "anywhere; it may be a name or a term")
                users = np.count_nonzero(self._known.counts(habit).uses)
                if users == 1 and self._recurs(habit, 0):
                    yield habit

    def _misspellings(self) -> Iterator[Habit]:
        wrongs = defaultdict(list)
        for wrong, right in sorted(self._corrections.items()):
            wrongs[right].append(wrong)
        for right, own in sorted(wrongs.items()):
            if self._note.words.isdisjoint([right, *own]) or catalogued().issuperset(own):
                continue
            uses = self._known.counts(_habit(MISSPELLINGS, [right, *own])).uses
            correct, *users = np.count_nonzero(uses, axis=0).tolist()
            slips = [
                w for w, n in zip(own, users, strict=True) if n < _TERM_WRITERS or n <= correct
            ]
            habit = _habit(MISSPELLINGS, [right, *slips], "anywhere; the word meant is a guess")
            if any(
                wrong not in catalogued() and (wrong in self._note.words or self._recurs(habit, n))
                for n, wrong in enumerate(slips, 1)
            ):
                yield habit

    def _compound(self, word: str) -> Habit | None:
        """An unlisted word as a compound, if the case also has it apart or with a hyphen."""
        in_note = word in self._note.words
        for cut in range(_SHORTEST, len(word) - _SHORTEST + 1):
            parts = word[:cut], word[cut:]
            if (in_note or self._note.words.issuperset(parts)) and all(
                map(spelling.is_common, parts)
            ):
                habit = _habit(COMPOUNDS, [" ".join(parts), "-".join(parts), word])
                chosen = self._questioned.chances(habit).forms
                if len(chosen) and (in_note or self._recurs(habit, 2)):
                    apart = (chosen < 2).any() or self._known.counts(habit).uses[:, :2].any()
                    return habit if apart else None
        return None

    def _recurs(self, habit: Habit, form: int) -> bool:
        """Whether some candidate has the form in more writings than one."""
        documents = self._known.counts(habit).documents[: len(self._known.candidates), form]
        return bool((documents >= FEWEST_WRITINGS).any())


def _habit(family: str, spellings: list[str], where: str = "") -> Habit:
    forms = tuple(Form(one, (one,)) for one in spellings)
    name = " / ".join(spellings[:_MOST_NAMED]) + " / …" * (len(spellings) > _MOST_NAMED)
    return Habit(name, family, forms, "case", where)
