import csv
import io
from dataclasses import replace

import pytest

from analysis.record import Candidate
from forensics_app.report.pseudonyms import Pseudonyms
from forensics_app.report.tables import evidence_csv, pseudonyms_csv, rankings_csv


def rows(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def cell_for(dossier, name):
    result = replace(dossier.analysis.texts[0], candidates=(Candidate(name, 1.0, None),))
    [row] = rows(rankings_csv(replace(dossier.analysis, texts=(result,))))
    assert row["log10_lr"] == ""
    return row["candidate"]


def test_rankings_cover_texts_and_accounts(dossier):
    table = rows(rankings_csv(replace(dossier.analysis, accounts=dossier.analysis.texts)))
    assert [row["kind"] for row in table] == ["text"] * 3 + ["account"] * 3
    assert [(row["rank"], row["log10_lr"], row["support"]) for row in table[:2]] == [
        ("1", "2.4", "moderately strong support for"),
        ("2", "-0.6", "weak support against"),
    ]


def test_evidence_offsets_find_the_phrase(dossier):
    text = dossier.material.questioned[0].text
    table = rows(evidence_csv(dossier.analysis))
    assert [row["direction"] for row in table] == ["for", "against", "for", "for", "for"]
    assert all(text[int(row["start"]) : int(row["end"])] == row["phrase"] for row in table)


@pytest.mark.parametrize(
    "text",
    ["=1+1", " =A1", "+44 20", "-x", "@sum", "\tx", "007", "1/2", "3 May", "1e5", "TRUE", "'tis"],
)
def test_what_a_spreadsheet_would_change_is_marked_as_text(dossier, text):
    assert cell_for(dossier, text) == f"'{text}"


@pytest.mark.parametrize("text", ["Zoë 王", 'a, "b"\nc', "q7", "a26e90", "May", "a = b", "..."])
def test_other_text_is_untouched(dossier, text):
    assert cell_for(dossier, text) == text


def test_the_key_to_the_pseudonyms():
    key = rows(pseudonyms_csv(Pseudonyms({"Pat": "Candidate B", "Lee": "Candidate A"})))
    assert [tuple(row.values()) for row in key] == [("Candidate A", "Lee"), ("Candidate B", "Pat")]


def test_counts_stay_whole_beside_blanks_and_marked_text(dossier):
    [text] = dossier.analysis.texts
    unranked = replace(text, id="=x", author=None, candidates=())
    lines = rankings_csv(replace(dossier.analysis, texts=(text, unranked))).decode().splitlines()
    assert lines[1].startswith('"text","threat",15,"supports","Pat Quigley",1,')
    assert lines[-1].startswith('"text","\'=x",15,"supports","","",')
