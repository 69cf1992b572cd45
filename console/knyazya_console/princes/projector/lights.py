"""Paints passing effects over the map: a capture's advancing edge, lit lands and rays for great events."""

from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from knyazya.princes.model import events as e
from knyazya.princes.scenario.schema import RealEvent, Scenario
from knyazya.princes.views.public import PublicView
from knyazya.princes.views.public_news import Consecrated, PublicBattle, Withstood
from knyazya_console.base.drawing import theme
from knyazya_console.princes.map import art
from knyazya_console.princes.map.sheet import Sheet, holder_of
from knyazya_console.princes.projector.frame import BattleSoon, Recalled, Scene, Sought, Spread
from knyazya_console.princes.projector.news_queue import is_moment
from knyazya_console.princes.slides.rays import paint_rays

_GLOW = "#ffd23c"
_RAY_LENGTH = 560
_MEDAL = 62


def is_solemn(scene: Scene | None, scenario: Scenario) -> bool:
    """Tell whether a scene is celebrated with rays over the whole map."""
    return is_moment(scene, scenario) or (isinstance(scene, Recalled) and scene.solemn)


class Lights:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._scenario, self._lands = sheet, sheet.scenario, sheet.geography.lands

    def lands_of(self, scene: Scene | None, view: PublicView) -> tuple[str, ...]:
        """Return the lands that a scene is about."""
        match scene:
            case Sought():
                return scene.lands(self._scenario)
            case Recalled():
                return scene.lands
            case BattleSoon():
                return (scene.land,)
            case e.ThronePassed(prince=str()):
                return tuple(land for land, shown in view.lands.items() if shown.owner == scene.prince)
            case PublicBattle() | Withstood() | Consecrated() | e.LandPassed() | RealEvent() if scene.land:
                return (scene.land,)
        return ()

    def place(self, scene: Scene | None, view: PublicView) -> QRectF:
        """Return the part of the page that `paint` touches for this scene."""
        if is_solemn(scene, self._scenario) or isinstance(scene, Sought):
            return self._sheet.page
        extents = (self._sheet.extents[land] for land in self.lands_of(scene, view))
        return reduce(QRectF.united, extents, QRectF())

    def paint(self, painter: QPainter, scene: Scene, view: PublicView) -> None:
        lit, solemn = self.lands_of(scene, view), is_solemn(scene, self._scenario)
        if solemn or isinstance(scene, Sought):
            self._veil(painter, lit, scene if solemn else None)
        colour = "#2f7fd0" if isinstance(scene, RealEvent) else _GLOW
        for ink, width in ((theme.INK, 7.5), (colour, 4.5)):
            for land in lit:
                painter.strokePath(self._lands[land], QPen(QColor(ink), width, j=Qt.PenJoinStyle.RoundJoin))
        for land in lit:
            self._sheet.paint_name(painter, land, holder_of(view.lands[land]))
        if solemn:
            self._paint_medal(painter, scene, view)

    def front(self, spread: Spread, view: PublicView) -> tuple[QPointF, float]:
        """Return the centre and radius of the circle that a captor's colour has filled, coming from its
        nearest land.
        """
        box, owner = self._lands[spread.land].boundingRect(), view.lands[spread.land].owner
        neighbours = self._scenario.lands[spread.land].neighbours
        homes = [
            self._lands[land].boundingRect().center()
            for land in neighbours
            if view.lands[land].owner == owner
        ]
        start = min(homes, key=lambda home: QLineF(home, box.center()).length(), default=box.center())
        corners = self._lands[spread.land].toFillPolygon().toList()
        reaches = [QLineF(start, corner).length() for corner in corners]
        near = min(reaches) if homes else 0
        return start, near + (max(reaches) - near) * spread.share

    def _seat_of(self, scene: Scene) -> str:
        return scene.land if isinstance(scene, Consecrated) else self._scenario.throne

    def _veil(self, painter: QPainter, lit: Iterable[str], moment: Scene | None) -> None:
        rest = QPainterPath()
        rest.addRect(self._sheet.page)
        for land in lit:
            rest.addPath(self._lands[land])
        painter.fillPath(rest, QColor(18, 16, 58, 135))
        if moment:
            painter.save()
            painter.setClipPath(rest)
            paint_rays(painter, self._sheet.plots[self._seat_of(moment)].rect.center(), _RAY_LENGTH)
            painter.restore()

    def _paint_medal(self, painter: QPainter, scene: Scene, view: PublicView) -> None:
        """Paint a large round emblem above the town's name, or below it near the top of the page."""
        land = self._seat_of(scene)
        name = self._sheet.plots[land].rect
        above = name.top() > 2 * _MEDAL + 8
        centre = QPointF(name.center().x(), name.top() - _MEDAL - 4 if above else name.bottom() + _MEDAL + 4)
        painter.setBrush(QColor(theme.PAPER))
        for ink, width in ((theme.INK, 9), (_GLOW, 5.5)):
            painter.setPen(QPen(QColor(ink), width))
            painter.drawEllipse(centre, _MEDAL - 4, _MEDAL - 4)
        face = QRectF(centre - QPointF(40, 40), centre + QPointF(40, 40))
        if isinstance(scene, Consecrated):
            art.paint_icon(painter, face, scene.building, name=self._scenario.buildings[scene.building].name)
        elif isinstance(scene, e.ThronePassed):
            art.paint_icon(painter, face, "crown")
        else:
            by = scene.to if isinstance(scene, e.LandPassed) else view.lands[land].owner
            art.paint_emblem(painter, face.translated(0, 3), self._scenario, by)
