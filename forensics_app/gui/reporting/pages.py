"""A PDF's pages, shown from memory: a preview leaves no file behind."""

from PySide6.QtCore import QBuffer, QByteArray, QMargins, QPointF
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QWidget

from forensics_app.gui.widgets import plain

_ZOOMS = {"Whole page": 0, "75%": 0.75, "100%": 1, "125%": 1.25, "150%": 1.5, "200%": 2}


class PdfPreview(QWidget):
    """A PDF viewer with buttons to turn the page, and a choice of zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.view = QPdfView(self)
        self.view.setAccessibleName("Preview of the report")
        self.document = QPdfDocument(self)
        self._buffer = QBuffer(self)
        self.view.setDocument(self.document)
        self.view.setPageMode(QPdfView.PageMode.MultiPage)
        self.view.setDocumentMargins(QMargins(10, 10, 10, 10))
        self.view.setPageSpacing(10)
        self.place = plain.label(role="quiet")
        self.zoom = plain.choice("Zoom", list(_ZOOMS), 10)
        self.zoom.setCurrentText("100%")
        self.zoom.currentTextChanged.connect(self._zoom)
        self.view.pageNavigator().currentPageChanged.connect(self._say_place)
        turn = (
            plain.button("Previous page", lambda: self._turn(-1), "link"),
            plain.button("Next page", lambda: self._turn(1), "link"),
        )
        self.setLayout(plain.column(plain.row(self.place, *turn, None, self.zoom), self.view))

    def show_pdf(self, pdf: bytes) -> None:
        scrolled = self.view.verticalScrollBar().value()
        self.document.close()
        self._buffer.close()
        self._buffer.setData(QByteArray(pdf))
        self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        self.document.load(self._buffer)
        self.view.verticalScrollBar().setValue(scrolled)
        self._say_place()

    def _zoom(self, name: str) -> None:
        modes, factor = QPdfView.ZoomMode, _ZOOMS[name]
        self.view.setZoomMode(modes.Custom if factor else modes.FitInView)
        self.view.setZoomFactor(factor or 1)

    def _turn(self, pages: int) -> None:
        navigator = self.view.pageNavigator()
        if 0 <= (page := navigator.currentPage() + pages) < self.document.pageCount():
            navigator.jump(page, QPointF())

    def _say_place(self) -> None:
        page = self.view.pageNavigator().currentPage() + 1
        self.place.setText(f"Page {page} of {self.document.pageCount()}")
