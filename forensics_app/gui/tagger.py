"""Installing the part-of-speech tagger, which two of the second opinions need."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from analysis.features import tagger_files
from analysis.runtime.progress import Progress
from forensics_app.gui.tasks import Runner, Task
from forensics_app.gui.widgets import dialogs, files, plain

_QUEUE = "tagger"


class TaggerDialog(dialogs.Dialog):
    """Installs the tagger from the network, a file or a folder."""

    def __init__(self, parent: QWidget, runner: Runner) -> None:
        super().__init__(parent, "Install the tagger", "Download it")
        self._window, self._runner = parent.window(), runner
        place = tagger_files.installed()
        wheel = f"{tagger_files.NAME}-{tagger_files.VERSION}-py3-none-any.whl"
        about = (
            "The tagger marks parts of speech. Two of the second opinions need it. Findings and"
            " reports do not.\n\nDownloading it is the window’s only use of the network, and"
            f" nothing from any case is sent. With no network, bring {wheel} from spaCy's model"
            " releases, or its folder."
        )
        sources = plain.row(
            plain.button("Install from a file…", self._from_file),
            plain.button("Install from a folder…", self._from_folder),
            None,
        )
        state = "The tagger is installed." if place else "The tagger is not installed."
        self.present(
            plain.label(state, "strong"), plain.label(about, wrap=True), sources, width=560
        )

    def accept(self) -> None:
        self._install(None)

    def _from_file(self) -> None:
        if path := files.to_open(self, "Choose the tagger", "The tagger (*.whl *.zip)"):
            self._install(path)

    def _from_folder(self) -> None:
        if path := files.folder(self, "Choose the tagger's folder"):
            self._install(path)

    def _install(self, source: Path | None) -> None:
        window = self._window

        def install(progress: Progress) -> Path:
            from forensics_app.verbs import models

            return models.install(source, progress)

        def installed(place: Path) -> None:
            dialogs.tell(window, "Installed", f"The tagger is installed, in {place}")

        task = Task(window, _QUEUE, install, installed, "Installing the tagger", may_write=True)
        self._runner.start(task)
        super().accept()
