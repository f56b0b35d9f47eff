"""An inverted index of the words and marks of folded passages."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from hashlib import blake2b

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import all_in_threads
from analysis.text.tokens import Tokens, batches, tokenise
from analysis.text.words import DIGIT, SPACE

_WITHIN_NUMBER = [ord(mark) for mark in "-.,:/"]


def countable_tokens(passages: Sequence[str]) -> Tokens:
    """Tokens as a reader counts them: spaces are none, and "555-0142" or "1,000.50" is one."""
    tokens = tokenise(passages)
    classes, starts, ends = tokens.classes, tokens.starts, tokens.ends
    within = np.flatnonzero(np.isin(tokens.codes[starts], _WITHIN_NUMBER))
    within = within[(classes[starts[within] - 1] == DIGIT) & (classes[ends[within]] == DIGIT)]
    opens = classes[starts] != SPACE
    closes = opens.copy()
    opens[within] = opens[within + 1] = closes[within] = closes[within - 1] = False
    return replace(tokens, starts=starts[opens], ends=ends[closes])


@dataclass(frozen=True)
class TokenIndex:
    """The passages' tokens end to end, each passage between two paragraph breaks of its own.

    `starts`, `ends` and `form_of` have one entry a token. Offsets count through all the passages,
    breaks included. `forms` are the distinct tokens, with their capitals, and `is_word`,
    `is_mark`, `uses` and `form_keys` have one entry for each. A form's key is a hash of it in lower
    case, and so is the same in any index.
    """

    form_of: Ints
    starts: Ints
    ends: Ints
    forms: list[str]
    is_word: Bools
    uses: Ints
    form_keys: Keys
    places: Ints  # the tokens, in the order of their forms

    @classmethod
    def of(cls, passages: Sequence[str], progress: Progress = silent) -> "TokenIndex":
        passages = passages or [""]
        parts = [passages[batch] for batch in batches(passages)]
        read = all_in_threads(_Batch, parts, progress, "Indexing the writings")
        _, firsts, numbers = np.unique(
            np.concatenate([batch.keys for batch in read]), return_index=True, return_inverse=True
        )
        size = sum(len(batch.form_of) for batch in read)
        form_of, token_starts, token_ends = columns = np.empty((3, size), np.int32)
        is_first = np.zeros(len(numbers), bool)
        is_first[firsts] = True
        forms = [""] * len(firsts)
        origin, places, own = 0, slice(0), slice(0)
        for batch in read:
            places = slice(places.stop, places.stop + len(batch.form_of))
            own = slice(own.stop, own.stop + len(batch.keys))
            columns[0, places] = numbers[own][batch.form_of]
            columns[1:, places] = batch.spans + origin
            starts, ends = batch.spans[:, batch.examples[is_first[own]]].tolist()
            new = numbers[own][is_first[own]].tolist()
            for form, start, end in zip(new, starts, ends, strict=True):
                forms[form] = batch.text[start:end]
            origin += len(batch.text)
        is_word = np.concatenate([batch.is_word for batch in read])[firsts]
        # Sorting plain numbers is several times quicker than a stable argsort.
        packed = np.left_shift(form_of, 32, dtype=np.int64)
        packed |= np.arange(len(packed), dtype=np.int32)
        packed.sort()
        uses, by_form = np.bincount(form_of), packed.astype(np.int32)
        form_keys = np.array(list(map(_key_of, forms)), np.uint64)
        return cls(form_of, token_starts, token_ends, forms, is_word, uses, form_keys, by_form)

    @cached_property
    def is_mark(self) -> Bools:
        return np.asarray(~self.is_word & [not form.isspace() for form in self.forms])

    @cached_property
    def _by_key(self) -> tuple[list[int], list[int]]:
        """The forms' keys in order, and those forms. A large case's dictionary is slow to make."""
        order = np.argsort(self.form_keys, kind="stable")
        return self.form_keys[order].tolist(), order.tolist()

    @cached_property
    def _spelled(self) -> dict[str, list[int]]:
        """The forms of the tokens that have been asked for."""
        return {}

    @cached_property
    def _first_places(self) -> list[int]:
        """Where each form's tokens start in `places`, and where the last form's end."""
        return [0, *np.cumsum(self.uses).tolist()]

    @cached_property
    def lower_case(self) -> tuple[list[str], Ints]:
        """The distinct tokens in lower case, sorted; and each form's place among them."""
        spellings = sorted({form.lower() for form in self.forms})
        rank = {spelling: number for number, spelling in enumerate(spellings)}
        return spellings, np.array([rank[form.lower()] for form in self.forms], np.int32)

    def spelled(self, token: str, match_case: bool = False) -> list[int]:
        """The forms that are this token."""
        if (forms := self._spelled.get(token)) is None:
            (keys, in_order), key = self._by_key, _key_of(token)
            forms = in_order[bisect_left(keys, key) : bisect_right(keys, key)]
            self._spelled[token] = forms
        return [form for form in forms if self.forms[form] == token] if match_case else forms

    def keys(self, places: Ints | slice = slice(None)) -> Keys:
        """These tokens' keys, which are the same in any index, whatever the capitals."""
        return np.asarray(self.form_keys[self.form_of[places]])

    def token_at(self, offsets: Ints) -> Ints:
        """The first token that ends after each offset."""
        return self.ends.searchsorted(offsets.astype(self.ends.dtype), "right")

    def touches_last(self, places: Ints) -> Bools:
        """Which of these tokens follow the one before with no space between."""
        return np.asarray(self.starts[places] == self.ends[places - 1])

    def runs(self, slots: Sequence[Sequence[int]]) -> Ints:
        """The first token of every run that has one of each slot's forms in turn, in order."""
        if not all(map(len, slots)):
            return np.zeros(0, np.int32)
        edges = self._first_places
        uses = [sum(edges[form + 1] - edges[form] for form in forms) for forms in slots]
        rarest, *others = sorted(range(len(slots)), key=uses.__getitem__)
        firsts = self.places_of(slots[rarest]) - rarest
        for step in others:
            found = self.form_of.take(firsts + step, mode="clip")
            if not len(firsts := firsts[self._among(found, slots[step])]):
                return firsts
        return np.sort(firsts[(firsts >= 0) & (firsts <= len(self.form_of) - len(slots))])

    def places_of(self, forms: Sequence[int]) -> Ints:
        """The places of all the tokens of these forms, one form after another."""
        edges = self._first_places
        return np.concatenate([self.places[edges[form] : edges[form + 1]] for form in forms])

    def _among(self, found: Ints, forms: Sequence[int]) -> Bools:
        if len(forms) == 1:
            return np.asarray(found == forms[0])
        wanted = np.zeros(len(self.forms), bool)
        wanted[forms] = True
        return wanted.take(found)


@lru_cache(maxsize=20_000)
def _key_of(token: str) -> int:
    digest = blake2b(token.lower().encode("utf-8", "surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, "little")


class _Batch:
    """Some passages' tokens, numbered among themselves.

    `form_of` has one entry a token, and `spans` is their starts and ends × tokens. `keys`,
    `is_word` and `examples`, the place of one use, have one entry a distinct token.
    """

    def __init__(self, passages: Sequence[str]) -> None:
        tokens = countable_tokens(passages)
        self.text = "".join(f"\n{passage}\n" for passage in passages)
        self.keys, inverse = np.unique(tokens.keys, return_inverse=True)
        self.form_of = inverse.astype(np.int32)
        self.spans = np.array([tokens.starts, tokens.ends], np.int32)
        self.examples = np.empty(len(self.keys), int)
        self.examples[inverse] = np.arange(len(inverse))
        self.is_word = tokens.is_word[self.examples]
