"""The public map as a picture for the teams' pages, and the outlines by which its lands can be tapped."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from knyazya.princes.views.public import PublicLand, next_public_change, public_view
from knyazya.structs import replace
from knyazya_console.base.widgets.work_ahead import WorkAhead
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.map.canvas import Canvas
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.map.style import CLASSROOM, PROJECTOR
from knyazya_console.princes.web.pictures import SharedPicture

# The page's own units. The template gives its outlines the same.
WIDTH, HEIGHT = 800, 680
SHARPNESS = 1.4
STYLE = replace(
    PROJECTOR,
    page=(WIDTH, HEIGHT),
    names=(16, 15, 14, 13, 12),
    wash=CLASSROOM.wash,
    frontier=2.2,
    kept_on_disk=True,
)
# An outline skips points that are nearer than this to the last one.
_STEP = 3


class TeamMap(SharedPicture):
    """The map on the teams' pages. One picture serves all, since it holds only what the projector shows."""

    def __init__(self, game: LiveGame, changed: Callable[[], object]) -> None:
        super().__init__(game, changed)
        painter = MapPainter(game.scenario, game.host.atlas_json, game.words)
        sheet = self._sheet = painter.sheet(QSizeF(WIDTH, HEIGHT), STYLE)
        WorkAhead(self).begin(iter(sheet.layout))
        self.outlines = {land: _svg_path(outline) for land, outline in sheet.geography.lands.items()}
        self._shown: list[PublicLand] = []
        self._good_until = 0
        game.ticked.connect(self._follow_clock)

    @cached_property
    def _canvas(self) -> Canvas:
        return Canvas(self._sheet, QSize(WIDTH, HEIGHT) * SHARPNESS)

    def _follow_clock(self) -> None:
        if self._game.now >= self._good_until:
            self._draw_soon()

    def _paint(self) -> QImage | None:
        game = self._game.snapshot
        view = public_view(game.state, game.now, game.lesson.reveals)
        self._good_until = next_public_change(game.state, game.now)
        before, self._shown = self._shown, list(view.lands.values())
        if before == self._shown and self._drawn:
            return None
        image = QImage(self._canvas.pixels, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._canvas.paint(painter, view)
        return image


def _svg_path(outline: QPainterPath) -> str:
    rings = []
    for polygon in outline.toSubpathPolygons():
        points: list[tuple[int, int]] = []
        for point in polygon.toList():
            x, y = round(point.x()), round(point.y())
            if not points or abs(x - points[-1][0]) + abs(y - points[-1][1]) >= _STEP:
                points.append((x, y))
        rings.append("M" + " ".join(f"{x} {y}" for x, y in points) + "Z")
    return "".join(rings)
