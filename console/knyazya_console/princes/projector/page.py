"""The widget that shows a game to the class. It is given public frames and nothing else."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import replace
from knyazya_console.base.drawing import theme
from knyazya_console.base.text.words import Words
from knyazya_console.base.widgets.device_pixels import enter_pixels, update_pixels
from knyazya_console.base.widgets.work_ahead import WorkAhead
from knyazya_console.princes.map.geography import geography_of
from knyazya_console.princes.projector.frame import Frame
from knyazya_console.princes.projector.map_page import MapPage
from knyazya_console.princes.projector.screens import Screens, clock_part
from knyazya_console.princes.story.narrator import Narrator


class ProjectorPage(QWidget):
    """Shows frames. The map is laid out when it is first painted, and only changed parts are repainted."""

    def __init__(self, scenario: Scenario, atlas_json: str | None, words: Words) -> None:
        super().__init__()
        self._scenario, self._atlas_json, self._words = scenario, atlas_json, words
        self._screens = Screens(Narrator(scenario, words))
        self._map_page: MapPage | None = None
        self._work_ahead = WorkAhead(self)
        self.frame: Frame | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 240)

    def adopt(self, map_page: MapPage) -> None:
        """Use a map page that was made in advance for this game and language, if its size is right."""
        self._map_page = map_page
        if self.frame:
            self._work_ahead.begin(map_page.marking_ahead(self.frame))

    def prepare(self, frame: Frame) -> None:
        """Draw ahead, out of sight, the parts of a frame that may soon be shown."""
        if self._map_page and frame.mode == "map" and self.isVisible():
            self._map_page.prepare(frame)

    def show_frame(self, frame: Frame) -> None:
        before, self.frame = self.frame, frame
        if frame == before or not self.isVisible():
            return
        if self._map_page and before and before.mode == frame.mode == "map":
            for pixels in self._map_page.change(before, frame):
                update_pixels(self, pixels)
            if frame.view.lands != before.view.lands:
                self._work_ahead.begin(self._map_page.marking_ahead(frame))
        elif before and frame.mode != "map" and _without_seconds(before) == _without_seconds(frame):
            self.update(clock_part(QSizeF(self.size())))
        else:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            match self.frame:
                case None:
                    painter.fillRect(self.rect(), theme.PARCHMENT)
                case Frame(mode="clock"):
                    self._screens.paint_clock(painter, QSizeF(self.size()), self.frame)
                case Frame(mode="curtain"):
                    self._screens.paint_curtain(painter, QSizeF(self.size()), self.frame)
                case frame:
                    self._paint_map(painter, frame, enter_pixels(painter, event.region()))

    def _paint_map(self, painter: QPainter, frame: Frame, region: QRegion) -> None:
        pixels = self.size() * self.devicePixelRatioF()
        before = self._map_page
        if self._map_page is None or self._map_page.pixels != pixels:
            geography = geography_of(self._scenario, self._atlas_json)
            self._map_page = MapPage(self._scenario, geography, self._words, pixels)
        self._map_page.paint(painter, frame, region)
        if self._map_page is not before:
            # Begun before the slow first paint, this would be due at once and hold the other screen up.
            self._work_ahead.begin(self._map_page.marking_ahead(frame))


def _without_seconds(frame: Frame) -> Frame:
    return replace(
        frame, year_gone=0, game_gone=0, bell=None, countdowns=(), arrivals=(), turn=0, layer="none"
    )
