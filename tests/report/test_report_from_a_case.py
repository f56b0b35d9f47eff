"""Exhibits, habit tables, phrases and pinned searches, from a real case to the report's blocks."""

import csv
import io
import re
from dataclasses import replace
from pathlib import Path

import docx
import pytest
from PIL import Image

import resources
from analysis.evidence import chance
from analysis.evidence.habits.habit import Form, Habit
from analysis.evidence.habits.table import Count, HabitTable, Row
from analysis.methods.registry import method_named
from analysis.record import Unscored
from analysis.runtime.progress import silent
from forensics_app.case import cache
from forensics_app.case.file import Case
from forensics_app.cli.main import main
from forensics_app.report import contents, references
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import HabitComparison, ReportOptions
from forensics_app.report.pseudonyms import WITHHELD, Pseudonyms
from forensics_app.report.sections import reading
from forensics_app.report.word.document import render_docx
from forensics_app.verbs import compiling, report_habits, report_pictures, reporting

SAMPLE = resources.FOLDER / "sample"
NOTE = (SAMPLE / "questioned" / "note-on-windscreen.txt").read_text("utf-8")
NAMES = re.compile(r"dana|whitlock|kev|marsh|priya|raman|shon|reid|tomasz|brandt|ibbot", re.I)


def run(*arguments):
    assert main([str(argument) for argument in arguments]) == 0


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exhibits")
    case, scan, typed = folder / "case.penmark", folder / "note.tif", folder / "note.txt"
    first, *rest = (Image.new("RGB", (60, 80), colour) for colour in ("red", "green", "blue"))
    first.save(scan, save_all=True, append_images=rest)
    run("new", case, "--examiner", "Dr Cole")
    run("add", case, SAMPLE / "known", "--as", "known")
    draft = NOTE.replace("dark road", "[illegible] road")
    typed.write_text(draft.replace("alot", "a lot"), "utf-8")
    run(
        *("add", case, scan, "--as", "questioned", "--transcript", typed, "--from-ocr"),
        *("--exhibit", "Reid/4", "--source", "PC Ibbotson", "--received", "2024-03-04"),
        *("--confirmed-by", "Sgt Ibbotson"),
    )
    typed.write_text(draft, "utf-8")
    run("transcript", case, "note.tif", "--correct", typed, "--reason", "Ibbotson split it")
    card = "You could of asked first. Theres alot to do and I didnt know. Kevin was told."
    run("add", case, "--text", card, "--id", "card", "--as", "questioned")
    run("group", case, "note.tif", "card", "--account", "on the car")
    run("habits", case, "--add", "how they was", "how they were")
    run("habits", case, "--add", r"\bKevin\b", r"\bKev\b", "--regex")
    run("search", case, "could|should of", "--pin", "--comment", "Marsh alone writes this.")
    run("search", case, "Shon*", "--pin", "--author", "Dana Whitlock")
    run("pin", case, "note.tif", "--phrase", "alot", "--author", "Kevin Marsh")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(cache, "key_file", lambda: folder / "fit.key")
        run("attribute", case)
    typed.write_text(draft.replace("writing again", "writing to Ibbotson"), "utf-8")
    run("transcript", case, "note.tif", "--correct", typed, "--reason", "Misread")
    run("merge", case, "Dana Whitlock", "--into", "D. Whitlock")
    return case


@pytest.fixture(scope="module")
def compiled(path):
    with Case.open(path) as case:
        return compiling.dossier(case)


def words(value):
    """All that blocks say, in order."""
    if isinstance(value, dict):
        return " ".join(words(item) for key, item in value.items() if key != "kind")
    if isinstance(value, list | tuple):
        is_runs = all(isinstance(run, tuple) and len(run) == 2 for run in value)
        if is_runs and all(isinstance(part, str) for run in value for part in run):
            return "".join(text for _, text in value)
        return " ".join(map(words, value))
    return value if isinstance(value, str) else ""


def said(dossier, **options):
    made = contents.assemble(dossier, ReportOptions(**options))
    return " ".join(words([made.summary, made.body]).split())


@pytest.fixture(scope="module")
def text(compiled):
    return said(compiled)


