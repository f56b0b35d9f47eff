"""The cases that a named method must refuse."""

from analysis.corpus.writings import Corpus
from analysis.errors import PenmarkError


def require_others(method: str, corpus: Corpus) -> None:
    """Refuse a case of one writer."""
    if corpus.writers < 2:
        raise PenmarkError(
            f"The {method} method compares a candidate with other writers, and the case has none."
            " Add reference writings or a second candidate, or use the default method."
        )


def require_size(method: str, corpus: Corpus, *, words: int, writers: int) -> None:
    """Refuse a case of more known and reference words, or more writers, than these."""
    if corpus.words.sum() > words or corpus.writers > writers:
        raise PenmarkError(
            f"The {method} method takes up to {words:,} known and reference words by {writers:,}"
            f" writers, and the case has {corpus.words.sum():,} by {corpus.writers:,}. Withdraw"
            " some, or use the default method."
        )
