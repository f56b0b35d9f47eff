"""The base classes of the views."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Banner, Placeholder
from forensics_app.verbs.analysing import Analysed


class View(QWidget):
    """One tab of an open case. While it is hidden, it puts off refreshing until it is shown."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        # Built in place, since moving so many styled widgets to a new parent makes a pause.
        super().__init__(parent)
        self.session = session
        self._outdated = True
        session.changed.connect(self._refresh_if_visible)

    def refresh(self) -> None:
        """Show the session's current overview."""
        raise NotImplementedError

    def search_field(self) -> QWidget | None:
        """The field that Edit > Find should focus, if the view has one."""
        return None

    def _refresh_if_visible(self) -> None:
        self._outdated = not self.isVisible()
        if not self._outdated:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._outdated:
            self._refresh_if_visible()


class AnalysisView(View):
    """A view of one analysis, with a banner if that is stale or not the latest."""

    def __init__(self, parent: QWidget, session: Session, purpose: str) -> None:
        super().__init__(parent, session)
        self._purpose = purpose
        self.banner, self.empty = Banner(), Placeholder("Nothing has been analysed yet")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)

    def set_content(self, content: QWidget) -> None:
        layout = plain.column(self.banner, margin=10, gap=8)
        self._pages.addWidget(plain.panel(layout))
        layout.addWidget(content, 1)

    def show_analysis(self, analysed: Analysed) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        session, overview = self.session, self.session.overview
        self._pages.setCurrentIndex(1 if overview.analysed else 0)
        if overview.analysed is None:
            if overview.lacking:
                self.empty.show_message(
                    overview.lacking, "Go to Writings", lambda: session.view_wanted.emit("Writings")
                )
            else:
                self.empty.show_message(self._purpose, "Analyse", session.analyse)
            return
        run = overview.analysed.run
        if overview.showing_earlier:
            said = f"This is analysis {run.key} of {plain.local_time(run.time)}, not the latest."
            self.banner.show_message(said, "Show the latest", lambda: session.show_analysis(None))
        elif run.stale:
            said = "The writings have changed since this analysis, which shows them as they were."
            self.banner.show_message(said, "Analyse again", session.analyse)
        else:
            self.banner.show_message("")
        self.show_analysis(overview.analysed)
