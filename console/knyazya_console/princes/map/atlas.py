"""The format of an atlas: the outlines that a scenario names with `atlas = "NAME"`.

A saved game holds its atlas, with the scenario's own outlines put in.
`atlases/NAME.json` is one object. A line is a flat list of degrees: longitude, latitude, longitude...

    credits    where the data come from
    meridian   the centre of the Albers projection, and
    parallels  its two standard parallels
    arcs       lines from one meeting of borders to the next; a border of two lands is stored once
    lands      land id: the numbers of the arcs round it, in order; ~N (that is, -1-N) is arc N backwards
    waters     closed lines round seas and lakes; one that lies within another is an island
    hatched    closed lines round country that is not played but was not foreign; a caption says whose
    rivers     {name: {ru, en}, great, lines}
    towns      the lands that are named after a town, which stands at the land's `at`
    captions   {name: {ru, en}, at: [longitude, latitude], water}: seas and the peoples round about
"""

import math
from collections.abc import Sequence
from itertools import starmap
from typing import Self

from pydantic import BaseModel, model_validator
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from knyazya.princes.scenario.fields import Bilingual

Line = list[float]
EARTH_RADIUS = 6371


class River(BaseModel, defer_build=True):
    name: Bilingual
    great: bool = False
    lines: list[Line]


class Caption(BaseModel, defer_build=True):
    name: Bilingual
    at: tuple[float, float]
    water: bool = False


class Atlas(BaseModel):
    credits: str
    meridian: float
    parallels: tuple[float, float]
    arcs: list[Line]
    lands: dict[str, list[int]]
    waters: list[Line] = []
    hatched: list[Line] = []
    rivers: list[River] = []
    captions: list[Caption] = []
    towns: list[str] = []

    @model_validator(mode="after")
    def _is_drawable(self) -> Self:
        count = len(self.arcs)
        if not all(ring and all(-count <= arc < count for arc in ring) for ring in self.lands.values()):
            raise ValueError("a land names an arc that is not there")
        if sum(self.parallels) <= 0:
            raise ValueError("the projection is for the northern hemisphere")
        return self

    def project(self, line: Sequence[float]) -> QPolygonF:
        return QPolygonF(self.points(line))

    def points(self, line: Sequence[float]) -> list[QPointF]:
        return list(starmap(QPointF, self.kilometres(line)))

    def kilometres(self, line: Sequence[float]) -> list[tuple[float, float]]:
        """Project longitudes and latitudes to kilometres east and south of the cone's apex."""
        cone, constant = self._cone()
        meridian, points = self.meridian, []
        for longitude, latitude in zip(line[::2], line[1::2], strict=False):
            radius = (
                EARTH_RADIUS * math.sqrt(abs(constant - 2 * cone * math.sin(math.radians(latitude)))) / cone
            )
            angle = cone * math.radians(longitude - meridian)
            points.append((radius * math.sin(angle), radius * math.cos(angle)))
        return points

    def degrees_at(self, east: float, south: float) -> tuple[float, float]:
        """Convert projected kilometres back to a longitude and a latitude that a scenario can hold."""
        cone, constant = self._cone()
        sine = (constant - (math.hypot(east, south) * cone / EARTH_RADIUS) ** 2) / (2 * cone)
        longitude = self.meridian + math.degrees(math.atan2(east, south) / cone)
        return max(-180, min(180, longitude)), math.degrees(math.asin(max(-0.996, min(0.996, sine))))

    def _cone(self) -> tuple[float, float]:
        low, high = (math.radians(parallel) for parallel in self.parallels)
        cone = (math.sin(low) + math.sin(high)) / 2
        return cone, math.cos(low) ** 2 + 2 * cone * math.sin(low)
