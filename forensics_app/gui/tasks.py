"""Background work. A task is a function of a progress callback, which raises to cancel it."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from analysis.runtime.progress import Cancelled, Progress
from forensics_app.gui import errors

CHANGES = "changes"
"""The queue of whatever locks the case, so that the window never finds its own case busy."""
ANALYSES = "analyses"
"""The queue of long work that holds no lock. It starts once the changes before it are saved."""


@dataclass(eq=False)
class Task:
    """One piece of work for a thread. Tasks with the same `queue` run one after another.

    Its callbacks run on the GUI thread, and only if `owner` still exists.
    """

    owner: QObject
    queue: Hashable
    work: Callable[[Progress], Any]
    done: Callable[[Any], object]
    title: str = ""  # with one, the task shows its progress and can be cancelled
    failed: Callable[[str], object] | None = None  # by default, a message box
    stopped: Callable[[], object] | None = None
    may_write: bool = False  # if so, the analyst is asked before it is abandoned
    share: float = 0
    doing: str = ""
    cancelled: bool = False
    superseded: bool = False
    thread: threading.Thread | None = None

    def report(self, share: float, doing: str) -> None:
        if self.cancelled:
            raise Cancelled
        # The window polls these, so that eager reporting cannot flood its event queue.
        self.share, self.doing = share, doing


class Runner(QObject):
    """Starts each task when its queue is free, and delivers the outcome on the GUI thread."""

    changed = Signal()
    failed = Signal(str)
    stopped = Signal()
    _ended = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks: list[Task] = []
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._tasks

    @property
    def watched(self) -> list[Task]:
        """The tasks whose progress is shown, oldest first."""
        return [task for task in self._tasks if task.title and not task.superseded]

    def working(self, queue: Hashable) -> bool:
        return any(task.queue == queue and not task.superseded for task in self._tasks)

    def start(self, task: Task) -> None:
        self._tasks.append(task)
        self._advance()

    def replace(self, task: Task) -> None:
        """Start a task, and discard the others in its queue."""
        self.discard(task.queue)
        self.start(task)

    def discard(self, queue: Hashable) -> None:
        """Cancel a queue's tasks, and ignore their outcomes."""
        self._drop([task for task in self._tasks if task.queue == queue])

    def cancel(self) -> None:
        """Cancel the tasks whose progress is shown.

        Each disappears at once, and its thread ends when it next reports progress. A change to the
        case stays shown until it ends, since it may be too late to stop it.
        """
        watched = self.watched
        for task in watched:
            task.cancelled = True
        released = [task for task in watched if not (task.may_write and task.queue == CHANGES)]
        self._drop(released)
        for task in released:
            self._say_stopped(task)

    def abandon(self) -> None:
        """Discard every task but the quick changes, which the analyst takes as already made."""
        self._drop([task for task in self._tasks if task.title or task.queue != CHANGES])

    def finish(self) -> None:
        """Abandon, then wait until no thread is left."""
        self.abandon()
        while self._tasks:
            task = next(task for task in self._tasks if task.thread)
            self._retire(task)
            self._advance()

    def _drop(self, tasks: list[Task]) -> None:
        for task in tasks:
            task.cancelled = task.superseded = True
            if not task.thread:
                self._tasks.remove(task)
        self._advance()

    def _advance(self) -> None:
        taken: set[Hashable] = set()
        for task in self._tasks:
            waits = task.queue in taken or (task.queue == ANALYSES and CHANGES in taken)
            if not task.thread and not waits:
                task.thread = threading.Thread(target=self._work, args=(task,), name="penmark")
                task.thread.start()
            taken.add(task.queue)
        self.changed.emit()

    def _work(self, task: Task) -> None:
        try:
            task.report(0, "")
            outcome = task.work(task.report)
        except Exception as error:
            # Its frames may hold a whole case, which is slow to free: do that on this thread.
            outcome = error.with_traceback(None)
        self._ended.emit(task, outcome)

    def _say_stopped(self, task: Task) -> None:
        self.stopped.emit()
        if task.stopped and isValid(task.owner):
            task.stopped()

    def _retire(self, task: Task) -> None:
        if task.thread:
            task.thread.join()
        self._tasks.remove(task)

    def _deliver(self, task: Task, outcome: object) -> None:
        if task not in self._tasks:
            return
        self._retire(task)
        self._advance()
        if not isValid(task.owner):
            return
        if task.superseded:
            if task.may_write and task.stopped:
                task.stopped()  # again, since it may have saved something before it noticed
        elif isinstance(outcome, Cancelled):
            self._say_stopped(task)
        elif isinstance(outcome, Exception):
            (task.failed or self.failed.emit)(errors.sentence(outcome))
        else:
            task.done(outcome)
