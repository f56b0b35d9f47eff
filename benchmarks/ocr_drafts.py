"""How good OCR drafts are, on made-up photographs of the sample case's writings.

python benchmarks/ocr_drafts.py FONT.ttf... [--notes 12]
"""

import argparse
import random
import sys
import time
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from PIL import Image

import resources
from forensics_app.intake.pictures import ocr
from forensics_app.intake.pictures.pages import Pages

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "intake"))
from picture_samples import from_a_phone, photographed, printed

QUALITIES = {"sharp": (36, 0.8), "blurred": (22, 1.5)}  # the type's size and the blur, in pixels


def misspelt(words, chance):
    """Misspell a quarter of the longer words in place, and return their indices."""
    long = [place for place, word in enumerate(words) if word.isalpha() and len(word) > 4]
    places = chance.sample(long, len(long) // 4)
    for place in places:
        word = words[place]
        at = chance.randrange(1, len(word) - 2)
        words[place] = word[:at] + word[at + 1] + chance.choice(("", word[at])) + word[at + 2 :]
    return places


def tally(path, font, size, blur, chance):
    """Photograph one writing, draft it, and count the words that were read right or marked."""
    words = [word for word in path.read_text("utf-8").split() if word.isascii()][:100]
    right, slips = list(words), misspelt(words, chance)
    page = printed(" ".join(words), size, font=font)
    page = page.rotate(chance.uniform(-4, 4), Image.Resampling.BICUBIC, True, fillcolor="white")
    pages = Pages(from_a_phone(photographed(page, chance.randrange(999), blur)))
    started = time.process_time()
    draft = ocr.draft(pages)
    read = [draft.text[word.start : word.end].replace("’", "'") for word in draft.words]
    blocks = SequenceMatcher(None, words, read, autojunk=False).get_matching_blocks()
    same = {a + step: b + step for a, b, length in blocks for step in range(length)}
    wrong = set(range(len(read))) - set(same.values())
    mended = {right[place] for place in slips if place not in same}
    return {
        "seconds": time.process_time() - started,
        "words": len(words),
        "read right": len(same),
        "right but marked": sum(draft.words[place].doubtful for place in same.values()),
        "wrong words": len(wrong),
        "wrong and marked": sum(draft.words[place].doubtful for place in wrong),
        "misspellings": len(slips),
        "kept": sum(place in same for place in slips),
        "corrected unmarked": sum(read[n] in mended and not draft.words[n].doubtful for n in wrong),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", nargs="+", type=Path)
    parser.add_argument("--notes", type=int, default=12)
    arguments, chance = parser.parse_args(), random.Random(1)
    paths = chance.sample(sorted(resources.FOLDER.glob("sample/known/*/*.txt")), arguments.notes)
    for name, quality in QUALITIES.items():
        totals = Counter()
        for number, path in enumerate(paths):
            font = arguments.fonts[number % len(arguments.fonts)]
            totals.update(tally(path, font, *quality, chance))
        print(f"{name}:", ", ".join(f"{what} {total:.0f}" for what, total in totals.items()))


if __name__ == "__main__":
    main()
