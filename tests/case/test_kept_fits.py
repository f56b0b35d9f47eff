"""A kept fit comes back only as it was signed, and never stands in the way of custody."""

import random

import pytest

from forensics_app.case import blobs, integrity
from forensics_app.case.cache import Cache, read_ahead
from forensics_app.case.file import Case

DATA = random.Random(0).randbytes(3_000_001)


@pytest.fixture
def kept(filled, monkeypatch):
    monkeypatch.setattr(blobs, "PART", 1_300_000)
    Cache(filled).put("fit", "/part", DATA)
    return filled


def overwrite(case, position, data):
    case.close()
    with case.path.open("r+b") as file:
        file.seek(position)
        file.write(data)
    return Case.open(case.path)


def test_it_comes_back_whole_and_under_its_own_name_only(kept, tamper):
    assert Cache(kept).get("fit", "/part") == DATA
    tamper("UPDATE cache SET name = 'fit/other'")
    assert Cache(kept).get("fit", "/other") is Cache(kept).get("fit", "/part") is None


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM cache WHERE part = 2",
        "UPDATE cache SET part = 9 WHERE part = 0",
        "UPDATE cache SET data = zeroblob(length(data)) WHERE part = 1",
        "UPDATE cache SET data = 'café' WHERE part = 1",
        "UPDATE cache SET data = 7 WHERE part = 1",
    ],
)
def test_an_altered_one_is_not_used_and_can_be_replaced(kept, tamper, harm):
    tamper(harm)
    with read_ahead(kept.path) as ahead:
        assert Cache(kept, ahead=ahead).get("fit", "/part") is None
    assert Cache(kept).get("fit", "/part") is None
    Cache(kept).put("fit", "/part", DATA)
    assert Cache(kept).get("fit", "/part") == DATA


def test_what_is_read_ahead_is_used_once_and_not_held(kept, tamper):
    Cache(kept).put("fit", "/unused", b"unused")
    with read_ahead(kept.path) as ahead:
        assert set(ahead.result()) == {"fit/part", "fit/unused"}
        tamper("DELETE FROM cache")
        store = Cache(kept, ahead=ahead)
        assert (store.get("fit", "/part"), store.get("fit", "/part")) == (DATA, None)
    assert not ahead.result()


def test_a_fit_of_other_writings_is_let_go_at_once(kept):
    with read_ahead(kept.path) as ahead:
        assert Cache(kept, ahead=ahead).get("new", "/part") is None
        assert not ahead.result()


def test_replacing_it_does_not_grow_the_file(kept):
    size = kept.path.stat().st_size
    for fit in ("one", "two", "two", "three"):
        Cache(kept).put(fit, "/part", DATA)
    assert kept.path.stat().st_size == size
    assert Cache(kept).get("two", "/part") is None


def test_beside_it_an_index_is_still_held_to_its_table(kept):
    page = kept.value("SELECT rootpage FROM sqlite_master WHERE name = 'writings_counted'")
    start = (page - 1) * kept.value("PRAGMA page_size")
    with overwrite(kept, kept.path.read_bytes().index(b"Sam", start), b"Pat") as altered:
        assert "writings_counted" in integrity.check(altered).problems[0]


def test_one_that_claims_another_tables_page_is_never_deleted(kept):
    size = kept.value("PRAGMA page_size")
    texts = kept.value("SELECT rootpage FROM sqlite_master WHERE name = 'texts'")
    # Each of a long value's pages opens with the number of the next.
    position = kept.path.read_bytes().index(DATA[500_000:500_016]) // size * size
    with overwrite(kept, position, texts.to_bytes(4)) as damaged:
        before = damaged.path.read_bytes()
        assert Cache(damaged).get("fit", "/part") is None
        Cache(damaged).put("another", "/part", DATA)
        assert damaged.path.read_bytes() == before
        assert not integrity.check(damaged).problems
