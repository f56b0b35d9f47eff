"""The dialog in which the examiner fills in their statement."""

from PySide6.QtWidgets import QTabWidget, QWidget

from forensics_app.case import statement
from forensics_app.case.facts import Stated
from forensics_app.case.statement import DECLARATION, FIELDS
from forensics_app.gui.reporting.drafts import DraftDialog
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.verbs import cases

_TABS = {
    "You": ("qualifications", "publications", "testimony"),
    "This engagement": ("assistants", "interests", "compensation"),
    "Instructions": ("instructions", "assumptions", "knowledge", "literature"),
    "Propositions": ("proposition", "alternative", "population"),
    "Opinion": ("range", "reservations"),
    "Declaration": (DECLARATION,),
}
_REMARKS = {
    "You": "These are kept on this computer, under your name, for your next case.",
    "Propositions": "They are printed as your words, and change no computed ratio.",
    "Declaration": "The suggested wording is general. Check it against your court's rules.",
}


def edit(parent: QWidget, session: Session) -> None:
    session.read(
        parent,
        lambda case, _: statement.read(case),
        lambda stated: StatementDialog(parent, session, stated),
        about="statement",
    )


class StatementDialog(DraftDialog):
    """A box for each field, in tabs that count those still empty."""

    def __init__(self, parent: QWidget, session: Session, stated: dict[str, Stated]) -> None:
        super().__init__(parent, session, "Your statement")
        self.boxes = {
            name: dialogs.text_box(field.title, stated[name].text if name in stated else "")
            for name, field in FIELDS.items()
        }
        self.tabs = QTabWidget()
        for title, names in _TABS.items():
            self.tabs.addTab(self._page(title, names), title)
        for box in self.boxes.values():
            box.textChanged.connect(self._count)
        self._count()
        examiner = session.overview.details.examiner
        others = {one.examiner for one in stated.values()} - {"", examiner}
        about = "A blank line starts a numbered paragraph. An empty field is not printed."
        if others:
            about = f"Written while the examiner was {min(others)}. Saving makes it all yours."
        self.watch(*self.boxes.values())
        remark = plain.label(about, "problem" if others else "quiet", wrap=True)
        self.present(self.tabs, remark, width=860, height=640, grow=self.tabs)

    def accept(self) -> None:
        texts = {name: dialogs.typed(box) for name, box in self.boxes.items()}
        self.save(lambda case: cases.state(case, **texts))

    def _page(self, title: str, names: tuple[str, ...]) -> QWidget:
        parts: list[plain.Part] = []
        for name in names:
            heading, box = dialogs.titled(self.boxes[name])
            parts += [heading, plain.label(f"{FIELDS[name].prompt}.", "quiet", wrap=True), box]
        if title in _REMARKS:
            parts.append(plain.label(_REMARKS[title], wrap=True))
        if DECLARATION in names:
            parts.append(plain.row(plain.button("Add the suggested wording", self._suggest), None))
        return plain.panel(plain.column(*parts, margin=10, gap=4))

    def _suggest(self) -> None:
        box = self.boxes[DECLARATION]
        typed = dialogs.typed(box)
        if statement.SUGGESTED_DECLARATION not in typed:
            box.appendPlainText("\n" * bool(typed) + statement.SUGGESTED_DECLARATION)

    def _count(self) -> None:
        for place, (title, names) in enumerate(_TABS.items()):
            empty = sum(not dialogs.typed(self.boxes[name]).strip() for name in names)
            self.tabs.setTabText(place, f"{title} ({empty} empty)" if empty else title)
