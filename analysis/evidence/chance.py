"""How many phrases an innocent candidate is given by chance, as measured in trials."""

from functools import cache
from math import log

import msgspec

import resources
from analysis.record import ChancePhrases, Evidence

FILE = resources.FOLDER / "chance-phrases.json"
"""`benchmarks/chance_phrases.py` writes it."""

SUBJECT_WORDS = (
    "Subject words and names that the text shares with the candidate. They move the score, but "
    "anyone who writes on the same subject would use them."
)


def nearest(words: int, known_words: int) -> ChancePhrases:
    """The trials that are most like a text and a candidate of these sizes."""
    return min(
        _measured(),
        key=lambda one: abs(log(one.words / words)) + abs(log(one.known_words / known_words)),
    )


def summary(evidence: Evidence, *, brief: bool = False) -> str:
    """Sentences that set the number of listed phrases beside the number expected by chance.

    They name nobody. If `brief`, the trials are not described. An analysis that was stored without
    those figures gets none.
    """
    if (trials := evidence.by_chance) is None:
        return ""
    count = sum(phrase.weight > 0 for phrase in evidence.phrases)
    found = {0: "No phrase of the text is", 1: "One phrase here is"}.get(
        count, f"{count} phrases here are"
    )
    caution = (
        "" if count else " The score rests on many small signs, so that says little either way."
    )
    said = (
        f"{found} recurrent in this candidate’s writings, rare among others and free of subject "
        f"words.{caution} An innocent candidate who ranks first has {trials.innocent_mean:.1f} on "
        f"average, and nine times in ten no more than {trials.innocent_high}; a true writer has "
        f"{trials.writer_mean:.1f}."
    )
    if brief:
        return f"{said} That is for {trials.words:,} words and five candidates."
    return (
        f"{said} That is from {trials.innocent_trials:,} outsiders’ texts of "
        f"about {trials.words:,} words, against five candidates with about {trials.known_words:,} "
        "known words each, by the default method."
    )


@cache
def _measured() -> tuple[ChancePhrases, ...]:
    return msgspec.json.decode(FILE.read_bytes(), type=tuple[ChancePhrases, ...])
