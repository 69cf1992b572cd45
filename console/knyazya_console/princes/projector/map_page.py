"""Paints the projector's map page: the map, its panels and the news strip."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QRegion, QTransform

from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import PublicView
from knyazya.princes.views.public_news import PublicBattle
from knyazya.structs import replace
from knyazya_console.base.text.words import Words
from knyazya_console.princes.map.canvas import Canvas, Drawing, Sprite
from knyazya_console.princes.map.geography import Geography
from knyazya_console.princes.map.sheet import Holder, Sheet, changed_lands, owners_in
from knyazya_console.princes.map.style import CLASSROOM, Layer
from knyazya_console.princes.projector.cards import eased
from knyazya_console.princes.projector.close_up import paint_close_up
from knyazya_console.princes.projector.frame import Frame, Scene
from knyazya_console.princes.projector.layout import lay_out
from knyazya_console.princes.projector.lights import Lights
from knyazya_console.princes.projector.panels import Panels
from knyazya_console.princes.projector.stage import Stage, contents_progress, entrance, moving_part
from knyazya_console.princes.story.narrator import Narrator

_LAYERS: tuple[Layer, ...] = ("trade", "more_trade", "buildings")
_STRIPS = 3
_LANDS_IN_A_STEP = 4


class _Content(NamedTuple):
    """What a panel shows in its kept picture and on its dial."""

    picture: Any
    dial: Any


class MapPage:
    """The map page, laid out for one screen size.

    Each part is kept as a picture until its content changes.
    """

    def __init__(self, scenario: Scenario, geography: Geography, words: Words, pixels: QSize) -> None:
        self.pixels = pixels
        scale = CLASSROOM.scale(QSizeF(pixels))
        self._to_pixels = QTransform.fromScale(scale, scale)
        page = QRectF(QPointF(), QSizeF(pixels) / scale)
        self._narrator = Narrator(scenario, words)
        self._panels, self._stage = Panels(self._narrator).panels(), Stage(self._narrator)
        fitted, self.places, self.stage = lay_out(geography, self._panels, page)
        self.sheet = Sheet(
            scenario, fitted, page, CLASSROOM, words.language, list(self.places.values()), self.stage
        )
        self._canvas, self._lights = Canvas(self.sheet, pixels), Lights(self.sheet)
        self._areas = {name: self._canvas.area(place) for name, place in self.places.items()}
        self._kept: dict[str, tuple[object, Sprite]] = {}
        self._drawn_ahead: dict[str, tuple[object, Sprite]] = {}
        self._latest: tuple[Frame, dict[str, _Content]] | None = None
        self._formers: dict[tuple[str, Holder], QImage] = {}

    def marking_ahead(self, frame: Frame) -> Iterator[object]:
        """Draw marks in small steps, so that each layer is ready when its turn comes."""
        lands = (land for layer in _LAYERS for land in self._canvas.marking_ahead(frame.view, layer))
        while some := list(islice(lands, _LANDS_IN_A_STEP)):
            yield some

    def prepare(self, frame: Frame) -> None:
        """Draw ahead the marks and the panels of a frame that may soon be shown."""
        self._canvas.prepare(frame.view, frame.layer)
        for name, (content, _) in self._read_contents(frame).items():
            if content and not any(_has(kept, name, content) for kept in (self._kept, self._drawn_ahead)):
                drawing = partial(self._panels[name].draw, self.places[name], content)
                self._drawn_ahead[name] = content, self._canvas.sprite_of(drawing, self._areas[name])

    def painting_ahead(self, frame: Frame) -> Iterator[object]:
        """Make the kept pictures of a frame in a few steps, before the page is first shown."""
        yield self._canvas.ground_of(frame.view)
        nowhere, width = QImage(1, 1, QImage.Format.Format_RGB32), self.pixels.width() // _STRIPS + 1
        for strip in range(_STRIPS):
            with QPainter(nowhere) as painter:
                self.paint(painter, frame, QRegion(strip * width, 0, width, self.pixels.height()))
            yield None

    def change(self, before: Frame, after: Frame) -> list[QRect]:
        """Return the parts of the screen that may differ between two frames."""
        canvas = self._canvas
        if before.close_up != after.close_up:
            return [canvas.area(self.sheet.page)]
        old, new = before.view.lands, after.view.lands
        lands = changed_lands(before.view, after.view)
        pixels = [
            canvas.changed_pixels(land, (old[land], before.layer), (new[land], after.layer))
            for land in (lands if before.layer == after.layer else new)
        ]
        rects = [self.sheet.extents[spread.land] for spread in before.spreads + after.spreads]
        if before.scene != after.scene:
            rects.append(self.stage)
        elif before.entered != after.entered:
            rects.append(moving_part(self._within_stage(4), after.scene, before.entered, after.entered))
        if self._lighting(before) != self._lighting(after):
            rects += [self._lights.place(it.scene, it.view) for it in (before, after) if self._lighting(it)]
        if after.close_up and lands:
            rects.append(self._close_up_place())
        rects += self._changed_panels(self._contents(before), self._contents(after))
        return [rect for rect in (*pixels, *map(canvas.area, rects)) if not rect.isEmpty()]

    def _changed_panels(self, old: dict[str, _Content], new: dict[str, _Content]) -> Iterator[QRectF]:
        for name, panel in self._panels.items():
            if old[name].picture != new[name].picture:
                yield self.places[name]
            elif panel.dial and old[name].dial != new[name].dial:
                yield panel.dial.place(self.places[name])

    def paint(self, painter: QPainter, frame: Frame, region: QRegion | None = None) -> None:
        """Paint at least `region` of the frame. The painter's units must be the screen's pixels."""
        canvas = self._canvas
        region = QRegion(canvas.area(self.sheet.page)) if region is None else region
        if not (frame.scene and canvas.area(self._within_stage(2)).contains(region.boundingRect())):
            self._paint_ground(painter, frame)
            canvas.paint_over_ground(painter, frame.view, frame.layer, region)
            self._paint_lights(painter, frame, region)
            for name, content in self._contents(frame).items():
                if content.picture and region.intersects(self._areas[name]):
                    self._paint_panel(painter, name, content)
            self._paint_close_up(painter, frame, region)
        if frame.scene and region.intersects(canvas.area(self.stage)):
            self._paint_stage(painter, frame.scene, frame.entered)

    def _within_stage(self, margin: float) -> QRectF:
        """Return the stage without its edge, which is the only part where the map shows through."""
        return self.stage.adjusted(margin, margin, -margin, -margin)

    def _paint_lights(self, painter: QPainter, frame: Frame, region: QRegion) -> None:
        lights, view, scene = self._lights, frame.view, frame.scene
        if not (scene and (lighting := self._lighting(frame))):
            # This picture may be as large as the screen.
            self._kept.pop("lights", None)
        elif region.intersects(area := self._canvas.area(lights.place(scene, view))):
            subject, opacity = lighting
            drawing = partial(lights.paint, scene=scene, view=view)
            painter.setOpacity(opacity)
            painter.drawImage(*self._sprite("lights", area, subject, drawing))
            painter.setOpacity(1)
            self._paint_tokens(painter, view, frame.layer)

    def _paint_close_up(self, painter: QPainter, frame: Frame, region: QRegion) -> None:
        if not (land := frame.close_up):
            self._kept.pop("close-up", None)
        elif region.intersects(area := self._canvas.area(card := self._close_up_place())):
            view = frame.view
            drawing = partial(
                paint_close_up, rect=card, sheet=self.sheet, narrator=self._narrator, view=view, land=land
            )
            painter.drawImage(*self._sprite("close-up", area, (land, view.lands), drawing))

    def _paint_stage(self, painter: QPainter, scene: Scene, entered: float) -> None:
        canvas, (opacity, progress) = self._canvas, entrance(scene, entered)
        with canvas.on_page(painter):
            self._stage.paint_blank(painter, self.stage, scene)
        if opacity:
            step = contents_progress(scene, progress)
            drawing = partial(self._stage.paint_contents, rect=self.stage, scene=scene, progress=step)
            painter.setOpacity(opacity)
            painter.drawImage(*self._sprite("stage", canvas.area(self.stage), (scene, step), drawing))
            painter.setOpacity(1)
        with canvas.on_page(painter):
            self._stage.paint_clashing_cards(painter, self.stage, scene, progress)

    def _paint_panel(self, painter: QPainter, name: str, content: _Content) -> None:
        panel, place = self._panels[name], self.places[name]
        drawing = partial(panel.draw, place, content.picture)
        painter.drawImage(*self._sprite(name, self._areas[name], content.picture, drawing))
        if panel.dial and content.dial is not None:
            with self._canvas.on_page(painter):
                panel.dial.paint(painter, place, content.dial)

    def _paint_ground(self, painter: QPainter, frame: Frame) -> None:
        """Paint the lands' colours, with each new owner's colour spreading over the former one's."""
        if not frame.spreads:
            self._formers = {}
            painter.drawImage(0, 0, self._canvas.ground_of(frame.view))
            return
        canvas, owners = self._canvas, owners_in(frame.view)
        formers = {spread.land: spread.former for spread in frame.spreads}
        begun = [spread for spread in frame.spreads if spread.share]
        waiting = {spread.land: spread.former for spread in frame.spreads if not spread.share}
        self._formers = {key: it for key, it in self._formers.items() if key in formers.items()}
        fresh = {it.land: it.former for it in begun if (it.land, it.former) not in self._formers}
        for land, former in fresh.items():
            self._formers[land, former] = canvas.ground({**owners, **waiting, **fresh}).copy(
                canvas.extents[land]
            )
        painter.drawImage(0, 0, canvas.ground({**owners, **waiting}))
        for spread in begun:
            former_picture = self._formers[spread.land, spread.former]
            self._paint_spread(painter, spread.land, former_picture, *self._lights.front(spread, frame.view))

    def _lighting(self, frame: Frame) -> tuple[object, float] | None:
        """Return what the picture of the lit lands depends on, and its opacity; or None if nothing is lit."""
        if not (lit := self._lights.lands_of(frame.scene, frame.view)):
            return None
        owners = [frame.view.lands[land].owner for land in lit]
        # A battle's land stays lit from card to card.
        if isinstance(frame.scene, PublicBattle):
            return (lit, owners), 1
        return ((frame.scene, lit, owners), eased(frame.entered)) if frame.entered else None

    def _paint_tokens(self, painter: QPainter, view: PublicView, layer: Layer) -> None:
        """Paint the invaders' tokens again over the lights, since the teams must be able to notice them."""
        sheet = self._canvas.showing(layer)
        for land, shown in view.lands.items():
            if shown.invader:
                marks = sheet.marks(land, shown)
                self._canvas.paint_marks(painter, (it for it in marks if it[0].kind == "invader"))

    def _contents(self, frame: Frame) -> dict[str, _Content]:
        """Return what each panel shows. All the frames of one animation share the answer."""
        still = replace(frame, entered=1, spreads=())
        if self._latest is None or self._latest[0] != still:
            self._latest = still, self._read_contents(frame)
        return self._latest[1]

    def _read_contents(self, frame: Frame) -> dict[str, _Content]:
        return {
            name: _Content(
                None if panel.backstage and frame.scene else panel.content(frame),
                panel.dial.content(frame) if panel.dial else None,
            )
            for name, panel in self._panels.items()
        }

    def _close_up_place(self) -> QRectF:
        """Return the place for a land's enlarged card, clear of the year and the boards on the right."""
        corner = QPointF(self.stage.left(), self.sheet.page.bottom() - self.stage.bottom())
        return QRectF(corner, QPointF(min(800, self.places["year"].left() - 4), self.stage.top() - 4))

    def _paint_spread(
        self, painter: QPainter, land: str, former: QImage, start: QPointF, reach: float
    ) -> None:
        front, beyond = QPainterPath(), QPainterPath()
        front.addEllipse(start, reach, reach)
        beyond.addRect(self.sheet.page)
        beyond.addPath(front)
        painter.save()
        for clip in (self.sheet.geography.lands[land], beyond):
            painter.setClipPath(self._to_pixels.map(clip), Qt.ClipOperation.IntersectClip)
        painter.drawImage(self._canvas.area(self.sheet.extents[land]).topLeft(), former)
        self._canvas.enter_page(painter)
        painter.strokePath(front, QPen(QColor("#ffe9a8"), 9))
        painter.restore()

    def _sprite(self, name: str, area: QRect, content: object, drawing: Drawing) -> Sprite:
        """Return the kept picture of a part of the page, drawn again if its content has changed."""
        if _has(self._drawn_ahead, name, content):
            self._kept[name] = self._drawn_ahead.pop(name)
        elif not _has(self._kept, name, content):
            # The old one is freed first, as either may be as large as the screen.
            self._kept.pop(name, None)
            self._kept[name] = content, self._canvas.sprite_of(drawing, area)
        return self._kept[name][1]


def _has(kept: dict[str, tuple[object, Sprite]], name: str, content: object) -> bool:
    return name in kept and kept[name][0] == content
