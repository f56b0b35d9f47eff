"""A table from a CSV file or a workbook: a platform's, or else any with a column of writings."""

from collections.abc import Iterator

from forensics_app.intake.files.file import File
from forensics_app.intake.readers.platforms import discord, phone_reports
from forensics_app.intake.readers.platforms.table_exports import TableExport
from forensics_app.intake.records import Item
from forensics_app.intake.tables.columns import Table
from forensics_app.intake.tables.rows import row_items

_EXPORTS = (discord.CSV, discord.OWN_CSV, phone_reports.CELLEBRITE, phone_reports.IMAZING)


def export_of(table: Table) -> TableExport | None:
    """The platform whose export this table is, if any."""
    return next((one for one in _EXPORTS if one.fits(table)), None)


def table_items(table: Table, file: File) -> Iterator[Item]:
    """A table's writings, read as its platform's if it is an export."""
    export = export_of(table)
    return export.items(table, file) if export else row_items(table, file)
