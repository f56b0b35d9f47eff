"""Counting habits: the matcher finds each form, and the habit's context says which are chances."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import regex

from analysis.arrays import Bools, Ints
from analysis.corpus.material import Document
from analysis.evidence.habits.habit import Habit
from analysis.evidence.matching import Body, Hits, without_overlaps
from analysis.evidence.queries import Query, expression, literal, wildcard
from analysis.runtime.progress import Progress, silent
from analysis.text.stock import links

CUE_REACH = 9
"""The most characters by which a use may start before its cue."""
ANY_NUMBER = "0"
"""As a cue, any run of figures."""
START, LAST_WORD = r"\A", r"\Z"
"""As cues, the start of each passage and its last word."""

_Match = tuple[int, "regex.Match[str]"]  # with the origin of its passage

_BREAK = regex.compile("[\r\n\v\f\x85\u2028\u2029]")
_NAME_CUES = ("@", "#", "\\", "_", "`", ".com", ".org", ".net", ".edu", ".gov", ".co.")
# Handles, hashtags, paths, identifiers, code and bare domains: their spelling is not free.
_NAME = regex.compile(
    r"(?<!\w)[@#]\p{L}\w*|`[^`\n]{1,200}`"
    r"|(?<![\w.\\-])[\w.-]{1,80}?(?:\w[\\_]\w[\w\\.]*|\.(?:com|org|net|edu|gov|co\.\w\w)\b[\w/-]*)"
)


@dataclass(frozen=True)
class Chances:
    """Every chance at one habit, in order, and the number of the form that was chosen at each."""

    hits: Hits
    forms: Ints

    def take(self, chosen: Bools) -> "Chances":
        return Chances(self.hits.take(np.flatnonzero(chosen)), self.forms[chosen])

    def by_group(self, group_of: Ints, groups: int, habit: Habit) -> Ints:
        """Groups × forms: the uses. `group_of` has each text's group, such as its writer."""
        forms = len(habit.forms)
        cells = group_of[self.hits.text_of] * forms + self.forms
        return np.bincount(cells, minlength=groups * forms).reshape(groups, forms)


class HabitCounter:
    """Texts in which any number of habits are counted.

    `cuts` are as for `Body`. A text that is `transcribed` gives no chance at a habit that needs
    spacing, and its line breaks count for nothing.
    """

    def __init__(
        self,
        texts: Sequence[str],
        cuts: Sequence[Sequence[int]] = (),
        transcribed: Sequence[bool] = (),
        progress: Progress = silent,
    ) -> None:
        self._transcribed = np.array(transcribed or [False] * len(texts), bool)
        texts, self._cuts = list(texts), cuts
        for number in np.flatnonzero(self._transcribed):
            texts[number] = _BREAK.sub(" ", texts[number])
        self.body = Body(texts, cuts, progress)
        self._names: dict[Body, tuple[Ints, Ints]] = {}

    @classmethod
    def of(cls, documents: Sequence[Document], progress: Progress = silent) -> "HabitCounter":
        texts, cuts = [one.text for one in documents], [one.cuts for one in documents]
        return cls(texts, cuts, [one.transcribed for one in documents], progress)

    @classmethod
    def of_folded(cls, texts: Sequence[str]) -> "HabitCounter":
        """For texts that are already folded, in which every line break ends a paragraph."""
        # Folded once more, a lone line break would become a space. This character stays a break.
        return cls([text.replace("\n", "\u2029") for text in texts])

    def chances(self, habit: Habit, progress: Progress = silent) -> Chances:
        """Every chance at a habit. Raises `RunawayError` if an analyst's pattern is too slow."""
        body = self._with_breaks if habit.layout else self.body
        if habit.source == "analyst":
            found = _of_each_form(body, habit, progress)
        elif habit.forms[0].words:
            if len((found := _of_each_form(body, habit, progress)).forms):
                found = found.take(_in_context(found.hits, habit) & self._outside_names(found.hits))
        elif len((found := _of_patterns(body, habit)).forms):
            found = found.take(~_touching_a_cut(found.hits) & self._outside_names(found.hits))
        return found.take(~self._transcribed[found.hits.text_of]) if habit.needs_spacing else found

    def _outside_names(self, hits: Hits) -> Bools:
        """Which hits lie outside links, addresses, handles and code."""
        if hits.body not in self._names:
            self._names[hits.body] = _names_in(hits.body)
        starts, reached = self._names[hits.body]
        return np.asarray(reached[np.searchsorted(starts, hits.ends)] <= hits.starts)

    @cached_property
    def _with_breaks(self) -> Body:
        """The texts with a tab for each line break, which folding would have made a space."""
        texts = [_BREAK.sub("\t", text) for text in self.body.texts]
        return self.body if texts == self.body.texts else Body(texts, self._cuts)


def queries(habit: Habit) -> list[tuple[int, Query]]:
    """What finds each form, with the form's number. An analyst's words may hold wildcards."""
    wording = wildcard if habit.source == "analyst" else literal
    return [
        (number, query)
        for number, form in enumerate(habit.forms)
        for query in (map(wording, form.words) if form.words else [expression(form.pattern)])
    ]


def _no_chances(body: Body) -> Chances:
    nothing = np.zeros(0, int)
    return Chances(Hits(body, nothing, nothing), nothing)


