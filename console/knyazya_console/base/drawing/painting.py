"""Small drawing helpers: scaling into a box, dividing it into cells, and making and encoding a picture."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPen, QTransform

_SMALL_PICTURE_BYTES = 200_000


@contextmanager
def fitted(painter: QPainter, box: QRectF, width: float = 100, height: float = 100) -> Iterator[None]:
    """Scale the painter, for the block, so that a `width` by `height` area fills the middle of `box`."""
    with placed(painter, box.center(), min(box.width() / width, box.height() / height)):
        painter.translate(-width / 2, -height / 2)
        yield


@contextmanager
def placed(painter: QPainter, origin: QPointF, scale: float = 1, angle: float = 0) -> Iterator[None]:
    """Move the painter's origin, and scale and turn the painter, for the block."""
    painter.save()
    painter.translate(origin)
    painter.scale(scale, scale)
    painter.rotate(angle)
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def in_pixels(painter: QPainter) -> Iterator[QTransform]:
    """Switch the painter to the screen's own pixels for the block.

    The block gets the transform from the painter's former units to those pixels.
    """
    transform, ratio = painter.transform(), painter.device().devicePixelRatioF()
    painter.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    try:
        yield transform * QTransform.fromScale(ratio, ratio)
    finally:
        painter.setTransform(transform)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def grid(rect: QRectF, count: int, largest: float, shape: float = 1) -> list[QRectF]:
    """Divide `rect` into `count` cells, each `shape` times as wide as high, and as large as possible."""

    def side_in(rows: int) -> float:
        return min(largest, rect.height() / rows, rect.width() / ceil(count / rows) / shape)

    rows = max(range(1, count + 1), key=side_in)
    side, columns = side_in(rows), ceil(count / rows)
    corner, size = (
        rect.center() - QPointF(columns * side * shape, rows * side) / 2,
        QSizeF(side * shape, side),
    )
    return [QRectF(corner + QPointF(it % columns * shape, it // columns) * side, size) for it in range(count)]


def pen(colour: QColor | str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """Return a pen with round ends and corners."""
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def drawn(
    size: QSize, paint: Callable[[QPainter, QRectF], None], ground: QColor | str = "transparent"
) -> QImage:
    """Return a new picture of this size, filled with `ground` and then drawn on by `paint`."""
    picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(ground)
    with QPainter(picture) as painter:
        paint(painter, QRectF(picture.rect()))
    # A picture keeps the engine that painted it, which may take more memory than its pixels. A copy does not.
    return picture.copy() if picture.sizeInBytes() <= _SMALL_PICTURE_BYTES else picture


def encoded(picture: QImage, kind: bytes = b"png", quality: int = -1) -> bytes:
    """Return the picture as the bytes of an image file."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    writer.write(picture)
    return bytes(buffer.data().data())


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"