@pytest.mark.parametrize(
    "expected",
    [
        "typed from a picture. Exhibit Reid/4. Source: PC Ibbotson. Received 2024-03-04.",
        "Text “note.tif” (exhibit Reid/4)",
        "It began as a machine’s reading (OCR)",
        "It marks 1 part as illegible. It has been corrected since the analysis",
        "“a lot” became “alot”. Reason: Ibbotson split it",
        "“again” became “to Ibbotson”.",
        "2 (analysed)",
        "They are no evidence, and move no score.",
        "Pin 1: “alot”",
        "5 uses of it, 4 with just these capitals",
        "how they was / how they were The examiner’s row",
        "Marsh alone writes this.",
        "Kevin Marsh 7 7 of 14",
        "in the writings of Dana Whitlock alone. It has 1 hit.",
        "Grant, T. (2013).",
    ],
)
def test_the_report_says(text, expected):
    assert expected in text


def test_every_page_of_a_scan_is_printed_in_order(compiled, printed):
    report = printed(compiled)
    pages = [image.image for page in report.reader.pages for image in page.images]
    pixels = [page.convert("RGB").getpixel((9, 9)) for page in pages]
    assert [pixel.index(max(pixel)) for pixel in pixels] == [0, 1, 2]


def test_a_long_scan_is_cut_and_says_so(path, monkeypatch):
    monkeypatch.setattr(report_pictures, "MOST_PAGES", 2)
    monkeypatch.setattr(report_habits, "habit_tables", lambda *_: ())
    with Case.open(path) as case:
        text = said(compiling.dossier(case))
    assert "These are 2 of 3 pages." in text and "page 3 of 3" not in text


def test_pseudonyms_leave_no_name_and_no_picture(compiled):
    text = said(compiled, pseudonymise=True)
    assert not NAMES.findall(text)
    assert f"Search 2: {WITHHELD}" in text and "[illegible]" in text
    document = docx.Document(io.BytesIO(render_docx(compiled, ReportOptions(pseudonymise=True))))
    assert not NAMES.findall(document.element.xml)
    assert "page 1 of the picture" not in document.element.xml


def test_each_list_has_its_rate_among_innocents_and_an_account_its_own_phrases(compiled, text):
    [account] = compiled.analysis.accounts
    for result in (account, compiled.analysis.texts[0]):
        assert " ".join(chance.summary(result.evidence[0]).split()) in text
    about = text.split("The account’s texts, each judged alone")[1].split("Computed finding,")[0]
    assert "“Anyway” after a full stop" in about and "Habit table" in about


def test_the_heat_map_is_printed_when_no_phrase_is_listed(current):
    [result] = current.analysis.texts
    empty = replace(result.evidence[0], phrases=(), by_chance=chance.nearest(15, 17))
    texts = (replace(result, evidence=(empty,), unscored=()),)
    changed = replace(current, analysis=replace(current.analysis, texts=texts))
    body = contents.assemble(changed, ReportOptions()).body
    [specimen] = [block for block in body if block["kind"] == "specimen"]
    assert [words for _, words, depth in specimen["runs"] if depth > 0] == ["You"]
    assert "says little either way" in words(body)


def test_every_use_of_a_phrase_is_underlined(current):
    [result] = current.analysis.texts
    you = replace(result.evidence[0].phrases[0], start=0, end=3, places=((9, 0, 3), (9, 59, 62)))
    texts = (replace(result, evidence=(replace(result.evidence[0], phrases=(you,)),), unscored=()),)
    changed = replace(current, analysis=replace(current.analysis, texts=texts))
    body = contents.assemble(changed, ReportOptions()).body
    [specimen] = [block for block in body if block["kind"] == "specimen"]
    assert [words for style, words, _ in specimen["runs"] if style == "for"] == ["You", "you"]


def test_distinctive_rows_cannot_crowd_out_those_that_contradict(dossier):
    def row(name, mark):
        habit = Habit(name, "spelling", (Form(name, (name,)), Form("x", ("x",))), "catalogue")
        return Row(
            habit, name, Count(1, 1, 1), ((0, 3),), (9,), 0, None, (Count(2, 9, 2, (mark,)),)
        )

    rows = [row(f"like{n}", "distinctive") for n in range(20)]
    rows += [row(f"unlike{n}", "contradicts") for n in range(7)]
    table = HabitTable("threat", (9,), ("Pat Quigley",), tuple(rows), ())
    text = said(replace(dossier, habits=(HabitComparison(table, False, (0,)),)))
    assert len(re.findall(r"\blike\d", text)) == len(re.findall(r"unlike\d", text)) == 5
    assert "10 of 27 rows. Of the rest, 15 would show “distinctive”, and 2 “contradicts”" in text
    assert "(2 for Pat Quigley)" in text


