"""One writing in full, with what is set aside greyed, to restore or add to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from forensics_app.case import exhibits, writings
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit, Transcript
from forensics_app.case.file import Case
from forensics_app.case.writings import Writing
from forensics_app.gui.session import Session
from forensics_app.gui.transcripts.correcting import CorrectionDialog
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Column, Table, place_of
from forensics_app.gui.widgets.text import Mark, TextView
from forensics_app.gui.writings import exhibit
from forensics_app.intake.pictures.transcripts import ILLEGIBLE
from forensics_app.intake.records import SetAside
from forensics_app.intake.words import word_count
from forensics_app.verbs import editing

_REASONS = ("quotation", "forwarded text", "signature", "copied text", "someone else's words")


def greyed(spans: Sequence[SetAside]) -> list[Mark]:
    return [
        Mark(s.start, s.end, "band", ink="quiet", italic=True, tip=f"Set aside: {s.reason}")
        for s in spans
    ]


@dataclass(frozen=True)
class _Shown:
    writing: Writing | None = None
    exhibit: Exhibit = NO_EXHIBIT
    history: Sequence[Transcript] = ()


class WritingReader(QWidget):
    """Shows a writing with its source, and sets passages aside or restores them."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._sought, self._before = "", ""
        self.writing: Writing | None = None
        self.title, self.origin = plain.ElidedLabel(role="strong"), plain.ElidedLabel(role="quiet")
        self._history: Sequence[Transcript] = ()
        self.exhibit, self.confirmed = (
            plain.ElidedLabel(role="quiet"),
            plain.ElidedLabel(role="quiet"),
        )
        self._label = plain.button("Exhibit details…", self._edit_exhibit, "link")
        self._picture = plain.button("Picture and transcript…", self.show_picture, "link")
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
        self.spans.clicked.connect(self._highlight_span)
        self.spans.opened.connect(self._highlight_span)
        side = plain.column(self.spans, plain.row(self.restore, self.set_aside))
        body = plain.split((self.text, 72), (plain.panel(side), 28))
        self.head = plain.row(
            self.title, self.exhibit, self._label, self._picture, grow=self.exhibit
        )
        self.setLayout(plain.column(self.head, body, self.confirmed, self.origin, grow=body, gap=4))
        self._show(_Shown())

    def read(self, key: int | None, sought: str = "", before: str = "") -> None:
        """Show a writing, and highlight the use of `sought` that follows the text `before`."""
        self._sought, self._before = sought, before
        self._session.read(self, lambda case, _: _read(case, key), self._show)

    def show_picture(self) -> None:
        if self.writing:
            CorrectionDialog(self, self._session, self.writing, self._history)

    def _edit_exhibit(self) -> None:
        exhibit.edit(self, self._session, [self.writing.key] if self.writing else [])

    def _show(self, shown: _Shown) -> None:
        writing = self.writing = shown.writing
        self._history = shown.history
        self.exhibit.setText(str(shown.exhibit))
        self.confirmed.setText(f"Transcript. {shown.history[-1]}" if shown.history else "")
        self._label.setVisible(bool(writing and writing.role == "questioned"))
        for part in (self.confirmed, self._picture):
            part.setVisible(bool(writing and writing.transcribed))
        self.title.setText(_title(writing) if writing else "")
        self.origin.setText(_origin(writing) if writing else "")
        text, spans = (writing.text, writing.set_aside) if writing else ("", ())
        self.text.show_text(text, greyed(spans))
        self.spans.set_rows(spans)
        if self._sought and (found := _find(self._sought, self._before, text)):
            self.text.highlight(*found)

    def _words(self, span: SetAside) -> str:
        return f"{word_count(self.text.text[span.start : span.end]):,}"

    def _to_restore(self) -> tuple[int, int] | None:
        transcribed = self.writing and self.writing.transcribed
        spans = [s for s in self.spans.rows if not (transcribed and s.reason == ILLEGIBLE)]
        if selection := self.text.selection:
            start, end = selection
            return selection if any(s.start < end and start < s.end for s in spans) else None
        span = self.spans.current
        return (span.start, span.end) if span and span in spans else None

    def _enable(self) -> None:
        self.restore.setEnabled(self._to_restore() is not None)
        self.set_aside.setEnabled(self.text.selection is not None)

    def _choose_span(self, offset: int) -> None:
        self.spans.selectRow(place_of(self.spans.rows, lambda s: s.start <= offset < s.end))

    def _highlight_span(self) -> None:
        if span := self.spans.current:
            self.text.highlight(span.start, span.end)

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


def _read(case: Case, key: int | None) -> _Shown:
    for writing in writings.load(case, [] if key is None else [key]):
        history = exhibits.history(case, writing.key) if writing.transcribed else ()
        return _Shown(writing, exhibits.of(case, writing.key), history)
    return _Shown()


def _find(words: str, before: str, text: str) -> tuple[int, int] | None:
    """The span of `words`: after `before`, else as whole words, else in any case."""
    if before and (start := text.find(before + words)) >= 0:
        return start + len(before), start + len(before + words)
    exact = re.escape(words)
    found = re.search(rf"(?<!\w){exact}(?!\w)", text) or re.search(exact, text, re.IGNORECASE)
    return found.span() if found else None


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
