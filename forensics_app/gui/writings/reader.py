"""One writing in full, with what is set aside greyed, to restore or add to."""

import re
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from forensics_app.case import writings
from forensics_app.case.writings import Writing
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Column, Table, place_of
from forensics_app.gui.widgets.text import Mark, TextView
from forensics_app.intake.records import SetAside
from forensics_app.intake.words import word_count
from forensics_app.verbs import editing

_REASONS = ("quotation", "forwarded text", "signature", "copied text", "someone else's words")


def greyed(spans: Sequence[SetAside]) -> list[Mark]:
    return [
        Mark(s.start, s.end, "band", ink="quiet", italic=True, tip=f"Set aside: {s.reason}")
        for s in spans
    ]


class Reader(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._sought = ""
        self.writing: Writing | None = None
        self.title, self.origin = plain.Line(role="strong"), plain.Line(role="quiet")
        self.text = TextView("The writing")
        columns: list[Column[SetAside]] = [
            Column("Set aside as", lambda span: span.reason),
            Column("Words", self._words, 6, True),
        ]
        self.spans = Table("Passages set aside", columns, "Nothing is set aside.")
        self.restore = plain.button("Restore", self._restore)
        self.restore.setToolTip("Count the selected words, or this passage, as the writer's own.")
        self.set_aside = plain.button("Set aside…", self._set_aside)
        self.set_aside.setToolTip("Select words that are not the writer's own, then press this.")
        self.text.selection_changed.connect(self._enable)
        self.text.clicked.connect(self._choose_span)
        self.spans.moved.connect(self._enable)
        self.spans.clicked.connect(self._light_span)
        self.spans.opened.connect(self._light_span)
        side = plain.column(self.spans, plain.row(self.restore, self.set_aside))
        body = plain.split((self.text, 72), (plain.panel(side), 28))
        self.head = plain.row(self.title, None)
        self.setLayout(plain.column(self.head, body, self.origin, grow=body, gap=4))
        self._show(None)

    def read(self, key: int | None, sought: str = "") -> None:
        self._sought = sought
        keys = [] if key is None else [key]
        self._session.look(self, lambda case, _: next(writings.load(case, keys), None), self._show)

    def _show(self, writing: Writing | None) -> None:
        self.writing = writing
        self.title.setText(_title(writing) if writing else "")
        self.origin.setText(_origin(writing) if writing else "")
        text, spans = (writing.text, writing.set_aside) if writing else ("", ())
        self.text.show_text(text, greyed(spans))
        self.spans.set_rows(spans)
        if self._sought and (found := _find(self._sought, text)):
            self.text.light_up(*found.span())

    def _words(self, span: SetAside) -> str:
        return f"{word_count(self.text.text[span.start : span.end]):,}"

    def _to_restore(self) -> tuple[int, int] | None:
        if selection := self.text.selection:
            start, end = selection
            return (
                selection if any(s.start < end and start < s.end for s in self.spans.rows) else None
            )
        span = self.spans.current
        return (span.start, span.end) if span else None

    def _enable(self) -> None:
        self.restore.setEnabled(self._to_restore() is not None)
        self.set_aside.setEnabled(self.text.selection is not None)

    def _choose_span(self, offset: int) -> None:
        self.spans.selectRow(place_of(self.spans.rows, lambda s: s.start <= offset < s.end))

    def _light_span(self) -> None:
        if span := self.spans.current:
            self.text.light_up(span.start, span.end)

    def _restore(self) -> None:
        writing, stretch = self.writing, self._to_restore()
        if writing and stretch:
            self._session.change(lambda case: editing.restore(case, writing.key, *stretch))

    def _set_aside(self) -> None:
        writing, stretch = self.writing, self.text.selection
        if writing and stretch:
            dialogs.ask(
                self,
                "Set aside a passage",
                "The selected words will not be analysed. The report gives your reason.",
                "Reason",
                lambda reason: self._session.change(
                    lambda case: editing.set_aside(case, writing.key, *stretch, reason)
                ),
                suggestions=_REASONS,
            )


def _find(words: str, text: str) -> re.Match[str] | None:
    """As whole words in this very spelling if they are there, or else in any way."""
    exact = re.escape(words)
    return re.search(rf"(?<!\w){exact}(?!\w)", text) or re.search(exact, text, re.IGNORECASE)


def _title(writing: Writing) -> str:
    if writing.withdrawn:
        return f"{writing.id}, withdrawn: {writing.withdrawn}"
    if writing.duplicate_of:
        return f"{writing.id}, a duplicate that is not counted again"
    if writing.role == "questioned":
        return f"{writing.id}, questioned"
    return f"{writing.id}, by {writing.author or 'nobody named'}"


def _origin(writing: Writing) -> str:
    place = f", {writing.place}" if writing.place else ""
    return f"From {writing.source}{place}  ·  SHA-256 {writing.sha256}"
