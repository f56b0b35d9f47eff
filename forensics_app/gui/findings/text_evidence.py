"""The questioned text that is being shown, with the evidence on the chosen candidates."""

from dataclasses import dataclass

from analysis.record import Evidence, Phrase, Unscored

Place = tuple[int, int, int]
"""A text's key, and a start and end in it."""


@dataclass(frozen=True)
class TextEvidence:
    """One questioned text, and the evidence on a candidate and any rival.

    For an account, `evidence` is the whole account's, and `weighed` that of this one text.
    """

    key: int = 0
    text: str = ""
    unscored: tuple[Unscored, ...] = ()
    authors: tuple[str, ...] = ()  # the candidate, and any rival
    evidence: tuple[Evidence, ...] = ()  # one an author, or none
    weighed: tuple[Evidence, ...] = ()  # likewise, if the heat map is wanted
    remark: str = ""  # why there is no evidence

    @property
    def phrases(self) -> list[Phrase]:
        """A candidate's phrases for and against; with a rival, only those for each of the two."""
        alone = len(self.evidence) == 1
        return [p for one in self.evidence for p in one.phrases if alone or p.weight > 0]

    @property
    def subject_words(self) -> list[Phrase]:
        return [word for one in self.evidence for word in one.subject_words]

    def places(self, phrase: Phrase) -> tuple[Place, ...]:
        """Where a phrase is used. An analysis by an earlier release stored only one place."""
        return phrase.places or ((self.key, phrase.start, phrase.end),)

    def spans(self, phrase: Phrase) -> list[tuple[int, int]]:
        """The start and end of each use of a phrase in this text."""
        return [(start, end) for key, start, end in self.places(phrase) if key == self.key]

    def speaks_for_first(self, phrase: Phrase) -> bool:
        return phrase.weight > 0 and phrase.author in self.authors[:1]
