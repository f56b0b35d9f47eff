"""The phrases for and against, or the shared subject words, over the chosen one's uses."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from analysis.evidence import chance
from analysis.evidence.labels import label
from analysis.prose import count
from analysis.record import Phrase
from forensics_app.case.facts import Pin
from forensics_app.gui.findings import marking
from forensics_app.gui.findings.marked_text import MarkedTextPane
from forensics_app.gui.findings.text_evidence import Place, TextEvidence
from forensics_app.gui.findings.uses import UsesPane, pinned
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import printable, wording

_LONGEST_SOUGHT = 200
_LIST_SHARE = 0.64  # at most, of the room that it shares with the uses
_LIKE_THE_TRIALS = 10  # candidates, or twice as many as in the trials of innocents
_NARROWEST_PHRASE = 20  # digits
_SIDE, _FOR, _USES, _OTHERS, _BACKGROUND = range(1, 6)  # columns
_OLDER = (
    "An earlier release listed these by weight alone, with common words and subject words among"
    " them, and its counts may differ from the lines below. Analyse again for a stricter list."
)
_COMPARED = (
    "What speaks for each of the two. An innocent candidate often has such phrases too, so the"
    " longer list need not be the writer’s."
)


class EvidencePane(QWidget):
    """Lists the phrases that `MarkedTextPane` marks, and keeps list and text selected alike."""

    def __init__(self, session: Session, marked: MarkedTextPane) -> None:
        super().__init__()
        self._session, self._marked = session, marked
        self._listed: object = None  # whose list, of which text, is in the table
        self._highlighted: Place | None = None
        self._moving = False  # the table's row is being moved, and not by the analyst
        columns: list[Column[Phrase]] = [
            Column("Phrase", self._words, order=lambda phrase: phrase.start),
            Column("Speaks", self._side, 6, order=lambda phrase: -phrase.weight),
            Column("For", lambda p: Cell(p.author, self._side(p).tone), 19),
            Column("Candidate’s uses", _uses, 15, order=lambda phrase: phrase.known_count),
            Column("Other writers", _others, 10, True, lambda phrase: phrase.other_users),
            Column("Background", _background, 9, True, lambda p: p.background_share or 0),
        ]
        self.summary = plain.label(role="quiet", wrap=True)
        self.phrases = Table("Phrases, the most telling first", columns)
        self.uses = UsesPane(session)
        self.next = plain.button("", self._next, "link")
        self.uses.head.addWidget(self.next)
        self._split = plain.split((self.phrases, 1), (self.uses, 1), down=True)
        self.setLayout(plain.column(self.summary, self._split, grow=self._split, gap=4))
        self._selecting = QTimer(self, singleShot=True, interval=250)
        self._selecting.timeout.connect(self._follow_selection)
        self.phrases.moved.connect(self._follow_table)
        self.phrases.clicked.connect(self._follow_table)
        self.phrases.opened.connect(self.uses.enter)
        marked.changed.connect(self._list)
        marked.text.clicked.connect(self._follow_click)
        marked.text.selection_changed.connect(self._selecting.start)
        session.changed.connect(self.phrases.redraw)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    def _choose_columns(self) -> None:
        """Hide columns from the right until the phrase has room. Its tooltip has their figures."""
        table, rivals = self.phrases, len(self._marked.shown.authors) > 1
        table.setColumnHidden(_SIDE, self._marked.of_subject or rivals)
        table.setColumnHidden(_FOR, not rivals)
        room = self.width() - table.fontMetrics().horizontalAdvance("0" * _NARROWEST_PHRASE)
        room -= table.columnWidth(_SIDE) + table.columnWidth(_FOR)
        for column in (_USES, _OTHERS, _BACKGROUND):
            table.showColumn(column)
            room -= table.columnWidth(column)
            table.setColumnHidden(column, room < 0)

    def _share_room(self) -> None:
        self._choose_columns()
        room = self.height() - self.summary.heightForWidth(self.width())
        height = min(self.phrases.height_for(len(self.phrases.rows) or 2), int(_LIST_SHARE * room))
        self._split.setSizes([height, room - height - self._split.handleWidth() - 4])

    def _list(self) -> None:
        shown, subject = self._marked.shown, self._marked.of_subject
        rows = self._marked.listed
        older = any(one.by_chance is None for one in shown.evidence)
        none = "The text shares no rare subject word or name with them." if subject else ""
        none = "This analysis has them among its phrases." if subject and older else none
        self.phrases.empty.setText(shown.remark or none or "No phrase is both recurrent and rare.")
        if rows and (shown.evidence, subject) == self._listed:
            return
        self._listed = shown.evidence, subject
        self.summary.setText(chance.SUBJECT_WORDS if subject else self._summary())
        self.summary.setToolTip(plain.tip(_whole_summary(shown) * (not subject)))
        self.phrases.horizontalHeader().setSortIndicatorShown(False)
        self._moving = True
        self.phrases.set_rows(rows)
        self._moving = False
        self._share_room()

    def _summary(self) -> str:
        evidence, analysed = self._marked.shown.evidence, self._session.overview.analysed
        if not (evidence and analysed):
            return ""
        if any(one.by_chance is None for one in evidence):
            return _OLDER
        whole = "These are the whole account’s. " * self._marked.of_account
        if len(evidence) > 1:
            return whole + _COMPARED
        many = len(analysed.analysis.writers) > _LIKE_THE_TRIALS
        return (
            whole + chance.summary(evidence[0], brief=True) + " Larger cases were not tried." * many
        )

    def _follow_table(self) -> None:
        phrase, shown = self.phrases.current, self._marked.shown
        self._highlighted = None
        self.next.hide()
        if phrase is None:
            self.uses.look_up(None, ())
            return
        places = shown.places(phrase)
        self.uses.look_up(_as_pin(shown, phrase), shown.authors)
        self._offer_next(places, None)
        # A new list leaves the text as it is, to be read from its beginning.
        if not self._moving:
            self._highlight(places, next((one for one in places if one[0] == shown.key), places[0]))

    def _highlight(self, places: tuple[Place, ...], place: Place) -> None:
        self._highlighted = place
        self._offer_next(places, place)
        self._marked.highlight(place)

    def _offer_next(self, places: tuple[Place, ...], current: Place | None) -> None:
        which = (
            f"{places.index(current) + 1:,} of {len(places):,}" if current else f"{len(places):,}"
        )
        self.next.setText(f"{'Next' if current else 'Show'} in the text ({which})")
        self.next.show()

    def _next(self) -> None:
        if phrase := self.phrases.current:
            places = self._marked.shown.places(phrase)
            at = places.index(self._highlighted) + 1 if self._highlighted in places else 0
            self._highlight(places, places[at % len(places)])

    def _follow_click(self, offset: int) -> None:
        shown = self._marked.shown
        for row, phrase in enumerate(self.phrases.rows):
            for start, end in shown.spans(phrase):
                if start <= offset < end:
                    self._moving = True
                    self.phrases.selectRow(row)
                    self._follow_table()
                    self._moving = False
                    self._highlight(shown.places(phrase), (shown.key, start, end))
                    return

    def _follow_selection(self) -> None:
        shown, selection = self._marked.shown, self._marked.text.selection
        if selection and (stretch := _trimmed(shown.text, *selection)):
            self._marked.text.clear_highlight()
            self._moving = True
            self.phrases.selectionModel().clear()
            self._moving = False
            self.next.hide()
            words, author = shown.text[slice(*stretch)], next(iter(shown.authors), None)
            self.uses.look_up(Pin(0, shown.key, words, *stretch, author), shown.authors)

    def _words(self, phrase: Phrase) -> Cell:
        pin = pinned(self._session, _as_pin(self._marked.shown, phrase))
        # Today's counts ignore spacing, but in an older analysis it may be the evidence.
        typed = " ".join(phrase.phrase.split()) if phrase.places else phrase.phrase
        words = printable.one_line(label(printable.show_spacing(typed)))
        if phrase.kind != "habit" and not self._marked.of_subject:
            words += f" ({wording.KINDS[phrase.kind].lower()})"
        tip = f"{words}\n{marking.describe(phrase)}"
        return Cell(f"{words} (pinned)" if pin else words, bold=pin is not None, tip=tip)

    def _side(self, phrase: Phrase) -> Cell:
        first = self._marked.shown.speaks_for_first(phrase)
        return Cell("for" if phrase.weight > 0 else "against", "supporting" if first else "against")


def _as_pin(shown: TextEvidence, phrase: Phrase) -> Pin:
    key, start, end = shown.places(phrase)[0]
    return Pin(0, key, phrase.phrase, start, end, phrase.author)


def _whole_summary(shown: TextEvidence) -> str:
    return chance.summary(shown.evidence[0]) if len(shown.evidence) == 1 else ""


def _uses(phrase: Phrase) -> Cell:
    said = f"{phrase.known_count:,}" if phrase.known_count else "never"
    if phrase.known_documents:
        said += f", in {count(phrase.known_documents, 'writing')}"
    words = f" in {count(phrase.known_words, 'word')}" if phrase.known_words else ""
    return Cell(said, tip=f"{count(phrase.known_count, 'use')}{words} by {phrase.author}")


def _others(phrase: Phrase) -> Cell:
    tip = wording.rarity(phrase)
    if phrase.other_count and phrase.other_words:
        uses = count(phrase.other_count, "use")
        tip += f" The case’s other writers have {uses} in {phrase.other_words:,} words."
    return Cell(wording.out_of(phrase.other_users, phrase.other_writers), tip=tip)


def _background(phrase: Phrase) -> Cell:
    tip = f"{wording.rarity(phrase)} The background counts words, whatever marks go with them."
    return Cell(wording.background_share(phrase).removesuffix(" to list"), tip=tip)


def _trimmed(text: str, start: int, end: int) -> tuple[int, int] | None:
    words = text[start : min(end, start + _LONGEST_SOUGHT)]
    first = start + len(words) - len(words.lstrip())
    return (first, first + len(words.strip())) if words.strip() else None
