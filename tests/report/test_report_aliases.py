"""A report warns where one person may stand under two names."""

import json
from dataclasses import replace

import pytest

from analysis.record import Writer
from forensics_app.case import audit
from forensics_app.intake.options import Options
from forensics_app.report import contents, gaps
from forensics_app.report.dossier import ReportOptions
from forensics_app.verbs import analysing, cases, compiling, editing, importing

SPLIT = "P. Quigley and Pat Quigley may be one person"


@pytest.fixture
def analysed(tmp_path, dossier):
    """Makes a case with Pat's other name in this role, and stores a record for it."""

    def make(role):
        case = cases.create(tmp_path / "depot.penmark")
        known = [{"author": one.author, "text": one.text} for one in dossier.material.known]
        other = [{"author": "P. Quigley", "text": "Nothing to add."}]
        note = [{"id": "threat", "text": dossier.material.questioned[0].text}]
        for number, (kind, rows) in enumerate(
            [("known", known), (role, other), ("questioned", note)]
        ):
            path = tmp_path / f"{number}.jsonl"
            path.write_text("\n".join(map(json.dumps, rows)))
            importing.add(case, [path], kind, Options())
        writers = dossier.analysis.writers + (Writer("P. Quigley", 1, 3),) * (role == "known")
        texts = (replace(dossier.analysis.texts[0], keys=(6,)),)
        record = replace(dossier.analysis, writers=writers, texts=texts)
        analysing.store(case, record, audit.head(case).seq)
        return case

    return make


def test_the_warning_is_in_the_summary_the_material_the_finding_and_before_signing(analysed):
    with analysed("known") as case:
        made = compiling.stored(case)
        editing.merge(case, ["P. Quigley"], "Pat Quigley")
        assert compiling.stored(case).possibly_one_person  # the analysis still saw two
    report = contents.assemble(made, ReportOptions())
    assert f"{SPLIT}, which would split their evidence" in str(report.summary)
    assert f"{SPLIT}. If so, their ratios below" in str(report.body)
    assert "analysed as different people" in str(report.body)
    assert "May be one person: P. Quigley and Pat Quigley" in gaps.find(made).doubts[0]


def test_a_reference_writer_of_that_name_is_warned_of_and_kept_pseudonymous(analysed):
    with analysed("reference") as case:
        made = compiling.stored(case)
    plain, hidden = (contents.assemble(made, ReportOptions("A4", hide)) for hide in (False, True))
    assert "Pat Quigley and the reference writer P. Quigley may be" in str(plain.summary)
    assert "and a reference writer may be one person" in str(hidden.summary)
    assert "Quigley" not in str(hidden)


def test_whom_a_questioned_text_claims_to_be_from_raises_no_warning(analysed):
    with analysed("questioned") as case:
        assert compiling.stored(case).possibly_one_person == ()
