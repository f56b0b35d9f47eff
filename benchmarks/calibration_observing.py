"""A mock case's scores and conditions, measured by the code that measures a real case's."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from calibration_cases import MACHINE, MockCase, alike

from analysis.calibration import outside
from analysis.corpus.candidates import roster_of
from analysis.corpus.questioned import Screen
from analysis.decision.obstacles import in_text
from analysis.methods.default.method import Default
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.fitted_system import FittedSystem
from analysis.runtime.fit_cache import NO_CACHE
from analysis.runtime.progress import silent
from analysis.runtime.threads import single_threaded_blas


@dataclass(frozen=True)
class Observed:
    """A mock case's inputs and answers. Arrays are texts × candidates, or broadcast to that."""

    situation: str
    corpora: frozenset[str]
    authors: frozenset[str]
    inputs: dict[str, np.ndarray]
    truth: np.ndarray
    other_kind: np.ndarray  # the text is known to be another kind than the candidate's writings
    trapped: np.ndarray  # the candidate who shares something with the outsiders
    lone: np.ndarray  # the candidates whose kind no other writer has
    accounts: np.ndarray
    settings: list[outside.Setting]  # one a text
    unrated: tuple[bool, ...]  # for each text that gets no ratio: whether a candidate wrote it


def observe(case: MockCase, views: int | None = 1) -> list[Observed]:
    """One for each of the commonest views that the case's texts are compared in."""
    if not (case.material.known and case.material.questioned):
        return []
    roster = roster_of(case.material)
    language, names = roster.corpus.language, [writer.name for writer in roster.compared]
    if not case.background:
        roster = replace(roster, corpus=replace(roster.corpus, language="und"))
    screen, notes = Screen(roster), {note.key: note for note in case.material.questioned}
    texts, accounts = screen.questions(case.material.questioned)
    asked = [*texts, *(one for one in accounts if len(one.posts) > 1)]
    rated = [one for one in asked if not in_text(one, language)]
    unrated = tuple(notes[one.keys[0]].author in names for one in set(texts) - set(rated))
    kinds = [case.kinds.get(name) for name in names]
    lone = [sum(alike(kind, other) for other in case.kinds.values()) == 1 for kind in kinds if kind]
    found = []
    for view, _ in Counter(one.view for one in rated).most_common(views):
        own = [one for one in rated if one.view == view]
        with single_threaded_blas():
            data = CaseData(roster, screen, view)
            if not (FittedSystem(Default(), data, silent).usable and roster.enough_text):
                continue
            (block,) = data.blocks
            inputs = block.measure(data.counted(own), NO_CACHE, silent).inputs
        firsts = [notes[one.keys[0]] for one in own]
        found.append(
            Observed(
                case.situation,
                case.corpora,
                frozenset([*names, *(note.author for note in firsts)]),
                inputs,
                np.array([[note.author == name for name in names] for note in firsts]),
                np.array([[_differ(note.topic, kind) for kind in kinds] for note in firsts]),
                np.array([name == case.trapped for name in names]),
                np.array(lone or [False] * len(names)),
                np.array([one.typed is None for one in own]),
                [outside.Setting.of(one, data.corpus) for one in own],
                () if found else unrated,
            )
        )
    return found


def _differ(note: str | None, known: str | None) -> bool:
    return bool(note and known and note != MACHINE and known != "mixed" and not alike(note, known))
