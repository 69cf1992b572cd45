"""Places the lands' names. They are placed once for a page, and never move during a game."""

import re
from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from functools import cache
from itertools import product
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath

from knyazya.princes.scenario.schema import Land, Scenario
from knyazya.structs import Struct
from knyazya_console.base.drawing.lettering import Lettering, map_font
from knyazya_console.princes.map.room import Room, StudiedRoom
from knyazya_console.princes.map.style import MapStyle

_OVERHANG = 40
_CORE = QRectF(-8, -10, 16, 20)
_SQUARE = 48
# If more names than this are cut short, the map is too crowded for another order of lands to help.
_WORTH_A_ROUND = 5
_FEWEST_LETTERS = 3
_UP = QPointF(0, 10)

_Size = tuple[int, int]


class Plot(Struct, frozen=True):
    """A land's name, its place on the page, and the free `room` that is left in the land for marks."""

    name: Lettering
    rect: QRectF
    room: Room


def set_names(
    scenario: Scenario,
    outlines: Mapping[str, QPainterPath],
    page: QRectF,
    style: MapStyle,
    language: str,
    dots: Mapping[str, QRectF],
) -> Generator[object, None, dict[str, Plot]]:
    """Place every land's name, leaving room for an invader's token and a shield.

    The most cramped lands go first. It pauses after each land.
    """
    rooms, barred = {}, [*dots.values(), *style.seam_strips(page)]
    for land, outline in outlines.items():
        window = outline.boundingRect().adjusted(-_OVERHANG, -12, _OVERHANG, 12) & page
        rooms[land] = Room.inside(window.toAlignedRect(), [outline], edge=2)
        yield None
    middles = {land: room.deepest_point() for land, room in rooms.items()}
    rooms = {land: room.without(barred) for land, room in rooms.items()}
    aims = middles | {land: dot.center() for land, dot in dots.items()}
    titles = {land: " ".join(scenario.lands[land].title(language).split()) or "?" for land in rooms}
    order = sorted(rooms, key=lambda land: rooms[land].bits.bit_count() / len(titles[land]))
    rivals = _rivals(rooms)
    for last_round in (False, False, False, True):
        names: dict[str, tuple[Lettering, QRectF]] = {}
        taken = {land: [_CORE.translated(middle)] for land, middle in middles.items()}
        for land in order:
            others = (rect for other in rivals[land] - {land} for rect in taken[other])
            free = Room.whole(rooms[land].window).without([*others, *barred])
            name, rect, seats = _set_name(
                scenario.lands[land], titles[land], rooms[land] & free, free, aims[land], style
            )
            names[land], taken[land] = (name, rect), [rect.adjusted(-2, 0, 2, 0), *seats]
            yield None
        cut_short = {land for land in order if names[land][0].text.endswith("…")}
        if last_round or not 0 < len(cut_short) <= _WORTH_A_ROUND:
            break
        order.sort(key=lambda land: land not in cut_short)
    return {
        land: Plot(*names[land], rooms[land].without(names[other][1] for other in rivals[land]))
        for land in outlines
    }


