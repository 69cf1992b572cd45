"""Pages to cut out: cards, tokens, and a board that takes several sheets."""

from collections.abc import Callable, Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QPen

from knyazya.structs import Struct
from knyazya_console.base.documents.pages import MM, Pages
from knyazya_console.base.drawing.painting import fitted

HEADING = 14 * MM

Draw = Callable[[QRectF], object]


class Cutouts(Struct, frozen=True):
    """Pieces of one size, in millimetres, and what all of them have on the back."""

    faces: Sequence[Draw]
    width: int
    height: int
    back: Draw | None = None


def cut_out(pages: Pages, title: str, *groups: Cutouts) -> None:
    """Print pieces, starting on a new sheet. A page of pieces with backs is followed by a page of backs."""
    end_sheet(pages)
    area, top = QRectF(), 0.0
    backs: list[tuple[Draw, QRectF]] = []

    def turn_over() -> None:
        if backs:
            _page(pages, pages.words("tabletop-print-backs"))
        for back, box in backs:
            back(box.translated(2 * (area.center().x() - box.center().x()), 0))
        backs.clear()

    for group in groups:
        size = QSizeF(group.width, group.height) * MM
        left = area.right()
        for face in group.faces:
            if left + size.width() > area.right():
                if top + size.height() > area.bottom():
                    turn_over()
                    area = _page(pages, title)
                    top = area.top()
                left, top = area.left() + area.width() % size.width() / 2, top + size.height()
            face(box := QRectF(left, top - size.height(), size.width(), size.height()))
            if group.back:
                backs.append((group.back, box))
            left = box.right()
    turn_over()


def print_board(pages: Pages, board: QSizeF, part: QSizeF, draw: Callable[[], object]) -> None:
    """Print a board in parts, one to a sheet, to be glued together. Sizes are in the units of `draw`."""
    columns, rows = round(board.width() / part.width()), round(board.height() / part.height())
    for row, column in product(range(rows), range(columns)):
        end_sheet(pages)
        place = {"row": row + 1, "rows": rows, "column": column + 1, "columns": columns}
        area = _page(pages, pages.words("tabletop-print-board", **place))
        shown = QRectF(QPointF(column * part.width(), row * part.height()), part)
        with fitted(pages.painter, area, part.width(), part.height()):
            pages.painter.translate(-shown.topLeft())
            pages.painter.setClipRect(shown)
            draw()
            pages.painter.setPen(QPen(QColor("black"), 0))
            pages.painter.setBrush(QBrush())
            pages.painter.drawRect(shown)


def end_sheet(pages: Pages) -> None:
    """Add a blank reverse if needed, so that in two-sided printing the next page starts a new sheet."""
    if pages.count % 2:
        _page(pages, pages.words("tabletop-print-blank"))


def _page(pages: Pages, title: str) -> QRectF:
    area = pages.new_page()
    pages.text(QRectF(area.left(), area.top(), area.width(), HEADING - MM), title, 11, bold=True)
    return area.adjusted(0, HEADING, 0, 0)
