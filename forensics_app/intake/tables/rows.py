"""From the rows of any table to writings."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from analysis.errors import PenmarkError
from forensics_app.intake.authors.names import UNNAMED
from forensics_app.intake.authors.senders import sender_of
from forensics_app.intake.files.file import File, explained
from forensics_app.intake.readers import eml
from forensics_app.intake.readers.mail import mail_item
from forensics_app.intake.readers.mail_debris import without_debris
from forensics_app.intake.records import Item, Unreadable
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
from forensics_app.intake.tables.speaker_columns import check_no_speakers

_SENDER_HEADERS = {"from", "fromname", "sender", "sendername"}
_USER_HEADERS = ("authorid", "senderid", "fromid", "userid")
_ROWS_SAMPLED = 200
_ROUNDED = re.compile(r"\d[.,]\d{1,5}E\+\d\d")


def has_text(table: Table, file: File) -> bool:
    at = find_columns(table.headers, file.options.columns).get("text")
    return any(cell(cells, at).strip() for _, cells in table.rows)


def row_items(table: Table, file: File) -> Iterator[Item]:
    """A writing for each row that has a text."""
    rows = _Rows(table, file)
    items, faults = [], len(file.faults)
    for number, (place, cells) in enumerate(table.rows):
        if number % 2000 == 0:
            file.advance(number / len(table.rows))
        if item := rows.item(place, cells):
            items.append(item)
    if not items and not file.faults:
        raise PenmarkError(
            f"it has no text under {table.headers[rows.columns['text']]!r}. "
            "Say which column holds the writings, or export the table again."
        )
    if blank := len(table.rows) - len(items) - (len(file.faults) - faults):
        file.remarks.append(f"Rows with no text were left out: {blank:,}.")
    yield from without_closing_blocks(items, file.options.questioned)


class _Rows:
    """How one table's rows are to be read."""

    def __init__(self, table: Table, file: File) -> None:
        self._file = file
        self.columns = checked_columns(table, file.options.columns)
        self._whole_mails = _holds_whole_mails(table, self.columns["text"], file)
        self._headers = {header_key(header): at for at, header in enumerate(table.headers)}
        self._phone = phone_log(table, self.columns.get("author"), "author" in file.options.columns)
        if self._phone:
            file.owned = True
        elif not ("author" in self.columns or file.options.author or file.options.questioned):
            self._stand_in_for_author(table, file)
        if not (self._phone or file.options.questioned or file.options.one_writer):
            self._check_speakers(table, file)
        file.columns |= {name: table.headers[at] for name, at in self.columns.items()}
        named = header_key(cell(table.headers, self.columns.get("author")))
        # Where a table has both, the id tells namesakes apart.
        users = (self._headers[key] for key in _USER_HEADERS if key in self._headers)
        by_name = named in ("author", "authorname", "sender", "sendername", "from", "fromname")
        self._user = next(users, None) if by_name and not self._phone else None
        self._mail = named in _SENDER_HEADERS and "subject" in self._headers
        dates = (self._field(cells, "date") for _, cells in table.rows)
        self._dates = iso_dates(dates, file.remarks)

    def item(self, place: str, cells: Sequence[str]) -> Item | None:
        text = site_dumps.as_typed(cell(cells, self.columns["text"]), self._headers.keys())
        if not text.strip():
            return None
        if self._whole_mails and eml.has_transport_headers(text):
            return self._mail_item(text, place, cells)
        text = without_debris(text, self._file)
        author = self._phone.writer(cells) if self._phone else self._field(cells, "author")
        user = cell(cells, self._user).strip()
        author, address = _unrounded(author, place), f"id {user}" if user else None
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
        writer = None if author in site_dumps.REMOVED else author or None
        return Item(text, place, spans, writer, address, *self._labels(cells, place))

    def _mail_item(self, text: str, place: str, cells: Sequence[str]) -> Item | None:
        """A cell that holds a mail with its headers. The row's other cells outrank them."""
        try:
            with explained():
                mail, _ = eml.parse(text.encode(), self._file, place, recoded=True)
        except PenmarkError as error:
            source = f"{self._file.source}, {place}"
            self._file.faults.append(Unreadable(source, error.cause, error.remedy))
            return None
        named = self._field(cells, "author")
        author, address = sender_of(named) if named else (mail.author, mail.address)
        labels = self._labels(cells, place, mail.date)
        return Item(mail.text, place, mail.set_aside, author, address, *labels)

    def _labels(
        self, cells: Sequence[str], place: str, date: str | None = None
    ) -> list[str | None]:
        """The row's id, account, topic and date."""
        return [
            self._field(cells, "id") or None,
            _unrounded(self._field(cells, "account"), place) or None,
            self._field(cells, "topic") or None,
            self._dates[self._field(cells, "date")] or date,
        ]

    def _stand_in_for_author(self, table: Table, file: File) -> None:
        if "account" in self.columns:
            self.columns["author"] = self.columns["account"]
        elif len(table.headers) > len(self.columns) and not self._whole_mails:
            file.remarks.append("No column was recognised as the author's. If one is, say which.")

    def _check_speakers(self, table: Table, file: File) -> None:
        named = any(self._field(cells, "author") for _, cells in table.rows)
        # The analyst may have said that there is no author's column.
        if not named and file.options.columns.get("author") != "":
            check_no_speakers(table, self.columns)

    def _field(self, cells: Sequence[str], name: str) -> str:
        return cell(cells, self.columns.get(name)).strip()

    def _under(self, cells: Sequence[str], header: str) -> str:
        return cell(cells, self._headers.get(header))


def _holds_whole_mails(table: Table, column: int, file: File) -> bool:
    """Whether most texts are mails with their headers. One among posts was pasted by its poster."""
    texts = [cell(cells, column) for _, cells in table.rows[:_ROWS_SAMPLED]]
    mails = sum(map(eml.has_transport_headers, texts))
    return file.options.readers_version > 1 and 2 * mails > len(texts)


def _unrounded(name: str, place: str) -> str:
    if _ROUNDED.fullmatch(name):
        raise PenmarkError(
            f"a spreadsheet has rounded a number in {place} to {name}, so different people may "
            "share it. Export the table again, with that column formatted as text."
        )
    return name
