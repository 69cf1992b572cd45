"""The map as a widget whose lands can be clicked."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape

from PySide6.QtCore import QEvent, QPoint, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from knyazya.princes.scenario.fields import Named
from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import PublicView
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.base.text.words import Words
from knyazya_console.base.widgets.device_pixels import enter_pixels, update_pixels
from knyazya_console.base.widgets.gradual import GradualDrawing
from knyazya_console.base.widgets.work_ahead import WorkAhead
from knyazya_console.princes.map.art import every_state
from knyazya_console.princes.map.canvas import Canvas
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.map.sheet import SELECTION, changed_lands
from knyazya_console.princes.map.style import DESK, MapStyle
from knyazya_console.princes.map.veil import Veil


class MapWidget(QWidget):
    """Shows a view of the game, and repaints only the lands that change.

    It never takes the focus, so a click does not interrupt typing. A right click emits `land_pointed`.
    A `gradual` map stays blank while it is first drawn, and does not freeze its window meanwhile.
    """

    land_clicked = Signal(str)
    land_pointed = Signal(str)

    def __init__(
        self,
        scenario: Scenario,
        atlas_json: str | None,
        words: Words,
        style: MapStyle = DESK,
        *,
        gradual: bool = False,
    ) -> None:
        super().__init__()
        self._words, self._style, self._gradual = words, style, gradual
        self._drawing = GradualDrawing(self)
        if gradual:
            self._drawing.done.connect(self.update)
        self._selected: frozenset[str] = frozenset()
        self.lit: frozenset[str] = frozenset()
        self._work_ahead = WorkAhead(self)
        self.set_scenario(scenario, atlas_json)
        self.setMinimumSize(200, 150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_scenario(self, scenario: Scenario, atlas_json: str | None) -> None:
        """Change the scenario. The map is blank until it is shown a view of the new one."""
        self._scenario = scenario
        self._map = MapPainter(scenario, atlas_json, self._words)
        self._canvas: Canvas | None = None
        self._view: PublicView | None = None
        self._pixels, self._drawing.steps = QSize(), None
        self._work_ahead.stop()

    def sizeHint(self) -> QSize:
        return QSize(*DESK.page)

    def show_view(self, view: PublicView) -> None:
        before, self._view = self._view, view
        if before is None or self._canvas is None:
            self.update()
        else:
            layer = self._style.layer
            for land in changed_lands(before, view):
                states = (before.lands[land], layer), (view.lands[land], layer)
                update_pixels(self, self._canvas.changed_pixels(land, *states))

    def prepare(self, view: PublicView) -> None:
        if self._canvas:
            self._canvas.prepare(view, self._style.layer)

    def select(self, lands: Iterable[str]) -> None:
        """Outline these lands in blue, and no others."""
        before, self._selected = self._selected, frozenset(lands)
        if self._canvas:
            for land in (before ^ self._selected) & self._canvas.extents.keys():
                update_pixels(self, self._canvas.extents[land])

    def light(self, lands: Iterable[str]) -> None:
        """Dim all the map but these lands. With no lands nothing is dimmed."""
        before, self.lit = self.lit, frozenset(lands)
        if self.lit != before:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (view := self._view) is None:
            return
        pixels = self.size() * self.devicePixelRatioF()
        if pixels != self._pixels:
            self._canvas, self._pixels, self._drawing.steps = None, pixels, self._making_canvas(view, pixels)
            if not self._gradual:
                self._drawing.finish()
        with QPainter(self) as painter:
            if not self._drawing.is_ready_for(self) or self._canvas is None:
                return
            region = enter_pixels(painter, event.region())
            painter.drawImage(0, 0, self._canvas.ground_of(view))
            self._canvas.paint_over_ground(painter, view, self._style.layer, region, self._selected)
            if self.lit:
                painter.drawImage(0, 0, self._veil.picture(self.lit))

    def _making_canvas(self, view: PublicView, pixels: QSize) -> Steps:
        sheet = self._map.sheet(QSizeF(self.size()), self._style)
        yield from sheet.layout
        canvas = Canvas(sheet, pixels)
        yield from canvas.drawing_ahead(view)
        self._canvas, self._veil = canvas, Veil(canvas)
        self._work_ahead.begin(self._preparing(canvas))

    def _preparing(self, canvas: Canvas) -> Iterator[object]:
        """Draw the outlines and the dimming overlay's parts in advance, since on the desk a keystroke waits
        for them.
        """
        for land in canvas.extents if self._style == DESK else ():
            yield [canvas.outline(land, colour) for colour in ("white", SELECTION)]
            yield self._veil.parts(land)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self.tip_at(event.pos()), self)
            return True
        return super().event(event)

    def tip_at(self, point: QPoint) -> str:
        """Return the tooltip of the land at `point`, as rich text."""
        land = self._map.land_at(point, self.rect(), self._style)
        if land is None or self._view is None:
            return ""
        scenario, words, shown = self._scenario, self._words, self._view.lands[land]

        def names(keys: Iterable[str | None], among: Mapping[str, Named]) -> str:
            return ", ".join(among[key].called(words.language) for key in keys if key)

        facts = {
            "owner": names([shown.owner], scenario.states),
            "unplayed": names([shown.unplayed], every_state(scenario)),
            "invader": names([shown.invader], scenario.states),
            "resources": names(scenario.lands[land].resources, scenario.resources),
            "traders": names(dict.fromkeys(token.by for token in shown.tokens), scenario.states),
            "buildings": names(shown.buildings, scenario.buildings),
        }
        lines = [escape(words(f"map-tip.{fact}", names=said)) for fact, said in facts.items() if said]
        return "<br>".join([f"<b>{escape(names([land], scenario.lands))}</b>", *lines])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if land := self._map.land_at(event.position(), self.rect(), self._style):
            if event.button() == Qt.MouseButton.LeftButton:
                self.land_clicked.emit(land)
            elif event.button() == Qt.MouseButton.RightButton:
                self.land_pointed.emit(land)
