"""The menus, and the shortcuts that they carry."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from analysis.prose import excerpt
from forensics_app.gui import helping, preferences, theme
from forensics_app.gui.details import DetailsDialog
from forensics_app.gui.disclosure import DisclosureDialog
from forensics_app.gui.reporting import exports, notes, statement
from forensics_app.gui.reporting.conclusions import ConclusionsDialog
from forensics_app.gui.searches.kinds import LINKS, STRAYS
from forensics_app.gui.searches.pane import show_search
from forensics_app.gui.tagger import TaggerDialog
from forensics_app.gui.widgets import plain
from forensics_app.gui.workbench import VIEWS, Workbench
from forensics_app.gui.writings.cautions import find_shared
from forensics_app.verbs import undoing

if TYPE_CHECKING:
    from forensics_app.gui.window import MainWindow

Key = QKeySequence.StandardKey
Keys = str | Key
Needs = Callable[[Workbench], object]


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._needs: dict[QAction, Needs] = {}
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._case(bar.addMenu("&Case"))
        self._view(bar.addMenu("&View"))
        self._tools(bar.addMenu("&Tools"))
        menu = bar.addMenu("&Help")
        self._add(menu, "&How It Works", lambda: helping.how_it_works(window), Key.HelpContents)
        self._add(menu, "&About Penmark", lambda: helping.about(window))

    def update(self) -> None:
        bench = self._window.bench
        for action, needs in self._needs.items():
            action.setEnabled(bool(bench and needs(bench)))
        self.cancel.setEnabled(bool(self._window.runner.watched))
        steps = (bench.session.overview.undo, bench.session.overview.redo) if bench else (None,) * 2
        for action, word, step in zip(self._steps, ("&Undo", "&Redo"), steps, strict=True):
            what = f": {plain.literal(excerpt(step.change.summary, 50))}" if step else ""
            action.setText(word + what)

    def _file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&New Case…", window.new_case, Key.New)
        self._add(menu, "&Open Case…", window.choose_case, Key.Open)
        self._recent = menu.addMenu("Open &Recent")
        self._recent.aboutToShow.connect(self._list_recent)
        self._add(menu, "Open the Sa&mple Case", window.open_sample)
        self._on_case(menu, "&Close Case", lambda _: window.close_case(), "Ctrl+W")
        menu.addSeparator()
        self._on_case(
            menu,
            "Report as &PDF…",
            lambda b: b.show_view("Report"),
            "Ctrl+P",
            _analysed,
        )
        tables = menu.addMenu("&Export")
        for export in exports.TABLES:
            self._on_case(tables, f"{export.title}…", partial(_export, export), "", _analysed)
        self._on_case(menu, "Copy for &Disclosure…", lambda b: DisclosureDialog(b, b.session))
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        self._steps = (
            self._on_case(
                menu,
                "&Undo",
                lambda bench: bench.session.change(undoing.undo),
                Key.Undo,
                lambda bench: bench.session.overview.undo,
            ),
            self._on_case(
                menu,
                "&Redo",
                lambda bench: bench.session.change(undoing.redo),
                Key.Redo,
                lambda bench: bench.session.overview.redo,
            ),
        )
        menu.addSeparator()
        self._on_case(menu, "&Paste a Text…", lambda b: b.importer.paste(True), Key.Paste)
        self._on_case(menu, "&Find", Workbench.find_words, Key.Find)

    def _case(self, menu: QMenu) -> None:
        self._on_case(menu, "Add &Files…", lambda b: b.importer.choose_files(), "Ctrl+I")
        self._on_case(menu, "Add a F&older…", lambda b: b.importer.choose_folder(), "Ctrl+Shift+I")
        self._on_case(menu, "&Transcribe a Picture…", lambda b: b.importer.choose_picture())
        self._on_case(menu, "Write a &Note…", lambda b: notes.write(b, b.session), "Ctrl+Shift+N")
        self._on_case(menu, "Your Conc&lusions…", lambda b: ConclusionsDialog(b, b.session))
        self._on_case(menu, "Your &Statement…", lambda b: statement.edit(b, b.session))
        self._on_case(menu, "&Details…", lambda bench: DetailsDialog(bench, bench.session))
        menu.addSeparator()
        self._on_case(menu, "&Analyse", lambda b: b.session.analyse(), "F5", _can_analyse)
        self.cancel = self._add(menu, "&Cancel the Work", self._window.runner.cancel, "Ctrl+.")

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
        self._on_case(menu, "Linked &Texts…", lambda b: show_search(b, b.session, LINKS))
        self._on_case(menu, "Stray &Writings…", lambda b: show_search(b, b.session, STRAYS))
        self._on_case(menu, "Shared &Passages…", lambda bench: find_shared(bench, bench.session))
        menu.addSeparator()
        self._add(menu, "&Install the Tagger…", lambda: TaggerDialog(window, window.runner))

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in preferences.recent():
            self._add(self._recent, plain.literal(str(path)), partial(self._window.open_case, path))
        self._recent.addSeparator()
        self._add(self._recent, "&Clear This List", self._forget_recent)

    def _forget_recent(self) -> None:
        preferences.keep_recent([])
        self._window.start_page.list_recent()

    def _add(self, menu: QMenu, text: str, deed: Callable[[], object], keys: Keys = "") -> QAction:
        action = menu.addAction(text)
        if isinstance(keys, str):
            action.setShortcut(QKeySequence(keys))
        else:
            action.setShortcuts(keys)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: deed())
        return action

    def _on_case(
        self,
        menu: QMenu,
        text: str,
        deed: Callable[[Workbench], object],
        keys: Keys = "",
        needs: Needs = lambda _: True,
    ) -> QAction:
        action = self._add(menu, text, lambda: (bench := self._window.bench) and deed(bench), keys)
        self._needs[action] = needs
        return action


def _analysed(bench: Workbench) -> bool:
    return bench.session.overview.analysed is not None


def _can_analyse(bench: Workbench) -> bool:
    return bench.can_analyse


def _show(name: str, bench: Workbench) -> None:
    bench.show_view(name)
    bench.tabs.setFocus()


def _export(export: exports.Export, bench: Workbench) -> None:
    exports.save_table(bench, bench.session, export)


def _restyle(preference: str, value: str) -> None:
    preferences.put(preference, value)
    theme.apply()


def _resize_text(steps: int) -> None:
    place = theme.SIZES.index(theme.text_size()) + steps
    if 0 <= place < len(theme.SIZES):
        _restyle("size", str(theme.SIZES[place]))
