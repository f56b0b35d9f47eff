"""Where the rows are in a JSON value: in wrappers, under their author, in threads or by column."""

from typing import Any

from analysis.errors import PenmarkError
from forensics_app.intake.options import Options
from forensics_app.intake.remedies import ONE_WRITER
from forensics_app.intake.tables.columns import FIELDS, find_columns, header_key

Record = dict[str, Any]

# Under these keys a record holds further writings. Its other parts, such as links, are not such.
_THREADS = {"replies", "comments", "children", "messages", "posts", "reviews", "data", "items"}
_RUN_KEYS = {"type", "text", "href", "user_id", "language", "document_id", "collapsed"}


class RecordFinder:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._keys: dict[tuple[str, ...], dict[str, str]] = {}

    def rows(self, value: Any) -> list[Any]:
        """With no text anywhere, the likeliest rows, so that their keys can be offered."""
        return self._written(value) or _longest_list(value) or [value]

    def _key(self, record: Record, field: str) -> str | None:
        keys = tuple(record)
        if keys not in self._keys:
            columns = find_columns(keys, self._options.columns)
            self._keys[keys] = {name: keys[at] for name, at in columns.items()}
        return self._keys[keys].get(field)

    def _written(self, value: Any) -> list[Any]:
        if isinstance(value, list):
            found = [self._written(part) for part in value]
            if not any(found):
                return []
            # A row with no text stays, to be counted or refused.
            return [row for part, rows in zip(value, found, strict=True) for row in rows or [part]]
        if not isinstance(value, dict):
            return []
        key = self._key(value, "text")
        if key is not None and _is_text(value[key]):
            return self._with_thread(value)
        if key is not None and (rows := _by_column(value, key)):
            return rows
        return self._grouped(value)

    def _with_thread(self, record: Record) -> list[Any]:
        threads = (v for k, v in record.items() if isinstance(v, list | dict) and k in _THREADS)
        below = [row for thread in threads for row in self._written(thread)]
        # {"message": "OK", "data": [...]} only wraps its rows.
        written = "text" in record or self._key(record, "author") or self._key(record, "id")
        return [record, *below] if written or not below else below

    def _grouped(self, group: Record) -> list[Any]:
        lists = [rows for part in group.values() if (rows := self._written(part))]
        rows = [row for rows in lists for row in rows]
        if any(isinstance(row, dict) and self._key(row, "author") for row in rows):
            return rows
        if (key := self._key(group, "author")) is not None and header_key(key) != "name":
            return [{key: group[key], **row} if isinstance(row, dict) else row for row in rows]
        if len(rows) > len(lists) > 1 or (rows and key is not None):
            self._refuse_unnamed()
        # The speaker may stand beside the rows, under a key that is not known.
        known = {self._key(group, name) for name in FIELDS}
        beside = {k: v for k, v in group.items() if isinstance(v, str) and k not in known}
        return [beside | row if isinstance(row, dict) else row for row in rows]

    def _refuse_unnamed(self) -> None:
        if not (self._options.questioned or self._options.one_writer):
            raise PenmarkError(
                "its records stand in several lists, or under a name, and have no author, so each "
                'list may be one person\'s. Give every record an "author".',
                ONE_WRITER,
            )


def _is_text(value: Any) -> bool:
    """A string, or the runs of one that has links in it, as Telegram exports them."""
    if not isinstance(value, list):
        return not isinstance(value, dict)
    runs = [run for run in value if isinstance(run, dict)]
    return bool(runs) and all(
        run.keys() >= {"type", "text"} and run.keys() <= _RUN_KEYS for run in runs
    )


def _by_column(table: Record, text_key: str) -> list[Record]:
    """The rows of {"author": [...], "text": [...]}, or of the numbered form that pandas writes."""
    columns = {
        key: dict(enumerate(part)) if isinstance(part, list) else part
        for key, part in table.items()
    }
    texts = columns[text_key]
    if not all(str(at).isdigit() and isinstance(text, str | None) for at, text in texts.items()):
        return []
    return [
        {key: part.get(at) if isinstance(part, dict) else part for key, part in columns.items()}
        for at in texts
    ]


def _longest_list(value: Any) -> list[Any]:
    if isinstance(value, dict):
        lists = (rows for rows in map(_longest_list, value.values()) if rows)
        return max((rows for rows in lists if isinstance(rows[0], dict)), key=len, default=[])
    return value if isinstance(value, list) else []
