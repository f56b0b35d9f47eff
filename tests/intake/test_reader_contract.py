"""What every reader promises."""

import json
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from html import escape

import intake_samples as make
import pytest
from platform_samples import EXPORTS, x_part, x_post
from pst_samples import pst

from analysis.runtime.progress import Cancelled
from forensics_app.intake.files.file import File
from forensics_app.intake.gather import gather, table_columns
from forensics_app.intake.options import Options
from forensics_app.intake.readers import READERS, read_again
from forensics_app.intake.records import Unreadable
from forensics_app.intake.spans import tidy

TYPED = "i  definately won’t pay £40 & thats   FINAL ,ok?!"
PAT = "Pat Example"
SAMPLES = {
    "text": ("a.txt", None, TYPED.encode()),
    "docx": ("a.docx", None, make.docx(f"<w:p>{make.run(TYPED)}</w:p>")),
    "odt": (
        "a.odt",
        None,
        make.odt(
            "<text:p>i <text:s/>definately won’t pay £40 &amp; thats "
            '<text:s text:c="2"/>FINAL ,ok?!</text:p>'
        ),
    ),
    "rtf": ("a.rtf", None, make.rtf(TYPED)),
    "pdf": ("a.pdf", None, make.pdf(TYPED)),
    "html": (
        "a.html",
        None,
        f"<html><p>{escape(TYPED).replace('  ', '&nbsp; ').replace('  ', ' &nbsp;')}".encode(),
    ),
    "eml": ("a.eml", PAT, make.eml(TYPED)),
    "mbox": ("a.mbox", PAT, make.mbox(make.eml(TYPED))),
    "msg": ("a.msg", PAT, make.msg({0x1000: TYPED, 0x0C1A: PAT, 0x5D01: "pat@example.com"})),
    "whatsapp": ("a.txt", PAT, f"14/05/2021, 08:30 - {PAT}: {TYPED}\n".encode()),
    "sms": ("a.xml", PAT, make.sms(make.text_message(TYPED))),
    "csv": ("a.csv", PAT, f'author,text\n{PAT},"{TYPED}"\n'.encode()),
    "json": ("a.jsonl", PAT, json.dumps({"author": PAT, "text": TYPED}).encode()),
    "workbook": ("a.xlsx", PAT, make.xlsx(One=[["author", "text"], [PAT, TYPED]])),
    "pst": ("a.pst", PAT, pst({"Inbox": [{0x1000: TYPED, 0x0C1A: PAT}]})),
    "x": ("a.js", "Owner of evidence/a.js", x_part("tweets", [x_post(TYPED)]).encode()),
    "discord-package": (
        "a.json",
        "Owner of evidence/a.json",
        json.dumps([{"ID": 1, "Timestamp": "", "Contents": TYPED, "Attachments": ""}]).encode(),
    ),
}
SAMPLES |= {
    platform: (name, "Pat", build(("Pat", "1", TYPED)).encode())
    for platform, (name, _, build) in EXPORTS.items()
    if platform in {reader.name for reader in READERS}
}


@pytest.fixture(params=READERS, ids=lambda reader: reader.name)
def reader(request):
    return request.param


def test_the_text_comes_back_as_typed_under_its_writer(desk, reader):
    name, author, data = SAMPLES[reader.name]
    assert desk.said(name, data) == [(author, TYPED)]


def test_the_original_is_kept_byte_for_byte(desk, reader):
    name, _, data = SAMPLES[reader.name]
    original = desk.original(name, data)
    assert (original.source, original.data[:], original.reader) == (name, data, reader.name)


def test_the_content_decides_the_format(desk, reader):
    assert desk.original("exhibit", SAMPLES[reader.name][2]).reader == reader.name


def test_a_zip_changes_nothing_and_nothing_is_unpacked_to_disk(desk, reader, monkeypatch):
    name, _, data = SAMPLES[reader.name]
    monkeypatch.setattr(tempfile, "tempdir", str(desk.folder / "absent"))
    packed = desk.original("all.zip", make.zipped({name: data}))
    loose = desk.original(name, data)
    assert [replace(item, author=None) for item in packed.items] == [
        replace(item, author=None) for item in loose.items
    ]
    assert packed.items[0].author == loose.items[0].author or "Owner" in loose.items[0].author
    assert {path.name for path in desk.folder.iterdir()} == {"all.zip", name}


def test_an_empty_file_is_refused(desk, reader):
    assert "empty" in desk.refusal(SAMPLES[reader.name][0], b"")


def test_a_picture_under_its_ending_is_refused(desk, reader):
    assert "picture" in desk.refusal(SAMPLES[reader.name][0], b"\xff\xd8\xff\xe0" + bytes(90))


def test_only_tables_have_columns(desk, reader):
    name, _, data = SAMPLES[reader.name]
    expected = ("author", "text") if reader.headers else ()
    assert table_columns(desk.put(name, data), Options()) == expected


def test_it_can_be_cancelled(desk, reader):
    def cancel(share, doing):
        raise Cancelled

    name, _, data = SAMPLES[reader.name]
    with pytest.raises(Cancelled):
        list(gather([desk.put(name, data)], Options(), cancel))


def test_damage_gives_a_cause_or_sound_records_and_never_a_crash(desk, reader):
    name, _, data = SAMPLES[reader.name]
    chance = random.Random(reader.name)
    for attempt in range(40):  # each in a new file, since Windows will not replace a mapped one
        damaged = bytearray(data[: chance.randrange(len(data))] if chance.random() < 0.3 else data)
        for _ in range(chance.randrange(4) if damaged else 0):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        for found in gather([desk.put(f"{attempt}/{name}", bytes(damaged))], Options()):
            if isinstance(found, Unreadable):
                assert found.cause.endswith(".")
                continue
            for item in found.items:
                assert item.text.encode().strip()
                assert item.set_aside == tidy(item.set_aside)
                assert all(span.end <= len(item.text) for span in item.set_aside)


def test_a_json_table_is_read_without_the_slow_libraries(desk):
    script = (
        "import sys, pathlib; from forensics_app.intake.options import Options;"
        "from forensics_app.intake.gather import gather;"
        "list(gather([pathlib.Path(sys.argv[1])], Options())); print(*sys.modules)"
    )
    path = desk.put("a.jsonl", SAMPLES["json"][2])
    loaded = subprocess.check_output([sys.executable, "-c", script, path], text=True).split()
    assert not {"numpy", "pandas", "pypdf", "pypff", "olefile", "python_calamine"} & set(loaded)


def test_an_original_is_read_again_as_it_was_added():
    name, _, data = SAMPLES["discord-text"]
    assert [item.text for item in read_again(File(name, data), "discord-text")] == [TYPED]
    assert [item.text for item in read_again(File(name, data), "text")] == [data.decode()]