def test_a_sample_of_other_writers_leaves_the_leaders_counts_alone(path, compiled, monkeypatch):
    monkeypatch.setattr(report_habits, "MOST_COLUMNS", 2)
    monkeypatch.setattr(report_habits, "MOST_CHARACTERS", 1)
    monkeypatch.setattr("forensics_app.report.context.MOST_FEATURED", 1)
    with Case.open(path) as case:
        sampled = compiling.dossier(case)
    [some] = sampled.habits
    [whole] = [one for one in compiled.habits if one.table.name == some.table.name]

    def counts(one):
        cells = {(r.habit.name, r.form): r.candidates[one.shown[0]] for r in one.table.rows}
        return {row: (cell.uses, cell.chances) for row, cell in cells.items()}

    assert some.sampled == 3 and "a fixed sample of 3" in said(sampled)
    assert counts(some)["a lot / alot", "alot"] == (5, 5)
    assert counts(some).items() <= counts(whole).items()


def test_a_copied_use_earns_no_mark_though_its_source_is_not_sampled(compiled, monkeypatch):
    monkeypatch.setattr(report_habits, "MOST_COLUMNS", 2)
    monkeypatch.setattr(report_habits, "MOST_CHARACTERS", 1)
    [note] = [text for text in compiled.analysis.texts if text.id == "note.tif"]
    copy = replace(note, unscored=(Unscored("copied", NOTE.index("Theres"), NOTE.index("enough")),))
    analysis = replace(compiled.analysis, texts=(copy,), accounts=())
    context = ReportContext(replace(compiled, analysis=analysis), Pseudonyms())
    [made] = report_habits.habit_tables(context, silent)
    marked = {row.form: row.has("distinctive") for row in made.table.rows}
    assert marked["didnt"] and not marked["alot"]


def test_the_evidence_export_has_accounts_and_subject_words(path, compiled):
    with Case.open(path) as case:
        data = reporting.export(case, "evidence")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert {row["account"] for row in rows} == {"", "on the car"}
    assert {row["list"] for row in rows} == {"phrases", "subject_words"}
    texts = {document.id: document.text for document in compiled.material.questioned}
    for row in rows:
        assert texts[row["id"]][int(row["start"]) : int(row["end"])] == row["phrase"]


ORDERS = {  # of CT_PPr, CT_RPr, CT_TblPr and CT_TcPr in ECMA-376, as far as they are used
    "pPr": "pStyle keepNext keepLines pageBreakBefore numPr tabs bidi spacing jc rPr",
    "rPr": "rStyle rFonts b shd rtl",
    "tblPr": "tblStyle tblW tblInd tblLayout tblLook",
    "tcPr": "tcW gridSpan shd",
}


def test_the_word_file_has_its_properties_in_the_order_that_word_demands(compiled):
    body = docx.Document(io.BytesIO(render_docx(compiled))).element.body
    for tag, order in ORDERS.items():
        for properties in body.iter(f"{{*}}{tag}"):
            names = [child.tag.split("}")[1] for child in properties]
            assert names == [name for name in order.split() if name in names]


def test_the_printed_rates_of_marks_are_those_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "habits.md").read_text("utf-8")
    measured = re.findall(r"\(100%\) \| [\d.]+ \((\d+)%\) \| [\d.]+ \((\d+)%\)", manual)
    assert [tuple(map(int, pair)) for pair in measured] == list(reading.MARKED.values())
    assert f"{reading.MARKED_NOTES:,} notes" in manual


@pytest.mark.parametrize(("name", "author"), [("habits", "Grant"), ("tracing", "Grieve")])
def test_a_published_method_is_cited(dossier, name, author):
    opinion = replace(dossier.analysis, description=method_named(name).description)
    assert author in str(references.cited(dossier.analysis, opinion))
    assert author not in str(references.cited(dossier.analysis))
