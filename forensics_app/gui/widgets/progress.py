"""The progress of whatever is running, with Cancel."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from forensics_app.gui.tasks import Runner
from forensics_app.gui.widgets import plain

_STEPS = 1000


class ProgressIndicator(QWidget):
    """The oldest running task's name and progress bar. It is hidden while there is none."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self.doing = plain.ElidedLabel()
        self.doing.setFixedWidth(340)
        self.bar = QProgressBar(textVisible=False, maximum=_STEPS)
        self.bar.setAccessibleName("Progress")
        self.bar.setFixedWidth(200)
        self.cancel = plain.button("Cancel", runner.cancel, "link")
        self.setLayout(plain.row(self.doing, self.bar, self.cancel))
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._poll)
        runner.changed.connect(self._start_polling)
        self.hide()

    def _start_polling(self) -> None:
        """Start polling. Work that ends before the first poll is never shown."""
        if self.isVisible():
            self._poll()
        if self._runner.watched and not self._timer.isActive():
            self._timer.start()

    def _poll(self) -> None:
        tasks = self._runner.watched
        self.setVisible(bool(tasks))
        if not tasks:
            self._timer.stop()
            return
        task = tasks[0]
        self.doing.setText("Stopping…" if task.cancelled else f"{task.doing or task.title}…")
        self.bar.setValue(round(task.share * _STEPS))
        self.cancel.setEnabled(not all(task.cancelled for task in tasks))
