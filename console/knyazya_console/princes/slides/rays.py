"""Paints the rays that mark a great event, on the map and on the ending's slides."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QRadialGradient

_RAYS = 18


def paint_rays(painter: QPainter, centre: QPointF, reach: float, strength: float = 1) -> None:
    """Paint golden rays that fade out at `reach` from their centre."""
    shine = QRadialGradient(centre, max(1, reach))
    shine.setColorAt(0, QColor(255, 226, 120, round(235 * strength)))
    shine.setColorAt(1, QColor(255, 226, 120, 0))
    # Qt fills the rays one by one much faster than as one path.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shine)
    for number in range(_RAYS):
        edges = (QLineF.fromPolar(reach, (number + half) * 360 / _RAYS).p2() for half in (0, 0.5))
        painter.drawConvexPolygon(QPolygonF([centre, *(centre + edge for edge in edges)]))
