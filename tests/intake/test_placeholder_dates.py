import intake_samples as make
import pytest


def date_in_table(desk, typed):
    return desk.original("a.csv", f'text,date\nhi,"{typed}"\n').items[0].date


@pytest.mark.parametrize(
    "stated",
    [
        "Mon, 31 Dec 1979 16:00:00 -0800 (PST)",
        "Thu, 01 Jan 1970 01:00:00 +0100",
        "Mon, 1 Jan 1601 00:00:00 +0000",
        "Mon, 1 Jan 0001 00:00:00 +0000",
        "Sat, 1 Jan 4501 00:00:00 +0000",
    ],
)
def test_a_mails_placeholder_is_no_date(desk, stated):
    assert desk.original("a.eml", f"From: a@b.org\nDate: {stated}\n\nHi.").items[0].date is None


@pytest.mark.parametrize(
    "typed", ["0", "0000-00-00 00:00:00", "30/12/1899", "1/0/1900", "1980-01-01", "9999-12-31"]
)
def test_a_tables_placeholder_is_no_date_and_is_remarked_on(desk, typed):
    assert date_in_table(desk, typed) is None
    assert "no date" in desk.everything()[0].remarks[-1]


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("1970-01-02", "1970-01-02"),
        ("1 May 1788", "1788-05-01"),
        ("2001-01-01 09:30:00", "2001-01-01T09:30:00"),
        ("2021-05-04 10:30:00.5+01:00", "2021-05-04T10:30:00.500000+01:00"),
        ("May 4 10:30", "May 4 10:30"),
        ("May 2021 10:30", "May 2021 10:30"),
    ],
)
def test_real_dates_stay_and_no_part_of_one_is_made_up(desk, typed, date):
    assert date_in_table(desk, typed) == date


def test_outlooks_never_does_not_lose_the_message(desk):
    data = make.msg({0x1000: "Hi.", 0x0039: 0x01020304})
    never = data.replace(b"\4\3\2\1\0\0\0\0", b"\xff" * 7 + b"\x7f")
    assert never != data
    assert [(item.text, item.date) for item in desk.original("a.msg", never).items] == [
        ("Hi.", None)
    ]
