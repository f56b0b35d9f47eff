"""A large case's candidates, in blocks that are counted, fitted and scored one at a time."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from analysis.arrays import Ints
from analysis.corpus.writings import Corpus

BLOCK_CANDIDATES, BLOCK_WORDS = 1_250, 10_000_000
FEWEST_CANDIDATES = 100  # of one block among several: fewer could not stand for the case's others


@dataclass(frozen=True)
class Block:
    """Some of a case's candidates, and all its reference writers."""

    corpus: Corpus
    rows: Ints  # of its documents, in the case's corpus
    first: int  # its first candidate's number in the case


def blocks_needed(candidates: int, known_words: int) -> int:
    """How many blocks a case of this size is divided into."""
    by_words = min(ceil(known_words / BLOCK_WORDS), candidates // FEWEST_CANDIDATES)
    return max(ceil(candidates / BLOCK_CANDIDATES), by_words)


def blocks_of(corpus: Corpus) -> list[Block]:
    """Divide the candidates. They stand in the order of their hashes, so each block is a sample."""
    count = blocks_needed(corpus.candidates, int(corpus.known_words.sum()))
    if count == 1:
        return [Block(corpus, np.arange(len(corpus.texts)), 0)]
    writer_of, blocks = corpus.writer_of, []
    for own in np.array_split(np.arange(corpus.candidates), count):
        kept = (writer_of >= own[0]) & (writer_of <= own[-1]) | (writer_of >= corpus.candidates)
        blocks.append(Block(corpus.subset(kept), np.flatnonzero(kept), int(own[0])))
    return blocks
