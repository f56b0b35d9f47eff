"""Which row of a table is the header, and which column is what."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from analysis.errors import PenmarkError

# The usual headers for each field, best first, in lower case and without spaces or marks.
FIELDS = {
    "text": "text reviewtext reviewbody messagetext messagebody commenttext commentbody fulltext "
    "body selftext bodytext emailbody textcontent "
    "content contents messagecontent message comment review post posttext tweet "
    "tweettext msg sms note nachricht inhalt texte contenu texto mensaje mensagem testo messaggio "
    "tekst bericht kommentar comentario commentaire commento comments messages reviews",
    "author": "author authorid reviewerid userid customerid authorname writer sender from fromname "
    "sendername senderid username screenname user reviewer reviewername speaker poster postedby "
    "sentby autor autorin absender verfasser von auteur expéditeur remitente autore afzender "
    "benutzer usuario utilisateur name",
    "id": "id reviewid commentid messageid postid tweetid textid documentid docid exhibit",
    "account": "account accountid accountname konto compte cuenta",
    "topic": "topic subreddit asin parentasin productid businessid subject category thread forum "
    "thema betreff sujet tema asunto",
    "date": "date datetime timestamp createdutc createdat created unixreviewtime reviewdate "
    "reviewtime datesent sentat sent timestampms time datum fecha data",
}
HEADER_SEARCH_ROWS = 50

Row = tuple[str, Sequence[str]]  # its place in the file, and its cells


@dataclass(frozen=True)
class Table:
    """A header row and the rows below it, all as text."""

    headers: Sequence[str]
    rows: Sequence[Row]


def cell(cells: Sequence[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def header_key(header: str) -> str:
    """A header in lower case, without spaces or marks."""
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
    filled = [row for row in rows if any(map(str.strip, row[1]))]
    if not filled:
        return Table((), ())

    def likeness(index: int) -> tuple[int, int]:
        cells = filled[index][1]
        columns = find_columns(cells, chosen)
        width = sum(bool(value.strip()) for value in cells)
        return (len(columns) if "text" in columns else 0, width)

    top = range(min(len(filled), HEADER_SEARCH_ROWS))
    widest = max(likeness(index)[1] for index in top)
    # A title is narrower than the table. Once a row is as wide, what follows is data.
    first_wide = next(index for index in top if likeness(index)[1] == widest)
    named = [index for index in top if likeness(index)[0] > (index > first_wide)]
    at = max(named, key=lambda index: likeness(index)[0]) if named else first_wide
    headers = [header.strip() for header in filled[at][1]]
    # Exports that were joined end to end repeat the header.
    body = [row for row in filled[at + 1 :] if len(headers) == 1 or row[1] != filled[at][1]]
    return Table(headers, body)


def checked_columns(table: Table, chosen: Mapping[str, str]) -> dict[str, int]:
    """As `find_columns`, but refuse a table whose text column is missing or ambiguous."""
    columns = find_columns(table.headers, chosen)
    listed = ", ".join(repr(header[:40]) for header in table.headers[:20] if header) or "none"
    for name, header in chosen.items():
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
