"""Places the names of seas, rivers and neighbouring peoples wherever the map has room to spare."""

import cmath
import math
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTransform

from knyazya.structs import Struct
from knyazya_console.base.drawing.lettering import Lettering, map_font
from knyazya_console.base.drawing.painting import placed
from knyazya_console.princes.map.geography import Geography
from knyazya_console.princes.map.names import Plot
from knyazya_console.princes.map.room import Room, StudiedRoom

# Round the middle of a land's name, this much is left for its marks.
_KEPT = QRectF(-42, -38, 84, 80)
_STRAY = 90
_RIVER_STEP = 7
_WINDING = 12


class SetCaption(Struct, frozen=True):
    """A caption with its place and angle on the page."""

    name: Lettering
    centre: QPointF
    water: bool
    angle: float = 0

    @property
    def bounds(self) -> QRectF:
        turn = QTransform.fromTranslate(self.centre.x(), self.centre.y()).rotate(self.angle)
        return turn.mapRect(self._box())

    def paint(self, painter: QPainter, colour: QColor) -> None:
        with placed(painter, self.centre, angle=self.angle):
            self.name.paint(painter, self._box(), colour)

    def _box(self) -> QRectF:
        size = self.name.size
        return QRectF(QPointF(-size.width() / 2, -size.height() / 2), size)


def set_captions(
    geography: Geography, plots: Mapping[str, Plot], page: QRectF, covered: Sequence[QRectF], language: str
) -> Generator[object, None, list[SetCaption]]:
    if not geography.rivers and not geography.captions:
        return []
    window = page.toAlignedRect()
    lands, waters = Room.inside(window, geography.lands.values()), Room.inside(window, [geography.waters])
    borders = Room.along(window, geography.lands.values())
    kept = [_KEPT.translated(plot.rect.center()) | plot.rect for plot in plots.values()]
    free = (
        (Room.whole(window, margin=5) - borders)
        .shrunk(1)
        .without([*(rect.adjusted(-6, -6, 6, 6) for rect in covered), *kept])
    )

    yield None
    done: list[SetCaption] = []
    for caption, point in geography.captions:
        font = QFont(map_font(13 if caption.water else 11, italic=caption.water))
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100 if caption.water else 125)
        name = Lettering(caption.name.said(language), font)
        # A sea or a people whose middle is just off the page is named at the page's edge.
        room = (free & waters if caption.water else free - waters) - lands
        rect = room.band(point.y(), _STRAY + name.size.height()).place(name.size, point)
        if rect is not None and QLineF(rect.center(), point).length() < _STRAY:
            done.append(SetCaption(name, rect.center(), caption.water))
            free = free.without([rect])
    studied = StudiedRoom(free - waters)
    for river, course in sorted(geography.rivers, key=lambda pair: not pair[0].great):
        name = Lettering(river.name.said(language), map_font(13 if river.great else 11, italic=True))
        places = (
            SetCaption(name, QPointF(at.real, at.imag), True, math.degrees(angle))
            for _, at, angle in sorted(_places_by_river(course, name, page), key=itemgetter(0))
            if studied.has_point(at.real, at.imag)
        )
        yield None
        if found := next((place for place in places if studied.has(place.bounds)), None):
            done.append(found)
            studied = StudiedRoom(studied.without([found.bounds.adjusted(-4, -4, 4, 4)]))
    return done


def _places_by_river(
    course: QPainterPath, name: Lettering, page: QRectF
) -> Iterator[tuple[float, complex, float]]:
    """Yield the cost, the centre and the angle of each place for a name beside a nearly straight reach.

    Bends, steepness and distance from the middle of the page add to the cost. Points are complex numbers,
    which are much quicker than Qt's.
    """
    span = math.ceil(name.size.width() / _RIVER_STEP) + 1
    centre, clear = complex(page.center().x(), page.center().y()), name.size.height() / 2 + 1.5
    for polygon in (line for line in course.toSubpathPolygons() if line.boundingRect().intersects(page)):
        points = list(_at_even_steps([complex(corner.x(), corner.y()) for corner in polygon.toList()]))
        for start in range(0, len(points) - span, 2):
            first, last = points[start], points[start + span]
            if not page.contains((middle := (first + last) / 2).real, middle.imag):
                continue
            angle = cmath.phase(last - first if first.real <= last.real else first - last)
            along = cmath.rect(1, angle)
            offsets = [((middle - point) / along).imag for point in points[start : start + span + 1]]
            if (winding := max(offsets) - min(offsets)) < _WINDING:
                cost = 1.5 * winding + 2 * abs(angle) + abs(middle - centre) / 40
                for offset in (max(offsets) + clear, min(offsets) - clear):
                    yield cost, middle - 1j * along * offset, angle


def _at_even_steps(corners: list[complex]) -> Iterator[complex]:
    ahead = 0.0
    for start, end in pairwise(corners):
        length = abs(end - start)
        while ahead < length:
            yield start + (end - start) * ahead / length
            ahead += _RIVER_STEP
        ahead -= length
