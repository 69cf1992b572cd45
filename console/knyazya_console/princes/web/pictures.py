"""Pictures that Qt draws for the pages. They are cut into tiles, so that a page fetches only what changed."""

import time
from collections.abc import Callable
from functools import cached_property
from itertools import product
from math import ceil
from threading import Lock

from PySide6.QtCore import QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from knyazya.structs import Struct, replace
from knyazya_console.base.drawing.painting import encoded
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.projector.frame import Frame
from knyazya_console.princes.projector.projection import Projection
from knyazya_console.princes.web.screens import Tile

BOARD = QSize(1280, 800)
WATCHED_SECONDS = 3.0
# An entry is drawn soon. Animations and slides are looked at less often, since each look holds the desk up.
AFTER_ENTRY_MS = 5
OTHERWISE_MS = 400
# Above 90 Qt keeps colour at full resolution, which small red letters need.
JPEG_QUALITY = 91
COLUMNS, ROWS = 4, 3
# Tiles overlap by this many pixels, so that no seam shows when a page scales them.
OVERLAP = 4


class _DrawnTile(Struct, eq=False, dict=True):
    tile: Tile
    image: QImage

    @cached_property
    def jpeg(self) -> bytes:
        return encoded(self.image, b"jpeg", JPEG_QUALITY)


class SharedPicture(QObject):
    """A picture that the GUI thread draws while a page is watching it. Any thread may ask for it."""

    _wanted = Signal()

    def __init__(self, game: LiveGame, changed: Callable[[], object]) -> None:
        super().__init__(game)
        self._game, self._changed = game, changed
        self._monotonic = game.host.clock.source.monotonic
        # A page that outlives the console must not take a new tile for the one that it has.
        self._version = time.time_ns() // 1_000_000
        self._drawn: list[_DrawnTile] = []
        self._asked_at = self._monotonic() - 2 * WATCHED_SECONDS
        self._packing = Lock()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._draw)
        game.closing.connect(self._stop)
        self._wanted.connect(self._draw_soon, Qt.ConnectionType.QueuedConnection)
        game.changed.connect(self._draw_soon)

    def tiles(self) -> tuple[Tile, ...]:
        """The picture's tiles, or none while it is being drawn. Asking counts as watching."""
        self._asked_at = self._monotonic()
        if not (drawn := self._drawn):
            self._wanted.emit()
        return tuple(one.tile for one in drawn)

    def jpeg(self, index: int) -> bytes | None:
        drawn = self._drawn[index : index + 1]
        with self._packing:
            return drawn[0].jpeg if drawn else None

    def _paint(self) -> QImage | None:
        """Return the picture, or None if the last one is still right."""
        raise NotImplementedError

    def _stop(self) -> None:
        self._soon.timeout.disconnect()

    def _draw_soon(self, wait: int = AFTER_ENTRY_MS) -> None:
        if self._monotonic() - self._asked_at > WATCHED_SECONDS:
            # The next to look must not get a map that the teacher has since covered.
            self._drawn = []
        elif not self._soon.isActive() or self._soon.remainingTime() > wait:
            self._soon.start(wait)

    def _draw(self) -> None:
        if (image := self._paint()) is None:
            return
        before, drawn = {one.tile.place: one for one in self._drawn}, []
        self._version += 1
        width, height = ceil(image.width() / COLUMNS), ceil(image.height() / ROWS)
        for top, left in product(range(0, image.height(), height), range(0, image.width(), width)):
            area = QRect(left, top, width + OVERLAP, height + OVERLAP) & image.rect()
            tile = Tile((left, top, area.width(), area.height()), self._version)
            part, old = image.copy(area), before.get(tile.place)
            drawn.append(old if old and old.image == part else _DrawnTile(tile, part))
        if drawn != self._drawn:
            self._drawn = drawn
            self._changed()


class BoardPicture(SharedPicture):
    """What the projector shows, for the read-only link."""

    def __init__(self, game: LiveGame, changed: Callable[[], object]) -> None:
        super().__init__(game, changed)
        projection = game.findChild(Projection)
        assert projection is not None
        self._projection = projection
        self._shown: Frame | None = None
        projection.page_changed.connect(self._draw_soon)
        projection.frame_changed.connect(self._draw_later)

    def _draw_later(self) -> None:
        self._draw_soon(OTHERWISE_MS)

    def _paint(self) -> QImage | None:
        projection, before = self._projection, self._shown
        frame = projection.page.frame if projection.window.page() is projection.page else None
        # The bar that shows time passing is not worth a new picture every second.
        self._shown = frame and replace(frame, year_gone=0, game_gone=0)
        if frame is None:
            # A slide does not say when it turns.
            self._draw_later()
        elif self._shown == before and self._drawn:
            return None
        return projection.picture(BOARD)
