"""The wall map, printed on several sheets, and the market under it, which has slots for trade tokens."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from knyazya.structs import replace
from knyazya_console.base.documents.pages import CENTRE, MM, Paper, printable
from knyazya_console.princes.map import art
from knyazya_console.princes.map.style import PAPER
from knyazya_console.princes.papers.kit import typesetting as t
from knyazya_console.princes.papers.kit.context import Context, Page
from knyazya_console.princes.papers.kit.cutting import dashes
from knyazya_console.princes.papers.kit.maps import draw_key, state_entries, thing_entries
from knyazya_console.princes.papers.kit.pieces import TOKEN
from knyazya_console.princes.papers.shipped_history import invented_note

ACROSS, DOWN = 3, 2
_TILE = printable().size()
_FIELD = QRectF(0, 0, ACROSS * _TILE.width(), 425 * MM)
_WALL_PIXEL = _FIELD.width() / PAPER.page[0]
WALL = replace(
    PAPER,
    page=(PAPER.page[0], int(_FIELD.height() / _WALL_PIXEL)),
    names=(15, 14, 13, 12, 11, 10, 9),
    icons=(15, 14, 13, 12, 11, 10, 9),
    seams=(
        tuple(round(n * _TILE.width() / _WALL_PIXEL) for n in range(1, ACROSS)),
        tuple(round(n * _TILE.height() / _WALL_PIXEL) for n in range(1, DOWN)),
    ),
)
_STALL_HEIGHT = (TOKEN.height + 11) * MM
_STALL_ROWS = 3


def wall_pages(kit: Context) -> list[Page]:
    """Return the wall map's sheets. A market too large to fit under the map gets further rows of sheets."""
    down = max([DOWN, *(ceil(stall.bottom() / _TILE.height()) for _, stall in stalls(kit))])
    places = (divmod(tile, ACROSS) for tile in range(ACROSS * down))
    return [Page(partial(_tile, kit, row, column), cuts=bool(row) + bool(column)) for row, column in places]


def stalls(kit: Context) -> Iterator[tuple[str, QRectF]]:
    """Yield each land with its box in the market, the area for trade tokens under the wall map.

    No box lies across two sheets.
    """
    tile, row, x = 0, 0, 0.0
    for land in sorted(kit.scenario.lands, key=lambda land: kit.name("land", land)):
        if slots := kit.scenario.lands[land].trade_slots:
            width = min(max(slots * (TOKEN.width + 1) + 1, 24) * MM, _TILE.width())
            if x + width > _TILE.width():
                row, tile = divmod(row * ACROSS + tile + 1, ACROSS)
                x = 0
            further, line = divmod(row - _STALL_ROWS, int(_TILE.height() / _STALL_HEIGHT))
            top = (DOWN + further) * _TILE.height() + line * _STALL_HEIGHT
            if row < _STALL_ROWS:
                top = _FIELD.bottom() + 9 * MM + row * _STALL_HEIGHT
            yield land, QRectF(tile * _TILE.width() + x, top, width, _STALL_HEIGHT)
            x += width


def slots(kit: Context, land: str, stall: QRectF) -> list[QRectF]:
    """Return the token-sized slots inside a land's box in the market."""
    count, step = kit.scenario.lands[land].trade_slots, (TOKEN.width + 1) * MM
    count = min(count, int(stall.width() / step))
    first = QPointF(stall.center().x() - (count * step - MM) / 2, stall.bottom() - (TOKEN.height + 1) * MM)
    return [
        QRectF(first + QPointF(n * step, 0), QSizeF(TOKEN.width, TOKEN.height) * MM) for n in range(count)
    ]


def _tile(kit: Context, row: int, column: int, paper: Paper, area: QRectF) -> None:
    painter, view = paper.painter, kit.opening_view
    painter.save()
    painter.setClipRect(area)
    painter.translate(area.left() - column * area.width(), area.top() - row * area.height())
    # A land of this size has no room for its trade tokens, so their slots are in the market below.
    lands = {land: shown._replace(free_slots=0) for land, shown in view.lands.items()}
    tile = QRectF(QPointF(column * area.width(), row * area.height()), area.size())
    if row < DOWN:
        kit.map.paint(painter, _FIELD, replace(view, lands=lands), WALL)
        t.frame(paper, _FIELD, t.pen(0.6))
    for land, stall in stalls(kit):
        if tile.contains(stall.center()):
            _draw_market_box(kit, land, paper, stall)
    if row == DOWN - 1:
        _foot(kit, column, paper, t.below(tile, _FIELD.bottom()).adjusted(2 * MM, 0, -2 * MM, 0))
    painter.restore()
    t.frame(paper, area, t.pen(0.15, "#666"))
    hint = kit.words("kit-wall-tile", row=row + 1, column=column + 1)
    paper.text(t.band(area, -5.5, 5), hint, 8, align=t.MIDDLE_LEFT)


def _draw_market_box(kit: Context, land: str, paper: Paper, stall: QRectF) -> None:
    t.frame(paper, stall, t.pen(0.3))
    paper.text(t.band(t.inset(stall, 0.5), 0, 4.6), kit.name("land", land), 11, align=CENTRE, bold=True)
    goods = kit.scenario.lands[land].resources
    for number, good in enumerate(goods):
        left = stall.center().x() + (number - len(goods) / 2) * 5 * MM
        icon = QRectF(left, stall.top() + 5 * MM, 5 * MM, 4.5 * MM)
        art.paint_icon(paper.painter, icon, good, True, kit.name("resource", good))
    for slot in slots(kit, land, stall):
        t.frame(paper, slot, dashes())


def _foot(kit: Context, column: int, paper: Paper, box: QRectF) -> None:
    """Draw the part of the market's heading and of the map's key that falls on one sheet."""
    words, key = kit.words, t.below(box, box.bottom() - 23 * MM)
    heading = words("kit-wall-market").splitlines()[column]
    paper.text(t.band(box, 1, 7), heading, 13, align=t.MIDDLE_LEFT, serif=True, bold=not column)
    if column == ACROSS - 1:
        paper.text(t.band(key, 1, 10), words("kit-map-title"), 22, align=CENTRE, serif=True, bold=True)
        paper.text(
            t.band(key, 11, 11), invented_note(kit.scenario, words), 11, align=CENTRE, serif=True, italic=True
        )
    else:
        draw_key(paper, key, thing_entries(kit) if column else state_entries(kit), 5 if column else 4, 10)
