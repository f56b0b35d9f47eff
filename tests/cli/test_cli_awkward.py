"""Awkward material gets a right answer or a clear reason, on the screen and in the report."""

import json
import math
import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pypdf
import pytest

import resources
from analysis.calibration.ratios import SAME_KIND, STRANGER, Mismatch, Ratios
from analysis.decision import reasons, verbal
from analysis.decision.rule import Rule, Verdict
from analysis.record import Candidate

SAMPLE = Path(resources.__file__).parent / "sample"
NOTE = (SAMPLE / "questioned" / "note-on-windscreen.txt").read_text(encoding="utf-8")


def writings_of(author):
    paths = sorted((SAMPLE / "known" / author).iterdir())
    return [path.read_text(encoding="utf-8") for path in paths]


KEVIN, DANA, PRIYA = map(writings_of, ("Kevin Marsh", "Dana Whitlock", "Priya Raman"))


def make_case(penmark, known, questioned):
    penmark("new")
    tables = {
        "known": [{"author": name, "text": text} for name in known for text in known[name]],
        "questioned": [{"id": id, "text": text} for id, text in questioned.items()],
    }
    for role, rows in tables.items():
        Path(f"{role}.json").write_text(json.dumps(rows))
        penmark("add", f"{role}.json", "--as", role)


def report(penmark):
    penmark("report", "-o", "report.pdf")
    pages = pypdf.PdfReader("report.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_a_candidate_with_every_word_set_aside_is_listed_and_not_excluded(penmark):
    make_case(penmark, {"Kevin": KEVIN[:1], "Dana": DANA, "Priya": PRIYA}, {"note": NOTE})
    penmark("set-aside", "key:1", "--span", f"0:{len(KEVIN[0])}", "--reason", "dictated")
    [result] = penmark.json("attribute")["texts"]
    assert result["finding"] == "inconclusive"
    assert "Kevin has no words of their own to analyse, and was not compared." in result["reason"]
    last = result["candidates"][-1]
    assert (last["author"], last["log10_lr"]) == ("Kevin", None)
    assert "Kevin could not be compared, and no finding excludes them" in report(penmark)

    penmark("withdraw", "key:1", "--reason", "ruled out")
    [result] = penmark.json("attribute")["texts"]
    assert {candidate["author"] for candidate in result["candidates"]} == {"Dana", "Priya"}


def test_candidates_with_the_same_writings_are_pointed_out(penmark):
    known = {"Kevin": KEVIN, "Kev": KEVIN, "Dana": DANA, "Priya": PRIYA}
    make_case(penmark, known, {"note": NOTE})
    said = penmark.raw("attribute", "case.penmark", "--json")
    [result] = json.loads(said.out)["texts"]
    assert "more than one candidate: Kev" in said.err
    assert "Dana" not in said.err
    assert result["finding"] == "inconclusive"
    assert result["reason"].startswith("Kev and Kevin have the same known writings")


def test_the_report_gives_reasons_for_texts_that_it_does_not_set_out(penmark):
    questioned = {f"note {number}": NOTE for number in range(6)} | {
        "five": "You will pay for this.",
        "figures": " ".join(str(7919 * number) for number in range(120)),
        "greek": "Θα το πληρώσεις αυτό που έκανες στους εργάτες και δεν θα σε σώσει κανείς. " * 3,
        "copy": DANA[0],
    }
    make_case(penmark, {"Kevin": KEVIN, "Dana": DANA}, questioned)
    penmark("attribute", "--no-evidence")
    text = report(penmark)
    assert "“five”: The text is too short" in text
    assert "“figures”: The text appears to be figures or codes" in text
    assert "another language (Greek) than the known writings (English)" in text
    assert re.search("“copy”: [^“]* word for word", text)
    assert text.count("made without gathering phrases") == 6


def test_a_very_long_text_has_phrases_of_evidence(penmark):
    long = "\n".join([*KEVIN[7:], NOTE] * 25)
    make_case(penmark, {"Kevin": KEVIN[:7], "Dana": DANA}, {"long": long})
    [result] = penmark.json("attribute")["texts"]
    speaking_for = [e for e in result["evidence"] if e["author"] == "Kevin" and e["weight"] > 0]
    assert len(speaking_for) >= 3
    assert all(long[e["start"] : e["end"]] == e["phrase"] for e in speaking_for)


@pytest.mark.parametrize(
    ("verdict", "share", "words"),
    [
        (Verdict.TOO_WEAK, 0.995, "just under {line},"),
        (Verdict.TOO_WEAK, 0.9, "is {ratio},"),
        (Verdict.NONE, 0.99, "just under 1,"),
    ],
)
def test_rounding_never_makes_a_reason_contradict_itself(verdict, share, words):
    rule = Rule(5, -2, 3)
    log10_lr = math.log10(share) + (0 if verdict == Verdict.NONE else rule.threshold)
    scores, no = np.array([[log10_lr]]), np.zeros((1, 1), bool)
    ratios = Ratios(
        scores, {STRANGER: scores, SAME_KIND: scores}, Mismatch(no[0], no, no[0], no), scores
    )
    ranked, roster = [Candidate("Pat", log10_lr, log10_lr)], SimpleNamespace(left_out=[])
    _, reason = reasons.explain(verdict, ranked, rule, roster, ratios, 0, None)
    assert words.format(line=verbal.ratio(rule.threshold), ratio=verbal.ratio(log10_lr)) in reason
