"""The dates that programs write where they know none."""

import re

# Day zero of Windows, SQL Server, spreadsheets, old Macs, Unix and DOS, in any time zone.
_FIRST_YEARS = (1601, 1753, 1900, 1904, 1970, 1980)
_PLACEHOLDER = re.compile(
    "|".join(f"{year}-01-01|{year - 1}-12-31" for year in _FIRST_YEARS)
    + r"|1899-12-30|1900-01-00|0?[01]/0?[01]/1900|2001-01-01T00:00:00\+00:00"  # the last is Apple's
    + r"|(?:0\d|2[2-9]|[3-9]\d)\d\d-\d\d-\d\d"  # such as 0001, Outlook's 4501, and 9999
    + r"|(?:0+(?:\.0+)?|-1)$"
)


def real_date(date: str | None) -> str | None:
    """The date, as the readers spell it, or None if it is only a placeholder."""
    return None if date and _PLACEHOLDER.match(date) else date
