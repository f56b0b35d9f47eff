"""The examiner's own words, the verbatim texts and the pictures, in the PDF and the Word file."""

import hashlib
import io
import json
import re
import zipfile
from dataclasses import replace

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import resources
from analysis.background.file import SHIPPED
from analysis.corpus.material import Document
from analysis.record import Candidate
from forensics_app.case.statement import FIELDS
from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import own_words
from forensics_app.report import blocks, conclusions, contents, gaps, line_numbers, pictures
from forensics_app.report.dossier import (
    PinnedPhrase,
    ReceivedText,
    ReportOptions,
    ReviewedConclusion,
)
from forensics_app.report.printable import LINE_BREAK
from forensics_app.report.word.document import render_docx

NAMES = re.compile(r"quig|okafor|varga|szabo|duarte|newcomer|pq@|\b(pat|lee|sam)\b", re.I)
PAT, LEE = "Pat Quigley", "Lee Okafor"
OWN = ReviewedConclusion(
    7, "threat", (9,), False, "supports", PAT, PAT, "weak", "As Pat.", "2025-03-06", 2
)
OVERALL = ReviewedConclusion(
    8, "", (), False, None, None, None, None, "I favour Pat.", "2025-03-06", 2
)


@pytest.fixture(scope="module")
def signed(current):
    stated = {name: f"On {name}: Okafor.\n\nAnd Newcomer." for name in FIELDS}
    return replace(current, statement=stated, conclusions=(OVERALL, OWN), other_names=("Newcomer",))


def word(dossier, **options):
    return docx.Document(io.BytesIO(render_docx(dossier, ReportOptions(**options))))


def styled(document, style):
    return [one.text for one in document.paragraphs if one._p.style == style]


def with_text(dossier, text, *set_aside):
    [result], received = dossier.analysis.texts, ReceivedText(text, set_aside)
    asked = Document(9, "threat", own_words(text, set_aside))
    return replace(
        dossier,
        material=replace(dossier.material, questioned=(asked,)),
        analysis=replace(dossier.analysis, texts=(replace(result, evidence=()),), validation=()),
        received={9: received},
    )


def test_the_examiner_leads_and_both_files_number_the_same_paragraphs(signed, printed):
    report, document = printed(signed), word(signed)
    first = report.page(1)
    assert first.index("I favour Pat") < first.index("gives weak support") < first.index("COMPUTED")
    assert "gives moderately strong support for Pat Quigley" in first
    assert "The examiner finds the support weaker" in first
    section = place = 0
    for paragraph in document.paragraphs:
        if paragraph._p.style == "Heading1":
            section, place = section + 1, 0
        elif paragraph._p.style == "NumberedParagraph":
            place += 1
            assert f"{section}.{place} {paragraph.text[:25]}" in report
    numbered = styled(document, "NumberedParagraph")
    assert {f"On {name}: Okafor." for name in FIELDS} <= set(numbered)
    assert document.styles["Numbered Paragraph"].element.pPr.numPr.ilvl.val == 1
    assert "Only the PDF is the fixed record" in styled(document, "Warning")[0]
    assert "fixed record" not in report
    assert not list(gaps.find(signed))
    used = set(document.element.xpath("//w:pStyle/@w:val|//w:rStyle/@w:val|//w:tblStyle/@w:val"))
    assert used <= {style.style_id for style in document.styles}


def test_nothing_is_declared_or_headed_that_the_examiner_did_not_write(dossier):
    bare = replace(dossier, pins=(), notes=(), second_opinions=(), examiner="")
    made = contents.assemble(bare, ReportOptions())
    said = json.dumps([made.summary, made.body], default=str, ensure_ascii=False)
    for words in ("Declaration", "my duty", "Signature", "Second opinions", "Qualifications"):
        assert words not in said
    assert "has recorded no conclusion" in said
    assert "Examiner’s name, Qualifications" in gaps.find(bare).empty[0]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"strength": "moderately strong"}, ""),
        ({"strength": None}, ""),
        ({"strength": "strong"}, "stronger"),
        ({"candidate": LEE}, "another candidate"),
        ({"finding": "none"}, "contradicts"),
        ({"finding": "inconclusive"}, "more cautious"),
    ],
)
def test_each_way_of_differing_is_named(dossier, changes, words):
    said = conclusions.difference(replace(OWN, **changes), dossier.analysis.texts[0])
    assert words in said and bool(said) == bool(words)


def test_clearing_everyone_goes_beyond_a_finding_about_the_group(dossier):
    result = replace(dossier.analysis.texts[0], finding="none", author=None)
    own = replace(OWN, finding="none", author=None, candidate=None, strength=None)
    for log10_lr, differs in ((-1.0, False), (-0.1, True)):
        candidates = Candidate(PAT, 0, log10_lr), Candidate(LEE, 0, -2.0)
        assert bool(conclusions.difference(own, replace(result, candidates=candidates))) == differs


def test_pseudonyms_hold_in_every_part_of_the_word_file(signed):
    for options, shows in ((ReportOptions(), True), (ReportOptions(pseudonymise=True), False)):
        package = zipfile.ZipFile(io.BytesIO(render_docx(signed, options)))
        assert {part.date_time[0] for part in package.infolist()} == {1980}
        parts = [name for name in package.namelist() if not name.endswith(".png")]
        leaking = {name for name in parts if NAMES.search(package.read(name).decode())}
        assert ("docProps/core.xml" in leaking) if shows else not leaking


