"""Drawing helpers for the projector's panels: a framed card and large text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from knyazya_console.base.documents.fitting import LEGIBLE, fit_text
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.base.text.line_breaks import tied
from knyazya_console.princes.map.sheet import BORDER

CARD = "#fbf6e8"
NIGHT = "#4d120c"
PADDING = 7
_SMALLEST_TEXT = 14


def paint_card(painter: QPainter, rect: QRectF, ground: str = CARD, rule: str = BORDER) -> QRectF:
    """Paint a card with a double frame, and return the space inside it."""
    # These are fills, one inside another. Smooth lines take twenty times as long when Qt repaints several
    # parts of the screen at once.
    for inset, colour in ((0.1, rule), (1.9, ground), (3.65, rule), (4.35, ground)):
        painter.fillRect(rect.adjusted(inset, inset, -inset, -inset), QColor(colour))
    return rect.adjusted(PADDING, PADDING, -PADDING, -PADDING)


def write_large(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str = theme.INK,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
    largest: int = 48,
    bold: bool = True,
) -> None:
    """Write wrapped text as large as fits. Only a very long text falls below `LEGIBLE`."""
    fitted = fit_text(tied(text), rect, map_font(largest, bold=bold), _SMALLEST_TEXT)
    if bold and fitted.font.pixelSize() <= LEGIBLE:
        # Plain letters are narrower, so they can be larger.
        fitted = fit_text(tied(text), rect, map_font(min(largest, LEGIBLE)), _SMALLEST_TEXT)
    fitted.draw(painter, colour, align | Qt.AlignmentFlag.AlignVCenter)


def eased(share: float) -> float:
    """Map an animation's progress, from 0 to 1, to a movement that starts fast and slows down."""
    return 1 - (1 - min(1, max(0, share))) ** 3
