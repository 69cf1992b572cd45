"""The shapes of a scenario's map, which do not change during a game."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache, reduce
from statistics import median_low
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from knyazya.princes.scenario.schema import Scan, Scenario
from knyazya.structs import Struct, field, replace
from knyazya_console.princes.map import schematic
from knyazya_console.princes.map.atlas import Atlas, Caption, River
from knyazya_console.princes.map.own_pictures import own_scan


class Border(Struct, frozen=True):
    """A stretch of border between `land` and `other`, which is None on the outer edge of the map."""

    land: str
    other: str | None
    line: QPainterPath


class Geography(Struct, frozen=True):
    """The outlines, borders and waters of a map. `roads` join neighbours whose outlines do not touch."""

    lands: dict[str, QPainterPath]
    borders: list[Border]
    roads: dict[tuple[str, str], QPainterPath]
    waters: QPainterPath = field(default_factory=QPainterPath)
    graticule: QPainterPath = field(default_factory=QPainterPath)
    rivers: list[tuple[River, QPainterPath]] = field(default_factory=list)
    captions: list[tuple[Caption, QPointF]] = field(default_factory=list)
    scan: QRectF | None = None
    hatched: QPainterPath = field(default_factory=QPainterPath)
    towns: dict[str, QPointF] = field(default_factory=dict)

    def bounds(self) -> QRectF:
        shapes = (*self.lands.values(), *self.roads.values())
        return reduce(QRectF.united, (shape.boundingRect() for shape in shapes))

    def fitting(self, area: QRectF) -> QTransform:
        """Return the transform that centres the lands in `area`, as large as they fit."""
        bounds = self.bounds()
        scale = min(area.width() / bounds.width(), area.height() / bounds.height())
        shift = area.center() - bounds.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def around(self, lands: Collection[str], aspect: float) -> "Geography":
        """Return a copy cut down to these lands and a margin, in a window of that width to height."""
        window = reduce(QRectF.united, (self.lands[land].boundingRect() for land in lands))
        margin = median_low(outline.boundingRect().height() for outline in self.lands.values()) * 0.6
        height = max(window.height() + 2 * margin, (window.width() + 2 * margin) / aspect)
        frame = QPainterPath()
        frame.addRect(QRectF(0, 0, height * aspect, height))
        frame.translate(window.center() - frame.boundingRect().center())
        # A land that lies outside the window altogether is kept whole, and widens the map.
        cut = {land: outline.intersected(frame) for land, outline in self.lands.items()}
        return replace(
            self, lands={land: self.lands[land] if it.isEmpty() else it for land, it in cut.items()}
        )

    def within(self, page: QRectF) -> "Geography":
        """Return a copy without the waters that lie off the page, which would only make a PDF larger."""

        def seen(path: QPainterPath) -> QPainterPath:
            return _path(line for line in path.toSubpathPolygons() if line.boundingRect().intersects(page))

        rivers = [(river, seen(course)) for river, course in self.rivers]
        return replace(self, waters=seen(self.waters), rivers=rivers)

    def moved(self, to: QTransform) -> "Geography":
        return Geography(
            {land: to.map(outline) for land, outline in self.lands.items()},
            [Border(border.land, border.other, to.map(border.line)) for border in self.borders],
            {pair: to.map(road) for pair, road in self.roads.items()},
            to.map(self.waters),
            to.map(self.graticule),
            [(river, to.map(course)) for river, course in self.rivers],
            [(caption, to.map(point)) for caption, point in self.captions],
            to.mapRect(self.scan) if self.scan else None,
            to.map(self.hatched),
            towns={land: to.map(point) for land, point in self.towns.items()},
        )


def geography_of(scenario: Scenario, atlas_json: str | None) -> Geography:
    """Build a scenario's shapes from its atlas.

    If that is damaged or lacks a quarter of the lands, use tiles instead.
    """
    read = _read(atlas_json or "")
    if read and 4 * len(scenario.lands.keys() - read.atlas.lands.keys()) < len(scenario.lands):
        return _from_atlas(scenario, read)
    tiles = schematic.spread_tiles(scenario)
    borders = [Border(land, None, tile) for land, tile in tiles.items()]
    return Geography(tiles, borders, schematic.roads(_neighbours(scenario), tiles, tiles))


class _Projected(NamedTuple):
    """The projected parts of an atlas that are the same for any scenario. `nature` holds no lands."""

    atlas: Atlas
    arcs: list[QPainterPath]
    outlines: dict[str, QPainterPath]
    nature: Geography


@lru_cache(maxsize=1)
def _read(atlas_json: str) -> _Projected | None:
    """Parse and project an atlas, or return None if it is damaged.

    It is cached, as every map asks for the same one.
    """
    try:
        atlas = Atlas.model_validate_json(atlas_json)
    except ValueError:
        return None
    meridians = ([part for y in range(35, 71, 5) for part in (x, y)] for x in range(0, 81, 5))
    parallels = ([part for x in range(0, 81, 2) for part in (x, y)] for y in range(35, 71, 5))
    nature = Geography(
        {},
        [],
        {},
        _path(map(atlas.project, atlas.waters)),
        _path(map(atlas.project, (*meridians, *parallels) if atlas.waters else ())),
        [(river, _path(map(atlas.project, river.lines))) for river in atlas.rivers],
        [(caption, atlas.project(caption.at).at(0)) for caption in atlas.captions],
        hatched=_path(map(atlas.project, atlas.hatched)),
    )
    arcs = [atlas.points(arc) for arc in atlas.arcs]

    def outline(ring: list[int]) -> QPainterPath:
        return _path(
            [QPolygonF([it for arc in ring for it in (arcs[arc] if arc >= 0 else arcs[~arc][::-1])])]
        )

    outlines = {land: outline(ring) for land, ring in atlas.lands.items()}
    return _Projected(atlas, [_path([QPolygonF(arc)]) for arc in arcs], outlines, nature)


def _from_atlas(scenario: Scenario, projected: _Projected) -> Geography:
    atlas, arcs, outlines, nature = projected
    lands = {land: outlines[land] for land in scenario.lands if land in outlines}
    sides: dict[int, list[str]] = defaultdict(list)
    for land in lands:
        for arc in atlas.lands[land]:
            sides[max(arc, ~arc)].append(land)
    borders = [Border(by[0], by[1] if by[1:] else None, arcs[arc]) for arc, by in sides.items()]

    missing = {key: atlas.project(land.at).at(0) for key, land in scenario.lands.items() if key not in lands}
    tiles = schematic.tiles_beside(lands, missing)
    lands |= tiles
    borders += [Border(land, None, tile) for land, tile in tiles.items()]
    touching = {tuple(sorted(by)) for by in sides.values()}
    return replace(
        nature,
        lands=lands,
        borders=borders,
        roads=schematic.roads([pair for pair in _neighbours(scenario) if pair not in touching], lands, tiles),
        scan=scan_place(scenario.scan, atlas) if scenario.scan and scenario.scan.shown else None,
        towns={key: atlas.project(scenario.lands[key].at).at(0) for key in atlas.towns if key in lands},
    )


def scan_place(scan: Scan, atlas: Atlas) -> QRectF | None:
    if not (picture := own_scan(scan.picture)):
        return None
    place = QRectF(0, 0, scan.width, scan.width * picture.height() / picture.width())
    place.moveCenter(atlas.project(scan.at).at(0))
    return place


def _neighbours(scenario: Scenario) -> list[tuple[str, str]]:
    lands = scenario.lands
    return sorted(
        {(min(a, b), max(a, b)) for a in lands for b in lands[a].neighbours if b in lands and a != b}
    )


def parts_of(path: QPainterPath, most: int = 1000) -> list[QPainterPath]:
    """Cut a path into lines of at most so many stretches, so that those out of sight can be skipped."""
    lines = path.toSubpathPolygons()
    pieces = (line.mid(start, most + 1) for line in lines for start in range(0, line.size() - 1, most))
    return [_path([QPolygonF(piece)]) for piece in pieces]


def _path(lines: Iterable[QPolygonF]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(line)
    return path
