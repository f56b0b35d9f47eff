"""Dates in one spelling (ISO 8601), wherever the file leaves no doubt about them."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Literal

from forensics_app.intake.patterns import lazy_pattern

Order = Literal["day", "month"] | None  # which comes first in 03/02/2020

_ISO = lazy_pattern(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d([+-]\d\d:\d\d)?)?")
_SPACED_ISO = lazy_pattern(r"\d{4}-\d\d-\d\d \d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?")
_EPOCH = lazy_pattern(r"(\d{9,10})(?:\d{3}|\.\d+)?")
_NUMERIC = lazy_pattern(r"(\d{1,4})([./-]) ?(\d\d?)[./-] ?(\d{1,4})\b")
_SERIAL = lazy_pattern(r"[3-5]\d{4}(?:[.,]\d+)?")  # a spreadsheet's count of days: 1982 to 2064
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
EAST_ASIAN_DATE = r"\d{4}[年년] ?\d\d?[月월] ?\d\d?[日일]"
_AMAZON = lazy_pattern(r"(\d\d) (\d\d?), (\d{4})")
_MONTH_NAME = lazy_pattern(r"(?i)\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*")


def order_of(values: Iterable[str]) -> Order:
    """Whether the day or the month comes first in a file: 13/02/2020 settles 03/02/2020."""
    shown: set[Order] = set()
    for value in values:
        if (date := _NUMERIC.match(value)) and len(date[1]) <= 2:
            if int(date[1]) > 12 or date[2] == ".":
                shown.add("day")
            if int(date[3]) > 12:
                shown.add("month")
    return shown.pop() if len(shown) == 1 else None


def is_ambiguous(value: str, order: Order) -> bool:
    """Whether a date could be day or month first, and the file does not show which."""
    date = None if order else _NUMERIC.match(value)
    return date is not None and len(date[1]) <= 2 and int(date[1]) != int(date[3])


def iso_date(value: str, order: Order = None) -> str:
    """A date in ISO 8601. One that is ambiguous, or is not a whole date, stays as typed."""
    if _ISO.fullmatch(value) or is_ambiguous(value, order):
        return value
    if seconds := _EPOCH.fullmatch(value):
        return datetime.fromtimestamp(int(seconds[1]), UTC).isoformat()
    if _SERIAL.fullmatch(value):
        return (_SPREADSHEET_EPOCH + timedelta(int(value[:5]))).date().isoformat()
    if amazon := _AMAZON.fullmatch(value):
        return f"{amazon[3]}-{amazon[1]}-{int(amazon[2]):02}"
    if re.fullmatch(EAST_ASIAN_DATE, value):
        return "-".join(number.zfill(2) for number in re.findall(r"\d+", value))
    numeric = _NUMERIC.match(value)
    if not numeric and not (_MONTH_NAME.search(value) and len(re.findall(r"\d+", value)) >= 2):
        return value
    try:
        moment = _parsed(value, order == "day" and not (numeric and len(numeric[1]) == 4))
    except (ValueError, OverflowError):
        return value
    return moment.isoformat() if ":" in value else moment.date().isoformat()


def _parsed(value: str, day_first: bool) -> datetime:
    """Raises ValueError for a date that lacks its year or day, which dateutil would make up."""
    if _SPACED_ISO.fullmatch(value):  # as databases write it; dateutil is 100 times slower
        return datetime.fromisoformat(value)
    from dateutil import parser

    parse = partial(parser.parse, value, dayfirst=day_first, tzinfos=_zone)
    moment: datetime = parse(default=datetime(4, 1, 1))
    if moment.year == 4 or (moment.day == 1 and parse(default=datetime(4, 1, 2)).day != 1):
        raise ValueError(value)
    return moment


def _zone(name: str | None, offset: int | None) -> int | None:
    """Only a stated offset counts: a zone's abbreviation means different things by country."""
    return offset


def iso_dates(values: Iterable[str], remarks: list[str]) -> dict[str, str]:
    """Each of one file's dates in ISO spelling. Ambiguous ones stay as typed, with a remark."""
    distinct = sorted(set(values))
    order = order_of(distinct)
    if doubtful := next((value for value in distinct if is_ambiguous(value, order)), None):
        remarks.append(
            f"Dates such as {doubtful} could be day or month first, so they are kept as typed."
        )
    return {value: iso_date(value, order) for value in distinct}
