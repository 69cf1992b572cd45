"""Defines a scene, which is a full-screen picture that may move, and the ornament that scenes share."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from knyazya.structs import Struct, replace
from knyazya_console.base.documents.fitting import CENTRE, FittedText, fit_text
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.base.text.line_breaks import tied
from knyazya_console.princes.map.style import CLASSROOM
from knyazya_console.princes.slides.plait import paint_plait

NIGHT = "#2a0c08"
LIGHT = "#ffe9a8"
TOP = Qt.AlignmentFlag.AlignTop
_BAND = 26
_WIDEST = 1180


class Scene(Struct, frozen=True):
    """An animated picture for the projector.

    `backdrop` is drawn once; a slow one is a generator, and is drawn in steps. `motion` draws over it, inside
    `moving`, at a time from 0 to `seconds`. With no `moving` the whole page moves. A countdown runs even when
    animation is switched off.
    """

    backdrop: Callable[[QPainter], Steps | None]
    motion: Callable[[QPainter, float], None] | None = None
    seconds: float = 0
    moving: QRectF | None = None
    frame_seconds: float = 1 / 25
    is_countdown: bool = False


def page_for(pixels: QSize) -> QRectF:
    """Return the page of a screen in a scene's units. It has the screen's shape and holds 1024 by 768."""
    return QRectF(QPointF(), QSizeF(pixels) / CLASSROOM.scale(QSizeF(pixels)))


def body_of(page: QRectF) -> QRectF:
    """Return the part of a page that lies inside its ornament."""
    body = QRectF(0, 0, min(_WIDEST, page.width() - 56), 768 - 2 * _BAND - 16)
    body.moveCenter(page.center())
    return body


def slice_of(area: QRectF, top: float, height: float) -> QRectF:
    """Return a strip of `area` that begins `top` below its upper edge."""
    return QRectF(area.left(), area.top() + top, area.width(), height)


def progress(seconds: float, start: float, length: float) -> float:
    """Return how far a movement has come, from 0 to 1. It starts and ends gently."""
    share = min(1, max(0, (seconds - start) / length))
    return share * share * (3 - 2 * share)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    pixels: int,
    colour: str = theme.INK,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
) -> None:
    """Write wrapped text, smaller if it is too long. It is centred in height unless `align` says "top"."""
    fitted = fit_text(tied(text), rect, map_font(pixels, bold=bold), min(pixels, 14))
    if align == CENTRE and "\n" not in text:
        fitted = _balanced(fitted)
    fitted.draw(painter, colour, align if align & TOP else align | Qt.AlignmentFlag.AlignVCenter)


def write_heading(
    painter: QPainter, rect: QRectF, text: str, pixels: int = 54, align: Qt.AlignmentFlag = CENTRE
) -> None:
    write(painter, rect, text, pixels, theme.CINNABAR, align, bold=True)


def _balanced(fitted: FittedText) -> FittedText:
    """Narrow a centred text as far as it takes no more lines, so that its last line is not a lone word."""
    area = fitted.area()
    while area.height() > 1.5 * fitted.font.pixelSize():
        narrower = replace(fitted, box=fitted.box.adjusted(20, 0, -20, 0))
        needed = narrower.area()
        if needed.height() > area.height() or needed.width() > narrower.box.width():
            break
        fitted = narrower
    return fitted


def paint_page(painter: QPainter, page: QRectF, middle: str = theme.PAPER, edge: str = "#ead9b0") -> None:
    """Fill the page with a ground that darkens towards its edges, and plait a band along its top and foot."""
    ground = QRadialGradient(page.center(), page.width() * 0.68)
    ground.setColorAt(0.35, QColor(middle))
    ground.setColorAt(1, QColor(edge))
    painter.fillRect(page, ground)
    for band in (slice_of(page, 0, _BAND), slice_of(page, page.height() - _BAND, _BAND)):
        painter.fillRect(band, QColor(theme.CINNABAR))
        paint_plait(painter, band.adjusted(0, 3, 0, -3), (theme.GILT, theme.GILT), theme.CINNABAR, 1.8, LIGHT)
        painter.setPen(QPen(QColor(theme.GOLD), 2))
        painter.drawLines([band.topLeft(), band.topRight(), band.bottomLeft(), band.bottomRight()])


def paint_panel(painter: QPainter, rect: QRectF, ground: str = theme.PAPER, rim: str = theme.GOLD) -> QRectF:
    """Paint a panel with a double rim, and return the space inside it."""
    painter.setBrush(QColor(ground))
    for inset, width in ((1, 2.5), (6, 0.8)):
        painter.setPen(QPen(QColor(rim), width))
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 12 - inset, 12 - inset)
    return rect.adjusted(18, 10, -18, -10)
