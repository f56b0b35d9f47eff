"""Offering to merge names that may be one person's."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.dialogs import Dialog
from forensics_app.gui.widgets.table import Cell, Column, Table

Aliases = tuple[str, ...]


class AliasDialog(Dialog):
    """Lists groups of names that may each be one person's, and merges those that are ticked."""

    def __init__(
        self, parent: QWidget, groups: Sequence[Aliases], merge: Callable[[list[Aliases]], object]
    ) -> None:
        super().__init__(parent, "Merge names", "Merge the ticked")
        self._ticked = set(groups)
        self.table = Table("Names that may be one person's", [Column("Names", self._cell)])
        self.table.horizontalHeader().hide()
        self.table.ticked.connect(self._toggle)
        self.accepted.connect(lambda: merge([g for g in groups if g in self._ticked]))
        about = (
            "The names on each line look alike, or share an address. One person split in two"
            " competes with themselves. Untick any line that is really different people."
        )
        self.present(plain.label(about, wrap=True), self.table, width=680, height=360)
        self.table.set_rows(groups)

    def _cell(self, group: Aliases) -> Cell:
        return Cell("  =  ".join(group), ticked=group in self._ticked)

    def _toggle(self, place: int) -> None:
        self._ticked ^= {self.table.rows[place]}
        self.table.redraw()
        self.confirm.setEnabled(bool(self._ticked))
