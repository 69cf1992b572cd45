"""The starting map: on one page, and cropped to one state's neighbours."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from knyazya.princes.scenario.fields import Named
from knyazya.structs import replace
from knyazya_console.base.documents.pages import MM, Paper
from knyazya_console.princes.map import art
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.map.style import PAPER, MapStyle
from knyazya_console.princes.papers.kit import typesetting as t
from knyazya_console.princes.papers.kit.context import Context

_KEY_WIDTH = 37 * MM
# Paper is read from closer than a screen, so the marks can be smaller, and then fit in more of the lands.
_STYLE = replace(PAPER, names=(15, 14, 13, 12, 11), icons=(15, 14, 13, 12, 11, 10))
# On the front of a team's sheet, the smallest of these names is 11 points.
_NEAR = MapStyle(
    (400, 300), (17, 16, 15), (17, 16, 15, 14), invader=12, line=0.6, details=False, grey=True, margin=4
)
# A line of a map's key: its name, and a function that paints its icon.
Entry = tuple[str, Callable[[QPainter, QRectF], None]]


def paint_neighbourhood(kit: Context, by: str, paper: Paper, box: QRectF) -> None:
    """Draw a map of only the state's lands and their neighbours, so that the names can be large."""
    opening, view = kit.opening, kit.opening_view
    near = [land for land, owner in opening.owners.items() if owner == by or opening.borders(by, land)]
    near = near or list(opening.owners)
    unplayed = {
        key: state.model_copy(update={"lands": tuple(land for land in state.lands if land in near)})
        for key, state in kit.scenario.unplayed.items()
    }
    lands = {land: kit.scenario.lands[land] for land in near}
    scenario = kit.scenario.model_copy(update={"lands": lands, "unplayed": unplayed})
    painter = MapPainter(scenario, kit.source.atlas_json, kit.words)
    painter.zoom_to(opening.lands_of(by) or near, box.size())
    painter.paint(paper.painter, box, view, _NEAR.picking(by))
    t.frame(paper, box, t.pen(0.3))


def paint_short_key(kit: Context, paper: Paper, box: QRectF, columns: int) -> None:
    """Draw a key to the icons that a team must recognise on the projector: resources and defences."""
    scenario = kit.scenario
    defences = {key: it for key, it in scenario.buildings.items() if it.delay or it.impregnable}
    entries = _icons(kit, {**scenario.resources, **defences})
    paper.text(t.band(box, 0, 5), kit.words("kit-state-signs"), 9.5, bold=True)
    draw_key(paper, t.below(box, box.top() + 5 * MM), entries, columns, 8.5)


def draw_map(kit: Context, paper: Paper, area: QRectF) -> None:
    field, side = area.adjusted(0, 0, -_KEY_WIDTH, 0), area.adjusted(area.width() - _KEY_WIDTH + 25, 0, 0, 0)
    kit.map.paint(paper.painter, field, kit.opening_view, _STYLE)
    t.frame(paper, field, t.pen(0.4))
    paper.text(t.band(side, 0, 7), kit.words("kit-map-title"), 16, serif=True, bold=True)
    paper.text(t.band(side, 7, 10), kit.words("kit-map-invented"), 7.5, italic=True)
    slot = kit.words("kit-map-slot"), partial(art.paint_icon, id="slot", grey=True)
    draw_key(
        paper, t.below(side, side.top() + 17 * MM), [*state_entries(kit), *thing_entries(kit), slot], 1, 8
    )


def state_entries(kit: Context) -> list[Entry]:
    return [
        (kit.name("by", by), partial(art.paint_emblem, scenario=kit.scenario, by=by, grey=True))
        for by in kit.scenario.states
    ]


def thing_entries(kit: Context) -> list[Entry]:
    return _icons(kit, kit.scenario.resources) + _icons(kit, kit.scenario.buildings)


def _icons(kit: Context, things: Mapping[str, Named]) -> list[Entry]:
    return [
        (thing.title(kit.words.language), partial(art.paint_icon, id=key, grey=True, name=thing.name))
        for key, thing in things.items()
    ]


def draw_key(paper: Paper, box: QRectF, entries: list[Entry], columns: int, size: float) -> None:
    rows = max(1, ceil(len(entries) / columns))
    width, height = box.width() / columns, min(6.5 * MM, box.height() / rows)
    for number, (name, paint) in enumerate(entries):
        column, row = divmod(number, rows)
        line = QRectF(box.left() + column * width, box.top() + row * height, width, height)
        paint(paper.painter, t.inset(QRectF(line.topLeft(), QSizeF(height, height)), 0.3))
        paper.text(line.adjusted(height + MM, 0, 0, 0), name, size, align=t.MIDDLE_LEFT)
