"""What the views share: each catches up with the case only when it is in sight."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Banner, Empty
from forensics_app.verbs.analysing import Analysed


class View(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        # Built in place, since moving so many styled widgets to a new parent makes a pause.
        super().__init__(parent)
        self.session = session
        self._behind = True
        session.changed.connect(self.catch_up)

    def refresh(self) -> None:
        raise NotImplementedError

    def search_field(self) -> QWidget | None:
        """Where Find goes in this view."""
        return None

    def catch_up(self) -> None:
        self._behind = not self.isVisible()
        if not self._behind:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._behind:
            self.catch_up()


class AnalysisView(View):
    """A view of the analysis on show. It says so when that is not of the case as it stands."""

    def __init__(self, parent: QWidget, session: Session, promise: str) -> None:
        super().__init__(parent, session)
        self._promise = promise
        self.banner, self.empty = Banner(), Empty("Nothing has been analysed yet")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)

    def set_content(self, content: QWidget) -> None:
        layout = plain.column(self.banner, content, grow=content, margin=10, gap=8)
        self._pages.addWidget(plain.panel(layout))

    def show_analysis(self, analysed: Analysed) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        session, overview = self.session, self.session.overview
        self._pages.setCurrentIndex(1 if overview.analysed else 0)
        if overview.analysed is None:
            if overview.lacking:
                self.empty.offer(
                    overview.lacking, "Go to Writings", lambda: session.view_wanted.emit("Writings")
                )
            else:
                self.empty.offer(self._promise, "Analyse", session.analyse)
            return
        run = overview.analysed.run
        if overview.showing_earlier:
            said = f"This is analysis {run.key} of {plain.local_time(run.time)}, not the latest."
            self.banner.offer(said, "Show the latest", lambda: session.show_analysis(None))
        elif run.stale:
            said = "The writings have changed since this analysis, which shows them as they were."
            self.banner.offer(said, "Analyse again", session.analyse)
        else:
            self.banner.offer("")
        self.show_analysis(overview.analysed)
