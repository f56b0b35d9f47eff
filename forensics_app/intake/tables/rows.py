"""From the rows of any table to writings."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from analysis.errors import PenmarkError
from forensics_app.intake.authors.names import UNNAMED
from forensics_app.intake.files.file import File
from forensics_app.intake.readers.mail import mail_item, sender_of
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.forum_signatures import without_closing_blocks
from forensics_app.intake.set_aside.quotations import plain_quotes
from forensics_app.intake.spans import whole
from forensics_app.intake.tables import site_dumps
from forensics_app.intake.tables.columns import (
    Table,
    cell,
    checked_columns,
    find_columns,
    header_key,
)
from forensics_app.intake.tables.dates import iso_dates
from forensics_app.intake.tables.phone_logs import phone_log

_SENDER_HEADERS = {"from", "fromname", "sender", "sendername"}
_ROUNDED = re.compile(r"\d[.,]\d{1,5}E\+\d\d")


def has_text(table: Table, file: File) -> bool:
    at = find_columns(table.headers, file.options.columns).get("text")
    return any(cell(cells, at).strip() for _, cells in table.rows)


def table_items(table: Table, file: File) -> Iterator[Item]:
    rows = _Rows(table, file)
    items = []
    for number, (place, cells) in enumerate(table.rows):
        if number % 2000 == 0:
            file.advance(number / len(table.rows))
        if item := rows.item(place, cells):
            items.append(item)
    if not items:
        raise PenmarkError(
            f"it has no text under {table.headers[rows.columns['text']]!r}. "
            "Say which column holds the writings, or export the table again."
        )
    if blank := len(table.rows) - len(items):
        file.remarks.append(f"Rows with no text were left out: {blank:,}.")
    yield from without_closing_blocks(items, file.options.questioned)


class _Rows:
    """How one table's rows are to be read."""

    def __init__(self, table: Table, file: File) -> None:
        self.columns = checked_columns(table, file.options.columns)
        self._headers = {header_key(header): at for at, header in enumerate(table.headers)}
        self._phone = phone_log(table, self.columns.get("author"), "author" in file.options.columns)
        if self._phone:
            file.owned = True
        elif not ("author" in self.columns or file.options.author or file.options.questioned):
            self._stand_in_for_author(table, file)
        named = header_key(cell(table.headers, self.columns.get("author")))
        self._mail = named in _SENDER_HEADERS and "subject" in self._headers
        dates = (self._field(cells, "date") for _, cells in table.rows)
        self._dates = iso_dates(dates, file.remarks)

    def item(self, place: str, cells: Sequence[str]) -> Item | None:
        text = site_dumps.as_typed(cell(cells, self.columns["text"]), self._headers.keys())
        if not text.strip():
            return None
        author = self._phone.writer(cells) if self._phone else self._field(cells, "author")
        author, address = _unrounded(author, place), None
        reason = site_dumps.why_not_own(text, author, partial(self._under, cells))
        if self._phone and not (author or self._phone.is_sent(cells)):
            reason = UNNAMED
        if reason:
            spans = whole(text, reason)
        elif self._mail:
            mail = mail_item([(text, False)], sender_of(author), None, automatic=False)
            text, spans, address = mail.text, mail.set_aside, mail.address
            author = (mail.author or "") if "<" in author else author
        else:
            spans = plain_quotes(text)
        return Item(
            text,
            place,
            spans,
            None if author in site_dumps.REMOVED else author or None,
            address,
            id=self._field(cells, "id") or None,
            account=_unrounded(self._field(cells, "account"), place) or None,
            topic=self._field(cells, "topic") or None,
            date=self._dates[self._field(cells, "date")] or None,
        )

    def _stand_in_for_author(self, table: Table, file: File) -> None:
        if "account" in self.columns:
            self.columns["author"] = self.columns["account"]
        elif len(table.headers) > len(self.columns):
            file.remarks.append("No column was recognised as the author's. If one is, say which.")

    def _field(self, cells: Sequence[str], name: str) -> str:
        return cell(cells, self.columns.get(name)).strip()

    def _under(self, cells: Sequence[str], header: str) -> str:
        return cell(cells, self._headers.get(header))


def _unrounded(name: str, place: str) -> str:
    if _ROUNDED.fullmatch(name):
        raise PenmarkError(
            f"a spreadsheet has rounded a number in {place} to {name}, so different people may "
            "share it. Export the table again, with that column formatted as text."
        )
    return name
