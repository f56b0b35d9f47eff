"""The questioned texts, and their accounts, as they are put to a method."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.text.folding import AS_TYPED, View, fold, view_of
from analysis.text.tokens import count_words

FEWEST_WORDS = 20
MOST_WORDS = 5_000_000


@dataclass(frozen=True)
class Question:
    id: str
    keys: tuple[int, ...]
    folded: str  # in its view
    view: View
    words: int
    posts: tuple[str, ...]  # an account's distinct texts, in its view
    typed: str | None  # of a single text


def questions(documents: Sequence[Document]) -> tuple[list[Question], list[Question]]:
    """One for each text, and one for each account."""
    if not documents:
        raise PenmarkError("There is no questioned text. Add one, then analyse.")
    folded = [fold(document.text) for document in documents]
    if (words := sum(count_words(folded))) > MOST_WORDS:
        raise PenmarkError(
            f"The questioned texts hold {words:,} words; the limit is {MOST_WORDS:,}. Withdraw "
            "some and analyse them apart: no text's result depends on the others."
        )
    accounts: dict[str, dict[int, str]] = defaultdict(dict)
    for document, text in zip(documents, folded, strict=True):
        if document.account is not None:
            accounts[document.account][document.key] = text
    return (
        [question(d.id, {d.key: text}, d.text) for d, text in zip(documents, folded, strict=True)],
        [question(account, texts, None) for account, texts in accounts.items()],
    )


def question(name: str, folded: dict[int, str], typed: str | None) -> Question:
    distinct = sorted(set(folded.values()))
    text = "\n".join(distinct).strip()
    words = count_words([text])[0]
    # A few words without punctuation are no sign that it was stripped, and get no ratio anyway.
    view = view_of(text) if words >= FEWEST_WORDS else AS_TYPED
    seen = text if view == AS_TYPED else fold(text, view)
    posts = distinct if view == AS_TYPED else [fold(post, view) for post in distinct]
    return Question(name, tuple(folded), seen, view, words, tuple(posts), typed)
