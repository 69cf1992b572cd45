"""Draws a laid-out map on a screen from kept pictures, so that a change costs only the pixels it touches."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial, reduce
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from knyazya.princes.views.public import PublicLand, PublicView
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.system.stepwise import Steps, finish
from knyazya_console.princes.map.marks import Placed
from knyazya_console.princes.map.sheet import Holder, Owners, Sheet, holder_of, outlines, owners_in
from knyazya_console.princes.map.stamps import Stamps
from knyazya_console.princes.map.style import Layer

Drawing = Callable[[QPainter], None]

# With more new owners than this it is quicker to draw the whole ground again.
_MOST_PATCHES = 10
# The halo of a name reaches this far past its place.
_HALO = 3
# The kept outlines may have this many pixels in all, which is enough for every land of the desk's map.
_OUTLINE_PIXELS = 750_000


class Sprite(NamedTuple):
    """A small picture and its place on the screen."""

    corner: QPoint
    picture: QImage


class Canvas:
    """Keeps the ground as one picture, and each outline, name and mark as a small one to lay over it.

    `pixels` is the size in the screen's own pixels. A painter that is passed in must use those as its units.
    """

    def __init__(self, sheet: Sheet, pixels: QSize) -> None:
        self.sheet, self.pixels = sheet, pixels
        self._to_pixels = QTransform.fromScale(
            pixels.width() / sheet.page.width(), pixels.height() / sheet.page.height()
        )
        self.extents = {land: self.area(extent) for land, extent in sheet.extents.items()}
        self._ground = QImage(pixels, QImage.Format.Format_RGB32)
        self._owners: Owners = {}
        self._ground_view: PublicView | None = None
        self._layers = {sheet.style.layer: sheet}
        self._names: dict[str, tuple[Holder, Sprite]] = {}
        self._stamps = Stamps(sheet.scenario, sheet.style)
        self._marks = lru_cache(maxsize=5 * len(self.extents))(self._make_marks)
        # The layers take turns, so the same few pairs are compared again and again.
        self.changed_pixels = lru_cache(maxsize=5 * len(self.extents))(self._changed_pixels)
        usual_size = sum(it.width() * it.height() for it in self.extents.values()) // len(self.extents)
        self.outline = lru_cache(maxsize=max(16, _OUTLINE_PIXELS // max(1, usual_size)))(self._make_outline)

    def showing(self, layer: Layer) -> Sheet:
        """Return the laid-out map with the marks (small signs) of this layer."""
        if layer not in self._layers:
            self._layers[layer] = self.sheet.showing(layer)
        return self._layers[layer]

    def area(self, rect: QRectF) -> QRect:
        """Return the pixels that a rectangle of the page covers."""
        return self._to_pixels.mapRect(rect).toAlignedRect()

    def enter_page(self, painter: QPainter) -> None:
        """Switch the painter from pixels to the units of the page."""
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(self._to_pixels, combine=True)

    @contextmanager
    def on_page(self, painter: QPainter) -> Iterator[None]:
        """Switch the painter to the units of the page, for the block."""
        painter.save()
        self.enter_page(painter)
        try:
            yield
        finally:
            painter.restore()

    def sprite_of(self, drawing: Drawing, area: QRect) -> Sprite:
        """Run a drawing in the units of the page, and keep what it leaves in the pixels of `area`."""

        def paint(painter: QPainter, _: QRectF) -> None:
            painter.translate(-area.topLeft())
            self.enter_page(painter)
            drawing(painter)

        return Sprite(area.topLeft(), drawn(area.size(), paint))

    def ground(self, owners: Owners) -> QImage:
        """Return a picture of the lands' colours, waters and borders.

        Only the lands with a new owner are drawn again.
        """
        if owners != self._owners:
            passed = [self.sheet.extents[land] for land, was in self._owners.items() if was != owners[land]]
            for area in passed if 0 < len(passed) <= _MOST_PATCHES else [self.sheet.page]:
                finish(self._drawing_ground(owners, area))
            self._owners, self._ground_view = dict(owners), None
        return self._ground

    def ground_of(self, view: PublicView) -> QImage:
        """Return the ground with a view's owners. Most repaints ask for the same view as the last one."""
        if view is not self._ground_view:
            self.ground(owners_in(view))
            self._ground_view = view
        return self._ground

    def drawing_ahead(self, view: PublicView) -> Steps:
        """Make the kept pictures of a view, so that painting it is quick."""
        if not self._owners:
            yield from self._drawing_ground(owners := owners_in(view), self.sheet.page)
            self._owners = owners
        for land, shown in view.lands.items():
            yield self._name(land, holder_of(shown)), self._marks(land, shown, self.sheet.style.layer)

    def marking_ahead(self, view: PublicView, layer: Layer) -> Steps:
        """Draw the marks of a layer, with one step for each land whose marks are not kept yet."""
        for land, shown in view.lands.items():
            misses = self._marks.cache_info().misses
            marks = self._marks(land, shown, layer)
            if self._marks.cache_info().misses > misses:
                yield marks

    def prepare(self, view: PublicView, layer: Layer) -> None:
        """Make the outlines and marks of a view that may soon be shown."""
        for land, colour in outlines(view, view.lands, ()):
            self.outline(land, colour)
        finish(self.marking_ahead(view, layer))

    def paint(self, painter: QPainter, view: PublicView, selected: Collection[str] = ()) -> None:
        painter.drawImage(0, 0, self.ground_of(view))
        self.paint_over_ground(painter, view, self.sheet.style.layer, QRegion(self._ground.rect()), selected)

    def paint_over_ground(
        self,
        painter: QPainter,
        view: PublicView,
        layer: Layer,
        region: QRegion,
        selected: Collection[str] = (),
    ) -> None:
        """Paint the outlines, names and marks of the lands that reach into `region`."""
        lands = [land for land, extent in self.extents.items() if region.intersects(extent)]
        for land, colour in outlines(view, lands, selected):
            painter.drawImage(*self.outline(land, colour))
        for land in lands:
            shown = view.lands[land]
            painter.drawImage(*self._name(land, holder_of(shown)))
            for sprite in self._marks(land, shown, layer):
                painter.drawImage(*sprite)

    def paint_marks(self, painter: QPainter, placed: Iterable[Placed]) -> None:
        for sprite in self._sprites(placed):
            painter.drawImage(*sprite)

    def _changed_pixels(
        self, land: str, before: tuple[PublicLand, Layer], after: tuple[PublicLand, Layer]
    ) -> QRect:
        """Return the part of the screen in which two states of a land look different. It may be empty."""
        (old, old_layer), (new, new_layer) = before, after
        if (holder_of(old), old.highlighted) != (holder_of(new), new.highlighted):
            return self.extents[land]
        old_marks, new_marks = (
            {(it.corner.toTuple(), it.picture.cacheKey()): it for it in self._marks(land, shown, layer)}
            for shown, layer in ((old, old_layer), (new, new_layer))
        )
        every = old_marks | new_marks
        changed = (every[key] for key in old_marks.keys() ^ new_marks.keys())
        return reduce(QRect.united, (it.picture.rect().translated(it.corner) for it in changed), QRect())

    def _make_marks(self, land: str, shown: PublicLand, layer: Layer) -> list[Sprite]:
        return self._sprites(self.showing(layer).signs(land, shown))

    def _sprites(self, placed: Iterable[Placed]) -> list[Sprite]:
        return [Sprite(*self._stamps.stamp(mark, rect, self._to_pixels)) for mark, rect in placed]

    def _make_outline(self, land: str, colour: str) -> Sprite:
        return self.sprite_of(partial(self.sheet.paint_outline, land=land, colour=colour), self.extents[land])

    def _name(self, land: str, owner: Holder) -> Sprite:
        if land not in self._names or self._names[land][0] != owner:
            area = self.area(self.sheet.plots[land].rect.adjusted(-_HALO, -_HALO, _HALO, _HALO))
            drawing = partial(self.sheet.paint_name, land=land, owner=owner)
            self._names[land] = owner, self.sprite_of(drawing, area)
        return self._names[land][1]

    def _drawing_ground(self, owners: Owners, area: QRectF) -> Steps:
        sheet = self.sheet
        for layer in (
            partial(sheet.paint_lands, owners=owners),
            sheet.paint_waters,
            partial(sheet.paint_frontiers, owners=owners),
        ):
            with QPainter(self._ground) as painter:
                painter.setClipRect(self.area(area))
                self.enter_page(painter)
                layer(painter, area=area)
            yield None
