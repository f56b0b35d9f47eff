"""The import preview. Nothing is added until the analyst has seen whose words were found."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from analysis.prose import count, listing
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit
from forensics_app.case.writings import Role
from forensics_app.gui.importing import preview
from forensics_app.gui.importing.preview import Preview
from forensics_app.gui.importing.roles import RolePicker
from forensics_app.gui.importing.settings import ReadingSettings
from forensics_app.gui.importing.writers import WriterPicker
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.activity import Activity
from forensics_app.gui.widgets.notices import Banner
from forensics_app.gui.widgets.text import TextView
from forensics_app.gui.writings.aliases import AliasDialog
from forensics_app.gui.writings.exhibit import ExhibitFields
from forensics_app.gui.writings.reader import greyed
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.records import Unreadable
from forensics_app.intake.remedies import OFFERING_ONE_WRITER

Commit = Callable[[Preview, dict[str, str | None], Exhibit, list[Unreadable]], None]
"""Takes what was found, the names to file it under, its label, and the pictures to transcribe."""


class ImportDialog(dialogs.Dialog):
    def __init__(
        self, parent: QWidget, session: Session, paths: Sequence[Path], role: Role, commit: Commit
    ) -> None:
        super().__init__(parent, "Add writings", "Add")
        self._session, self._paths, self._commit = session, paths, commit
        self._preview: Preview | None = None
        self._example = 0
        self.roles, self.settings = RolePicker(role), ReadingSettings()
        self.writers = WriterPicker([author.name for author in session.overview.authors])
        self.aliases, self.problems = Banner(), Banner()
        self.example, self._source = TextView("Example writing"), plain.Line(role="strong")
        self._next = plain.button("Next example", self._next_example, "link")
        self.summary = plain.label(role="quiet", wrap=True)
        self.formats = plain.Line()
        self.exhibit, self.pictures = ExhibitFields(), QCheckBox()
        self.pictures.setChecked(True)
        self.pictures.toggled.connect(self._sum_up)
        self.roles.changed.connect(self._read)
        self.settings.changed.connect(self._read)
        self.writers.changed.connect(self._sum_up)
        self.writers.table.moved.connect(self._show_example)
        example = plain.column(
            plain.row(self._source, self._next, grow=self._source),
            self.example,
            plain.label("Grey passages are set aside. You can restore them later.", "quiet"),
            grow=self.example,
        )
        middle = plain.split((self.writers, 53), (plain.panel(example), 47))
        heading = plain.Line(f"Add {listing([path.name for path in paths], 3)} as", "heading")
        foot = plain.row(self.summary, Activity(session.runner), grow=self.summary)
        banners = (self.aliases, self.problems)
        below = (self.formats, self.settings, self.exhibit, self.pictures, foot)
        parts = (heading, self.roles, *banners, middle, *below)
        self.present(*parts, width=1200, height=660, grow=middle)
        self.roles.options[role].setFocus()
        self._read()

    def accept(self) -> None:
        if self.roles.role != "questioned" or self.exhibit.acceptable():
            super().accept()

    def done(self, result: int) -> None:
        self._session.forget(self)
        if result and self._preview:
            exhibit = self.exhibit.value if self.roles.role == "questioned" else NO_EXHIBIT
            self._commit(self._preview, self.writers.choices, exhibit, self._to_transcribe())
        super().done(result)

    def _to_transcribe(self) -> list[Unreadable]:
        return self._preview.pictures if self._preview and self.pictures.isChecked() else []

    def _read(self) -> None:
        self.exhibit.setVisible(self.roles.role == "questioned")
        paths, role, options = self._paths, self.roles.role, self.settings.options
        self._clear("Reading…")
        self._session.look(
            self,
            lambda _, progress: preview.read(paths, role, options, progress),
            self._show,
            title="Reading the files",
            failed=self._clear,
            stopped=self.reject,
        )

    def _clear(self, message: str) -> None:
        self._preview = None
        self.pictures.hide()
        self.aliases.offer("")
        self.problems.offer("")
        self.formats.setText("")
        self.writers.table.empty.setText(message)
        self.writers.show_authors([])

    def _show(self, found: Preview) -> None:
        self._preview = found
        if found.pictures and not (found.batch.originals or found.problems):
            self.accept()  # there is nothing to preview
            return
        if found.pictures:
            names = plain.literal(listing([one.source[-40:] for one in found.pictures], 2))
            what = count(len(found.pictures), "picture or scan", "pictures or scans")
            self.pictures.setText(f"Then transcribe {what}: {names}")
            self.pictures.show()
        self.settings.offer_columns(found.headers)
        refused = any(file.remedy in OFFERING_ONE_WRITER for file in found.batch.unreadable)
        self.settings.show_choices(found.columns, refused)
        formats = found.batch.formats()
        self.formats.setText(f"Read {listing(formats, 4)}." if formats else "")
        self.writers.table.empty.setText("No writings were found.")
        self.writers.show_authors(found.authors)
        if found.aliases:
            groups = listing([" = ".join(group) for group in found.aliases], 2)
            self.aliases.offer(f"These may be the same people: {groups}.", "Merge…", self._merge)
        if len(found.problems) == 1:
            self.problems.offer(found.problems[0])
        elif found.problems:
            unread = len(found.batch.unreadable) - len(found.pictures)
            assumed = sum(bool(original.assumed_words) for original in found.batch.originals)
            said = [f"{count(unread, 'file')} could not be read."] if unread else []
            said += [f"The encoding of {count(assumed, 'file')} was assumed."] if assumed else []
            self.problems.offer(
                " ".join(said) or "Parts of some files, such as attachments, were not read.",
                "Show which",
                lambda: dialogs.tell(self, "To check", "The rest can be added.", found.problems),
            )

    def _merge(self) -> None:
        if self._preview:
            AliasDialog(self, self._preview.aliases, self._merged)

    def _merged(self, groups: list[tuple[str, ...]]) -> None:
        self.writers.merge(groups)
        self.aliases.offer("")

    def _sum_up(self) -> None:
        taken, role = self.writers.taken, self.roles.role
        names = {name_key(self.writers.name_of(author)) for author in taken if author.words}
        nameless = role != "questioned" and "" in names
        sizes = self._preview.sizes if self._preview else Counter()
        writings = sum(sizes[name_key(author.name)] for author in taken)
        wordless = writings - sum(author.documents for author in taken)
        what = count(writings, "questioned text" if role == "questioned" else f"{role} writing")
        if role != "questioned":
            what += f" by {count(len(names), 'writer')}"
        if nameless:
            self.summary.setText(
                "These files do not name their writer. Type a name under “Add as”."
            )
        else:
            idle = f" In {wordless:,} of them, every word is set aside." if wordless else ""
            self.summary.setText(f"{what} will be added.{idle}" if taken else "")
        plain.set_role(self.summary, "problem" if nameless else "quiet")
        self.confirm.setEnabled(bool(taken or self._to_transcribe()) and not nameless)

    def _next_example(self) -> None:
        self._show_example(self._example + 1)

    def _show_example(self, number: int = 0) -> None:
        author, self._example = self.writers.table.current, number
        examples = self._preview.examples[name_key(author.name)] if self._preview and author else []
        self._next.setEnabled(len(examples) > 1)
        if examples:
            source, item = examples[number % len(examples)]
            self._source.setText(source)
            self.example.show_text(item.text, greyed(item.set_aside))
        else:
            self._source.setText("")
            self.example.show_text("")
