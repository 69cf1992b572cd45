"""Pages of pieces to cut out. The pieces lie edge to edge, so that one cut separates two of them."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Literal

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPen

from knyazya.structs import Struct
from knyazya_console.base.documents.pages import MM, Paper
from knyazya_console.princes.papers.kit.context import Draw, Page
from knyazya_console.princes.papers.kit.typesetting import MIDDLE_LEFT, band, pen

# What the teacher cuts a page into. With "nothing", the pupils cut it.
Into = Literal["pieces", "strips", "nothing"]

_WIDTH, _HEIGHT, _HEADING = 186, 264, 9


class Grid(Struct, frozen=True):
    """A page divided into equal pieces of this width and height, in millimetres."""

    width: float
    height: float

    @property
    def columns(self) -> int:
        return int(_WIDTH / self.width)

    @property
    def rows(self) -> int:
        return int(_HEIGHT / self.height)

    def whole_columns(self, count: int) -> int:
        """Round a number of pieces up so that they fill whole columns."""
        return ceil(count / self.rows) * self.rows


def cut_pages(pieces: Sequence[Draw], grid: Grid, heading: str, into: Into = "pieces") -> list[Page]:
    each = grid.columns * grid.rows
    batches = (pieces[start : start + each] for start in range(0, len(pieces), each))
    return [
        Page(partial(_draw, batch, grid, heading, into), cuts=_cuts(len(batch), grid, into))
        for batch in batches
    ]


def dashes() -> QPen:
    stroke = pen(0.15, "#555")
    stroke.setDashPattern([10, 8])
    return stroke


def _cuts(pieces: int, grid: Grid, into: Into) -> int:
    """Count the straight scissor cuts that one page needs. The margins of strips are not trimmed."""
    strips = ceil(pieces / grid.rows)
    if into == "strips":
        return min(strips, grid.columns - 1)
    return (strips + 1) + (pieces + strips) if into == "pieces" else 0


def _draw(pieces: Sequence[Draw], grid: Grid, heading: str, into: Into, paper: Paper, area: QRectF) -> None:
    paper.text(band(area, -1, _HEADING - 1), heading, 11, align=MIDDLE_LEFT, bold=True)
    width, height, painter = grid.width * MM, grid.height * MM, paper.painter
    left, top = area.center().x() - grid.columns * width / 2, area.top() + _HEADING * MM
    for number, piece in enumerate(pieces):
        column, row = divmod(number, grid.rows)
        painter.save()
        piece(paper, QRectF(left + column * width, top + row * height, width, height))
        painter.restore()
    xs = [left + column * width for column in range(ceil(len(pieces) / grid.rows) + 1)]
    ys = [top + row * height for row in range(min(len(pieces), grid.rows) + 1)]
    painter.setPen(dashes())
    painter.drawLines([QLineF(xs[0], y, xs[-1], y) for y in ys])
    if into == "strips":
        painter.setPen(pen(0.3))
        xs, ys = xs[1 : grid.columns], [ys[0] - MM, area.bottom()]
    painter.drawLines([QLineF(x, ys[0], x, ys[-1]) for x in xs])
