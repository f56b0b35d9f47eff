"""Why a text can be given no ratio at all, in sentences."""

from collections.abc import Sequence

from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.questioned import FEWEST_WORDS, Question
from analysis.text.language import NO_LANGUAGE, name_of, other_language

TOO_LITTLE_KNOWN = (
    f"No candidate has the {FEWEST_KNOWN_WORDS} words of known writing that a ratio needs. Add "
    "more: 1,000 words each is a good start."
)
NOTHING_TO_MEASURE_BY = (
    "The case holds too little to show how other people would score, so no ratio can be given. "
    "Add reference writers, or more candidates with several writings each."
)


def in_text(question: Question, language: str) -> str | None:
    """Why the text itself can be given no ratio, or None if it can."""
    return too_little_scored(question) or _in_other_language(question, language)


def too_little_scored(question: Question) -> str | None:
    """The reason to give if the text is too short, or mostly copied or quoted."""
    words, copied = question.words, question.copied_words
    whole = words + copied + question.quoted_words
    # What is left of a text that is mostly copied is likely to be copied too, with changes.
    if copied > words or (copied and words < FEWEST_WORDS):
        return (
            f"{copied:,} of the text's {whole:,} words stand word for word, or nearly, in "
            "the known or reference writings. Anyone can copy a passage, and too little is left "
            "for a ratio. If the text itself is among those writings, withdraw it there."
        )
    if words < FEWEST_WORDS and (quoted := question.quoted_words):
        return (
            f"{quoted:,} of the text's words stand between quotation marks, and may be someone "
            "else's. Too little is left for a ratio. If they are the words in question, set the "
            "marks aside and analyse again."
        )
    if words < FEWEST_WORDS:
        besides = " besides stock wording and links" * any(p.unscored for p in question.posts)
        return (
            f"The text is too short to carry a ratio: that takes {FEWEST_WORDS} words, and it has "
            f"{words}{besides}."
        )
    return None


def _in_other_language(question: Question, language: str) -> str | None:
    other = other_language(question.scored, language)
    if other == NO_LANGUAGE:
        return "The text appears to be figures or codes, not writing in any language."
    return other and (
        f"The text appears to be in another language ({name_of(other)}) than the known writings "
        f"({name_of(language)}). Habits cannot be compared across languages."
    )


def same_writings(names: Sequence[str]) -> str:
    """The reason to give when these candidates have identical known writings."""
    who = " and ".join(names) if len(names) == 2 else f"{names[0]} and {len(names) - 1:,} others"
    return (
        f"{who} have the same known writings, so nothing can tell them apart. Merge them if they "
        "are one person, or withdraw the copies that are not theirs, and analyse again."
    )
