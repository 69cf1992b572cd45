"""The sizes and options of the map for each place where it is shown."""

import math
from typing import Literal

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from knyazya.structs import Struct, replace
from knyazya_console.princes.map.art import greyed

# "more_trade" differs only in a land too small for all of it, which then shows the other end of its list.
Layer = Literal["all", "trade", "more_trade", "buildings", "none"]

_ROOMY = 50
_SMALLEST = 6


class MapStyle(Struct, frozen=True):
    """How a map is drawn. Sizes are in pixels of a page of the size `page`, and scale with it.

    `names` and `icons` list the sizes to try, largest first. Without `details` a land shows no resources, and
    no buildings but its defences. `layer` chooses which details show. If `picked` names a state, its lands
    are grey and the others white. With `towns`, each town has a dot. `seams` are the x and the y of the joins
    between sheets of paper, which no text crosses. `margin` is the space round the lands, in line widths.
    `wash` is how much a state's colour is lightened on its lands. The layouts of the maps that a launch
    waits for are `kept_on_disk`.
    """

    page: tuple[int, int] = (1024, 768)
    names: tuple[int, ...] = (16, 15, 14, 13)
    icons: tuple[int, ...] = (18, 16, 14, 13, 12, 11)
    invader: int = 26
    line: float = 1
    details: bool = True
    grey: bool = False
    picked: str | None = None
    towns: bool = False
    seams: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    margin: int = 10
    layer: Layer = "all"
    wash: float = 0.58
    frontier: float = 1.7
    kept_on_disk: bool = False

    def picking(self, by: str | None) -> "MapStyle":
        return replace(self, picked=by)

    def for_lands(self, count: int) -> "MapStyle":
        """Return the style for a map of `count` lands.

        On a large map names and icons shrink, so that they still fit.
        """
        share = min(1, math.sqrt(_ROOMY / count))

        def shrunk(sizes: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(max(_SMALLEST, round(size * share)) for size in sizes)

        invader = round(self.invader * share**1.5)
        return replace(self, names=shrunk(self.names), icons=shrunk(self.icons), invader=invader)

    def scale(self, size: QSizeF) -> float:
        return min(size.width() / self.page[0], size.height() / self.page[1])

    def seam_strips(self, page: QRectF) -> list[QRectF]:
        across, down = self.seams
        return [QRectF(x - 2, 0, 4, page.height()) for x in across] + [
            QRectF(0, y - 2, page.width(), 4) for y in down
        ]

    def ink(self, colour: QColor | str) -> QColor:
        return greyed(QColor(colour)) if self.grey else QColor(colour)


PROJECTOR = MapStyle()
# Read from the back row on a washed-out picture: less at once, in deeper colours and heavier borders.
CLASSROOM = MapStyle(
    names=(19, 17, 16, 15),
    icons=(24, 22, 20, 19, 18),
    invader=26,
    towns=True,
    layer="trade",
    wash=0.42,
    frontier=2.6,
    kept_on_disk=True,
)
DESK = MapStyle(
    (520, 390), (11, 10), (12, 11, 10, 9, 8), invader=16, line=0.6, details=False, kept_on_disk=True
)
PAPER = MapStyle(grey=True, towns=True, margin=36)
