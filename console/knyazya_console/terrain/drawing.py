"""The plan to scale, with its rulers, squares and numbers: the same on screen and on paper."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from knyazya.structs import Struct
from knyazya.terrain.geometry import Footprint, clash, direction, footprints
from knyazya.terrain.plan import Piece, Plan
from knyazya_console.base.drawing.theme import CINNABAR, FADED, INK, font
from knyazya_console.terrain import outlines
from knyazya_console.terrain.looks import GROUND
from knyazya_console.terrain.pieces import draw_piece, stroke
from knyazya_console.terrain.wording import PER_INCH, Wording

_RULER_STEPS = {"in": (3, 6, 12, 24, 48), "cm": (5, 10, 20, 50, 100)}
_CENTRE = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextDontClip.value


class Drawing(Struct, frozen=True):
    """A plan fitted into `box`. `type_size` is in the painter's units."""

    wording: Wording
    plan: Plan
    box: QRectF
    type_size: int = 12

    @property
    def frame(self) -> QTransform:
        """The transform from inches on the table to the painter's units."""
        order, em = self.plan.order, self.type_size
        room = self.box.adjusted(3 * em, 2 * em, -1.5 * em, -0.7 * em)
        scale = max(0.01, min(room.width() / order.width, room.height() / order.depth))
        corner = room.center() - QPointF(order.width, order.depth) * scale / 2
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def on_table(self, point: QPointF) -> QPointF:
        return self.frame.inverted()[0].map(point)

    def piece_at(self, point: QPointF) -> int | None:
        for piece, badge in reversed(self.badges()):
            if QLineF(badge, point).length() <= self.type_size:
                return piece.number
        for piece in reversed(self._bottom_up()):
            kind = self.wording.catalogue.kinds[piece.kind]
            if kind.shape != "weather" and outlines.extent(piece, kind, self.plan.order).contains(
                self.on_table(point)
            ):
                return piece.number
        return None

    def badges(self) -> list[tuple[Piece, QPointF]]:
        """Where the pieces' numbers stand, each clear of the others if it can be. A blizzard has none."""
        kinds, apart = self.wording.catalogue.kinds, 1.7 * self._badge_size
        placed: list[tuple[Piece, QPointF]] = []
        # A marker's number stands beside it, so it has the most places to choose from, and goes last.
        for piece in sorted(self.plan.pieces, key=lambda piece: kinds[piece.kind].shape == "marker"):
            if places := self._badge_places(piece, apart):
                free = (
                    at for at in places if all(QLineF(at, taken).length() >= apart for _, taken in placed)
                )
                placed.append((piece, next(free, places[0])))
        return placed

    def _badge_places(self, piece: Piece, apart: float) -> list[QPointF]:
        """List places for a piece's number, the best first. None hides a crossing or a marker."""
        frame, order, kinds = self.frame, self.plan.order, self.wording.catalogue.kinds
        shape, centre = kinds[piece.kind].shape, frame.map(QPointF(piece.x, piece.y))
        if shape == "weather":
            return []
        if shape == "river":
            shares = (0.15, 0.85, 0.4, 0.6, 0.27, 0.73)
            clear = [at for at in shares if all(abs(at - one.along) >= 0.1 for one in piece.crossings)]
            return [frame.map(outlines.course(piece).pointAtPercent(share)) for share in clear or shares]
        first = piece.width / 2 * frame.m11() + self._badge_size if shape == "marker" else apart / 2
        around = [
            centre + QPointF(*direction(angle)) * (first + ring * apart / 2)
            for ring in range(4)
            for angle in range(0, 360, 45)
        ]
        if shape != "marker":
            return [centre, *around]
        others = [
            ground
            for other in self.plan.pieces
            if other is not piece
            for ground in footprints(other, kinds[other.kind])
        ]

        def is_misleading(at: QPointF) -> bool:
            x, y = (point := self.on_table(at)).x(), point.y()
            inside = 0 < x < order.width and 0 < y < order.depth
            return not inside or clash([Footprint(x, y, 0.3, 0.3, (1, 0), oval=True)], others)

        return sorted(around[:8], key=is_misleading) + around[8:]

    @property
    def _badge_size(self) -> int:
        """The size of a piece's number. It is smaller on a very large table, so as not to hide the pieces."""
        return round(min(self.type_size, max(self.type_size * 0.6, self.frame.m11() * 2)))

    def draw(self, painter: QPainter, picked: int | None = None) -> None:
        order, kinds = self.plan.order, self.wording.catalogue.kinds
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        painter.setTransform(self.frame, True)
        hair = self.type_size / 12 / self.frame.m11()
        painter.fillPath(outlines.table(order), QColor(GROUND[self.plan.world]))
        for square in self._squares():
            stroke(painter, outlines.rectangle(square), "#b9b09c", hair)
        for piece in self._bottom_up():
            draw_piece(painter, piece, kinds[piece.kind], order)
        stroke(painter, outlines.table(order), INK, 2 * hair)
        if picked:
            piece = self.plan.piece(picked)
            stroke(painter, outlines.extent(piece, kinds[piece.kind], order), CINNABAR, 3 * hair)
        painter.restore()
        self._rulers(painter)
        self._numbers(painter, picked)
        painter.restore()

    def _bottom_up(self) -> list[Piece]:
        """List the pieces in drawing order: the blizzard, rivers, then the rest from large to small."""
        kinds = self.wording.catalogue.kinds
        blizzard = self.plan.blizzard(self.wording.catalogue)
        solid = [piece for piece in self.plan.pieces if kinds[piece.kind].shape != "weather"]
        solid.sort(key=lambda piece: (not piece.course, -piece.width * piece.depth))
        return [blizzard, *solid] if blizzard else solid

    def _squares(self) -> list[QRectF]:
        order = self.plan.order
        columns, rows = self.plan.grid
        cell = outlines.centred(order.width / columns, order.depth / rows)
        return [cell.translated(square.x, square.y) for square in self.plan.squares]

    def _rulers(self, painter: QPainter) -> None:
        frame, em, units = self.frame, self.type_size, self.wording.units
        per_unit = frame.m11() / PER_INCH[units]
        steps = _RULER_STEPS[units]
        step = next((step for step in steps if step * per_unit >= 3.6 * em), steps[-1])
        origin = frame.map(QPointF())
        painter.setFont(font(em))
        painter.setPen(QPen(QColor(INK), em / 12))
        for side, along, outward in (
            (self.plan.order.width, QPointF(1, 0), QPointF(0, -1)),
            (self.plan.order.depth, QPointF(0, 1), QPointF(-1.45, 0)),
        ):
            for mark in range(0, int(side * PER_INCH[units] + 0.01) + 1, step):
                at = origin + along * mark * per_unit
                painter.drawLine(at, at + outward * em * 0.3)
                if mark:
                    text = (
                        self.wording.length(mark / PER_INCH[units])
                        if mark == step and along.x()
                        else str(mark)
                    )
                    painter.drawText(
                        outlines.centred(4 * em, em).translated(at + outward * em * 1.1), _CENTRE, text
                    )

    def _numbers(self, painter: QPainter, picked: int | None) -> None:
        frame, em = self.frame, self._badge_size
        painter.setFont(font(em, italic=True))
        painter.setPen(QColor(FADED))
        for number, square in enumerate(self._squares(), 1):
            corner = frame.map(square.topLeft()) + QPointF(0.4 * em, 1.2 * em)
            painter.drawText(corner, self.wording.words("terrain-square", square=number))
        painter.setFont(font(em, bold=True))
        for piece, at in self.badges():
            chosen = piece.number == picked
            painter.setPen(QPen(QColor(INK), em / 12))
            painter.setBrush(QColor(CINNABAR if chosen else "white"))
            painter.drawEllipse(at, 0.8 * em, 0.8 * em)
            painter.setPen(QColor("white" if chosen else INK))
            painter.drawText(outlines.centred(2 * em, 2 * em).translated(at), _CENTRE, str(piece.number))
