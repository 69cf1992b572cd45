"""Finds places for the map, its panels and the news strip on the projector's page."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt

from knyazya_console.princes.map.geography import Geography
from knyazya_console.princes.map.kept import KeptLayout
from knyazya_console.princes.map.room import Room
from knyazya_console.princes.projector.panels import Panel
from knyazya_console.princes.projector.stage import HEIGHT

_EDGE = 4
_GAP = 2
_STRAY = 100
# An atlas's seas end a little way west of its lands, so on a wide page the lands keep to the left.
_WIDEST_WEST = 110
# A land may reach under the stage only if this much of its height stays above it.
_KEPT_HEIGHT = 72


class Layout(NamedTuple):
    geography: Geography
    places: dict[str, QRectF]
    stage: QRectF


def lay_out(geography: Geography, panels: Mapping[str, Panel[Any]], page: QRectF) -> Layout:
    """Fit the largest map that leaves a place for every panel and keeps every land above the strip."""
    full = page.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
    stage = full.adjusted(0, full.height() - HEIGHT, 0, 0)
    facts = page.getRect(), [(name, panel.size.toTuple()) for name, panel in panels.items()]
    kept = KeptLayout(facts, (*geography.lands.values(), *geography.roads.values()))
    if not (found := kept.read()):
        area, places = _search(geography, panels, page, full, stage)
        kept.write(found := (area.getRect(), {name: place.getRect() for name, place in places.items()}))
    moved = geography.moved(geography.fitting(QRectF(*found[0])))
    return Layout(moved, {name: QRectF(*place) for name, place in found[1].items()}, stage)


def _search(
    geography: Geography, panels: Mapping[str, Panel[Any]], page: QRectF, full: QRectF, stage: QRectF
) -> tuple[QRectF, dict[str, QRectF]]:
    """Shrink the map's area until the panels fit round it, and return that area and their places."""
    bounds, window = geography.bounds(), page.toRect()
    size = bounds.size().scaled(full.size(), Qt.AspectRatioMode.KeepAspectRatio)
    while True:
        slack = full.size() - size
        middle, north = slack.width() / 2, max(0, slack.height() - HEIGHT) / 2
        for west in dict.fromkeys((min(middle, _WIDEST_WEST), middle * 0.75, middle / 2, middle)):
            to_page = geography.fitting(area := QRectF(full.topLeft() + QPointF(west, north), size))
            boxes = (to_page.mapRect(land.boundingRect()) for land in geography.lands.values())
            if any(min(box.bottom(), box.top() + _KEPT_HEIGHT) > stage.top() for box in boxes):
                break
            shapes = map(to_page.map, (*geography.lands.values(), *geography.roads.values()))
            room = (Room.whole(window, _EDGE - 1) - Room.inside(window, shapes)).shrunk(1)
            if places := _seat(panels, room, stage):
                return area, places
        size *= 0.99 if size.width() > full.width() * 0.8 else 0.96


def _seat(panels: Mapping[str, Panel[Any]], room: Room, stage: QRectF) -> dict[str, QRectF] | None:
    """Place each panel near its preferred point, or return None if one does not fit there."""
    places = {}
    for name, panel in panels.items():
        wish = QPointF(panel.wish[0] * room.window.width(), panel.wish[1] * room.window.height())
        free = room if panel.backstage else room.without([stage.adjusted(0, -_GAP, 0, 0)])
        rect = free.band(wish.y(), _STRAY + panel.size.height()).place(panel.size, wish)
        if rect is None or not rect.adjusted(-_STRAY, -_STRAY, _STRAY, _STRAY).contains(wish):
            return None
        places[name] = rect
        room = room.without([rect.adjusted(-_GAP, -_GAP, _GAP, _GAP)])
    return places
