from dataclasses import replace

import numpy as np
import pytest

from analysis.corpus.material import Material
from analysis.errors import PenmarkError
from analysis.searches.linking import _groups, lineups, link


def anonymous(documents, account=None):
    return tuple(replace(one, author=None, account=account) for one in documents)


@pytest.mark.parametrize("sources", [2, 3, 4, 7, 20, 21, 200])
def test_each_source_is_a_candidate_for_every_other(sources):
    table = lineups(sources).astype(int)
    assert ((table.T @ (1 - table) > 0) | np.eye(sources, dtype=bool)).all()
    assert len(table) <= 10


def test_accounts_of_one_writer_are_linked_with_no_suspect(run, case_of, known):
    starts = {"a1": 0, "a2": 7, "b": 14, "c": 28, "d": 42, "e": 56}
    texts = [one for name, at in starts.items() for one in anonymous(known[at : at + 7], name)]
    found = run("link", case_of(questioned=texts), "--json")
    ids = [source["id"] for source in found["sources"]]
    assert [{ids[n] for n in group["members"]} for group in found["groups"]] == [{"a1", "a2"}]
    assert found["searched"] == len(found["pairs"]) == 15
    assert [pair["finding"] == "linked" for pair in found["pairs"]] == [True] + [False] * 14
    assert 10 ** found["threshold"] > 15
    assert "1 link in 15 pairs" in run("log", "case.penmark")


def test_a_ratio_too_weak_for_the_search_is_only_a_lead(known, monkeypatch):
    def findings(sources):
        values = np.zeros((3, sources, sources))
        values[:, 0, 1], values[:, 0, 2] = 2, (2, 2, -1)  # the second pair shares only a subject
        monkeypatch.setattr("analysis.searches.linking._compare", lambda *given: (values, {}))
        return [pair.finding for pair in link(Material((), anonymous(known[:sources]))).pairs[:2]]

    assert findings(3) == ["linked", "inconclusive"]
    assert findings(30) == ["lead", "inconclusive"]


def test_neither_order_nor_names_move_a_ratio(known):
    texts = anonymous(known[:2], "x") + anonymous(known[2:4], "y") + anonymous(known[14:16], "z")
    renamed = [replace(one, account=f"{-ord(one.account)}", key=-one.key) for one in texts[::-1]]
    assert link(Material((), texts)).pairs == link(Material((), tuple(renamed))).pairs


def test_short_texts_and_copies_get_no_ratio_and_say_why(run, case_of, known):
    long = " ".join(one.text for one in known[:3])
    texts = {"long": long, "copy": long, "short": "Pay up.", "marks": "?!"}
    documents = [replace(known[0], id=id, text=text, author=None) for id, text in texts.items()]
    case = case_of(questioned=documents, reference=known[14:20] + known[28:34])
    pairs = run("link", case, "--json")["pairs"]
    assert len(pairs) == 6
    assert all(
        p["finding"] == "inconclusive" and p["log10_lr"] is None and p["reason"] for p in pairs
    )
    assert "No ratio: A ratio takes 100 words" in run("link", case)


def test_one_text_cannot_be_linked(known):
    with pytest.raises(PenmarkError, match="from 2 to"):
        link(Material((), anonymous(known[:1])))


def test_a_chain_of_links_owns_up_to_a_conflict():
    linked, apart = np.zeros((2, 4, 4), bool)
    linked[0, 1] = linked[1, 2] = apart[0, 2] = True
    assert [(g.members, g.conflicting) for g in _groups(linked, apart)] == [((0, 1, 2), True)]


def test_a_planted_writing_is_the_one_stray(run, case_of, known):
    planted = replace(known[14], author=known[0].author)
    french = "Je ne serai pas au dépôt demain matin, parce que ma voiture est encore en panne. "
    unrated = replace(known[0], key=1000, id="french", text=french * 2)
    case = case_of(known=[*known[:14], planted, unrated, *known[15:42]])
    found = run("strays", case, "--author", known[0].author.upper(), "--json")
    assert (len(found["writings"]), found["not_checked"]) == (15, 1)
    assert found["rule"].startswith("With 15 searched")
    (stray,) = (one for one in found["writings"] if one["stray"])
    assert (stray["id"], stray["nearest_other"]) == (planted.id, known[14].author)
    assert "1 stray in 15 writings" in run("log", case)


def test_strays_need_something_to_compare_with(run, case_of, known):
    assert "Add known or reference" in run("strays", case_of(known=known[:1]), status=1)


def test_an_account_that_quotes_another_is_not_linked_to_it(known):
    starts = {"victim": 0, "b": 14, "c": 28, "d": 42, "e": 56}
    texts = [one for name, at in starts.items() for one in anonymous(known[at : at + 7], name)]

    def ratio(said):
        posts = [replace(one, text=f"You wrote: “{said(one)}” Liar.") for one in known[7:14]]
        found = link(Material((), (*texts, *anonymous([*posts, known[69]], "quoter"))))
        ids = [source.id for source in found.sources]
        pairs = {frozenset((ids[p.first], ids[p.second])): p.score for p in found.pairs}
        return pairs[frozenset(("victim", "quoter"))]

    assert ratio(lambda one: one.text) == ratio(lambda one: known[30].text) < 0
