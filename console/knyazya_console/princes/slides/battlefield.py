"""The map on which Batu's coming is played out, and the figures that move over it."""

from collections.abc import Iterable
from functools import cached_property, partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRegion,
    QTransform,
)

from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import PublicLand, PublicView
from knyazya.structs import replace
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.painting import drawn, square
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.base.text.words import Words
from knyazya_console.princes.map import art
from knyazya_console.princes.map.canvas import Canvas
from knyazya_console.princes.map.geography import geography_of
from knyazya_console.princes.map.marks import Mark
from knyazya_console.princes.map.sheet import Sheet, owners_in
from knyazya_console.princes.map.stamps import Stamps
from knyazya_console.princes.map.style import CLASSROOM
from knyazya_console.princes.slides.scene import NIGHT, page_for, slice_of

HEAD, FOOT = 84, 146
# The army comes from the south-east, where the steppe is. This is its bearing from the battle, in degrees.
_BEARING = 14
_RIDER = QSize(116, 85)
# Where the riders are in the army's wedge: behind its point, and to the side.
_RIDERS = (
    (330, -118),
    (250, -78),
    (340, -40),
    (170, -42),
    (262, 0),
    (92, -4),
    (345, 44),
    (178, 40),
    (256, 80),
    (335, 122),
)


class Battlefield:
    """The map between a caption at the `head` of the page and a panel at its `foot`."""

    def __init__(self, scenario: Scenario, atlas_json: str | None, words: Words, pixels: QSize) -> None:
        self.pixels, self._scenario = pixels, scenario
        page = self.page = page_for(pixels)
        self.head, self.foot = slice_of(page, 0, HEAD), slice_of(page, page.height() - FOOT, FOOT)
        self.ground = page.adjusted(0, HEAD, 0, -FOOT)
        geography = geography_of(scenario, atlas_json)
        # The southern steppe may lie under the panel. The atlas's seas end not far to the west.
        west = min(120, (page.width() - 1000) / 2)
        room = QRectF(west, HEAD + 6, 830, self.ground.height() + (FOOT * 0.55 if atlas_json else -12))
        fitted = geography.moved(geography.fitting(room))
        style = replace(CLASSROOM, layer="none")
        self._sheet = Sheet(scenario, fitted, page, style, words.language, [self.head, self.foot])
        self._stamps = Stamps(scenario, style)

    @cached_property
    def _canvas(self) -> Canvas:
        return Canvas(self._sheet, self.pixels)

    def painting_map(self, painter: QPainter, view: PublicView, *, marked: bool = False) -> Steps:
        """Paint the lands in their owners' colours. Leave the marks out where shields are going to move."""
        yield from self._sheet.layout
        yield from self._canvas.drawing_ahead(view)
        bare = PublicLand(None, (), (), 0, grand_prince_token=False, invader=None)
        shown = view if marked else replace(view, lands=dict.fromkeys(view.lands, bare))
        painter.save()
        painter.resetTransform()
        painter.drawImage(0, 0, self._canvas.ground(owners_in(view)))
        self._canvas.paint_over_ground(painter, shown, "none", QRegion(self._canvas.area(self.page)))
        painter.restore()

    def centre_of(self, land: str) -> QPointF:
        return self._sheet.plots[land].rect.center()

    def shade(self, painter: QPainter, lands: Iterable[str], colour: QColor) -> None:
        for land in lands:
            painter.fillPath(self._sheet.geography.lands[land], colour)

    def paint_shield(self, painter: QPainter, centre: QPointF, side: float, by: str) -> None:
        self._stamps.paint(painter, square(centre, side), Mark("owner", by))

    def paint_road(self, painter: QPainter, road: QPainterPath, share: float, by: str) -> None:
        """Paint the first `share` of a team's road in its colour."""
        line = QPolygonF([road.pointAtPercent(share * number / 16) for number in range(17)])
        for colour, width in (
            (QColor(theme.INK), 12),
            (QColor("white"), 9),
            (art.colour_of(self._scenario, by), 6),
        ):
            painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(line)

    def paint_horde(self, painter: QPainter, battle: QPointF, distance: float) -> None:
        """Paint Batu's army as a dark wedge of riders, whose point is `distance` away from the battle."""
        turn = QTransform.fromTranslate(battle.x(), battle.y()).rotate(_BEARING).translate(distance, 0)
        wedge = QPainterPath(QPointF(0, 0))
        wedge.cubicTo(70, -70, 250, -150, 900, -330)
        wedge.lineTo(900, 330)
        wedge.cubicTo(250, 150, 70, 70, 0, 0)
        dusk = QLinearGradient(turn.map(QPointF(0, 0)), turn.map(QPointF(520, 0)))
        dusk.setColorAt(0, QColor("#7d160c"))
        dusk.setColorAt(1, QColor(NIGHT))
        painter.setBrush(dusk)
        painter.setPen(QPen(QColor("#ff9a3c"), 3, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawPath(turn.map(wedge))
        ranks = [*_RIDERS, *((440 + 90 * (row % 2), 42 * row) for row in range(-3, 5))]
        for place in sorted((turn.map(QPointF(*place)) for place in ranks), key=QPointF.y):
            box = QRectF(QPointF(), _RIDER.toSizeF())
            box.moveCenter(place)
            painter.drawImage(box, self._rider)

    @cached_property
    def _rider(self) -> QImage:
        scale = self.pixels.width() / self.page.width()
        whole = drawn(_RIDER * scale, partial(art.paint_unit, scenario=self._scenario, unit="horse_archers"))
        # The drawing stands on a line of ground, which is cut off.
        return whole.copy(0, 0, whole.width(), round(whole.height() * 0.93))


def road_between(start: QPointF, end: QPointF) -> QPainterPath:
    """Return a gently curved road."""
    across = QLineF(start, end).normalVector()
    road = QPainterPath(start)
    road.quadTo((start + end) / 2 + (across.p2() - across.p1()) * 0.16, end)
    return road
