import io
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.record import Candidate, Rate, Writer
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import DatedNote, ReportOptions
from forensics_app.report.pdf import render_pdf
from forensics_app.report.pseudonyms import Pseudonyms


def with_results(dossier, *texts, **changes):
    analysis = replace(dossier.analysis, texts=texts, **changes)
    return replace(dossier, analysis=analysis, second_opinions=())


def with_note(dossier, text):
    [result] = dossier.analysis.texts
    material = replace(dossier.material, questioned=(Document(9, result.id, text),))
    return with_results(replace(dossier, material=material), replace(result, evidence=()))


@pytest.mark.parametrize(
    "words",
    [
        "Did Quigley or a colleague write the note?",
        "The candidate wrote it.",
        "Someone else wrote it",
        "moderately strong support for Pat Quigley",
        "about 250 times more probable if Pat Quigley wrote it",
        "wrong candidate in 1 of 80 trials (1.2%; 95% interval 0.2% to 6.7%)",
        "Another method contradicts 1 finding",
        "used 1 known writing that may be someone else’s",
        "the true writer for 30% of the texts, and a wrong candidate for 1.1%",
        "no test holds a real threat beside its writer’s other texts",
        "Northgate Language Lab",
    ],
)
def test_the_first_page_stands_alone(report, words):
    assert words in report.page(1)


@pytest.mark.parametrize(
    "words",
    [
        "Quoted reply from Varga",
        "Dictated by Sam",
        "Okafor is away",
        "Then it compares the counts.",
        "“whilst” 1 −0.32 against Habit 0 1 of 2 3%",
        "“the depot” 1 +0.20 for Subject word",
        "I could of sworn the depot was shut.",
        "delta Lee Okafor 40 Supports Lee Okafor Contradicts it",
        "Note by the examiner, 2025-03-05 09:00 UTC. Varga was abroad that week.",
        "Quigley also says this aloud.",
        "2.5% 0.7% to 8.7% 2 of 80 0.47 0.38 to 0.58",
        "Blog posts, 5 candidates",
        "Moderately strong 100 to 1,000 1/100 to 1/1,000",
        "A candidate is named at a ratio of 30 or more.",
        "Robin Szabo",
        "threat to Okafor Linked 50 moderate support",
        "found 3 strays in 4 writings. The writings were changed between",
        "quigley-2 Pat Quigley 1/100 Ines Duarte used",
        "okafor-2 Lee Okafor 1/79 Sam Varga left out",
        "okafor-1 Sam Varga 1/63 Lee Okafor credited to another",
        "4 2025-03-04 12:00 UTC Stray writings 0 strays by Sam Varga",
        "penmark reproduce CASE --analysis 2",
        "background 1f2e3d",
        "numpy 2.1.0",
        "Signature",
        "1 You could of stopped. Ask Quigley about the depot, whilst you still can. 2 Last warning",
        "Pin 1: “could of”",
        "Pat Quigley: 2 uses in 2 writings",
        "It is used by 0 of 2 other candidates.",
        "Science & Justice 56(6), 482–491.",
    ],
)
def test_each_part_of_the_dossier_is_printed(report, words):
    assert words in report


def test_every_page_has_its_own_number(report):
    for number, page in enumerate(report.pages(), 1):
        assert f"Page {number} of {len(report.reader.pages)}" in page


def test_hashes_can_be_copied_whole(report, dossier):
    for digest in (dossier.audit_head, *(exhibit.sha256 for exhibit in dossier.files)):
        assert digest in report.text


def test_words_outside_the_phrases_are_tinted_too(report, printed, dossier):
    def fills(made):
        page = next(n for n, text in enumerate(made.pages()) if "stopped.␣␣Ask" in text)
        drawn = made.reader.pages[page].get_contents().get_data()
        return set(re.findall(rb"([\d.]+) [\d.]+ ([\d.]+) scn", drawn))

    [result] = dossier.analysis.texts
    bare = replace(result, evidence=(replace(result.evidence[0], tokens=()), *result.evidence[1:]))
    without = replace(dossier, analysis=replace(dossier.analysis, texts=(bare,)))
    added = fills(report) - fills(printed(without))
    assert sorted(float(blue) > float(red) for red, blue in added) == [False, True]


def test_double_spaces_stay_visible(report):
    assert "stopped.␣␣Ask" in report
    assert "early.␣␣Mail" in report


def test_it_declares_pdfa_and_is_dated_by_the_analysis(report):
    metadata = report.reader.root_object["/Metadata"].get_data().decode()
    assert "<pdfaid:part>2</pdfaid:part>" in metadata
    assert "/OutputIntents" in report.reader.root_object
    assert str(report.reader.metadata.creation_date).startswith("2025-03-04")


