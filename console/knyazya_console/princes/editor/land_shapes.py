"""The shapes of the lands, kept free of overlaps and gaps through every edit.

Outlines lie on a grid of thousandths of a degree, as in the file, so that two lands share their border
point for point. Shapes are passed in and out in the map's kilometres.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import dist, sqrt
from typing import Any, NamedTuple, TypeVar

import numpy as np
import shapely
from shapely import MultiPoint, Point, Polygon
from shapely.geometry.base import BaseGeometry

from knyazya.structs import Struct, replace
from knyazya_console.princes.map.atlas import Atlas
from knyazya_console.princes.scenarios.drawings import Corner

GRID = 1000
# In kilometres. A line no longer than the step is as straight in degrees as on the map.
_STEP = 40
NARROWEST = 3
_OVERLAP = 0.25
# Of the width of the smaller land: a class would not see a shorter border.
_SHORTEST_BORDER = 0.05

Shape = TypeVar("Shape", bound=BaseGeometry)
Pair = tuple[str, str]


class BadShape(Exception):
    """An edit would make `land` too small (`why` is "small") or put another land in it ("inside")."""

    def __init__(self, why: str, land: str) -> None:
        self.why, self.land = why, land


class Patch(NamedTuple):
    """An area to give to `land`. If `over` names lands, it is taken only from them. None means no land."""

    land: str | None
    shape: BaseGeometry
    over: Collection[str | None] = ()


class LandShapes(Struct, frozen=True, dict=True):
    """The outline and the town of every land.

    `outlines` and `sites` are on the grid; `shapes` and `towns` are the same in kilometres.
    """

    atlas: Atlas
    outlines: Mapping[str, BaseGeometry]
    sites: Mapping[str, Point]

    @cached_property
    def shapes(self) -> dict[str, BaseGeometry]:
        return {land: self.off_grid(outline) for land, outline in self.outlines.items()}

    @cached_property
    def towns(self) -> dict[str, Point]:
        return {land: self.off_grid(site) for land, site in self.sites.items()}

    @cached_property
    def centres(self) -> dict[str, Point]:
        return {land: centre_of(shape) for land, shape in self.shapes.items()}

    @cached_property
    def whole(self) -> BaseGeometry:
        """The area of all lands together, in kilometres."""
        return self.off_grid(_union(self.outlines.values()))

    @cached_property
    def neighbours(self) -> frozenset[Pair]:
        """The pairs of lands whose common border is long enough for a class to see."""
        sides: dict[frozenset[tuple[float, ...]], list[str]] = defaultdict(list)
        for land, shape in self.shapes.items():
            for edge in pairwise(map(tuple, shapely.get_coordinates(shape).tolist())):
                sides[frozenset(edge)].append(land)
        lengths: dict[Pair, float] = defaultdict(float)
        for ends, lands in sides.items():
            if len(ends) == len(set(lands)) == 2:
                lengths[min(lands), max(lands)] += dist(*ends)
        return frozenset(
            pair
            for pair, length in lengths.items()
            if length >= _SHORTEST_BORDER * sqrt(min(self.shapes[land].area for land in pair))
        )

    def corners(self, land: str) -> list[Corner]:
        return [(x / GRID, y / GRID) for x, y in shapely.get_coordinates(self.outlines[land])[:-1].tolist()]

    def land_at(self, point: Point) -> str | None:
        return next((land for land, shape in self.shapes.items() if shape.intersects(point)), None)

    def with_town(self, land: str, town: Point) -> "LandShapes":
        return replace(self, sites={**self.sites, land: self.on_grid(town)})

    def painted(self, patches: Sequence[Patch], gone: str | None = None) -> "LandShapes":
        """Return the shapes with the patches applied and the land `gone` removed, or raise `BadShape`.

        A gap that the patches enclose is shared among the lands around it.
        """
        sites = {land: site for land, site in self.sites.items() if land != gone}
        made = replace(self, sites=sites)._repainted(patches)
        if gaps := [gap for gap in _gaps(made.whole) if gap.area > NARROWEST**2]:
            made = made._repainted([patch for gap in gaps for patch in made.shared_out(gap)])
        return made._checked(self)

    def shared_out(self, area: BaseGeometry, of: str | None = None) -> list[Patch]:
        """Return patches that give each part of `area` to the nearest land other than its owner, `of`."""
        wider, step = area.buffer(_OVERLAP), max(1, sqrt(area.area) / 12)
        near = wider.buffer(2 * _OVERLAP)
        posts = {
            (x, y): land
            for land, shape in self.shapes.items()
            if land != of and shape.intersects(wider)
            for x, y in shapely.get_coordinates((shape.buffer(-_OVERLAP).boundary & near).segmentize(step))
        }
        shares = defaultdict(list)
        for land, cell in zip(posts.values(), voronoi_cells(list(map(Point, posts)), near), strict=True):
            shares[land].append(cell)
        if not shares:
            return []
        joined = [
            shapely.union_all(list(map(made_valid, share)), grid_size=0.001) for share in shares.values()
        ]
        smooth = shapely.coverage_simplify(
            [shapely.MultiPolygon(polygons(each)) for each in joined], step / 2
        )
        return [
            Patch(land, made_valid(share) & wider, [of]) for land, share in zip(shares, smooth, strict=True)
        ]

    def on_grid(self, shape: Shape) -> Shape:
        """Convert a shape from kilometres to thousandths of a degree."""

        def turn(points: Any) -> Any:
            degrees = [self.atlas.degrees_at(x, y) for x, y in points.tolist()]
            return np.round(np.reshape(degrees, (-1, 2)) * GRID)

        return shapely.transform(shapely.segmentize(shape, _STEP), turn)

    def off_grid(self, shape: Shape) -> Shape:
        """Convert a shape from thousandths of a degree to kilometres."""

        def turn(points: Any) -> Any:
            return np.reshape(self.atlas.kilometres((points / GRID).ravel().tolist()), (-1, 2))

        return shapely.transform(shape, turn)

    def _repainted(self, patches: Sequence[Patch]) -> "LandShapes":
        """Cuts the plane along every line, old and new, and joins the faces by their last owner."""
        layers = [Patch(land, outline) for land, outline in self.outlines.items()]
        layers += [patch._replace(shape=made_valid(self.on_grid(patch.shape))) for patch in patches]
        lines = shapely.get_rings([part for layer in layers for part in polygons(layer.shape)])
        faces = polygons(
            shapely.polygonize([shapely.union_all(shapely.multilinestrings(lines), grid_size=1)])
        )
        owners: list[str | None] = [None] * len(faces)
        within = shapely.STRtree([face.point_on_surface() for face in faces])
        for land, shape, over in layers:
            for face in within.query(shape, "intersects"):
                if not over or owners[face] in over:
                    owners[face] = land
        outlines: dict[str, BaseGeometry] = {}
        strays = []
        owned = defaultdict(list)
        for owner, piece in zip(owners, faces, strict=True):
            owned[owner].append(piece)
        for land, site in self.sites.items():
            parts = polygons(_union(owned[land]))
            if not parts:
                raise BadShape("small", land)
            # A town keeps its own piece, unless that is a mere scrap.
            parts.sort(key=lambda part: -part.area * (10 if part.intersects(site) else 1))
            outlines[land] = parts[0]
            strays += parts[1:]
        return replace(self, outlines=_with_strays(outlines, strays))

    def _checked(self, before: "LandShapes") -> "LandShapes":
        """Fill tiny gaps and move each town inside its land. Raise `BadShape` for an unusable land."""
        whole = _union(self.outlines.values())
        made = replace(self, outlines=_with_strays(self.outlines, [gap - whole for gap in _gaps(whole)]))
        sites = dict(self.sites)
        for land, outline in made.outlines.items():
            if not isinstance(outline, Polygon) or outline.interiors:
                raise BadShape("inside", land)
            if land in before.outlines and outline.equals(before.outlines[land]):
                if outline.contains(sites[land]):
                    continue
            elif made.shapes[land].buffer(-NARROWEST).is_empty:
                raise BadShape("small", land)
            if not outline.contains(sites[land]):
                sites[land] = Point(np.round(centre_of(outline).coords[0]))
        return replace(made, sites=sites)


def polygons(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def centre_of(shape: BaseGeometry) -> Point:
    """Return the point inside a shape that is farthest from its edge."""
    return Point(
        shapely.maximum_inscribed_circle(
            shapely.MultiPolygon(polygons(shape)), sqrt(shape.area) / 100
        ).coords[0]
    )


def voronoi_cells(points: Sequence[Point], within: BaseGeometry) -> list[BaseGeometry]:
    """Return, for each point, the part of the plane that is nearer to it than to the others."""
    if len(points) < 2:
        return [within.envelope] * len(points)
    return list(shapely.voronoi_polygons(MultiPoint(points), extend_to=within, ordered=True).geoms)


def made_valid(shape: BaseGeometry) -> BaseGeometry:
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def _union(pieces: Iterable[BaseGeometry]) -> BaseGeometry:
    """Join pieces that share their edges point for point, without moving any point."""
    return made_valid(shapely.coverage_union_all(list(pieces)))


def _gaps(whole: BaseGeometry) -> Iterator[Polygon]:
    return (Polygon(ring) for part in polygons(whole) for ring in part.interiors)


def _with_strays(
    outlines: Mapping[str, BaseGeometry], strays: Iterable[BaseGeometry]
) -> dict[str, BaseGeometry]:
    """Add each stray piece to the land that shares the longest border with it, or drop it if none does."""
    grown, waiting = dict(outlines), [piece for stray in strays for piece in polygons(stray)]
    while waiting:
        left = []
        for piece in waiting:
            beside = (land for land, outline in grown.items() if outline.intersects(piece))
            borders = {land: (grown[land] & piece).length for land in beside}
            if any(borders.values()):
                land = max(borders, key=borders.__getitem__)
                grown[land] = _union([grown[land], piece])
            else:
                left.append(piece)
        waiting = left if len(left) < len(waiting) else []
    return grown
