"""From the rows of any table to writings: which row is the header, and which column is what."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from analysis.errors import PenmarkError
from forensics_app.intake.dates import iso_dates
from forensics_app.intake.file import File
from forensics_app.intake.quotes import plain_quotes
from forensics_app.intake.records import Item
from forensics_app.intake.spans import whole

# The usual headers for each field, best first, in lower case and without spaces or marks.
FIELDS = {
    "text": "text reviewtext reviewbody messagetext messagebody commenttext commentbody fulltext "
    "body selftext bodytext emailbody textcontent "
    "content contents messagecontent message comment review post posttext tweet "
    "tweettext msg sms note nachricht inhalt texte contenu texto mensaje mensagem testo messaggio "
    "tekst bericht comments messages reviews",
    "author": "author authorid reviewerid userid customerid authorname writer sender from fromname "
    "sendername senderid username screenname user reviewer reviewername speaker poster postedby "
    "sentby autor autorin absender verfasser von auteur expéditeur remitente autore afzender name",
    "id": "id reviewid commentid messageid postid tweetid textid documentid docid exhibit",
    "account": "account accountid accountname konto compte cuenta",
    "topic": "topic subreddit asin parentasin productid businessid subject category thread forum "
    "thema betreff sujet tema asunto",
    "date": "date datetime timestamp createdutc createdat created unixreviewtime reviewdate "
    "reviewtime datesent sentat sent timestampms time datum fecha data",
}
HEADER_SEARCH_ROWS = 50
_REMOVED = {"[removed]", "[deleted]", "[ Removed by Reddit ]"}
_ENTITY = re.compile(r"&(?:#\d+|#x[0-9a-fA-F]+|[a-z]+);")
_LINE_BREAK = re.compile(r"<br ?/?>")

Row = tuple[str, Sequence[str]]  # its place in the file, and its cells


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Row]


def header_key(header: str) -> str:
    return re.sub(r"[\W_]", "", header.casefold())


def find_columns(headers: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    """The column of each field that these headers have. Choosing "" leaves a field out."""
    keys = [header_key(header) for header in headers]
    columns = {}
    for name, header in chosen.items():
        if header and header in headers:
            columns[name] = headers.index(header)
        elif header_key(header) and header_key(header) in keys:
            columns[name] = keys.index(header_key(header))
    for name, usual in FIELDS.items():
        free = (key for key in usual.split() if key in keys)
        index = next((i for i in map(keys.index, free) if i not in columns.values()), None)
        if name not in chosen and index is not None:
            columns[name] = index
    return columns


def with_header(rows: Iterable[Row], chosen: Mapping[str, str]) -> Table:
    """Find the header below any title. With no text column, it is the first of the widest rows."""
    filled = [row for row in rows if any(cell.strip() for cell in row[1])]
    if not filled:
        return Table((), ())

    def likeness(index: int) -> tuple[int, int]:
        cells = filled[index][1]
        columns = find_columns(cells, chosen)
        width = sum(bool(cell.strip()) for cell in cells)
        return (len(columns) if "text" in columns else 0, width)

    top = range(min(len(filled), HEADER_SEARCH_ROWS))
    widest = max(likeness(index)[1] for index in top)
    # A title is narrower than the table. Once a row is as wide, what follows is data.
    first_wide = next(index for index in top if likeness(index)[1] == widest)
    named = [index for index in top if likeness(index)[0] > (index > first_wide)]
    at = max(named, key=lambda index: likeness(index)[0]) if named else first_wide
    headers = [cell.strip() for cell in filled[at][1]]
    # Exports that were joined end to end repeat the header.
    body = [row for row in filled[at + 1 :] if len(headers) == 1 or row[1] != filled[at][1]]
    return Table(headers, body)


def has_text(table: Table, file: File) -> bool:
    at = find_columns(table.headers, file.options.columns).get("text")
    return at is not None and any("".join(cells[at : at + 1]).strip() for _, cells in table.rows)


def table_items(table: Table, file: File) -> Iterator[Item]:
    columns = _checked_columns(table, file)
    if not ("author" in columns or file.options.author or file.options.questioned):
        if "account" in columns:
            columns["author"] = columns["account"]
        elif len(table.headers) > len(columns):
            file.remarks.append("No column was recognised as the author's. If one is, say which.")
    keys = {header_key(header) for header in table.headers}
    # These sites' dumps escape what was typed.
    escaped = not keys.isdisjoint({"subreddit", "createdutc", "asin", "reviewbody"})

    def cell(cells: Sequence[str], name: str) -> str:
        index = columns.get(name, len(cells))
        return cells[index] if index < len(cells) else ""

    dates = iso_dates((cell(cells, "date").strip() for _, cells in table.rows), file.remarks)
    blank = 0
    for number, (place, cells) in enumerate(table.rows):
        if number % 2000 == 0:
            file.advance(number / len(table.rows))
        text, author = cell(cells, "text"), cell(cells, "author").strip()
        if not text.strip():
            blank += 1
            continue
        if escaped:
            text = _ENTITY.sub(lambda found: html.unescape(found[0]), _LINE_BREAK.sub("\n", text))
        yield Item(
            text,
            place,
            whole(text, "removed by the site") if text in _REMOVED else plain_quotes(text),
            author=None if author in _REMOVED else author or None,
            id=cell(cells, "id").strip() or None,
            account=cell(cells, "account").strip() or None,
            topic=cell(cells, "topic").strip() or None,
            date=dates[cell(cells, "date").strip()] or None,
        )
    if blank == len(table.rows):
        raise PenmarkError(
            f"it has no text under {table.headers[columns['text']]!r}. "
            "Say which column holds the writings, or export the table again."
        )
    if blank:
        file.remarks.append(f"Rows with no text were left out: {blank:,}.")


def _checked_columns(table: Table, file: File) -> dict[str, int]:
    columns = find_columns(table.headers, file.options.columns)
    listed = ", ".join(repr(header[:40]) for header in table.headers[:20] if header) or "none"
    for name, header in file.options.columns.items():
        if header and name not in columns:
            raise PenmarkError(f"it has no column {header!r}. Choose one of its own: {listed}.")
    if "text" not in columns:
        raise PenmarkError(
            f"it has no text column (its columns: {listed}). "
            "Head the column of writings 'text', or say which column it is."
        )
    keys = [header_key(header) for header in table.headers]
    for name in ("text", "author"):
        if name in columns and keys.count(keys[columns[name]]) > 1:
            raise PenmarkError(
                f"two columns are headed {table.headers[columns[name]]!r}. Rename one of them."
            )
    return columns
