import unicodedata
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis.features.counting import count
from analysis.features.ngrams import CHARACTERS, MASKED, SORTS, TOKENS, WORDS, Scheme, sort_of
from analysis.text import language
from analysis.text.disguise import disguised_words
from analysis.text.folding import AS_TYPED, View, fold, view_of
from analysis.text.masking import commonest_words
from analysis.text.offsets import Traced
from analysis.text.tokens import count_words, tokenise, word_keys

TEXTS = st.text("abAİß é\u0301 \t\r\n\u00a0\u00ad’“…—ﬁ.,!'1中😠कि", max_size=40)
VIEWS = st.sampled_from([AS_TYPED, View(capitals=False), View(False, False)])
WRAPPED = "a line that some mail program has wrapped at about seventy characters and"


def tokens_of(text):
    starts, ends = tokenise([text]).spans
    return [text[start:end] for start, end in zip(starts[1:-1], ends[1:-1], strict=True)]


@pytest.mark.parametrize(
    ("converted", "typed"),
    [
        ("“won’t”", '"won\'t"'),
        ("oﬃce…", "office..."),
        ("so – yes—no", "so - yes--no"),
        ("one\r\n\r\ntwo", "one\n\ntwo"),
        ("one\r\rtwo", "one\n\ntwo"),
        ("a wrapped \r\nline", "a wrapped line"),
        ("\ufeffsoft\u00adly\u00a0so", "softly so"),
        (unicodedata.normalize("NFD", "café 한국"), "café 한국"),
        ("fish &amp;amp; chips&#x200B; &gt; that&#39;s", "fish & chips > that's"),
        ("itâ€™s a cafÃ©, â€œthisâ€\x9d", 'it\'s a café, "this"'),
        ("m\u200core pro\u2063fit\U000e0041 n\u034fow", "more profit now"),
        ("n\u043ew I have \u0430 w\u03bfrd", "now I have a word"),
        ("ｐａｙ 𝐮𝐩", "pay up"),
        ("всё xoрoшo, OK", "всё хорошо, OK"),
        ("\n\n".join([WRAPPED] * 3) + ".", " ".join([WRAPPED] * 3) + "."),
    ],
)
def test_a_converters_choices_are_folded(converted, typed):
    assert fold(converted) == fold(typed)


@pytest.mark.parametrize("text", ["R&D; a & b", "so сорока is a bird", "Москва и London", "Não é"])
def test_what_only_looks_like_debris_or_disguise_is_kept(text):
    assert fold(text) == text
    assert not disguised_words(text)


def test_disguised_words_are_found_where_they_stand():
    text = "I kn\u043ew wh\u200bere you 𝐥ive 👨\u200d👩 café"
    found = [fold(text[start:end]) for start, end in disguised_words(text)]
    assert found == ["know", "where", "live"]


def test_an_endless_run_of_marks_is_cut_short():
    traced = Traced.folding("No" + "!?" * 5_000 + " way")
    assert traced.text == "No" + "!?" * 100 + " way"
    assert traced.starts[-3] == 10_003


def test_a_view_keeps_the_paragraphs():
    assert View(capitals=False).of(fold("PAY UP.\n\nOR ELSE!")) == "pay up.\nor else!"


def test_a_writers_choices_are_kept():
    assert fold("i  could of ,TOLD u!!! 😠\n\nSo") == "i  could of ,TOLD u!!! 😠\nSo"


@given(TEXTS, VIEWS)
def test_offsets_follow_every_folded_character(text, view):
    traced = Traced.folding(text).after(view.steps)
    folded, starts, ends = traced.text, traced.starts, traced.ends
    assert folded == view.of(fold(text))
    assert len(starts) == len(ends) == len(folded)
    assert (np.diff(starts) >= 0).all()
    for character, start, end in zip(folded, starts, ends, strict=True):
        assert character.isspace() or character in view.of(fold(text[start:end]))


