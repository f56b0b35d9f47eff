import random
import sys
import unicodedata

import pytest

from analysis.text.folding import fold
from analysis.text.tokens import tokenise
from forensics_app.intake.words import word_count


def as_analysed(texts):
    return tokenise([fold(text) for text in texts]).words.tolist()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("我明天不来了。", 6),
        ("don’t e-mail me - ever", 5),
        ("'rock'n'roll' a''b", 3),
        ("soft\u00adware cafe\u0301s", 2),
        ("😠 ... !", 0),
    ],
)
def test_words_are_not_whatever_lies_between_spaces(text, words):
    assert [word_count(text)] == as_analysed([text]) == [words]


def test_each_character_counts_as_in_the_analysis():
    characters = map(chr, range(min(sys.maxunicode, 0x20100)))
    # Ideographs and syllables come in tens of thousands that are all alike.
    chosen = [c for c in characters if unicodedata.category(c) not in ("Cn", "Co", "Lo")]
    chosen += map(chr, range(0x80, 0x20100, 23))
    texts = [f"a{c}b a{c}{c}b {c}" for c in chosen]
    pairs = zip(texts, as_analysed(texts), strict=True)
    assert [text for text, words in pairs if word_count(text) != words] == []


def test_any_mixture_counts_as_in_the_analysis():
    draw = random.Random(1)
    parts = [
        *"aZ7''’ʼ _-.\n\r字かก😠ﬁ…=\xa0",
        "&amp;",
        "&#39;",
        "â€™",
        "Ã©",
        "\u0301",
        "\u0338",
        "\u3099",
        "\u200b",
        "\ufe0f",
    ]
    texts = ["".join(draw.choices(parts, k=draw.randrange(12))) for _ in range(3000)]
    assert list(map(word_count, texts)) == as_analysed(texts)
