"""Reading a benchmark suite: xz-compressed JSON Lines with `case`, `role`, `author` and `text`."""

import json
import lzma
from collections import defaultdict
from pathlib import Path

from analysis.corpus.material import Document, Material


def cases_in(suite: Path) -> list[Material]:
    """Without the reference set. A questioned text's `author` is the answer."""
    cases = [case for case in _read(suite).values() if case["known"]]
    return [Material(tuple(case["known"]), tuple(case["questioned"])) for case in cases]


def reference_in(suite: Path) -> list[Document]:
    return [document for case in _read(suite).values() for document in case["reference"]]


def _read(suite: Path) -> dict[str, dict[str, list[Document]]]:
    cases: dict[str, dict[str, list[Document]]] = defaultdict(lambda: defaultdict(list))
    with lzma.open(suite, "rt", encoding="utf-8", newline="\n") as lines:
        for key, row in enumerate(map(json.loads, lines)):
            labels = row["author"], row.get("account"), row.get("topic")
            cases[row["case"]][row["role"]].append(Document(key, str(key), row["text"], *labels))
    return cases
