"""The words of some texts that no word list has, and which of them are misspellings."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import compress

import numpy as np

from analysis.evidence.habits import spelling
from analysis.evidence.habits.catalogue import catalogue
from analysis.evidence.habits.counting import HabitCounter


@cache
def catalogued() -> frozenset[str]:
    """The spellings that a row of the catalogue already counts."""
    forms = (form for habit in catalogue() for form in habit.forms)
    cues = (cue for habit in catalogue() for cue in habit.cues)
    return frozenset([*(words.lower() for form in forms for words in form.words), *cues])


def contradicts_catalogue(wrong: str, right: str) -> bool:
    """Whether the catalogue knows better: "theyre" stands for "they're", and not for "there"."""
    if wrong not in catalogued():
        return False
    own = (habit for habit in catalogue() if right in habit.forms[0].words)
    return not any(wrong in form.words for habit in own for form in habit.forms)


class Vocabulary:
    """The distinct words of a counter's texts."""

    def __init__(self, counter: HabitCounter) -> None:
        self._index = counter.body.index()

    @cached_property
    def words(self) -> set[str]:
        """The distinct words, in small letters."""
        return {form.lower() for form in self._index.forms if form.isalpha()}

    @cached_property
    def names(self) -> set[str]:
        """The words that, after another word, have a capital at least as often as not."""
        index = self._index
        after_a_word = index.form_of[1:][index.is_word[index.form_of[:-1]]]
        inside = np.bincount(after_a_word, minlength=len(index.forms))
        balance: dict[str, int] = defaultdict(int)
        for form, uses in zip(index.forms, inside.tolist(), strict=True):
            if uses and not form.isupper():
                balance[form.lower()] += -uses if form.islower() else uses
        return {word for word, capitals in balance.items() if capitals >= 0}

    @cached_property
    def unlisted(self) -> set[str]:
        """The words that are in no word list and are no names.

        "Marck" may be a name that opens a sentence and "ERCOT" an acronym, so a word must be in
        small letters somewhere, unless the texts are mostly in capitals.
        """
        forms, uses = self._index.forms, self._index.uses
        small, capital = ([test(form) for form in forms] for test in (str.islower, str.isupper))
        typed = compress(forms, capital if uses[capital].sum() > uses[small].sum() else small)
        return set(filter(spelling.is_unlisted, map(str.lower, typed))) - self.names

    def corrections(self, meant: Iterable[str] | None = None) -> dict[str, str]:
        """Each misspelling, with its right spelling. It is quicker for a few words `meant`."""
        words = self.unlisted if meant is None else spelling.resembling(self.unlisted, meant)
        pairs = ((word, spelling.correction(word)) for word in words)
        return {wrong: right for wrong, right in pairs if right}