def _rivals(rooms: Mapping[str, Room]) -> dict[str, set[str]]:
    """Map each land to the lands whose names may reach into its surroundings, itself included."""
    squares: dict[tuple[int, int], set[str]] = defaultdict(set)
    covered = {}
    for land, room in rooms.items():
        reach = room.window.adjusted(-3, -3, 3, 3)
        across = range(reach.left() // _SQUARE, reach.right() // _SQUARE + 1)
        covered[land] = list(product(across, range(reach.top() // _SQUARE, reach.bottom() // _SQUARE + 1)))
        for square in covered[land]:
            squares[square].add(land)
    return {land: set().union(*(squares[square] for square in covered[land])) for land in rooms}


def _set_name(
    land: Land, title: str, own: Room, free: Room, aim: QPointF, style: MapStyle
) -> tuple[Lettering, QRectF, list[QRectF]]:
    smallest = QSizeF(style.icons[-1], style.icons[-1])
    own = StudiedRoom(own)
    seated = own.holding(QRectF(0, 0, style.invader, style.invader))

    @cache
    def fitting(name: Lettering, overhang: float) -> tuple[Room, QRectF, int, int]:
        """Return where a name can have its middle, and its box with that box's top and bottom."""
        box = _box(name)
        inner = min(overhang, box.width() / 2 - 2)
        spots = own.holding(box.adjusted(inner, 0, -inner, 0))
        # The land's own room is all free, so only a name that crosses the border can meet another.
        return spots & free.holding(box) if overhang else spots, box, floor(box.top()), ceil(box.bottom())

    for name, overhang, rows in _attempts(land, title, style) if seated else ():
        spots, box, top, bottom = fitting(name, overhang)
        # The first row goes above the name, and the others below it.
        for number, (width, height) in enumerate(rows):
            if not spots:
                break
            spots &= own.holding_box(-(width // 2), bottom if number else top - height, width, height)
            bottom += height if number else 0
        # If the middle will not do, a name that is moved down may leave a place above it.
        for drop in (0, style.invader / 2, -style.invader / 2) if spots else ():
            rect = box.translated(spots.nearest(aim + QPointF(0, drop)) or aim)
            left = own.without([rect])
            seat = left.place(QSizeF(style.invader, style.invader), rect.center() - _UP)
            if (
                seat is not None
                and (shield := left.without([seat]).place(smallest, seat.center())) is not None
            ):
                return name, rect, [seat, shield]
    name = _cut_short(title, map_font(style.names[-1], bold=land.capital), _FEWEST_LETTERS)
    return name, _box(name).translated(aim), []


def _box(name: Lettering) -> QRectF:
    width, height = name.size.width(), name.size.height()
    return QRectF(-(width // 2), -(height // 2), width, height)


def _cut_short(title: str, font: QFont, letters: int) -> Lettering:
    metrics = QFontMetricsF(font)
    return Lettering(
        metrics.elidedText(title, Qt.TextElideMode.ElideRight, letters * metrics.averageCharWidth()), font
    )


def _attempts(land: Land, title: str, style: MapStyle) -> Iterator[tuple[Lettering, float, list[_Size]]]:
    """Yield ways to write a name, best first, each with how far it may cross the border and the rows of marks
    to fit.
    """
    texts = [title]
    if breaks := [found.end() for found in re.finditer("[ -](?=.)", title)]:
        middle = min(breaks, key=lambda at: abs(at - len(title) / 2))
        texts.append(f"{title[:middle].rstrip()}\n{title[middle:]}")
    if style.layer != "all" and (compound := re.fullmatch(r"(\w)\w{5,}(-\w{6,})", title)):
        # «Н.-Северский», as atlases have it: in large letters the whole name would leave no room for marks.
        texts.append(f"{compound[1]}.{compound[2]}")
    fonts = [map_font(pixels, bold=land.capital) for pixels in style.names]

    @cache
    def letterings(size: int) -> list[Lettering]:
        return [Lettering(text, fonts[size]) for text in texts]

    for number, rows in enumerate(_rows_wanted(land, style)):
        for size in range(min(number // 2, len(fonts) - 1), len(fonts)):
            for name in letterings(size):
                yield name, 0, rows
    for overhang in (3, 6, 10, 16, _OVERHANG):
        for name in reversed(letterings(len(fonts) - 1)):
            yield name, overhang, []
    for letters in (12, 8, 6, 4, _FEWEST_LETTERS):
        yield _cut_short(title, fonts[-1], letters), _OVERHANG, []


def _rows_wanted(land: Land, style: MapStyle) -> Iterator[list[_Size]]:
    """Yield the sizes of the rows of map signs to leave room for, from the most that a land may need down to
    none.
    """
    trade = len(land.resources) + land.trade_slots
    for icon, head, share, storeys in (
        (style.icons[0], 3.4, 1, 2),
        (style.icons[1], 3.4, 1, 2),
        (style.icons[2], 3.4, 1, 2),
        (style.icons[2], 2.4, 0.8, 2),
        (style.icons[3], 2.4, 0.6, 2),
        (style.icons[3], 1.4, 0.8, 1),
        (style.icons[3], 1.4, 0.5, 1),
    ):
        rows = [(icon * head, icon * 1.4), (icon * trade * share, icon), (icon * 2, icon)]
        yield [(round(width), round(height)) for width, height in rows[: 1 + storeys * style.details]]
    yield []
