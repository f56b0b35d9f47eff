"""One of the report's charts, drawn by a worker at the screen's own resolution."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from forensics_app.gui import theme
from forensics_app.gui.tasks import Runner, Task

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from forensics_app.report.charts import Palette

Draw = Callable[["Axes", "Palette"], None]

DRAWING = Lock()
"""Held by any worker that uses matplotlib, which is not safe on two threads at once."""

_DOTS_PER_INCH = 96
_REDRAWING = (QEvent.Type.Resize, QEvent.Type.StyleChange, QEvent.Type.DevicePixelRatioChange)


@dataclass(frozen=True, slots=True)
class _Canvas:
    width: int
    height: int
    scale: float
    dark: bool
    font_size: int


class Chart(QWidget):
    """A matplotlib chart as an image, drawn again after a change of size or theme."""

    def __init__(self, runner: Runner, name: str) -> None:
        super().__init__()
        self._runner = runner
        self._draw: Draw | None = None
        self.image = QImage()
        self._settling = QTimer(self, singleShot=True, interval=60)
        self._settling.timeout.connect(self._render)
        self.setAccessibleName(name)
        self.setMinimumSize(260, 180)

    def show_chart(self, draw: Draw) -> None:
        self._draw, self.image = draw, QImage()
        self.update()
        self._settling.start()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REDRAWING and self._draw:
            self._settling.start()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self.image)

    def _render(self) -> None:
        draw, dark = self._draw, theme.colours() is theme.DARK
        size = theme.text_size()
        canvas = _Canvas(self.width(), self.height(), self.devicePixelRatioF(), dark, size)
        if draw:
            self._runner.replace(Task(self, id(self), lambda _: _picture(draw, canvas), self._show))

    def _show(self, image: QImage) -> None:
        self.image = image
        self.update()


def _picture(draw: Draw, canvas: _Canvas) -> QImage:
    with DRAWING:
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        from forensics_app.report import charts

        palette = replace(
            charts.DARK if canvas.dark else charts.LIGHT, font_size=canvas.font_size - 0.5
        )
        figure = Figure(
            (canvas.width / _DOTS_PER_INCH, canvas.height / _DOTS_PER_INCH),
            dpi=_DOTS_PER_INCH * canvas.scale,
            facecolor=palette.background,
            layout="constrained",
        )
        draw(figure.add_subplot(), palette)
        pixels, (width, height) = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    image = QImage(pixels, width, height, QImage.Format.Format_RGBA8888).copy()
    image.setDevicePixelRatio(canvas.scale)
    return image
