"""Paints a unit's card and the signs of a clash, large enough for the back row."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from knyazya.princes.scenario.schema import Scenario
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.painting import fitted
from knyazya_console.princes.map import art

_ARROW = ((0, 36), (52, 36), (52, 12), (100, 50), (52, 88), (52, 64), (0, 64))


def paint_unit_card(painter: QPainter, rect: QRectF, scenario: Scenario, unit: str, by: str | None) -> None:
    """Paint a unit's card, with a rim in the colour of the state `by`."""
    painter.setPen(QPen(QColor(theme.INK), 1.5))
    painter.setBrush(art.colour_of(scenario, by))
    painter.drawRoundedRect(rect, 10, 10)
    painter.setBrush(QColor("white"))
    painter.drawRoundedRect(rect.adjusted(6, 6, -6, -6), 5, 5)
    art.paint_unit(painter, rect.adjusted(8, 8, -8, -8), scenario, unit)


def cross_out(painter: QPainter, rect: QRectF, share: float = 1, colour: str = theme.CINNABAR) -> None:
    """Cross a rectangle out. The two strokes appear one after the other as `share` goes from 0 to 1."""
    inset = rect.height() * 0.14
    box = rect.adjusted(inset, inset, -inset, -inset)
    ink = QColor(colour)
    ink.setAlphaF(0.85)
    painter.setPen(QPen(ink, max(2, rect.height() / 14), c=Qt.PenCapStyle.RoundCap))
    strokes = QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())
    for number, stroke in enumerate(strokes):
        if (drawn := min(1, 2 * share - number)) > 0:
            painter.drawLine(stroke.p1(), stroke.pointAt(drawn))


def paint_strike(painter: QPainter, rect: QRectF, rightwards: bool, colour: str = theme.CINNABAR) -> None:
    """Paint an arrow that points from the striking card to the other."""
    with fitted(painter, rect):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF([QPointF(x if rightwards else 100 - x, y) for x, y in _ARROW]))
