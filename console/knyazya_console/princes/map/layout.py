"""Finds places for a map's names, town dots and captions."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import astuple
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import replace
from knyazya_console.base.drawing.lettering import Lettering, map_font
from knyazya_console.princes.map.captions import SetCaption, set_captions
from knyazya_console.princes.map.geography import Geography
from knyazya_console.princes.map.kept import KeptLayout
from knyazya_console.princes.map.names import Plot, set_names
from knyazya_console.princes.map.room import Room
from knyazya_console.princes.map.style import MapStyle

_DOT = QRectF(-3.5, -3.5, 7, 7)


class Layout(NamedTuple):
    dots: dict[str, QRectF]
    plots: dict[str, Plot]
    captions: list[SetCaption]


class LayoutTask(NamedTuple):
    """All that decides a layout. Names stay inside `seen`, and no caption goes into a `covered` rectangle."""

    scenario: Scenario
    geography: Geography
    page: QRectF
    seen: QRectF
    covered: Sequence[QRectF]
    style: MapStyle
    language: str


def layout_for(task: LayoutTask) -> Generator[object, None, Layout]:
    if not task.style.kept_on_disk:
        return (yield from _lay_out(task))
    if found := (kept := _kept(task)).read():
        return _from_json(*found)
    layout = yield from _lay_out(task)
    kept.write(_to_json(layout))
    return layout


def _lay_out(task: LayoutTask) -> Generator[object, None, Layout]:
    scenario, geography, page, seen, covered, style, language = task
    dots = {
        land: _DOT.translated(point)
        for land, point in geography.towns.items()
        if style.towns and geography.lands[land].contains(point)
    }
    sizes, layered = style.for_lands(len(scenario.lands)), style.layer != "all"
    plots = yield from set_names(scenario, geography.lands, seen, sizes, language, {} if layered else dots)
    if layered:
        # Large letters need the middle of their land, so it is the dot that gives way.
        spots = {land: plots[land].room.place(dot.size(), dot.center()) for land, dot in dots.items()}
        dots = {land: spot for land, spot in spots.items() if spot}
    covered = [*covered, *style.seam_strips(page), *dots.values()]
    captions = (yield from set_captions(geography, plots, page, covered, language)) if style.details else []
    lettered = [caption.bounds for caption in captions]
    plots = {land: replace(plot, room=plot.room.without(lettered).cropped()) for land, plot in plots.items()}
    return Layout(dots, plots, captions)


def _kept(task: LayoutTask) -> KeptLayout:
    geography = task.geography
    facts = (
        task.scenario.model_dump_json(include={"lands"}),
        [(river.name, river.great) for river, _ in geography.rivers],
        [(caption, point.toTuple()) for caption, point in geography.captions],
        [(land, point.toTuple()) for land, point in geography.towns.items()],
        [rect.getRect() for rect in (task.page, task.seen, *task.covered)],
        astuple(task.style),
        task.language,
    )
    courses = (course for _, course in geography.rivers)
    return KeptLayout(facts, (*geography.lands.values(), geography.waters, *courses))


def _to_json(layout: Layout) -> object:
    def written(name: Lettering) -> tuple[str, str]:
        return name.text, name.font.toString()

    return (
        {land: dot.getRect() for land, dot in layout.dots.items()},
        {
            land: (written(plot.name), plot.rect.getRect(), plot.room.window.getRect(), hex(plot.room.bits))
            for land, plot in layout.plots.items()
        },
        [(written(it.name), it.centre.toTuple(), it.water, it.angle) for it in layout.captions],
    )


def _from_json(dots: dict[str, Any], plots: dict[str, Any], captions: list[Any]) -> Layout:
    def lettering(text: str, description: str) -> Lettering:
        # A font's description leaves out its hinting.
        font = QFont(map_font(1))
        font.fromString(description)
        return Lettering(text, font)

    return Layout(
        {land: QRectF(*dot) for land, dot in dots.items()},
        {
            land: Plot(lettering(*name), QRectF(*rect), Room(tuple(window), int(bits, 16)))
            for land, (name, rect, window, bits) in plots.items()
        },
        [SetCaption(lettering(*name), QPointF(*at), water, angle) for name, at, water, angle in captions],
    )
