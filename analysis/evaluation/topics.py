"""Leitner's protocol: fit on one topic, then test within it and across the others."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from analysis.corpus.questioned import FEWEST_WORDS
from analysis.corpus.writings import Writings
from analysis.evaluation import split
from analysis.evaluation.metrics import macro_f1
from analysis.evaluation.record import OnTopic, TopicFigures
from analysis.pipeline.answers import answers
from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import Progress, stage

_MOST_TOPICS = 3  # each takes a fit of its own


def by_topic(writers: Sequence[Writings], method: str, progress: Progress) -> tuple[OnTopic, ...]:
    """The results on the topics that most authors write on. None if there are not two."""
    users = Counter(topic for writer in writers for topic in set(writer.topics) if topic)
    if len(users) < 2:
        return ()
    usable = {topic: split.splits(writers, topic) for topic in sorted(users) if users[topic] > 1}
    best = sorted(usable, key=lambda topic: -len(usable[topic]))[:_MOST_TOPICS]
    named = {writer.name: writer for writer in writers}
    found = []
    for done, topic in enumerate(best):
        if len(authors := usable[topic]) < 2:
            break
        step = stage(progress, done / len(best), (done + 1) / len(best))
        attributor = Attributor(split.material(authors), method)
        names, most = [author.name for author in authors], split.most_held_out(len(authors))
        elsewhere = [_off_topic(named[name], topic)[:most] for name in names]
        within = _tested(attributor, names, [a.held_out for a in authors], stage(step, 0, 0.8))
        across = (
            _tested(attributor, names, elsewhere, stage(step, 0.8, 1)) if any(elsewhere) else None
        )
        found.append(OnTopic(topic, len(authors), within, across))
    return tuple(found)


def _off_topic(writer: Writings, topic: str) -> list[str]:
    described = zip(writer.texts, writer.topics, writer.words, strict=True)
    return [
        split.unfolded(text)
        for text, about, n in described
        if about and about != topic and n >= FEWEST_WORDS
    ]


def _tested(
    attributor: Attributor, names: list[str], tests: Sequence[Sequence[str]], progress: Progress
) -> TopicFigures:
    texts, writers = split.flattened(tests)
    present = np.unique(writers)
    accounts = [tests[writer] for writer in present]
    scores = answers(attributor, [*texts, *accounts], names, progress).scores
    return TopicFigures(
        len(texts), macro_f1(scores[: len(texts)], writers), macro_f1(scores[len(texts) :], present)
    )
