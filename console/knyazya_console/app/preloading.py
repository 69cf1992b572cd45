"""Loads what a game needs while the teacher looks at the start screen, without freezing that screen."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtWidgets import QWidget

from knyazya_console.app.saved_games import recent_games
from knyazya_console.base.system.garbage_collection import loading_a_game
from knyazya_console.base.system.libraries import SCHEDULING, WRITER
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.base.widgets.first_paint import after_first_paint
from knyazya_console.base.widgets.screens import other_screen
from knyazya_console.base.widgets.work_ahead import WorkAhead, running

if TYPE_CHECKING:
    from knyazya_console.app.prepared_game import PreparedGame
    from knyazya_console.princes.host.game import Host

# These are imported on a thread. None may import Qt, whose classes are built on first use, without a lock.
MODULES_WITHOUT_QT = (
    "knyazya_console.princes.host.game",
    "knyazya_console.princes.presenter.presenter",
    "knyazya_console.princes.parsing.phrases",
    "knyazya_console.princes.story.story",
    WRITER,
    *SCHEDULING,
)
# These are imported on the GUI thread, one at a time. In this order each takes under 30 ms.
MODULES_WITH_QT = (
    "knyazya_console.base.widgets.scheduler",
    "knyazya_console.princes.live.game",
    "knyazya_console.princes.map.widget",
    "knyazya_console.princes.projector.projection",
    "knyazya_console.princes.desk.painted_panel",
    "knyazya_console.princes.desk.entry_desk",
    "knyazya_console.princes.desk.window",
    "knyazya_console.princes.desk.slide_page",
    "knyazya_console.princes.preparation.screen",
)


def load_writer_soon(window: QWidget) -> None:
    """Import SQLAlchemy just after a side game's first paint, so that its first move does not wait."""
    if WRITER not in sys.modules:
        thread = Thread(target=loading_a_game()(import_module), args=[WRITER], name="preload")
        after_first_paint(window, thread.start)


class Preloader(QObject):
    """Imports a game's modules and prepares the latest game in advance. Nothing depends on its having run."""

    def __init__(self, window: QWidget, words: Words) -> None:
        super().__init__(window)
        self._window, self._words = window, words
        self._latest: Host | None = None
        self._prepared: PreparedGame | None = None
        self._stopped = False
        self._thread = Thread(target=self._load_without_qt, name="preload")
        self._steps = WorkAhead(self)

    def start(self) -> None:
        application = QCoreApplication.instance()
        assert application
        application.aboutToQuit.connect(self.stop)
        after_first_paint(self._window, lambda: self._steps.begin(self._loading()))

    def stop(self) -> None:
        """Stop after the module in hand. Two threads must not import one library or build one schema."""
        self._stopped = True
        self._steps.stop()
        if self._thread.is_alive():
            self._thread.join()

    def take_game(self) -> "PreparedGame | None":
        """Stop, and hand over the prepared game if there is one. It is used at most once."""
        self.stop()
        prepared, self._prepared, self._latest = self._prepared, None, None
        return prepared

    def _loading(self) -> Iterator[object]:
        if self._stopped:
            return
        yield from running(self._thread)
        for name in MODULES_WITH_QT:
            with loading_a_game():
                import_module(name)
            yield None
        if self._latest:
            from knyazya_console.app.prepared_game import PreparedGame

            self._prepared = PreparedGame(self._latest, self._words)
            if screen := other_screen(self._window.screen()):
                yield from self._prepared.drawing_map(screen)
        from knyazya_console.princes.preparation.screen import warm_up

        warm_up(self._words)

    def _load_without_qt(self) -> None:
        # This also keeps the garbage collector from destroying a Qt object on this thread.
        with loading_a_game():
            for name in MODULES_WITHOUT_QT:
                import_module(name)
                if self._stopped:
                    return
            from knyazya_console.princes.host.game import Host, build_schemas
            from knyazya_console.princes.scenarios.reading import read_scenario

            build_schemas()
            for path, _ in recent_games()[:1]:
                with suppress(PlainError):
                    self._latest = None if self._stopped else Host.open(path, writable=False)
            if self._latest and not self._stopped:
                self._latest.compact()
            if not self._stopped:
                # New game starts from the shipped scenario, which is kept once it has been read.
                read_scenario()