def _of_each_form(body: Body, habit: Habit, progress: Progress) -> Chances:
    """The uses of all a habit's forms. Of two that overlap, the first counts, or the longer."""
    each = ((number, body.find(query, progress)) for number, query in queries(habit))
    if not (found := [(number, hits) for number, hits in each if len(hits)]):
        return _no_chances(body)
    starts = np.concatenate([hits.starts for _, hits in found])
    ends = np.concatenate([hits.ends for _, hits in found])
    forms = np.repeat([number for number, _ in found], [len(hits) for _, hits in found])
    order = np.lexsort((-ends, starts))
    order = order[without_overlaps(starts[order], ends[order])]
    return Chances(Hits(body, starts[order], ends[order]), forms[order])


def _in_context(hits: Hits, habit: Habit) -> Bools:
    holds = np.ones(len(hits), bool)
    for source, edges in (habit.after, hits.ends), (habit.before, hits.starts):
        if source:
            texts, _, places = _placed(hits.body, edges[holds])
            holds[holds] = list(map(bool, map(_assertion(source).match, texts, places)))
    return holds


def _of_patterns(body: Body, habit: Habit) -> Chances:
    """The uses of a catalogue habit's patterns, which are trusted to need no time limit."""
    matches = _near_cues(body, habit) if habit.cues else _anywhere(body, habit)
    uses = [(origin, *found.span(), found.lastindex) for origin, found in matches]
    origins, starts, ends, groups = np.array(uses, int).reshape(-1, 4).T
    return Chances(Hits(body, origins + starts, origins + ends), groups - 1)


def _anywhere(body: Body, habit: Habit) -> Iterator[_Match]:
    pattern = _compiled(habit)
    for origin, passage in zip(body.origins.tolist(), body.passages, strict=True):
        for found in pattern.finditer(passage):
            yield origin, found


def _near_cues(body: Body, habit: Habit) -> Iterator[_Match]:
    starts = np.sort(np.concatenate([_places_of(cue, body) for cue in habit.cues]))
    if not len(starts):  # so the pattern need not be compiled
        return
    match, reached = _compiled(habit).match, 0
    for text, origin, start in zip(*_placed(body, starts), strict=True):
        if origin + start >= reached and (
            found := match(text, max(start - CUE_REACH, reached - origin, 0))
        ):
            reached = origin + found.end()
            yield origin, found


def _places_of(cue: str, body: Body) -> Ints:
    """The offsets in the body at which a cue starts."""
    if cue == START:
        return body.origins
    if cue == LAST_WORD:
        index = body.index()
        words = index.starts[index.is_word[index.form_of]]
        return np.asarray(words[np.diff(body.passage_at(words), append=-1) != 0])
    if cue[0].isalpha():
        return body.find(literal(cue)).starts
    # Habits of layout have only such cues, so their body needs no index.
    marks = re.finditer(r"\d+" if cue == ANY_NUMBER else re.escape(cue), body.joined)
    return np.fromiter(map(re.Match.start, marks), int)


@cache
def _compiled(habit: Habit) -> "regex.Pattern[str]":
    """A habit's pattern, with a group for each form. It skips its lead, or to a use near a cue."""
    forms = "|".join(f"({form.pattern})" for form in habit.forms)
    lead = habit.lead or (f"(?s:.{{0,{CUE_REACH}}}?)" if habit.cues else "")
    skipped = rf"(?:{lead})\K" if lead else ""
    return regex.compile(f"{skipped}{habit.before}(?:{forms}){habit.after}")


@cache
def _assertion(source: str) -> "regex.Pattern[str]":
    return regex.compile(source, regex.IGNORECASE)


def _placed(body: Body, offsets: Ints) -> tuple[Iterator[str], list[int], list[int]]:
    """For offsets in a body: their folded passages, those passages' origins, and their places."""
    passages = body.passage_at(offsets)
    origins = body.origins[passages]
    texts = map(body.passages.__getitem__, passages.tolist())
    return texts, origins.tolist(), (offsets - origins).tolist()


def _touching_a_cut(hits: Hits) -> Bools:
    """Which hits touch a passage that was set aside, where their context is unknown."""
    body, passages = hits.body, hits.body.passage_at(hits.starts)
    goes_on = np.concatenate([[False], np.diff(body.text_of) == 0, [False]])
    ends = np.append(body.origins[1:] - 2, 0)
    opens = goes_on[passages] & (hits.starts == body.origins[passages])
    return np.asarray(opens | (goes_on[passages + 1] & (hits.ends == ends[passages])))


def _names_in(body: Body) -> tuple[Ints, Ints]:
    """Where links, addresses, handles and code stand in a body.

    The first array has their starts, in order. Entry n of the second is the furthest end among the
    first n of them.
    """
    spans = []
    for origin, passage in zip(body.origins.tolist(), body.passages, strict=True):
        found = links(passage)
        if any(cue in passage for cue in _NAME_CUES):
            found += [name.span() for name in _NAME.finditer(passage)]
        spans += [(origin + start, origin + end) for start, end in found]
    starts, ends = np.array(sorted(spans), int).reshape(-1, 2).T
    return starts, np.maximum.accumulate(np.concatenate([[0], ends]))
