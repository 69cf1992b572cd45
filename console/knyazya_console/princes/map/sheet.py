"""The map laid out on a page of one size, and the layers in which it is painted."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import PublicLand, PublicView
from knyazya.structs import replace
from knyazya_console.base.drawing import theme
from knyazya_console.base.system.stepwise import Steps, Stepwise
from knyazya_console.princes.map import art
from knyazya_console.princes.map.captions import SetCaption
from knyazya_console.princes.map.geography import Geography, parts_of
from knyazya_console.princes.map.layout import LayoutTask, layout_for
from knyazya_console.princes.map.marks import (
    Mark,
    Placed,
    arrange,
    is_defence,
    paint_mark,
    state_name_font,
    trays,
)
from knyazya_console.princes.map.names import Plot
from knyazya_console.princes.map.own_pictures import own_scan
from knyazya_console.princes.map.style import Layer, MapStyle

GROUND = "#ebe1c8"
SEA = "#bcd7df"
RIVER = "#4f86a8"
HATCHING = "#a9c4a4"
BORDER = "#43301f"
HIGHLIGHT = "#e0190a"
SELECTION = "#0b3fa8"
_RIBBON = 11
_FENCE = 10
_THIN = 3
_RIPPLE_STEP = 4
_WASH_OVER_SCAN = 0.85
_HATCH_STEP = 12
# A solid line of up to this many pixels is drawn one pixel wide, which Qt does several times as quickly.
_ABOUT_A_PIXEL = 1.2
# How many arrangements of its marks a land keeps.
_KEPT_ARRANGEMENTS = 4
# Stands for any state while marks are arranged, since all emblems have one size.
_ANY_STATE = "*"


class UnplayedState(NamedTuple):
    id: str


# Whose colour a land has: a team's, an unplayed state's or nobody's.
Holder = str | UnplayedState | None
Owners = Mapping[str, Holder]


def holder_of(shown: PublicLand) -> Holder:
    return shown.owner or (UnplayedState(shown.unplayed) if shown.unplayed else None)


def owners_in(view: PublicView) -> Owners:
    return {land: holder_of(shown) for land, shown in view.lands.items()}


def changed_lands(before: PublicView, after: PublicView) -> list[str]:
    old, new = before.lands, after.lands
    return [] if old is new else [land for land, shown in new.items() if shown != old[land]]


def former_holders(before: PublicView, after: PublicView) -> Owners:
    """Return the lands whose colour differs between two views, each with its holder in the first."""
    formers = {land: holder_of(before.lands[land]) for land in changed_lands(before, after)}
    return {land: former for land, former in formers.items() if former != holder_of(after.lands[land])}


def outlines(view: PublicView, lands: Collection[str], selected: Collection[str]) -> list[tuple[str, str]]:
    """List the outlines of the highlighted and the selected lands with their colours, the lowest first."""
    coloured = [(land, HIGHLIGHT) for land in lands if view.lands[land].highlighted]
    coloured += [(land, SELECTION) for land in lands if land in selected]
    return [(land, "white") for land, _ in coloured] + coloured


class Sheet:
    """A map whose names, captions and marks have been given places on a page.

    `geography` is in the units of `page`. No caption goes into a `covered` rectangle. Names and marks stay
    above `stage`, the strip that sometimes covers the foot of the page. The places are found when they are
    first needed, or before that by going through the steps of `layout`.
    """

    def __init__(
        self,
        scenario: Scenario,
        geography: Geography,
        page: QRectF,
        style: MapStyle,
        language: str,
        covered: Sequence[QRectF] = (),
        stage: QRectF | None = None,
    ) -> None:
        self.scenario, self.geography, self.page, self.style = scenario, geography, page, style
        seen = page.adjusted(0, 0, 0, stage.top() - page.bottom()) if stage else page
        task = LayoutTask(scenario, geography, page, seen, covered, style, language)
        self.layout = Stepwise(layout_for(task))
        self._borders: dict[str, list[tuple[str | None, QPainterPath]]] = {
            land: [] for land in geography.lands
        }
        for border in geography.borders:
            self._borders[border.land].append((border.other, border.line))
            if border.other:
                self._borders[border.other].append((border.land, border.line))
        self._arranged: dict[str, dict[PublicLand, list[Placed]]] = {land: {} for land in geography.lands}
        self._language = language

    @cached_property
    def plots(self) -> dict[str, Plot]:
        return self.layout.result().plots

    @cached_property
    def dots(self) -> dict[str, QRectF]:
        return self.layout.result().dots

    @cached_property
    def captions(self) -> list[SetCaption]:
        return self.layout.result().captions

    @cached_property
    def extents(self) -> dict[str, QRectF]:
        """The part of the page on which each land, with its border and its name, leaves ink."""
        reach = _RIBBON / 2 * self.style.line + 1
        return {
            land: outline.boundingRect().adjusted(-reach, -reach, reach, reach)
            | self.plots[land].rect.adjusted(-2, -2, 2, 2)
            for land, outline in self.geography.lands.items()
        }

    @cached_property
    def _coasts(self) -> list[QPainterPath]:
        return parts_of(self.geography.waters, 40)

    @cached_property
    def _meshes(self) -> list[QPainterPath]:
        return parts_of(self.geography.graticule)

    def showing(self, layer: Layer) -> "Sheet":
        """Return a sheet with the same layout that shows the marks of another layer."""
        other = copy(self)
        other.style, other._arranged = replace(self.style, layer=layer), {land: {} for land in self.plots}
        return other

    def land_at(self, point: QPointF) -> str | None:
        """Return the land at a point of the page. A name that crosses a border counts as its own land."""
        named = (land for land, plot in self.plots.items() if plot.rect.contains(point))
        within = (land for land, outline in self.geography.lands.items() if outline.contains(point))
        return next(named, None) or next(within, None)

    def marks(self, land: str, shown: PublicLand) -> list[Placed]:
        """Return the marks of a land with their places."""
        states = {"owner": shown.owner or "", "invader": shown.invader or ""}
        return [
            (Mark(mark.kind, states[mark.kind]) if mark.kind in states else mark, rect)
            for mark, rect in self._arrangement(land, self._essentials(shown))
        ]

    def _essentials(self, shown: PublicLand) -> PublicLand:
        """Keep only what decides where a land's marks go."""
        style, buildings = self.style, self.scenario.buildings
        trade = style.details and style.layer not in ("buildings", "none")
        every_building = style.details and style.layer in ("all", "buildings")
        return PublicLand(
            owner=shown.owner and _ANY_STATE,
            buildings=tuple(it for it in shown.buildings if every_building or is_defence(buildings[it])),
            tokens=shown.tokens if trade else (),
            free_slots=shown.free_slots if trade else 0,
            grand_prince_token=shown.grand_prince_token,
            invader=shown.invader and _ANY_STATE,
            rising=tuple(it for it in shown.rising if every_building or is_defence(buildings[it])),
            unplayed=shown.unplayed,
        )

    def _arrangement(self, land: str, essentials: PublicLand) -> list[Placed]:
        # The dict is in the order of use, so the first key is the one to forget.
        kept = self._arranged[land]
        if (placed := kept.pop(essentials, None)) is None:
            sizes = self.style.for_lands(len(self.plots))
            placed = arrange(self.scenario, land, essentials, self.plots[land], sizes, self.dots.get(land))
            placed += self._state_name(land, essentials.unplayed, placed, sizes.names[0])
        kept[essentials] = placed
        if len(kept) > _KEPT_ARRANGEMENTS:
            del kept[next(iter(kept))]
        return placed

    def _state_name(self, land: str, unplayed: str | None, placed: list[Placed], height: int) -> list[Placed]:
        """Put an unplayed state's name on the roomiest of its lands, unless one of them already bears it."""
        lands = self.scenario.lands
        if not (state := self.scenario.unplayed.get(unplayed or "")):
            return []
        roomiest = max(state.lands, key=lambda key: self.plots[key].room.bits.bit_count())
        if land != roomiest or any(lands[key].name == state.name for key in state.lands):
            return []
        name, plot = state.called(self._language), self.plots[land]
        size = QSizeF(QFontMetricsF(state_name_font(height)).horizontalAdvance(name) + 2, height)
        rect = plot.room.without([rect for _, rect in placed]).place(size, plot.rect.center())
        return [(Mark("state_name", name), rect)] if rect else []

    def signs(self, land: str, shown: PublicLand) -> list[Placed]:
        """Return a land's marks, preceded by what is painted under them: the town's dot and the trays."""
        marks, dot = self.marks(land, shown), self.dots.get(land)
        dotted = dot and not any(rect.intersects(dot) for _, rect in marks)
        return [*([(Mark("dot"), dot)] if dot and dotted else []), *trays(marks), *marks]

    def paint_lands(self, painter: QPainter, owners: Owners, area: QRectF) -> None:
        """Fill the lands in `area` with their owners' colours, deeper along each state's border."""
        painter.fillRect(self.page, QColor("white" if self.style.grey else GROUND))
        scanned = self._paint_scan(painter)
        if self.style.details:
            self._paint_hatching(painter, area)
        tints = cache(self._tints)
        for land in self._lands_in(area):
            outline = self.geography.lands[land]
            wash, ribbon = tints(owners[land])
            wash.setAlphaF(_WASH_OVER_SCAN if scanned else 1)
            painter.fillPath(outline, wash)
            if frontier := self._frontier(owners, land, area):
                painter.save()
                painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
                pen = self._pen(ribbon, _RIBBON)
                # A ribbon bends too gently for the shape of its corners to show.
                pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
                for line in frontier:
                    painter.strokePath(line, pen)
                painter.restore()

    def paint_waters(self, painter: QPainter, area: QRectF) -> None:
        """Paint the layer that never changes, in `area`: seas, rivers, dotted borders, captions and roads."""
        geography, grey, scale = self.geography, self.style.grey, painter.deviceTransform().m11()
        near = area.adjusted(-_FENCE, -_FENCE, _FENCE, _FENCE)

        def stroke(lines: Iterable[QPainterPath], pen: QPen) -> None:
            is_solid = pen.style() == Qt.PenStyle.SolidLine
            if is_solid and not grey and 1 < pen.widthF() * scale < _ABOUT_A_PIXEL:
                pen.setWidthF(0.99 / scale)
            for line in lines:
                if line.controlPointRect().adjusted(-1, -1, 1, 1).intersects(near):
                    painter.strokePath(line, pen)

        painter.fillPath(geography.waters, QColor("white" if grey else SEA))
        if grey:
            self._paint_ripples(painter)
        elif self.style.details:
            stroke(self._meshes, self._pen(QColor(90, 70, 40, 38), 0.7))
        stroke(self._coasts, self._pen(RIVER, 0.8))
        for river, course in geography.rivers:
            stroke([course], self._pen(RIVER, 1.5 if river.great else 0.8))
        dotted = self._pen(BORDER, 1.15)
        dotted.setCapStyle(Qt.PenCapStyle.FlatCap)
        dotted.setDashPattern([3.3, 1.4])
        fence = self._pen(BORDER, _FENCE)
        fence.setCapStyle(Qt.PenCapStyle.FlatCap)
        fence.setDashPattern([0.2, 0.35])
        inner, lands = [border for border in geography.borders if border.other], self.scenario.lands
        stroke((border.line for border in inner), dotted)
        closed = (border.line for border in inner if border.other not in lands[border.land].neighbours)
        stroke((line for line in closed if line.length() > _FENCE), fence)
        for caption in (caption for caption in self.captions if caption.bounds.intersects(near)):
            caption.paint(painter, self.style.ink("#1f5378" if caption.water else "#8a7758"))
        for pair, road in geography.roads.items():
            outside = QPainterPath()
            outside.addRect(self.page)
            for land in pair:
                outside.addPath(geography.lands[land])
            painter.save()
            painter.setClipPath(outside, Qt.ClipOperation.IntersectClip)
            painter.strokePath(road, self._pen(theme.PAPER, 5))
            painter.strokePath(road, self._pen("#7a5a36", 2.4))
            painter.restore()

    def paint_frontiers(self, painter: QPainter, owners: Owners, area: QRectF) -> None:
        picked, lands = self.style.picked, self._lands_in(area)
        for land in lands:
            weight = 4 if picked and owners[land] == picked else self.style.frontier
            pen = self._pen(BORDER, weight)
            for line in self._frontier(owners, land, area, once=weight < 4):
                painter.strokePath(line, pen)

    def paint_outline(self, painter: QPainter, land: str, colour: str) -> None:
        """Outline a land. A white outline is wider, and goes under a coloured one."""
        painter.strokePath(self.geography.lands[land], self._pen(colour, 8 if colour == "white" else 4.5))

    def painting_over_ground(
        self, painter: QPainter, view: PublicView, selected: Collection[str] = ()
    ) -> Steps:
        """Paint the outlines, names and marks in vectors, a land at each step."""
        for land, colour in outlines(view, self.plots, selected):
            self.paint_outline(painter, land, colour)
        for land in self.plots:
            self.paint_name(painter, land, holder_of(view.lands[land]))
            for mark, rect in self.signs(land, view.lands[land]):
                paint_mark(painter, rect, mark, self.scenario, self.style)
            yield None

    def paint_name(self, painter: QPainter, land: str, owner: Holder) -> None:
        """Paint a land's name with a halo.

        On paper it gets a plain backing, as halos would make the PDF large.
        """
        plot, (wash, _) = self.plots[land], self._tints(owner)
        if self.style.grey:
            painter.fillRect(plot.rect.adjusted(1, 1, -1, -1), wash)
        halo = None if self.style.grey else art.blend(wash, "white", 0.45)
        plot.name.paint(painter, plot.rect, self.style.ink("#1c130b"), halo)

    def _paint_ripples(self, painter: QPainter) -> None:
        """Shade the seas with lines, since a printer's greys would not set them apart from the land."""
        painter.save()
        painter.setClipPath(self.geography.waters, Qt.ClipOperation.IntersectClip)
        painter.setPen(self._pen("#999999", 0.5))
        heights = range(0, round(self.page.height()), _RIPPLE_STEP)
        painter.drawLines([QLineF(0, y, self.page.width(), y) for y in heights])
        for caption in self.captions:
            painter.fillRect(caption.bounds, "white")
        painter.restore()

    def _paint_scan(self, painter: QPainter) -> bool:
        scan, place = self.scenario.scan, self.geography.scan
        if not (scan and place and (picture := own_scan(scan.picture, self.style.grey))):
            return False
        painter.save()
        painter.setOpacity(0.3 if self.style.grey else 0.6)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, picture)
        painter.restore()
        return True

    def _paint_hatching(self, painter: QPainter, area: QRectF) -> None:
        box = (self.geography.hatched.boundingRect() & area.adjusted(-3, -3, 3, 3)).toAlignedRect()
        top, bottom = box.top(), box.top() + box.height()
        # A line is known by its x + y, so that any part of the hatching falls in with the rest.
        sums = range((box.left() + top) // _HATCH_STEP * _HATCH_STEP, box.right() + bottom, _HATCH_STEP)
        painter.save()
        painter.setClipPath(self.geography.hatched, Qt.ClipOperation.IntersectClip)
        painter.setPen(self._pen(HATCHING, 0.9))
        for line in sums:
            painter.drawLine(QLineF(line - bottom, bottom, line - top, top))
        painter.restore()

    def _lands_in(self, area: QRectF) -> list[str]:
        return [land for land, extent in self.extents.items() if extent.intersects(area)]

    def _frontier(self, owners: Owners, land: str, area: QRectF, *, once: bool = False) -> list[QPainterPath]:
        """Return the stretches of a land's border that divide two states.

        With `once`, only one of two neighbours gets each.
        """
        owner, near = owners[land], area.adjusted(-_RIBBON, -_RIBBON, _RIBBON, _RIBBON)
        return [
            line
            for other, line in self._borders[land]
            if other is None or (owners[other] != owner and not (once and other < land))
            if line.controlPointRect().intersects(near)
        ]

    def _tints(self, owner: Holder) -> tuple[QColor, QColor]:
        """Return the colour of an owner's lands and the deeper colour along its border."""
        style = self.style
        if style.picked:
            wash, ribbon = ("#e0e0e0", "#b0b0b0") if owner == style.picked else ("white", "white")
            return QColor(wash), QColor(ribbon)
        if style.grey:
            return QColor("white"), QColor("#cccccc" if owner else "white")
        if isinstance(owner, UnplayedState):
            colour = art.muted_colour_of(self.scenario, owner.id)
        else:
            colour = art.colour_of(self.scenario, owner)
        return art.blend(colour, theme.PAPER, style.wash), art.blend(colour, theme.PAPER, style.wash - 0.3)

    def _pen(self, colour: QColor | str, width: float) -> QPen:
        # Round corners are slow to draw, and cannot be seen on a thin line.
        corners = Qt.PenJoinStyle.BevelJoin if width < _THIN else Qt.PenJoinStyle.RoundJoin
        ink, width = self.style.ink(colour), width * self.style.line
        return QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, corners)