def test_another_process_makes_the_same_bytes_and_leaves_no_file(report, tmp_path, monkeypatch):
    (tmp_path / "matplotlibrc").write_text("lines.linewidth: 9\n")
    for name in ("TMPDIR", "TEMP", "MATPLOTLIBRC"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    script = (
        "import runpy, sys; names = runpy.run_path(sys.argv[1]);"
        "sys.stdout.buffer.write(names['render_pdf'](names['DOSSIER']))"
    )
    command = [sys.executable, "-c", script, Path(__file__).with_name("conftest.py")]
    made = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert made.stdout == report.data
    assert [path.name for path in tmp_path.iterdir()] == ["matplotlibrc"]


def test_letter_paper_a_logo_and_a_stale_analysis(printed, dossier, report):
    logo = io.BytesIO()
    Image.new("CMYK", (3000, 400), (200, 90, 0, 0)).save(logo, "JPEG")
    letter = printed(replace(dossier, logo=logo.getvalue(), stale=True), paper="Letter")
    first = letter.reader.pages[0]
    assert (first.mediabox.width, first.mediabox.height) == (612, 792)
    assert round(report.reader.pages[0].mediabox.height) == 842
    assert len(first.images) == 1
    assert "has changed since this analysis" in letter.page(1)
    assert "has changed since" not in report


@pytest.mark.parametrize(
    ("changes", "paper", "message"),
    [
        ({"logo": b"GIF89a"}, "A4", "Choose a PNG or JPEG"),
        ({"analysed": "last week"}, "A4", "'last week'"),
        ({}, "B5", "'B5'. Choose A4 or Letter"),
    ],
)
def test_bad_input_is_named(dossier, changes, paper, message):
    with pytest.raises(PenmarkError, match=message):
        render_pdf(replace(dossier, **changes), ReportOptions(paper=paper))


def test_markup_comes_out_as_typed(printed, dossier):
    markup = """#panic("x") *b* _i_ $x^2$ <b>h</b> @ref \\n // c -- ... "q" 'r' `t` ]"""
    changed = replace(
        with_note(dossier, markup), title=markup, notes=(DatedNote(markup, "2025-03-05"),)
    )
    report = printed(changed)
    assert markup in report.page(1)
    assert f"00:00 UTC. {markup}" in report
    assert f"“threat” 1 {markup}" in report


def test_any_script_has_glyphs_of_its_own(printed, dossier):
    simple = ["Ελλάδα", "Привет", "שלום", "مرحبا", "你好", "こんにちは", "안녕하세요", "😀", "🔪"]
    clustered = ["नमस्ते", "বাংলা", "தமிழ்", "สวัสดี", "ሰላም", "👨‍👩‍👧"]
    report = printed(with_note(dossier, "\n".join(simple + clustered)))
    assert [word for word in simple if word not in report] == []
    fonts = b" ".join(re.findall(rb"/BaseFont\s*/(\S+?)/", report.data))
    for script in (b"Devanagari", b"Bengali", b"Tamil", b"Thai", b"Ethiopic", b"Emoji"):
        assert script in fonts
    assert b"LastResort" not in fonts


def test_characters_without_a_shape_do_not_stop_the_report(printed, dossier):
    report = printed(with_note(dossier, "a\x00b \u202eevil \ud83d \U00013000 \ue000 end"))
    assert "a<U+0000>b <U+202E>evil <U+D83D> \U00013000" in report


def test_a_text_with_no_ratio_is_neither_ranked_nor_marked(printed, dossier):
    result = replace(
        dossier.analysis.texts[0],
        finding="inconclusive",
        author=None,
        reason="The text is too short.",
        candidates=(Candidate("Pat Quigley", 0.2, None),),
        validated_at=None,
    )
    report = printed(
        with_results(
            replace(dossier, question=""),
            result,
            writers=(Writer("Pat Quigley", 2, 17),),
            validation=(),
            not_validated="There are too few known documents.",
            benchmarks=(),
        )
    )
    for words in ("Did the candidate write", "too short", "not validated on this case", "too few"):
        assert words in report.page(1)
    assert "No likelihood ratio can be given" in report
    assert "marked up" not in report
    for words in ("times more probable if Pat", "1. Pat Quigley", "Evidence for and against"):
        assert words not in report


def test_the_summary_gives_a_long_reason_whole(printed, dossier):
    reason = "The ratios are all small. " * 14 + "Nobody is cleared."
    result = replace(dossier.analysis.texts[0], finding="inconclusive", author=None, reason=reason)
    assert "Nobody is cleared." in printed(with_results(dossier, result)).page(1)


def test_a_first_ranked_candidate_is_not_named_by_a_finding_of_none(printed, dossier):
    result = replace(dossier.analysis.texts[0], finding="none", author=None, reason="All low.")
    result = replace(result, validated_at=None)
    report = printed(with_results(dossier, result))
    assert "points away from all of the candidates" in report.page(1)
    assert "pointed away from the writer in 4 of 80" in report.page(1)
    assert f"trials do not cover “{result.id}”" in report.page(1)
    assert "support for Pat" not in report.page(1)
    assert "Pat Quigley is shown for ranking first, and is not named" in report


def test_the_first_page_holds_back_nothing_unwelcome(printed, dossier):
    [result], [trials] = dossier.analysis.texts, dossier.analysis.validation
    candidates = Candidate("Pat Quigley", 5.0, 3.0), Candidate("Sam Varga", 0.0, None)
    short = replace(result, candidates=candidates)
    worse = replace(trials, words=200, outsider_named=Rate(9, 80, 0.06, 0.2))
    both = with_results(
        dossier, short, replace(short, validated_at=200), validation=(trials, worse)
    )
    first = printed(both).page(1)
    assert "at least 1,000 times" in first
    assert "Sam Varga could not be compared" in first
    assert "innocent one in 9 of 80" in first


def test_an_account_lists_its_texts(printed, dossier):
    [text] = dossier.analysis.texts
    text = replace(text, evidence=())
    account = replace(text, id="nightowl")
    report = printed(with_results(dossier, text, accounts=(account,)))
    assert "Account “nightowl”, 15 words in 1 text" in report.page(1)
    assert "threat 15 Supports Pat Quigley moderately strong (250)" in report
    assert "made without gathering phrases" in report


def test_pseudonyms_leave_no_name_anywhere(printed, dossier, report):
    names = re.compile("quig|okafor|varga|szabo|robin|duarte|pq@|\\b(pat|lee|sam)\\b", re.I)
    hidden = printed(dossier, pseudonymise=True)
    metadata = hidden.reader.root_object["/Metadata"].get_data().decode()
    assert names.search(report.text)
    for place in (hidden.text, metadata, str(hidden.reader.metadata), str(hidden.reader.outline)):
        assert not names.search(place)
    [label] = re.findall(r"strong support for (Candidate [ABC])", hidden.page(1))
    assert f"Ask [{label}]" in hidden
    assert f"1. {label}" in hidden


def test_a_huge_case_gives_a_short_report_that_says_so(printed, dossier):
    names = [f"user{number:04}" for number in range(1000)]
    known = tuple(
        Document(100 + n, f"k{n}", "We could of.", names[n % 1000]) for n in range(50_000)
    )
    long = "Filler words go on and on. " * 3000 + "You could of stopped. " + "And more. " * 6000
    questioned = tuple(Document(60_000 + n, f"q{n}", long) for n in range(5000))
    [result] = dossier.analysis.texts
    start = long.index("could of")
    found = result.evidence[0]
    phrase = replace(found.phrases[0], author=names[0], start=start, end=start + 8)
    quiet = replace(
        result,
        finding="inconclusive",
        author=None,
        candidates=tuple(Candidate(name, -n, 2 - n / 20) for n, name in enumerate(names[:50])),
        evidence=(replace(found, author=names[0], phrases=(phrase,)),),
    )
    texts = [replace(quiet, id=document.id, keys=(document.key,)) for document in questioned]
    texts[4321] = replace(texts[4321], finding="supports", author=names[0])
    huge = replace(
        with_results(dossier, *texts, writers=tuple(Writer(name, 50, 150) for name in names)),
        material=replace(dossier.material, known=known, questioned=questioned),
        files=tuple(replace(dossier.files[1], source=f"{d.id}.txt") for d in known),
        omissions=tuple(replace(dossier.omissions[0], author=d.author) for d in known),
        overlaps=dossier.overlaps * 2000,
    )
    report = printed(huge, pseudonymise=True)
    assert len(report.reader.pages) <= 30
    assert "5,000 questioned texts: 1 supporting a candidate" in report.page(1)
    assert "q4321" in report.page(1)
    assert "Contents" in report.page(2)
    assert "100 of 50,000 files" in report.page(len(report.reader.pages))
    for words in ("first 10 of 1,000 candidates", "Of 5,000 findings"):
        assert words in report
    assert f"of {len(long):,}. All was analysed" in report
    assert "You could of1 stopped" in report
    assert "user0" not in report.page(1) + report.page(2)


def test_an_assumed_encoding_is_reported_with_its_words(dossier, printed):
    exhibit = replace(dossier.files[0], assumed_words=("Kapýyý",))
    assumed = replace(dossier, files=(exhibit, *dossier.files[1:]))
    report = printed(assumed)
    assert "Windows-1252 (Western European) was assumed" in report and "Kapýyý" in report
    assert "Kapýyý" not in printed(assumed, pseudonymise=True)


def test_a_large_writing_unlike_its_writers_others_is_reported(dossier, printed):
    author = dossier.material.known[0].author
    texts = [f"lol i dont think u can get {n} of em by then... ask me tmrw ok?" for n in range(60)]
    texts.append("The board, having heard the clerk, resolved that his report be adopted. " * 40)
    added = tuple(Document(900 + n, f"post-{n}", text, author) for n, text in enumerate(texts))
    material = replace(dossier.material, known=dossier.material.known + added)
    report = printed(replace(dossier, material=material))
    assert "Large writings unlike their writer’s others" in report and "post-60" in report


def test_an_account_of_one_text_does_not_take_another_findings_place(dossier):
    [text] = dossier.analysis.texts
    weaker = [replace(text, id=f"note {n}", finding="inconclusive", author=None) for n in range(5)]
    many = with_results(dossier, text, *weaker, accounts=(replace(text, id="nightowl"),))
    assert ReportContext(many, Pseudonyms()).featured == [text, *weaker]
