"""The menu bar and its keyboard shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from analysis.prose import excerpt
from forensics_app.gui import help_dialogs, preferences, theme
from forensics_app.gui.case_page import VIEWS, CasePage
from forensics_app.gui.details import DetailsDialog
from forensics_app.gui.disclosure import DisclosureDialog
from forensics_app.gui.reporting import exports, notes, statement
from forensics_app.gui.reporting.conclusions import ConclusionsDialog
from forensics_app.gui.searches.kinds import LINKS, STRAYS
from forensics_app.gui.searches.pane import show_search
from forensics_app.gui.tagger import TaggerDialog
from forensics_app.gui.tasks import Runner
from forensics_app.gui.widgets import plain
from forensics_app.gui.writings.cautions import find_shared
from forensics_app.verbs import undoing

Key = QKeySequence.StandardKey
Keys = str | Key
Needs = Callable[[CasePage], object]


class Menus(QObject):
    """The menu bar. It acts on the open case itself, and asks for the rest by its signals."""

    new_case_wanted = Signal()
    case_choice_wanted = Signal()
    sample_wanted = Signal()
    close_wanted = Signal()
    recent_chosen = Signal(object)  # the case's path
    recent_cleared = Signal()

    def __init__(self, window: QMainWindow, runner: Runner) -> None:
        super().__init__(window)
        self._window, self._runner = window, runner
        self._page: CasePage | None = None
        self._needs: dict[QAction, Needs] = {}
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._case(bar.addMenu("&Case"))
        self._view(bar.addMenu("&View"))
        self._tools(bar.addMenu("&Tools"))
        menu = bar.addMenu("&Help")
        self._add(
            menu, "&How It Works", lambda: help_dialogs.how_it_works(window), Key.HelpContents
        )
        self._add(menu, "&About Penmark", lambda: help_dialogs.about(window))
        runner.changed.connect(self._enable)

    def set_page(self, page: CasePage | None) -> None:
        """Act on this open case from now on, or on none."""
        self._page = page
        self._enable()

    def _enable(self) -> None:
        page = self._page
        for action, needs in self._needs.items():
            action.setEnabled(bool(page and needs(page)))
        self.cancel.setEnabled(bool(self._runner.watched))
        steps = (page.session.overview.undo, page.session.overview.redo) if page else (None,) * 2
        for action, word, step in zip(self._steps, ("&Undo", "&Redo"), steps, strict=True):
            what = f": {plain.literal(excerpt(step.change.summary, 50))}" if step else ""
            action.setText(word + what)

    def _file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&New Case…", self.new_case_wanted.emit, Key.New)
        self._add(menu, "&Open Case…", self.case_choice_wanted.emit, Key.Open)
        self._recent = menu.addMenu("Open &Recent")
        self._recent.aboutToShow.connect(self._list_recent)
        self._add(menu, "Open the Sa&mple Case", self.sample_wanted.emit)
        self._on_case(menu, "&Close Case", lambda _: self.close_wanted.emit(), "Ctrl+W")
        menu.addSeparator()
        self._on_case(
            menu,
            "Report as &PDF…",
            lambda page: page.show_view("Report"),
            "Ctrl+P",
            _analysed,
        )
        tables = menu.addMenu("&Export")
        for export in exports.TABLES:
            self._on_case(tables, f"{export.title}…", partial(_export, export), "", _analysed)
        self._on_case(
            menu, "Copy for &Disclosure…", lambda page: DisclosureDialog(page, page.session)
        )
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        self._steps = (
            self._on_case(
                menu,
                "&Undo",
                lambda page: page.session.change(undoing.undo),
                Key.Undo,
                lambda page: page.session.overview.undo,
            ),
            self._on_case(
                menu,
                "&Redo",
                lambda page: page.session.change(undoing.redo),
                Key.Redo,
                lambda page: page.session.overview.redo,
            ),
        )
        menu.addSeparator()
        self._on_case(menu, "&Paste a Text…", lambda page: page.importer.paste(True), Key.Paste)
        self._on_case(menu, "&Find", CasePage.find_words, Key.Find)

    def _case(self, menu: QMenu) -> None:
        self._on_case(menu, "Add &Files…", lambda page: page.importer.choose_files(), "Ctrl+I")
        self._on_case(
            menu, "Add a F&older…", lambda page: page.importer.choose_folder(), "Ctrl+Shift+I"
        )
        self._on_case(menu, "&Transcribe a Picture…", lambda page: page.importer.choose_picture())
        self._on_case(
            menu,
            "Write a &Note…",
            lambda page: notes.NoteDialog(page, page.session),
            "Ctrl+Shift+N",
        )
        self._on_case(
            menu, "Your Conc&lusions…", lambda page: ConclusionsDialog(page, page.session)
        )
        self._on_case(menu, "Your &Statement…", lambda page: statement.edit(page, page.session))
        self._on_case(menu, "&Details…", lambda page: DetailsDialog(page, page.session))
        menu.addSeparator()
        self._on_case(menu, "&Analyse", lambda page: page.session.analyse(), "F5", _can_analyse)
        self.cancel = self._add(menu, "&Cancel the Work", self._runner.cancel, "Ctrl+.")

    def _view(self, menu: QMenu) -> None:
        for number, name in enumerate(VIEWS, 1):
            self._on_case(menu, f"&{name}", partial(_show, name), f"Ctrl+{number}")
        menu.addSeparator()
        themes = menu.addMenu("&Theme")
        group = QActionGroup(themes)
        for name in theme.CHOICES:
            action = self._add(themes, f"&{name.title()}", partial(_restyle, "theme", name))
            action.setCheckable(True)
            action.setChecked(name == preferences.get("theme", "system"))
            group.addAction(action)
        self._add(menu, "&Larger Text", lambda: _resize_text(1), Key.ZoomIn)
        self._add(menu, "&Smaller Text", lambda: _resize_text(-1), Key.ZoomOut)

    def _tools(self, menu: QMenu) -> None:
        window = self._window
        self._on_case(menu, "Linked &Texts…", lambda page: show_search(page, page.session, LINKS))
        self._on_case(
            menu, "Stray &Writings…", lambda page: show_search(page, page.session, STRAYS)
        )
        self._on_case(menu, "Shared &Passages…", lambda page: find_shared(page, page.session))
        menu.addSeparator()
        self._add(menu, "&Install the Tagger…", lambda: TaggerDialog(window, self._runner))

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in preferences.recent():
            self._add(
                self._recent, plain.literal(str(path)), partial(self.recent_chosen.emit, path)
            )
        self._recent.addSeparator()
        self._add(self._recent, "&Clear This List", self._clear_recent)

    def _clear_recent(self) -> None:
        preferences.keep_recent([])
        self.recent_cleared.emit()

    def _add(self, menu: QMenu, text: str, slot: Callable[[], object], keys: Keys = "") -> QAction:
        action = menu.addAction(text)
        if isinstance(keys, str):
            action.setShortcut(QKeySequence(keys))
        else:
            action.setShortcuts(keys)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: slot())
        return action

    def _on_case(
        self,
        menu: QMenu,
        text: str,
        slot: Callable[[CasePage], object],
        keys: Keys = "",
        needs: Needs = lambda _: True,
    ) -> QAction:
        action = self._add(menu, text, lambda: (page := self._page) and slot(page), keys)
        self._needs[action] = needs
        return action


def _analysed(page: CasePage) -> bool:
    return page.session.overview.analysed is not None


def _can_analyse(page: CasePage) -> bool:
    return page.can_analyse


def _show(name: str, page: CasePage) -> None:
    page.show_view(name)
    page.tabs.setFocus()


def _export(export: exports.TableExport, page: CasePage) -> None:
    exports.save_table(page, page.session, export)


def _restyle(preference: str, value: str) -> None:
    preferences.put(preference, value)
    theme.apply()


def _resize_text(steps: int) -> None:
    place = theme.SIZES.index(theme.text_size()) + steps
    if 0 <= place < len(theme.SIZES):
        _restyle("size", str(theme.SIZES[place]))
