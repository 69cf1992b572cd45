"""Free space on a page, kept as one bit for each pixel in one integer.

A search for a gap is then a dozen shifts. The methods that take plain integers are for the loops that
arrange marks, where making Qt's objects would take most of the time.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import cast

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

# Left, top, width and height, in whole pixels.
Box = tuple[int, int, int, int]


class Room:
    """The free pixels of a rectangular window. Rooms that are combined must have the same window."""

    __slots__ = ("_box", "_stride", "bits")

    def __init__(self, window: Box, bits: int) -> None:
        self._box, self.bits = window, bits
        # Each row ends in empty bits, so that a shift carries nothing over to the next row.
        self._stride = (window[2] // 32 + 1) * 32

    @classmethod
    def inside(cls, window: QRect, shapes: Iterable[QPainterPath], edge: int = 0) -> "Room":
        """Make the room inside shapes, without a line of the width `edge` along each outline."""
        pen = QPen(Qt.GlobalColor.white if edge else Qt.GlobalColor.black, edge, j=Qt.PenJoinStyle.BevelJoin)
        return cls._drawn(window, shapes, pen, Qt.BrushStyle.SolidPattern)

    @classmethod
    def along(cls, window: QRect, shapes: Iterable[QPainterPath]) -> "Room":
        """Make the room of a thin line along each outline."""
        return cls._drawn(window, shapes, QPen(Qt.GlobalColor.black, 0), Qt.BrushStyle.NoBrush)

    @classmethod
    def _drawn(cls, window: QRect, shapes: Iterable[QPainterPath], pen: QPen, fill: Qt.BrushStyle) -> "Room":
        room = cls(_box_of(window), 0)
        image = QImage(room._stride, window.height(), QImage.Format.Format_MonoLSB)
        image.setColorTable([QColor("white").rgba(), QColor("black").rgba()])
        image.fill(0)
        with QPainter(image) as painter:
            painter.translate(-window.topLeft())
            painter.setClipRect(window)
            painter.setBrush(fill)
            painter.setPen(pen)
            for shape in shapes:
                painter.drawPath(shape)
        return cls(room._box, int.from_bytes(image.constBits(), "little"))

    @classmethod
    def whole(cls, window: QRect, margin: int = 0) -> "Room":
        empty = cls(_box_of(window), 0)
        return cls(empty._box, empty._block(_box_of(window.adjusted(margin, margin, -margin, -margin))))

    @property
    def window(self) -> QRect:
        return QRect(*self._box)

    def __and__(self, other: "Room") -> "Room":
        return Room(self._box, self.bits & other.bits)

    def __sub__(self, other: "Room") -> "Room":
        return Room(self._box, self.bits ^ (self.bits & other.bits))

    def __bool__(self) -> bool:
        return bool(self.bits)

    def cropped(self) -> "Room":
        """Return the same free pixels in the smallest window, in which every search is quicker."""
        if not self.bits:
            return self
        top, size = _lowest(self.bits) // self._stride, self._stride // 8
        whole = self.bits.to_bytes((self.bits.bit_length() + 7) // 8, "little")
        rows = [int.from_bytes(whole[at : at + size], "little") for at in range(top * size, len(whole), size)]
        left = _lowest(reduce(or_, rows))
        small = Room((self._box[0] + left, self._box[1] + top, max(rows).bit_length() - left, len(rows)), 0)
        size = small._stride // 8
        data = b"".join([(row >> left).to_bytes(size, "little") for row in rows])
        return Room(small._box, int.from_bytes(data, "little"))

    def shrunk(self, margin: int) -> "Room":
        """Return the room without a margin along all its edges. Drawing with a wide pen would be slower."""
        return self.holding_box(-margin, -margin, 2 * margin + 1, 2 * margin + 1)

    def band(self, middle: float, reach: float) -> "Room":
        """Return only the rows within `reach` of the height `middle`. A search in them is quicker."""
        left, top, width, height = self._box
        first, last = (min(max(0, round(y) - top), height) for y in (middle - reach, middle + reach))
        bits = self.bits >> first * self._stride & (1 << (last - first) * self._stride) - 1
        return Room((left, top + first, width, last - first), bits)

    def without(self, rects: Iterable[QRectF]) -> "Room":
        taken = 0
        for rect in filter(QRectF(*self._box).intersects, rects):
            taken |= self._block(_box_of(rect.toAlignedRect()))
        return Room(self._box, self.bits ^ (self.bits & taken))

    def without_box(self, box: Box) -> "Room":
        return Room(self._box, self.bits ^ (self.bits & self._block(box)))

    def holding(self, box: QRectF) -> "Room":
        """Return the points at which `box`, given relative to the point, lies wholly in the room."""
        return self.holding_box(*_box_of(box.toAlignedRect()))

    def holding_box(self, left: int, top: int, width: int, height: int) -> "Room":
        bits, offset = self._corners(width, height), top * self._stride + left
        return Room(self._box, bits >> offset if offset > 0 else bits << -offset)

    def nearest(self, target: QPointF) -> QPointF | None:
        """Return the free pixel that is nearest to `target`."""
        found = self._nearest(self.bits, round(target.x()), round(target.y()))
        return None if found is None else QPointF(*found)

    def place(self, size: QSizeF, target: QPointF) -> QRectF | None:
        """Return the free rectangle of this size whose centre is nearest to `target`."""
        half = QPointF(size.width() / 2, size.height() / 2)
        corner = self.holding(QRectF(QPointF(), size)).nearest(target - half)
        return None if corner is None else QRectF(corner, size)

    def place_box(self, width: int, height: int, x: float, y: float) -> Box | None:
        """Return the free box of this size whose centre is nearest to (x, y)."""
        corner = self._nearest(self._corners(width, height), round(x - width / 2), round(y - height / 2))
        return None if corner is None else (*corner, width, height)

    def deepest_point(self) -> QPointF:
        """Return the middle of the largest box, a little wider than high, that the room holds."""
        core, centre = self, QRectF(*self._box).center()
        for step in (8, 4, 2, 1):
            while inner := core.holding_box(-3 * step, -2 * step, 6 * step + 1, 4 * step + 1):
                core = inner
        found = core.nearest(centre)
        return centre if found is None else found

    def _corners(self, width: int, height: int) -> int:
        """Return the bits at which a box of this size can have its top left corner."""
        return _runs(_runs(self.bits, width, 1), height, self._stride)

    def _nearest(self, bits: int, x: int, y: int) -> tuple[int, int] | None:
        if not bits:
            return None
        stride, left, top = self._stride, self._box[0], self._box[1]
        x, y = x - left, y - top
        if 0 <= x < stride and y >= 0 and bits >> y * stride + x & 1:
            return left + x, top + y
        split = min(max(x, 0), stride - 1)
        rows, width = bits.to_bytes(bits.bit_length() // 8 + 1, "little"), stride // 8
        first = (len(rows) - len(rows.lstrip(b"\0"))) // width
        last = (bits.bit_length() - 1) // stride
        start, before_split = min(max(y, first), last), (1 << split) - 1
        least, best = 1 << 60, (0, 0)
        for lines in (range(start, last + 1), range(start - 1, first - 1, -1)):
            for line in lines:
                if (rise := (line - y) ** 2) >= least:
                    break
                if not (row := int.from_bytes(rows[line * width : (line + 1) * width], "little")):
                    continue
                # The nearest free pixel on each side of the target.
                if before := row & before_split:
                    column = before.bit_length() - 1
                    if (distance := (column - x) ** 2 + rise) <= least:
                        least, best = distance, (column, line)
                if after := row >> split:
                    column = split + (after & -after).bit_length() - 1
                    if (distance := (column - x) ** 2 + rise) < least:
                        least, best = distance, (column, line)
        return left + best[0], top + best[1]

    def _block(self, box: Box) -> int:
        """Return the bits of the part of `box` that lies in the window."""
        x, y = box[0] - self._box[0], box[1] - self._box[1]
        left, top = max(x, 0), max(y, 0)
        width, height = min(x + box[2], self._box[2]) - left, min(y + box[3], self._box[3]) - top
        if width <= 0 or height <= 0:
            return 0
        row = (((1 << width) - 1) << left).to_bytes(self._stride // 8, "little")
        return int.from_bytes(row * height, "little") << top * self._stride


class StudiedRoom(Room):
    """A room of which many questions are asked. It keeps what it has worked out, at some cost in memory."""

    __slots__ = ("_bytes", "_known_corners")

    def __init__(self, room: Room) -> None:
        super().__init__(room._box, room.bits)
        self._known_corners: dict[tuple[int, int], int] = {}
        self._bytes = self.bits.to_bytes(self._stride // 8 * self._box[3], "little")

    def has_point(self, x: float, y: float) -> bool:
        left, top, width, height = self._box
        if not (0 <= x - left < width and 0 <= y - top < height):
            return False
        byte, bit = divmod(int(y - top) * self._stride + int(x - left), 8)
        return bool(self._bytes[byte] >> bit & 1)

    def has(self, rect: QRectF) -> bool:
        if not self.window.contains(aligned := rect.toAlignedRect()):
            return False
        left, top, width, height = _box_of(aligned)
        wanted, size, first = (1 << width) - 1 << left - self._box[0], self._stride // 8, top - self._box[1]
        rows = (self._bytes[line * size : (line + 1) * size] for line in range(first, first + height))
        return all(int.from_bytes(row, "little") & wanted == wanted for row in rows)

    def _corners(self, width: int, height: int) -> int:
        if (bits := self._known_corners.get((width, height))) is None:
            bits = self._known_corners[width, height] = super()._corners(width, height)
        return bits


def _runs(bits: int, length: int, step: int) -> int:
    """Return the bits that begin a run of `length` set bits, `step` apart."""
    covered = 1
    while bits and 2 * covered <= length:
        bits &= bits >> covered * step
        covered *= 2
    return bits & bits >> (length - covered) * step if covered < length else bits


def _box_of(rect: QRect) -> Box:
    return cast(Box, rect.getRect())


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