def test_tokens_keep_apostrophes_and_wide_gaps():
    assert tokens_of("It's 'ok'.  No\n中文") == [
        *("It's", "'", "ok", "'", ".", "  ", "No", "\n", "中", "文")
    ]
    assert count_words(["It's 'ok'.  No", "", "!!", "किताब है"]) == [3, 0, 0, 2]


@pytest.mark.parametrize(
    ("text", "view"),
    [
        ("Pay up, or else.", AS_TYPED),
        ("pay up, or else", AS_TYPED),
        ("PAY UP, OR ELSE!", View(capitals=False)),
        ("pay up or else", View(False, False)),
        ("PAY UP OR ELSE.", View(False, False)),
    ],
)
def test_a_stripped_text_is_noticed(text, view):
    assert view_of(text) == view


@given(st.lists(st.text("ab .\n", max_size=30), min_size=1, max_size=4))
def test_character_counts_match_counting_by_hand(texts):
    counts = count(texts, Scheme(word_keys(["a"]), (CHARACTERS,)))
    for row, text in enumerate(f"\n{text}\n" for text in texts):
        own = counts.table.tocsr()[[row]]
        for n in range(1, 5):
            expected = Counter(text[at : at + n] for at in range(len(text) - n + 1))
            found = own.data[sort_of(counts.keys[own.indices]) == SORTS.index((CHARACTERS, n))]
            assert sorted(found) == sorted(expected.values())


def test_counting_in_batches_changes_nothing(monkeypatch):
    texts, scheme = [f"w{n % 7} of {n}, " * n for n in range(40)], Scheme(word_keys(["of"]))
    at_once = count(texts, scheme, 30)
    monkeypatch.setattr("analysis.text.tokens.BATCH_CHARACTERS", 500)
    in_batches = count(texts, scheme, 30)
    assert (in_batches.keys == at_once.keys).all()
    assert (in_batches.text_of == at_once.text_of).all()
    assert not (in_batches.table != at_once.table).nnz


def test_pieces_are_even_and_lose_nothing():
    text, scheme = " ".join(f"w{n % 17}," for n in range(330)), Scheme(word_keys(["w1"]))
    pieces = count([text, "short one"], scheme, 100)
    assert pieces.words.tolist() == [110, 110, 110, 2]
    assert (pieces.table.sum(axis=0) == count([text, "short one"], scheme).table.sum(axis=0)).all()


def test_masking_hides_the_subject_and_keeps_the_habits():
    def keys(text, family):
        return count([text], Scheme(word_keys(["the", "of"]), (family,))).keys.tolist()

    assert keys("the van of Pat!", MASKED) == keys("the shed of Morgan!", MASKED)
    assert keys("the van of Pat!", TOKENS) != keys("the shed of Morgan!", TOKENS)
    assert keys("the van of Pat!", MASKED) != keys("the van of Pat !", MASKED)


def test_the_words_family_sees_no_capitals_or_marks():
    def keys(text):
        return count([text], Scheme(word_keys(["the"]), (WORDS,))).keys.tolist()

    assert keys("Pay, THE man!!  Now") == keys("pay the man now") != keys("pay the now man")


def test_a_subject_that_one_body_dwells_on_is_not_common():
    bodies = [tokenise(["the van van van van of"]), tokenise(["the shed of"])]
    assert commonest_words(bodies, 2).tolist() == word_keys(["the", "of"]).tolist()


def test_plain_english_with_a_pound_sign_or_an_accent_needs_no_language_model(monkeypatch):
    monkeypatch.delattr(language, "_identifier")
    note = "You know what you did at the café. I want £500 by Friday or they will all hear of it."
    assert language.other_language(note, "en") is None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            "Ich weiss was du im Lager getan hast und will das Geld Freitag, also sei still",
            "de",
        ),
        (
            "Ik had het geld al, want hij was het kwijt en of hij nog komt weet ik niet",
            "nl",
        ),
        ("Se lo que hiciste en el almacen y quiero el dinero antes del viernes, you know it", "es"),
    ],
)
def test_words_that_look_english_do_not_hide_another_language(text, code):
    assert language.other_language(text, "en") == code
