import random
import re
from itertools import pairwise

import pytest

from analysis.errors import PenmarkError
from analysis.evidence import matching
from analysis.evidence.matching import Body, RunawayError
from analysis.evidence.queries import expression, literal, wildcard


def found(text, query, cuts=()):
    return [text[hit.start : hit.end] for hit in Body([text], [cuts]).find(query)]


@pytest.mark.parametrize(
    ("phrase", "text", "hits"),
    [
        ("!!!!", "no!!!!! way!!! ok!!!!", ["!!!!", "!!!!"]),
        ("!!", "no!!!!!!", ["!!"]),
        ("; however", "a;however b; However c ;  however", [";however", "; However", ";  however"]),
        ("Guys", "guys, GUYS and guyses", ["guys", "GUYS"]),
        ("853", "call 713-853-1234 or 1.853, room 853.", ["853"]),
        ("713-853-1234", "call 713-853-1234.", ["713-853-1234"]),
        ("...", "so. . . and… or...", ["…", "..."]),
        ("ha ha", "ha ha ha ha ha", ["ha ha", "ha ha"]),
        ("won't go", "😠 I won’t\r\ngo. I won't gossip", ["won’t\r\ngo"]),
        ("I would", "I\n\nwould", []),
        ("don", "don't", []),
        ("kill", "k\u200bill", ["k\u200bill"]),
        ("你好", "他说你好吗", ["你好"]),
        (" ", "a  b", []),
    ],
)
def test_a_phrase_is_counted_as_a_reader_would(phrase, text, hits):
    assert found(text, literal(phrase)) == hits


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("wom?n", ["Women", "woman"]),
        ("a * of", ["a ton of"]),
        ("*ing", ["saying"]),
        ("ton|woman", ["ton", "woman"]),
        ("really?", ["really?"]),
        ("f***", ["f***"]),
        ("555-*", ["555-0142"]),
    ],
)
def test_wildcards(query, hits):
    text = "Women saying a ton of, a , of woman really? f*** fine 555-0142"
    assert found(text, wildcard(query)) == hits


def test_capitals_can_be_asked_for():
    assert found("I i", literal("i", match_case=True)) == ["i"]
    assert found("It it", wildcard("I*", match_case=True)) == ["It"]
    assert found("I i", expression("i", match_case=False)) == ["I", "i"]


@pytest.mark.parametrize(
    "query", [literal("I would kill"), wildcard("I * kill"), expression(r"(?s)I.*kill")]
)
def test_no_hit_spans_a_cut_or_two_texts(query):
    text = "I would\nkill"
    assert found(text, query) == [text]
    assert found(text, query, [7]) == []
    assert not len(Body(["I would", "kill"]).find(query))
    assert not len(Body([]).find(query))


def test_an_expression_sees_folded_text_and_answers_as_typed():
    assert found("so… it’s\r\nover", expression(r"…\sit’s over$")) == ["… it’s\r\nover"]
    assert found("ab", expression("x*")) == []


def test_a_runaway_expression_is_stopped(monkeypatch):
    monkeypatch.setattr(matching, "SECONDS", 0.05)
    with pytest.raises(RunawayError, match="took too long"):
        found("a" * 60 + "!", expression("(a|aa)+$"))


@pytest.mark.parametrize(
    "source", ["(", "a{2,1}", "((a{999}){999}){999}", "a" * 6000, "(?V0)(?V1)"]
)
def test_a_bad_expression_is_refused(source):
    with pytest.raises(PenmarkError):
        expression(source)


PIECES = ["a", "A", "b", "ab", "a'b", "1", "2", "!", "!", ";", "-", ".", " ", " ", "  ", "\n"]
TOKEN = re.compile(r"(?:\w|(?<=\w)'(?=\w)|(?<=\d)[-.](?=\d))+|\S")


def by_hand(phrase, passage):
    """Walk along the passage, and try the phrase at each word or mark."""
    wanted, tokens = list(TOKEN.finditer(phrase)), list(TOKEN.finditer(passage))

    def shape(run):
        gaps = [
            b.start() > a.end()
            for a, b in pairwise(run)
            if not (a[0][0].isalnum() or b[0][0].isalnum())
        ]
        return [token[0].lower() for token in run], gaps

    one_mark = re.fullmatch(r"(\W)\1*", phrase.strip())
    at, spans = 0, []
    while wanted and at < len(tokens):
        run = tokens[at : at + len(wanted)]
        start = run[0].start()
        if shape(run) == shape(wanted) and not (one_mark and passage[:start].endswith(run[0][0])):
            spans.append((start, run[-1].end()))
            at += len(wanted) - 1
        at += 1
    return spans


@pytest.mark.parametrize("seed", range(12))
def test_hits_are_those_of_a_naive_count(seed):
    draw = random.Random(seed)

    def some(most):
        return re.sub(r"\n\s*\n", "\n", "".join(draw.choices(PIECES, k=draw.randint(0, most))))

    texts = [[some(60) for _ in range(draw.randint(1, 3))] for _ in range(8)]
    starts = [[sum(len(p) + 1 for p in parts[:n]) for n in range(len(parts))] for parts in texts]
    body = Body(["\n".join(parts) for parts in texts], [[s - 1 for s in own[1:]] for own in starts])

    def naive(count):
        return [
            (number, origin + start, origin + end)
            for number, parts in enumerate(texts)
            for origin, passage in zip(starts[number], parts, strict=True)
            for start, end in count(passage)
        ]

    total = 0
    for phrase in (some(4) for _ in range(60)):
        hits = body.find(literal(phrase))
        expected = naive(lambda passage, phrase=phrase: by_hand(phrase, passage))
        assert [(hit.text, hit.start, hit.end) for hit in hits] == expected, phrase
        assert hits.text_of.tolist() == [number for number, _, _ in expected]
        total += len(expected)
    assert total > 50
    for source in ("[ab]+", r"!\S", r"\d[-.]"):
        expected = naive(lambda passage, s=source: [m.span() for m in re.finditer(s, passage)])
        assert [(hit.text, hit.start, hit.end) for hit in body.find(expression(source))] == expected


@pytest.mark.parametrize(
    "source",
    [
        r"\b\w+ing\b",
        "(?i)A|in?",
        r"\w*",
        r"\d{2,}\b",
        r"\b[a-n_]+",
        "(?:g|t)\\b",
        "猫\\w",
        "[A-z]+",
    ],
)
def test_an_expression_finds_the_same_with_the_index_as_without(source):
    parts = ["sing", "ing", "A", "it's", "12", "_", "-", ".", "猫", "é", "½", "^", " ", " ", "\n\n"]
    chance = random.Random(source)
    texts = ["".join(chance.choices(parts, k=6)) for _ in range(300)]
    indexed = Body(texts)
    indexed.index()
    found = list(Body(texts).find(expression(source)))
    assert found and list(indexed.find(expression(source))) == found
