import bz2
import gzip
import os
import stat
import sys
import zipfile
from contextlib import suppress
from types import SimpleNamespace

import intake_samples as make
import pytest

from analysis.errors import PenmarkError
from forensics_app.intake.files import limits
from forensics_app.intake.files.paths import extended, is_link
from forensics_app.intake.gather import gather
from forensics_app.intake.options import Options
from forensics_app.intake.records import Original, Unreadable

pytestmark = pytest.mark.system


def test_whose_folder(desk):
    expected = {
        "lee/Maildir/.Sent/cur/162.M1.host": "lee",
        "lee/letters/1.txt": "lee",
        "pat/1.txt": "pat",
        "pat/Sent Items/1.txt": "pat",
    }
    for name in expected:
        desk.put(name, "Hello.")
    (desk.folder / "lee/Maildir/tmp").mkdir()
    assert {one.source: one.folder for one in desk.everything()} == {
        f"evidence/{name}": folder for name, folder in expected.items()
    }
    assert desk.original("sam/1.txt", "Hello.").folder == "sam"


def test_nested_zips_and_system_files(desk):
    inner = make.zipped({"1.txt": "One.", ".DS_Store": b"\0\1"})
    members = {
        "sam.zip": inner,
        "pat\\2.txt": "Two.",
        "__MACOSX/._x": b"\0",
        "pat/Thumbs.db": b"\0",
    }
    desk.put("all.zip", make.zipped(members))
    desk.put("~$letter.docx", b"\0")
    assert [(one.source, one.folder) for one in desk.everything()] == [
        ("evidence/all.zip/pat/2.txt", "pat"),
        ("evidence/all.zip/sam.zip/1.txt", "sam"),
    ]


def test_a_compressed_dump(desk):
    assert desk.said("a.csv.gz", gzip.compress(b"author,text\nPat,hi")) == [("Pat", "hi")]


def test_each_unreadable_file_is_listed_and_the_rest_are_read(desk):
    paths = [desk.put("a.txt", ""), desk.folder / "gone.txt", desk.put("c.txt", "Fine.")]
    paths.append(desk.put("d.zip", make.zipped({"1.txt": "One."})[:-9]))
    (desk.folder / "bare").mkdir()
    found = list(gather([*paths, desk.folder / "bare"], Options()))
    assert isinstance(found.pop(2), Original)
    for one, cause in zip(found, ("empty", "no such file", "cut off", "no files"), strict=True):
        assert cause in one.cause


def test_files_are_in_one_order_and_spelling_on_every_system(desk):
    names = ["B.txt", "Zoe.txt", "Zof.txt", "Zoe\u0308.txt", "_c.txt", "a.txt"]
    for name in reversed(names):
        desk.put(name, "Hello.")
    assert [one.source.removeprefix("evidence/") for one in desk.everything()] == [
        name.replace("e\u0308", "ë") for name in names
    ]


@pytest.mark.parametrize("name", ["/".join(["folder " * 9 + "x"] * 5), "aux.txt", "to be sent."])
def test_names_that_windows_opens_only_in_their_extended_form(desk, name):
    path = extended(desk.folder) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"Hello.")
    [found] = desk.everything()
    assert (found.source, found.items[0].text) == (f"evidence/{name}", "Hello.")


def junction(target, link):
    import _winapi

    _winapi.CreateJunction(str(target), str(link))


@pytest.mark.parametrize("make_link", [os.symlink, junction])
def test_a_link_to_a_folder_is_listed_and_not_followed(desk, tmp_path, make_link):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "1.txt").write_bytes(b"Outside.")
    with suppress(ImportError, OSError):
        make_link(tmp_path / "outside", desk.folder / "link")
    if not (desk.folder / "link" / "1.txt").exists():
        pytest.skip(f"this {sys.platform} system makes no such link")
    [found] = desk.everything()
    assert "not followed" in found.cause


# Wine makes no junctions. The tags are winnt.h's: junction, symbolic link, OneDrive, deduplicated.
@pytest.mark.parametrize(
    ("tag", "link"),
    [(0xA0000003, True), (0xA000000C, True), (0x9000101A, False), (0x80000013, False)],
)
def test_which_of_windows_reparse_points_are_links(tag, link):
    assert is_link(SimpleNamespace(st_mode=stat.S_IFDIR, st_reparse_tag=tag)) == link


def test_a_link_in_a_zip_is_listed_and_not_followed(desk):
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = 0o120777 << 16
    assert "not followed" in desk.refusal("links.zip", make.zipped({link: "../outside.txt"}))


def test_a_zip_with_a_password(desk):
    data = bytearray(make.zipped({"1.txt": "One."}))
    data[data.index(b"PK\1\2") + 8] |= 1
    assert "password" in desk.refusal("a.zip", bytes(data))


@pytest.mark.parametrize(
    ("limit", "name", "data"),
    [
        ("FILE_BYTES", "a.txt", b"x" * 2000),
        ("FILE_BYTES", "a.gz", gzip.compress(b"x" * 2000)),
        ("FILE_BYTES", "a.zip", make.zipped({"1.txt": "x" * 2000})),
        ("ARCHIVE_BYTES", "a.zip", make.zipped({"1.txt": "x" * 600, "2.txt": "x" * 600})),
        ("ARCHIVE_BYTES", "a.zip", make.zipped({"b.zip": make.zipped({"1.txt": "x" * 950})})),
        ("ARCHIVE_FILES", "a.zip", make.zipped({f"{n}.txt": "x" for n in range(1001)})),
        ("SHEET_CELLS", "a.xlsx", make.xlsx(A=[["text"], *[[]] * 500, ["a", "b", "c"]])),
        ("DOCUMENT_BYTES", "a.docx", make.docx("<w:p/>" * 500)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits(desk, monkeypatch, limit, name, data):
    monkeypatch.setattr(limits, limit, 1000)
    assert "limit" in desk.refusal(name, data)


def test_nesting_limit(desk):
    data = make.zipped({"1.txt": "Deep."})
    for _ in range(limits.ARCHIVE_DEPTH - 1):
        data = make.zipped({"a.zip": data})
    assert desk.own("a.zip", data) == "Deep."
    assert "nested" in desk.refusal("a.zip", make.zipped({"a.zip": data}))


def test_a_file_that_changes_while_it_is_read_stops_the_import(desk):
    paths = [desk.put("a.txt", "One."), desk.put("b.txt", "Two.")]
    found = gather(paths, Options())
    next(found)
    paths[1].write_text("Three.")
    with pytest.raises(PenmarkError, match=r"b\.txt changed"):
        next(found)


def test_progress_only_goes_forward(desk):
    desk.put("a.mbox", make.mbox(*[make.eml("Hello.")] * 450))
    desk.put("b.zip", make.zipped({"1.txt": "One.", "2.txt": "Two."}))
    shares = []
    found = list(gather([desk.folder], Options(), lambda share, doing: shares.append(share)))
    assert not any(isinstance(one, Unreadable) for one in found)
    assert shares == sorted(shares)
    assert len(set(shares)) > 6
    assert shares[0] >= 0 and shares[-1] <= 1


@pytest.mark.parametrize(("name", "pack"), [("a.gz", gzip.compress), ("a.bz2", bz2.compress)])
def test_a_packed_file_is_refused_by_its_rate_before_it_is_all_unpacked(
    desk, monkeypatch, name, pack
):
    monkeypatch.setattr(limits, "PACKING_SAMPLE_BYTES", 1000)
    # Had it been unpacked to its end, it would have been found cut off.
    assert "at the rate" in desk.refusal(name, pack(b"x" * 3 * limits.MEGABYTE)[:-4])
