"""Exports that are tables, in CSV or a workbook. A platform's table is known by its headers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from forensics_app.intake.files.file import Export, File
from forensics_app.intake.readers.platforms.messages import ChatMessage, chat_items
from forensics_app.intake.records import Item
from forensics_app.intake.tables.columns import Table, header_key

Cells = Mapping[str, str]  # by `header_key`; a column that the table lacks is ""


@dataclass(frozen=True)
class TableExport:
    """A platform's table: the headers that show it, and how a row becomes a message."""

    title: str
    headers: tuple[str, ...]  # each a set that suffices, as `header_key` spells them
    message: Callable[[Cells], ChatMessage]
    exports: tuple[Export, ...] = ()

    def fits(self, table: Table) -> bool:
        keys = set(map(header_key, table.headers))
        return any(keys.issuperset(wanted.split()) for wanted in self.headers)

    def items(self, table: Table, file: File) -> Iterator[Item]:
        file.format, keys = self.title, list(map(header_key, table.headers))
        rows = ((at, defaultdict(str, zip(keys, row, strict=False))) for at, row in table.rows)
        return chat_items(((at, self.message(cells)) for at, cells in rows), file, *self.exports)