def test_users_text_stays_text_in_word(dossier):
    typed = '\x13INCLUDETEXT "a"\x15 {PAGE} <w:p/> &amp; \x00\ud83d 👩‍🚒  שלום עולם ok'
    document = word(replace(with_text(dossier, typed), title="\x00" * 200, examiner=typed))
    assert styled(document, "Verbatim") == [
        '<U+0013>INCLUDETEXT "a"<U+0015> {PAGE} <w:p/> &amp; <U+0000><U+D83D> 👩‍🚒  שלום עולם ok'
    ]
    assert [code.text[:3] for code in document.element.xpath("//w:instrText")] == ["TOC"]
    assert set(document.element.xpath("//w:r[w:rPr/w:rtl]/w:t/text()")) == {"שלום עולם"}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["word", " ", "  ", "\t", "\n", "\r\n", "x" * 90, "😠"]), max_size=80)
)
def test_the_lines_give_back_the_text(parts):
    text, rebuilt = "".join(parts), ""
    for line in line_numbers.of(text):
        assert not LINE_BREAK.search(text[line.start : line.end])
        rebuilt += "\n" * (line.typed and line.number > 1) + text[line.start : line.end]
    assert rebuilt == text.replace("\r\n", "\n").removesuffix("\n")


def test_a_long_quotation_is_cut_and_a_pin_keeps_its_line(dossier):
    quoted = "".join(f"> quoted {n}\n" for n in range(40))
    text = f"Hello\n{quoted}we could of won\nYard manager, ext. 4471"
    spans = SetAside(6, 6 + len(quoted), "reply"), SetAside(text.index("Yard"), len(text), "sig")
    changed = with_text(dossier, text, *spans)
    start = changed.material.questioned[0].text.index("could of")
    changed = replace(changed, pins=(PinnedPhrase("could of", "threat", LEE, start=start),))
    document = word(changed)
    assert styled(document, "Verbatim")[6:] == ["> quoted 5", *text.splitlines()[-2:]]
    assert "Abridged. Lines 8 to 41 were not analysed" in " ".join(styled(document, "Caption"))
    assert document.part.numbering_part.element.xpath("//w:startOverride/@w:val") == ["1", "42"]
    assert (
        "In “threat”, line 42, concerning Lee Okafor. The known writings of Lee Okafor have no use"
        " of it. It is used by 1 of 2 other candidates."
    ) in styled(document, "NumberedParagraph")
    assert "4471" not in word(changed, pseudonymise=True).element.xml


@pytest.fixture
def with_blocks(monkeypatch):
    """Makes a report of these blocks alone."""
    monkeypatch.setattr(contents, "_APPENDICES", [])
    return lambda *made: monkeypatch.setattr(contents, "_EXAMINATION", [lambda _: iter(made)])


def test_a_picture_is_printed_upright_unless_names_are_hidden(dossier, printed, with_blocks):
    photograph, tags = io.BytesIO(), Image.Exif()
    tags[0x0112], tags[0x013B] = 6, "Photographer"
    Image.new("RGB", (300, 100), "red").save(photograph, "JPEG", exif=tags)
    with_blocks(blocks.picture(photograph.getvalue(), "As found.", "the picture of the note"))
    report, document = printed(dossier), word(dossier)
    [image] = [image for page in report.reader.pages for image in page.images]
    assert image.image.size == (100, 300) and b"Photographer" not in report.data
    [shape] = document.inline_shapes
    assert shape.height == 3 * shape.width
    assert "As found." in report and "As found." in styled(document, "Caption")
    report, document = printed(dossier, pseudonymise=True), word(dossier, pseudonymise=True)
    assert not any(page.images for page in report.reader.pages) and not document.inline_shapes
    assert "so the picture of the note is left out" in report
    assert "so the picture of the note is left out" in document.element.xml


def test_a_sixteen_bit_scan_keeps_its_greys():
    scan = io.BytesIO()
    deep = Image.new("I;16", (4, 4), 0x8080)
    deep.putpixel((3, 3), 0xFFFF)
    deep.save(scan, "PNG")
    made = pictures.page(scan.getvalue(), 0, 0, "the scan")
    assert Image.open(io.BytesIO(made.data)).getpixel((0, 0)) == (128, 128, 128)


def test_a_wide_table_repeats_its_keys(dossier, printed, with_blocks):
    columns = [("Habit", 2, "left"), *((f"writer{n}@depot.example", 1, "right") for n in range(9))]
    rows = [["Spelling"], ["alot", *(f"{n} of 9" for n in range(9))]]
    with_blocks(*blocks.wide_table(columns, rows, keys=1, most=6))
    assert "Spelling alot 6 of 9 7 of 9 8 of 9" in printed(dossier)
    last = word(dossier).tables[-1]
    assert [cell.text for cell in last.rows[2].cells] == ["alot", "6 of 9", "7 of 9", "8 of 9"]
    assert {cell.text for cell in last.rows[1].cells} == {"Spelling"}


def test_the_shipped_background_is_described_and_no_other_is_taken_for_it(dossier):
    digest = hashlib.sha256(SHIPPED.read_bytes()).hexdigest()[:16]
    described = json.loads((resources.FOLDER / "report" / "backgrounds.json").read_bytes())
    assert f"background {digest}" in described
    for model, shipped in ((f"background {digest}, calibration 1", True), ("background 0", False)):
        analysis = replace(dossier.analysis, model=model, population="a background population")
        body = contents.assemble(replace(dossier, analysis=analysis), ReportOptions()).body
        assert ("Blog Authorship Corpus" in str(body)) == shipped
