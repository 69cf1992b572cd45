"""The start window, which opens New game, the console and the side games."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, Qt, QTranslator, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QStackedWidget, QToolTip, QWidget

from knyazya_console.app.preloading import Preloader, load_writer_soon
from knyazya_console.app.saved_games import SIDE_GAMES
from knyazya_console.base.system.garbage_collection import loading_a_game, release_game
from knyazya_console.base.system.recent import remember
from knyazya_console.base.system.settings import Settings
from knyazya_console.base.text.words import Language, PlainError, Words
from knyazya_console.base.widgets.banners import Urgency
from knyazya_console.base.widgets.disposal import collect_after
from knyazya_console.base.widgets.keys import keyboard
from knyazya_console.base.widgets.plain import tip
from knyazya_console.base.widgets.wheel import guard_wheel
from knyazya_console.princes.preparation.draft_file import delete_old_draft
from knyazya_console.terrain.suffix import PLAN_SUFFIX
from knyazya_data import DATA

if TYPE_CHECKING:
    from knyazya_console.app.prepared_game import PreparedGame
    from knyazya_console.app.start_screen import StartScreen
    from knyazya_console.princes.desk.window import ConsoleWindow
    from knyazya_console.princes.host.clock import TimeSource
    from knyazya_console.princes.host.game import Host
    from knyazya_console.princes.preparation.screen import PreparationScreen
    from knyazya_console.tabletop.window import TabletopWindow


class StartWindow(QStackedWidget):
    """The window that shows the start screen and opens games, whose modules it imports only then.

    `failed` takes an unexpected error's line from any thread, and shows it where the user is looking.
    """

    failed = Signal(object)

    def __init__(self, words: Words, source: "TimeSource | None" = None) -> None:
        super().__init__()
        keyboard()
        guard_wheel()
        delete_old_draft()
        self.console: ConsoleWindow | None = None
        self.side_games: list[TabletopWindow] = []
        self._source = source
        self._qt_words = QTranslator(self)
        QApplication.setWindowIcon(QIcon(str(DATA / "art" / "knyazya.svg")))
        self.resize(1100, 680)
        self.failed.connect(self._say_failure, Qt.ConnectionType.QueuedConnection)
        self.preloader = Preloader(self, words)
        self._speak(words)

    @cached_property
    def start(self) -> "StartScreen":
        """The start screen. It is made when first needed, so a launch straight into a game skips it."""
        from knyazya_console.app.start_screen import StartScreen

        start = StartScreen(self.words)
        start.asked.connect(lambda what: self._try(partial(self._begin, what)))
        start.game_chosen.connect(self._try_game)
        start.saved.copy_asked.connect(lambda like: self._try(partial(self._prepare, like)))
        start.language_chosen.connect(self._switch_language)
        self._turn_to(start)
        return start

    def setVisible(self, visible: bool) -> None:
        if visible and not self.count():
            self.setCurrentWidget(self.start)
        super().setVisible(visible)

    @loading_a_game()
    def open_game(self, path: Path) -> None:
        """Open a saved game or a backup in its window. Raise `PlainError` if the file cannot be used."""
        self._open_file(path)

    def _open_file(self, path: Path) -> None:
        from knyazya_console.base.storage.backups import is_backup, restore
        from knyazya_console.base.storage.game_file import read_kind
        from knyazya_console.princes.host.game import Host

        if self.console and self.console.game.host.journal.path == path:
            self.hide()
            self.console.activateWindow()
            return
        prepared = self.preloader.take_game()
        if is_backup(path):
            path = restore(path)
        kind = "terrain" if path.suffix.lower() == PLAN_SUFFIX else read_kind(path)
        if kind in SIDE_GAMES:
            self._open_side_game(kind, path)
        else:
            host = Host.open(path, source=self._source, earlier=prepared.host if prepared else None)
            self._open_console(host, prepared)
        remember(path)

    @loading_a_game()
    def open_rehearsal(self, kind: str) -> None:
        """Open a "demo" or a "practice" game with bots. It is not saved."""
        from knyazya_console.princes.desk.rehearsals import Demo, Practice, rehearsal_game
        from knyazya_console.princes.host.game import Host
        from knyazya_console.princes.roster.looks import usual_look

        scenario, pace = rehearsal_game()
        console = self._open_console(Host.create(None, scenario, usual_look(), pace, self._source))
        (Demo if kind == "demo" else Practice)(console.game, console.banners, console.conductor)

    def _speak(self, words: Words) -> None:
        self.words = words
        self.setWindowTitle(words("app-name"))
        QApplication.removeTranslator(self._qt_words)
        translations = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{words.language}", translations):
            QApplication.installTranslator(self._qt_words)

    def _switch_language(self, language: Language) -> None:
        Settings().put("language", language)
        self._speak(Words(language))
        for page in [self.widget(index) for index in range(self.count())]:
            self._drop(page)
        del self.start
        self.setCurrentWidget(self.start)

    def _begin(self, what: str) -> None:
        # The prepared game is not wanted, so its memory is freed.
        self.preloader.take_game()
        if what in SIDE_GAMES:
            self._open_side_game(what, None)
        elif what == "new":
            self._prepare()
        elif what == "editor":
            self._prepare().more.rules.resume_editing()
        elif what == "guide":
            from knyazya_console.base.widgets.guide import open_guide

            open_guide(self.start, self.words)
        else:
            self.open_rehearsal(what)

    def _prepare(self, like: Path | None = None) -> "PreparationScreen":
        from knyazya_console.princes.preparation.screen import PreparationScreen

        screen = PreparationScreen(self.words, like)
        screen.cancelled.connect(partial(self._drop, screen))
        screen.cancelled.connect(self.start.list_games)
        screen.game_ready.connect(partial(self._drop, screen))
        # Not `open_game`: it would hide the dropped screen from the garbage collector's quick pass.
        screen.game_ready.connect(lambda path: self._try(partial(self._open_file, path)))
        self._turn_to(screen)
        self.showMaximized()
        return screen

    def _open_side_game(self, kind: str, path: Path | None) -> None:
        for game in self.side_games:
            if path and game.path and game.path.resolve() == path.resolve():
                game.setWindowState(game.windowState() & ~Qt.WindowState.WindowMinimized)
                game.raise_()
                game.activateWindow()
                return
        window = import_module(f"knyazya_console.{kind}.window").open_window(self.words, path)
        self.side_games.append(window)
        window.closed.connect(self._forget_side_game)
        collect_after(window)
        load_writer_soon(window)
        window.show()

    def _forget_side_game(self) -> None:
        for game in [game for game in self.side_games if game is self.sender()]:
            self.side_games.remove(game)
            game.deleteLater()
        self.start.list_games()

    def _open_console(self, host: "Host", prepared: "PreparedGame | None" = None) -> "ConsoleWindow":
        from knyazya_console.princes.desk.window import ConsoleWindow

        if self.console and not self.console.close():
            host.journal.close()
            raise PlainError("start-unsaved")
        self.console = ConsoleWindow(host, self.words)
        self.console.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        collect_after(self.console)
        self.console.closed.connect(self._come_back)
        self.console.start_screen_asked.connect(self._come_forward)
        self.console.game.rewrite_asked.connect(self._rewrite, Qt.ConnectionType.QueuedConnection)
        if prepared:
            prepared.give_map(self.console.projection.page, host, self.words)
        self.console.open()
        self.hide()
        return self.console

    def _rewrite(self, change: Callable[[Path], object]) -> None:
        """Close the game, apply `change` to its file and reopen it. The start screen reports a failure."""
        path = self.console.game.host.journal.path if self.console else None
        if self.console and path and self.console.close():
            self._try(lambda: (change(path), self.open_game(path)))

    def _come_back(self) -> None:
        self.console = None
        release_game()
        self._come_forward()

    def _come_forward(self) -> None:
        self.start.list_games()
        self.show()
        self.raise_()
        self.activateWindow()

    def _try_game(self, path: Path) -> None:
        self._try(partial(self.open_game, path))

    def _try(self, act: Callable[[], object]) -> None:
        self.preloader.stop()
        self.start.message.clear()
        try:
            act()
        except PlainError as trouble:
            if not self.start.offer_backup(trouble):
                self.start.say(trouble.said(self.words))

    def _say_failure(self, trouble: PlainError) -> None:
        line, active = trouble.said(self.words), QApplication.activeWindow()
        if self.console:
            self.console.banners.put_up("error", Urgency.ERROR, line)
        self.start.say(line)
        if active and active is not self.console and not (active is self and self.start.isVisible()):
            QToolTip.showText(active.geometry().topLeft(), tip(line), msecShowTime=20_000)

    def _turn_to(self, page: QWidget) -> None:
        collect_after(page)
        self.addWidget(page)
        self.setCurrentWidget(page)
        page.setFocus()

    def _drop(self, page: QWidget | None, *_: object) -> None:
        if page:
            self.removeWidget(page)
            page.deleteLater()
