"""Protects an open game from loss: makes backups, watches its file, and warns before closing it unsaved."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from knyazya.structs import Struct
from knyazya_console.base.storage.backup_folders import FOLDER
from knyazya_console.base.storage.backups import BackupFolder, Backups
from knyazya_console.base.storage.journal import Journal
from knyazya_console.base.system.recent import remember
from knyazya_console.base.system.settings import games_folder, new_game_path
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.base.widgets.banners import Banners, Urgency
from knyazya_console.base.widgets.menus import add_choice
from knyazya_console.base.widgets.plain import Role
from knyazya_console.base.widgets.save_dialog import ask_where_to_save

BACKUP_EVERY_SECONDS = 60
LAST_BACKUP_SECONDS = 2
WATCH_MS = 1200
# Seconds, on a flash drive.
FILE_TIME_STEP = 2


class Guarded(Struct, frozen=True):
    """What `FileSafety` needs from a game. `flush` writes whatever the journal does not hold yet."""

    journal: Journal
    title: Callable[[], str]
    say: Callable[[str, Role], object]
    pause: Callable[[], object]
    is_running: Callable[[], bool]
    flush: Callable[[], object] = lambda: None


class FileSafety(QObject):
    """Shows banners when a game or its backups cannot be saved, and offers ways to save it elsewhere.

    Its owner calls `backups.make` every `BACKUP_EVERY_SECONDS`, and `stop` when the game closes.
    """

    def __init__(self, words: Words, game: Guarded, banners: Banners, window: QWidget) -> None:
        super().__init__(window)
        self._words = words
        self._game = game
        self._journal = game.journal
        self._banners = banners
        self._window = window
        self.backups = Backups(self._journal)
        self._warning = ""
        self._failing_folders: list[BackupFolder] = []
        self._closing = False
        # A phone's entry fails on another thread, and a paused game writes nothing: so the file is watched.
        self._timer = QTimer(self, interval=WATCH_MS)
        self._timer.timeout.connect(self.watch)
        self._timer.start()
        window.installEventFilter(self)

    def fill_menu(self, menu: QMenu, *, has_pupils: bool = True) -> None:
        words, second = self._words, self.backups.second
        add_choice(menu, words("safety-copy" if has_pupils else "safety-copy-plain"), self._save_copy)
        if self._journal.path:
            backups = menu.addMenu(words("safety-backups"))
            add_choice(backups, words("safety-show-backups"), self._show_backups)
            add_choice(backups, words("safety-second"), self._choose_second_folder)
            if second:
                stop = partial(self.backups.choose_second_folder, None)
                add_choice(backups, words("safety-second-off", path=str(second.place)), stop)

    def watch(self) -> None:
        """Check the game's file and its backups. The timer does so only if nobody else has done it lately."""
        if self._timer.isActive():
            self._timer.start()
        self._journal.check_file()
        self._warn()
        # While the game itself is not saved, one warning is enough.
        folders = () if self._warning else (self.backups.own, self.backups.second)
        failing = [folder for folder in folders if folder and folder.trouble]
        if failing != self._failing_folders:
            self._failing_folders, words = failing, self._words
            self._banners.take_down("backup")
            if failing and (trouble := failing[0].trouble):
                text = words("safety-backup-failed", trouble=trouble.said(words))
                self._banners.put_up("backup", Urgency.NOTICE, text)

    def stop(self) -> None:
        self._window.removeEventFilter(self)
        self._timer.stop()
        self.backups.make()
        self.backups.wait(LAST_BACKUP_SECONDS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or not self.objects_to_closing():
            return False
        event.ignore()
        return True

    def objects_to_closing(self) -> bool:
        """Pause the game and return True if it is not safely on disk, with a banner that says so."""
        self._game.pause()
        self._journal.check_file()
        self._closing = self._unsaved()
        self._warn()
        return self._closing

    def _unsaved(self) -> bool:
        journal = self._journal
        return journal.path is not None and (journal.trouble is not None or not journal.has_file)

    def _warn(self) -> None:
        words, trouble = self._words, self._journal.trouble
        answers: dict[str, Callable[[], object]] = {words("safety-elsewhere"): self._save_elsewhere}
        self._closing &= self._unsaved() and not self._game.is_running()
        if not self._unsaved():
            text = ""
        elif self._closing:
            text = words("safety-closing")
            answers[words("safety-close-anyway")] = self._close_anyway
        elif trouble and self._journal.has_file:
            text = words("safety-failing", reason=trouble.reason.said(words))
            answers[words("safety-play-on")] = self._play_on
        else:
            text = words("safety-no-file")
        if text != self._warning:
            self._warning = text
            self._banners.take_down("not-saved")
            if text:
                self._banners.put_up("not-saved", Urgency.UNSAVED, text, answers, lasting=True)

    def _save_copy(self) -> None:
        title = self._words("safety-copy-title", title=self._game.title())
        copy = self._save("safety-copy-plain", title, self._journal.save_copy, "app-saved-to")
        if copy and self._journal.path:
            # The start screen goes on with the latest file, which must not be the copy.
            with suppress(OSError):
                earlier = self._journal.path.stat().st_mtime - FILE_TIME_STEP
                os.utime(copy, (earlier, earlier))

    def _save_elsewhere(self) -> None:
        if path := self._save("safety-elsewhere", self._game.title(), self._journal.move_to, "safety-moved"):
            remember(path)
            self.backups.make()
        self._warn()

    def _save(self, caption_id: str, title: str, write: Callable[[Path], None], done_id: str) -> Path | None:
        game, words, second = self._game, self._words, self.backups.second
        proposed = new_game_path(title)
        offered = second.place / proposed.name if second and not second.trouble else proposed
        caption = words(caption_id).rstrip("…")
        try:
            if not (path := ask_where_to_save(self._window, caption, offered, words("start-file-kind"))):
                return None
            # Even if the old file refuses the time, the new one gets it.
            with suppress(PlainError):
                game.flush()
            write(path)
        except PlainError as trouble:
            game.say(trouble.said(words), "bad")
            return None
        game.say(words(done_id, path=str(path)), "good")
        return path

    def _play_on(self) -> None:
        self._journal.leave_file()
        self._warn()

    def _close_anyway(self) -> None:
        self._window.removeEventFilter(self)
        self._window.close()

    def _choose_second_folder(self) -> None:
        words = self._words
        if name := QFileDialog.getExistingDirectory(self._window, words("safety-backups")):
            self.backups.choose_second_folder(Path(name))
            self._game.say(words("safety-second-chosen", path=name), "good")

    def _show_backups(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(games_folder() / FOLDER))
