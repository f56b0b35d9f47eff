"""One page of a picture, to zoom, drag and turn."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QPixmap, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from forensics_app.gui import theme
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain

if TYPE_CHECKING:
    from forensics_app.intake.pictures.ocr import Box
    from forensics_app.intake.pictures.pages import Pages

_STEP = 1.25
_MOST_ZOOM = 16
_WHEEL_NOTCH = 120


class _Canvas(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The picture")
        self.setScene(QGraphicsScene(self))
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setBackgroundBrush(theme.colour("band"))
        self.whole = QPixmap()
        self._item = self.scene().addPixmap(self.whole)
        self._item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        pen = QPen(theme.colour("against_fill"), 3)
        pen.setCosmetic(True)
        self.frame = self.scene().addRect(QRectF(), pen)
        self._fitted = True

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def show_page(self, page: QPixmap) -> None:
        self.whole = page
        self._item.setPixmap(page)
        self.frame.hide()
        self.setSceneRect(QRectF(page.rect()))
        self.fit()

    def fit(self) -> None:
        self._zoom_to(self._fitting())
        self._fitted = True

    def zoom_by(self, factor: float) -> None:
        self._zoom_to(min(max(self.zoom * factor, min(self._fitting(), 1)), _MOST_ZOOM))
        self._fitted = False

    def point_to(self, box: "Box") -> None:
        left, top, right, bottom = box
        place = QTransform.fromScale(self.whole.width(), self.whole.height()).mapRect(
            QRectF(left, top, right - left, bottom - top)
        )
        margin = place.height() / 3
        self.frame.setRect(place.adjusted(-margin, -margin, margin, margin))
        self.frame.show()
        self.ensureVisible(self.frame)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
            self.zoom_by(_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH))
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def _fitting(self) -> float:
        room, size = self.maximumViewportSize(), self.whole.size()
        return min(
            (room.width() - 4) / max(size.width(), 1),
            (room.height() - 4) / max(size.height(), 1),
            _MOST_ZOOM,
        )

    def _zoom_to(self, zoom: float) -> None:
        if self.whole.isNull() or zoom <= 0:
            return
        self.setTransform(QTransform.fromScale(zoom, zoom))
        # Painting reduces by sampling, which would drop a full stop. `scaled` takes the mean.
        width = max(round(self.whole.width() * zoom * self.devicePixelRatioF()), 1)
        shown = self.whole
        if width < shown.width():
            shown = shown.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        self._item.setPixmap(shown)
        self._item.setScale(self.whole.width() / max(shown.width(), 1))


class PictureView(QWidget):
    """A picture's pages, with buttons to zoom and rotate them. The picture is not changed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pages: Pages | None = None
        self._turns: dict[int, int] = {}
        self._box: Box | None = None  # to point to, once its page is there
        self._loaded = False
        self.page = 0
        self.canvas, self.place = _Canvas(), plain.label(role="strong")
        self.problem = plain.label(role="problem", wrap=True)
        self._back = plain.button("Previous page", lambda: self._go(self.page - 1))
        self._on = plain.button("Next page", lambda: self._go(self.page + 1))
        self._paging = plain.panel(plain.row(self._back, self.place, self._on))
        tools = plain.row(
            plain.button("Zoom in", lambda: self.canvas.zoom_by(_STEP**2)),
            plain.button("Zoom out", lambda: self.canvas.zoom_by(_STEP**-2)),
            plain.button("Fit", self.canvas.fit),
            plain.button("Turn", self._turn),
            None,
            self._paging,
            gap=4,
        )
        self.setLayout(plain.column(tools, self.canvas, self.problem, grow=self.canvas))
        self._paging.hide()
        self.problem.hide()

    def show_pages(self, pages: "Pages") -> None:
        self._pages = pages
        self._paging.setVisible(len(pages) > 1)
        self._go(0)

    def turn_pages(self, turns: tuple[int, ...]) -> None:
        if turns[self.page] != self._turns.get(self.page, 0):
            self._loaded = False
        self._turns = dict(enumerate(turns))
        if not self._loaded:
            self._go(self.page)

    def point_to(self, page: int, turn: int, box: "Box") -> None:
        """`box` is on the page as it looks after `turn` quarter turns."""
        for _ in range((self._turns.get(page, 0) - turn) % 4):
            box = 1 - box[3], box[0], 1 - box[1], box[2]
        if page != self.page:
            self._go(page)
        self._box = box
        if self._loaded:
            self.canvas.point_to(box)

    def _turn(self) -> None:
        self._turns[self.page] = (self._turns.get(self.page, 0) + 1) % 4
        self._go(self.page)

    def _go(self, page: int) -> None:
        if not (pages := self._pages):
            return
        self.page, self._box, self._loaded, turn = page, None, False, self._turns.get(page, 0)
        self.place.setText(f"{page + 1} of {len(pages)}")
        self._back.setEnabled(page > 0)
        self._on.setEnabled(page + 1 < len(pages))
        self._session.read(self, lambda *_: _image(pages, page, turn), self._show, failed=self.fail)

    def _show(self, image: QImage) -> None:
        self._loaded = True
        self.problem.hide()
        self.canvas.show_page(QPixmap.fromImage(image))
        if self._box:
            self.canvas.point_to(self._box)

    def fail(self, message: str) -> None:
        self.canvas.show_page(QPixmap())
        self.problem.setText(message)
        self.problem.show()


def _image(pages: "Pages", number: int, turn: int) -> QImage:
    page = pages.page(number).rotate(-90 * turn, expand=True)
    pixels = page.tobytes()
    return QImage(pixels, *page.size, 3 * page.width, QImage.Format.Format_RGB888).copy()
