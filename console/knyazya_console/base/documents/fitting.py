"""The one way to fit text into a box, on a screen or on paper.

The type gets smaller, but never below a smallest size. Text that still does not fit ends in an ellipsis and
is marked as not `whole`, so that a caller with more pages can print it in full there.
"""

from bisect import bisect_left
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from knyazya.structs import Struct
from knyazya_console.base.drawing import theme

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
# The smallest type that reads from the back row: on a picture 1.2 m high, seen from 7 m.
LEGIBLE = 32


def largest_size(largest: int, smallest: int, fits: Callable[[int], bool]) -> int | None:
    """Return the largest size in the range for which `fits` is true, or None if there is none."""
    if fits(largest):
        return largest
    sizes = range(largest - 1, smallest - 1, -1)
    place = bisect_left(sizes, True, key=fits)
    return sizes[place] if place < len(sizes) else None


class FittedText(Struct, frozen=True):
    """A text and the font in which it fits its box. It is `whole` unless its end had to be left out."""

    text: str
    font: QFont
    box: QRectF
    wrapping: Qt.TextFlag
    whole: bool

    def area(self, align: Qt.AlignmentFlag = LEFT) -> QRectF:
        """Return the part of the box that the text covers."""
        return QFontMetricsF(self.font).boundingRect(self.box, align.value | self.wrapping.value, self.text)

    def draw(self, painter: QPainter, colour: str | QColor, align: Qt.AlignmentFlag = LEFT) -> None:
        painter.setFont(self.font)
        painter.setPen(QColor(colour))
        flags = align.value | self.wrapping.value | Qt.TextFlag.TextDontClip.value
        painter.drawText(self.box, flags, self.text)


def fit_text(text: str, box: QRectF, font: QFont, smallest: int, *, wrap: bool = True) -> FittedText:
    """Fit `text` into `box`, making `font` smaller if needed, down to `smallest` pixels.

    Without `wrap` the text stays on one line, and only its width has to fit.
    """
    font, largest = QFont(font), font.pixelSize()
    smallest = min(smallest, largest)
    wrapping = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine

    def fits(shown: str, pixels: int) -> bool:
        font.setPixelSize(pixels)
        needed = QFontMetricsF(font).boundingRect(box, wrapping.value, shown)
        return needed.width() <= box.width() + 1 and (not wrap or needed.height() <= box.height())

    def shortened(length: int) -> str:
        return text if length == len(text) else text[:length].rstrip() + "…"

    pixels, length = largest_size(largest, smallest, lambda size: fits(text, size)), len(text)
    if pixels is None:
        # A word that is wider than the box is broken rather than left out.
        if wrap and QFontMetricsF(font).boundingRect(box, wrapping.value, text).width() > box.width() + 1:
            wrapping = Qt.TextFlag.TextWrapAnywhere
        length = largest_size(length, 1, lambda kept: fits(shortened(kept), smallest)) or min(length, 1)
    font.setPixelSize(pixels or smallest)
    return FittedText(shortened(length), font, box, wrapping, length == len(text))


def write_line(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: str = theme.INK,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Draw one line of text on a screen, up to a third smaller if it is too long."""
    line = fit_text(" ".join(text.split()), rect, font, int(font.pixelSize() * 0.67), wrap=False)
    line.draw(painter, colour, align | Qt.AlignmentFlag.AlignVCenter)
