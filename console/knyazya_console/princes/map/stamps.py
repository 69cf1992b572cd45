"""Pictures of the map's marks, kept because drawing an emblem from its SVG takes far longer than copying."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from knyazya.princes.scenario.schema import Scenario
from knyazya_console.base.drawing.painting import drawn, in_pixels
from knyazya_console.princes.map.marks import Mark, paint_mark
from knyazya_console.princes.map.style import MapStyle

# Outlines and figures reach this many pixels past a mark's place.
_RIM = 4
_MOST_KEPT = 300


class Stamps:
    """Caches a small picture of each map sign.

    A sign is put at the nearest whole pixel, so that one picture serves for it everywhere.
    """

    def __init__(self, scenario: Scenario, style: MapStyle) -> None:
        self._scenario, self._style = scenario, style
        self._picture = lru_cache(maxsize=_MOST_KEPT)(self._draw)

    def stamp(self, mark: Mark, rect: QRectF, to_pixels: QTransform) -> tuple[QPoint, QImage]:
        """Return the corner, in pixels, and the picture of a mark that lies at `rect` of the page."""
        picture = self._picture(mark, round(rect.width(), 2), round(rect.height(), 2), to_pixels.m11())
        return to_pixels.map(rect.topLeft()).toPoint() - QPoint(_RIM, _RIM), picture

    def paint(self, painter: QPainter, rect: QRectF, mark: Mark) -> None:
        """Paint a mark on a screen, with a painter that is scaled but not turned."""
        with in_pixels(painter) as to_pixels:
            painter.drawImage(*self.stamp(mark, rect, to_pixels))

    def _draw(self, mark: Mark, width: float, height: float, scale: float) -> QImage:
        def paint(painter: QPainter, _: QRectF) -> None:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(_RIM, _RIM)
            painter.scale(scale, scale)
            paint_mark(painter, QRectF(0, 0, width, height), mark, self._scenario, self._style)

        return drawn(QSize(round(width * scale) + 2 * _RIM, round(height * scale) + 2 * _RIM), paint)
