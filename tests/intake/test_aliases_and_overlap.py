import random

import pytest

from analysis.text.shared_passages import PASSAGE_WORDS, shared_passages
from forensics_app.intake.authors.aliases import likely_aliases


@pytest.mark.parametrize(
    "names",
    [
        ("Example, Pat", "Pat Example", "pat.example@example.com"),
        ("Jorg Roth", "Jörg Roth"),
        ("Bob Hale", "Hale, Robert J.", "R. Hale"),
        ("P. Example", "Pat Example", "Patricia J. Example", "pexample@example.com"),
        ("Pat Example <a@example.com>", "Pat Example <b@example.org>"),
        ("+44 7700 900123", "07700900123"),
    ],
)
def test_spellings_of_one_name_are_offered(names):
    assert likely_aliases({name: set() for name in (*names, "Lee Moss")}) == [names]


@pytest.mark.parametrize(
    "names",
    [
        ("P. Example", "Pat Example", "Peter Example"),
        ("Pat A. Example", "Pat B. Example", "Pat Example"),
        ("Pat", "Pat Example", "Pat Moss"),
        ("Bob Hale", "Robert Moss", "William Hale"),
        ("Kate Hale", "Catherine Hale", "Kathleen Hale"),
        ("pat@example.com", "pat@example.org"),
        ("user 1 2", "user 2 1", "007", "7", "😀", "🙂"),
    ],
)
def test_different_or_doubtful_people_are_not(names):
    assert likely_aliases({name: set() for name in names}) == []


def test_an_address_links_names_unless_it_is_shared():
    assert likely_aliases({"Pat": {"p@x.org"}, "Tricia": {"P@x.org"}}) == [("Pat", "Tricia")]
    assert likely_aliases({"Pat": {"info@x.org"}, "Lee": {"info@x.org"}}) == []
    assert likely_aliases({name: {"yard@x.org"} for name in ("Al", "Bo", "Cy", "Di")}) == []


def prose(seed, length):
    chance = random.Random(seed)
    return " ".join(f"w{chance.randrange(10**6)}" for _ in range(length))


@pytest.mark.parametrize("seed", range(10))
def test_a_planted_passage_is_found_exactly(seed):
    chance = random.Random(seed)
    passage = prose("shared", chance.randint(PASSAGE_WORDS, 60))
    retyped = passage.upper().replace(" ", ",\r\n", 3)
    one = f"😠 {prose(1, chance.randrange(30))} {passage}. {prose(2, chance.randrange(30))}"
    other = f"{prose(3, chance.randrange(30))} {retyped} {prose(4, chance.randrange(30))}"
    (found,) = shared_passages({9: ("Lee", other), 4: ("Pat", one), 5: ("Sam", prose(5, 40))})
    assert (found.first, found.second, found.words) == (4, 9, len(passage.split()))
    assert one[found.first_start : found.first_end] == passage
    assert other[found.second_start : found.second_end] == retyped


def test_short_phrases_and_one_owners_repeats_are_not_flagged():
    short, long = prose(1, PASSAGE_WORDS - 1), prose(2, 40)
    texts = {
        1: ("Pat", short),
        2: ("Lee", short),
        3: ("Pat", long),
        4: ("Pat", long),
        5: ("Al", ""),
    }
    assert shared_passages(texts) == shared_passages({}) == []
    assert shared_passages({1: ("Pat", "so"), 2: ("Lee", "so")}) == []


def test_a_passage_that_everybody_shares_flags_each_without_listing_all_pairs():
    found = shared_passages({key: (f"owner {key // 2}", prose(1, 20)) for key in range(200)})
    assert len(found) < 200
    assert {key for one in found for key in (one.first, one.second)} == set(range(200))
    assert all(one.first // 2 != one.second // 2 for one in found)


def test_namesakes_whom_a_platform_tells_apart_are_not_offered():
    assert likely_aliases({f"Sam <slack:{user}>": {f"slack:{user}"} for user in "AB"}) == []
    assert likely_aliases({f"Sam <{site}:A>": {f"{site}:A"} for site in ("slack", "x")})


def test_a_shared_passage_has_the_words_that_the_case_counts():
    passage = f"I don't {prose(1, 20)}"
    (found,) = shared_passages({1: ("Pat", passage), 2: ("Lee", passage.replace("'", "’"))})
    assert (found.words, found.second_end) == (22, len(passage))
