"""Parts of speech, by spaCy's English tagger, and the chunks that they form."""

import re
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.errors import PenmarkError, Remedy
from analysis.features import tagger_files
from analysis.features.tally import Found
from analysis.text.tokens import scramble

# One letter for each class of Penn Treebank tags, so that a chunk is a regular expression.
_CLASSES = {
    "N": "NN NNS ADD FW XX",
    "M": "NNP NNPS",
    "V": "VB VBD VBG VBN VBP VBZ",
    "J": "JJ JJR JJS AFX",
    "R": "RB RBR RBS",
    "C": "CD",
    "S": "SYM $",
    "d": "DT PDT PRP$ WP$ POS",
    "p": "PRP WP WDT EX",
    "m": "MD",
    "t": "TO",
    "i": "IN",
    "w": "WRB",
    "r": "RP",
    "u": "UH",
    ".": ".",
}
_CHUNK = re.compile(
    r"(d{0,3}(?:R?[JCS]){0,9}[NMC]+|p|d)"  # noun phrase
    r"|((?:[mt]R{0,3})?V(?:R{0,3}t?V)*|m)"  # verb phrase
    r"|([it])"  # preposition
    r"|(R{0,3}J+)"  # adjective phrase
    r"|(R+|w)"  # adverb phrase
    r"|(r)|(u)|(.)"  # particle, interjection, and anything outside a chunk
)
_TAGGED_AT_ONCE = 20_000  # characters; a longer text is tagged in parts, to bound the memory
_BATCH = 8  # texts
_REMEMBERED_TOKENS = 1_000_000
_COLUMNS = ["TAG", "ORTH", "IS_STOP", "IDX", "LENGTH"]


@dataclass(frozen=True)
class Tagged(Found):
    """The tagger's tokens. Their keys are their tags."""

    classes: Ints  # the code of a letter of `_CLASSES`; a capital is a class of content words
    typed: Keys
    is_stop_word: Bools


def require_tagger(method: str, language: str) -> None:
    if language != "en":
        raise PenmarkError(
            f"The {method} method needs a tagger, and has one for English only; the known writings"
            f" are in {language!r}. Use the default, phrases, patterns, impostors or delta method."
        )
    tagger_files.required()


def tag(texts: Sequence[str]) -> Tagged:
    tagger = _tagger(tagger_files.required())
    parts = tagger.tokens(texts)
    tags, typed, stop, starts, lengths = np.concatenate(parts).T
    text_of = np.repeat(np.arange(len(texts)), [len(part) for part in parts])
    kinds, kind_of = np.unique(tags, return_inverse=True)
    classes = np.array([tagger.class_of(int(kind)) for kind in kinds], np.uint8)[kind_of]
    spans = starts.astype(int), (starts + lengths).astype(int)
    return Tagged(tags, text_of, *spans, classes, typed, stop > 0)


def chunks(tagged: Tagged) -> Found:
    """Flat phrases, whose keys are their kinds."""
    edges = np.flatnonzero(np.diff(tagged.text_of, prepend=-1, append=-1)).tolist()
    letters = tagged.classes.tobytes().decode("ascii")
    found = [
        (match.lastindex, *match.span())
        for start, end in pairwise(edges)
        for match in _CHUNK.finditer(letters, start, end)
    ]
    kinds, firsts, ends = np.array(found, int).reshape(-1, 3).T
    keys = scramble(kinds.astype(np.uint64))
    return Found(keys, tagged.text_of[firsts], tagged.starts[firsts], tagged.ends[ends - 1])


class Tagger:
    """Remembers recent texts' tags, since trials and second opinions ask for the same ones."""

    def __init__(self, folder: Path) -> None:
        self._pipeline = _load(folder)
        self._remembered: OrderedDict[bytes, Keys] = OrderedDict()
        self._held = 0
        self._lock = Lock()

    def class_of(self, tag: int) -> int:
        name = self._pipeline.vocab.strings[tag]
        return ord(next((one for one, tags in _CLASSES.items() if name in tags.split()), "o"))

    def tokens(self, texts: Sequence[str]) -> list[Keys]:
        """For each text, a row of `_COLUMNS` for each token."""
        readable = [text.encode(errors="replace") for text in texts]  # spaCy refuses surrogates
        digests = [sha256(text).digest() for text in readable]
        with self._lock:
            known = self._remembered
            new = {d: text.decode() for d, text in zip(digests, readable, strict=True)}
            new = {digest: text for digest, text in new.items() if digest not in known}
            for digest, tokens in zip(new, self._tag(list(new.values())), strict=True):
                known[digest] = tokens
                self._held += len(tokens)
            found = [known[digest] for digest in digests]
            while self._held > _REMEMBERED_TOKENS:
                self._held -= len(known.popitem(last=False)[1])
        return found

    def _tag(self, texts: list[str]) -> list[Keys]:
        parts = [
            (match[0], (number, match.start()))
            for number, text in enumerate(texts)
            for match in re.finditer(
                rf"(?s).{{1,{_TAGGED_AT_ONCE}}}(?:\s|\Z)|.{{{_TAGGED_AT_ONCE}}}", text
            )
        ]
        found = [[np.zeros((0, len(_COLUMNS)), np.uint64)] for _ in texts]
        for doc, (number, start) in self._pipeline.pipe(parts, as_tuples=True, batch_size=_BATCH):
            tokens = doc.to_array(_COLUMNS)
            tokens[:, _COLUMNS.index("IDX")] += start
            found[number].append(tokens)
        return [np.concatenate(rows) for rows in found]


_tagger = cache(Tagger)


def _load(folder: Path) -> Any:
    import spacy
    from thinc.api import NumpyOps

    unused = ["parser", "senter", "ner", "attribute_ruler", "lemmatizer"]
    try:
        pipeline = spacy.load(folder, exclude=unused)
        layers = [layer for name in ("tok2vec", "tagger") for layer in _layers(pipeline, name)]
    except Exception as error:  # each damaged file fails in its own way
        raise PenmarkError(
            f"The tagger in {folder} cannot be loaded ({error}).",
            Remedy(
                "Install it again, from a whole copy: `penmark models install`.",
                "Install it again, from a whole copy, with the Tools menu.",
            ),
        ) from error
    for layer in layers:
        layer.ops = NumpyOps(use_blis=False)  # NumPy's matrix product is the faster
    return pipeline


def _layers(pipeline: Any, name: str) -> Any:
    return pipeline.get_pipe(name).model.walk()
