"""How often a note that imitates a writer of the sample case gets that writer named.

python benchmarks/imitation.py
"""

import json
from collections import Counter
from pathlib import Path

import resources
from analysis.corpus.material import Document, Material
from analysis.pipeline.attribution import attribute


def imitations_named() -> tuple[Counter[str], Counter[str]]:
    """By depth of imitation: the notes that name the imitated writer, and all the notes."""
    notes = json.loads(Path(__file__).with_name("imitations.json").read_text("utf-8"))["notes"]
    paths = sorted((resources.FOLDER / "sample").glob("known/*/*.txt"))
    known = [Document(0, path.name, path.read_text("utf-8"), path.parent.name) for path in paths]
    asked = [Document(key, str(key), note["text"]) for key, note in enumerate(notes)]
    results = attribute(Material(tuple(known), tuple(asked)), evidence=False).texts
    pairs = zip(notes, results, strict=True)
    named = Counter(note["depth"] for note, result in pairs if result.author == note["imitates"])
    return named, Counter(note["depth"] for note in notes)


if __name__ == "__main__":
    named, written = imitations_named()
    for depth, notes in written.items():
        print(f"{depth}: {named[depth]} of {notes} name the imitated writer")
