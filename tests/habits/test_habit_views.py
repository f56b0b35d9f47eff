"""What a transcriber chose, or a view took away, is nobody's habit."""

import numpy as np
import pytest

from analysis.corpus.material import Document
from analysis.corpus.writings import assemble, by_writer
from analysis.evidence.habits.catalogue import catalogue
from analysis.evidence.habits.counting import HabitCounter
from analysis.evidence.habits.views import examples_as_read
from analysis.methods.habits import Habits
from analysis.runtime.progress import silent
from analysis.text.folding import AS_TYPED, View

PAT = "Bricks fell.  Tiles broke , slates 3 - 4 cracked. " * 9 + "Roofers dont mind."
SAM = "Roofers don't mind."


def scores(view, note, pat=PAT):
    writers = by_writer([Document(0, "", pat, "Pat"), Document(1, "", SAM, "Sam")])
    corpus = assemble(sorted(writers, key=lambda one: one.name), [], "en").seen_as(view)
    scorer = Habits().study(corpus, silent).fit(np.ones(2, bool), silent)
    return scorer.score([view.of(note)], silent).ravel()


@pytest.mark.parametrize(
    ("view", "note"),
    [
        (View(spacing=False), "7 bricks , 5-6 slates"),
        (View(capitals=False), "BRICKS"),
        (View(capitals=False, punctuation=False), "roofers"),
    ],
)
def test_a_form_that_a_view_forces_on_everyone_is_not_scored(view, note):
    assert not scores(view, note).any()
    assert scores(AS_TYPED, note.capitalize()).any()


def test_a_transcripts_spelling_is_still_scored():
    pat, sam = scores(View(spacing=False), "7 roofers dont")
    assert pat > 0 > sam


def test_every_habit_whose_form_respacing_would_change_is_known_to_need_spacing():
    others = [habit for habit in catalogue() if not habit.needs_spacing]
    typed, respaced = (examples_as_read(others, view) for view in (AS_TYPED, View(spacing=False)))
    changed = {habit.name for (habit, n), read in respaced.items() if read - typed[habit, n]}
    assert not changed


def test_a_transcript_gives_no_chance_where_a_space_parts_two_forms():
    [habit] = [habit for habit in catalogue() if habit.name == "per cent"]
    counter = HabitCounter(["It is 5 % more"] * 2, transcribed=[False, True])
    assert counter.chances(habit).hits.per_text().tolist() == [1, 0]
