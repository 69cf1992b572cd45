"""Keeps the latest backups of a game. They are written on other threads, so no drive can hold up play."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from knyazya_console.base.storage.backup_folders import (
    FOLDER,
    SECOND_FOLDER_SETTING,
    apply_pending_moves,
    claim_folder,
    folders_of,
    second_folder,
    title_of,
)
from knyazya_console.base.storage.file_lock import IDENTITY, checked_identity
from knyazya_console.base.storage.game_file import Contents, read_contents, write_contents
from knyazya_console.base.storage.journal import Journal, write_new_game
from knyazya_console.base.system.error_log import log_error
from knyazya_console.base.system.files import DRAFT_SUFFIX
from knyazya_console.base.system.settings import GAME_SUFFIX, Settings, games_folder, new_game_path, portable
from knyazya_console.base.text.words import PlainError, file_error

KEPT = 10

# Copies are numbered, not dated: the laptop's clock may be set back.
_COPY = re.compile(rf".* \(backup (?P<number>[0-9]+)\){re.escape(GAME_SUFFIX)}")
# A path on Windows has 259 characters at most, and the folder's name has the whole title.
_TITLE_IN_FILE = 30
# Python runs one thread at a time, so a backup that never rested would halve the speed of the windows.
_REST_SECONDS = 0.003
_UNREADABLE = ("file-damaged", "file-empty", "file-not-a-game", "app-cannot-read")


class BackupFolder:
    """Writes backups to one place. If several are asked for during a write, only the latest is made."""

    def __init__(self, place: Path, *, removable: bool) -> None:
        self.place = place
        self.trouble: PlainError | None = None
        self._removable = removable
        self._guard = Lock()
        self._waiting: tuple[Path, Contents] | None = None
        self._written: tuple[Path, Contents] | None = None
        self._writer: Thread | None = None

    def put(self, game: Path, contents: Contents) -> None:
        with self._guard:
            self._waiting = game, contents
            if self._writer is None:
                self._writer = Thread(target=self._work, name="backup", daemon=True)
                self._writer.start()

    def wait(self, seconds: float) -> None:
        if writer := self._writer:
            writer.join(seconds)

    def _work(self) -> None:
        while job := self._next_job():
            try:
                if job != self._written:
                    self._write(*job)
                self._written, self.trouble = job, None
            except PlainError as trouble:
                self.trouble = trouble
            except OSError as error:
                self.trouble = file_error("write", self.place, error)
            except Exception as error:
                # If this thread died, there would be no more copies and no warning.
                self.trouble = log_error(error)

    def _next_job(self) -> tuple[Path, Contents] | None:
        with self._guard:
            job, self._waiting = self._waiting, None
            if job is None:
                self._writer = None
            return job

    def _write(self, game: Path, contents: Contents) -> None:
        if self._removable:
            apply_pending_moves()
        folder = claim_folder(self.place, game, checked_identity(contents.facts.get(IDENTITY)))
        # The folder of a drive that was pulled out must not be made anew on the laptop's own disk.
        folder.parent.mkdir(parents=not self._removable, exist_ok=True)
        folder.mkdir(exist_ok=True)
        copies = _copies(folder)
        number = copies[0][0] + 1 if copies else 1
        name = f"{game.stem[:_TITLE_IN_FILE]} (backup {number:04}){GAME_SUFFIX}"
        write_contents(folder / name, contents, rest=_REST_SECONDS)
        for stale in [*(path for _, path in copies[KEPT - 1 :]), *folder.glob(f".*{DRAFT_SUFFIX}")]:
            stale.unlink(missing_ok=True)


class Backups:
    """Backs a game up to the games folder, and to the teacher's second folder if she has chosen one."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.own = BackupFolder(games_folder(), removable=False)
        self.second = BackupFolder(place, removable=True) if (place := second_folder()) else None

    def choose_second_folder(self, place: Path | None) -> None:
        Settings().put(SECOND_FOLDER_SETTING, portable(place) if place else "")
        self.second = BackupFolder(place, removable=True) if place else None
        self.make()

    def make(self) -> None:
        """Start a backup in the background, unless the game is unchanged since the last one."""
        if game := self._journal.path:
            contents = self._journal.contents()
            for folder in filter(None, (self.own, self.second)):
                folder.put(game, contents)

    def wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        for folder in filter(None, (self.own, self.second)):
            folder.wait(max(0, until - time.monotonic()))


def backup_to_offer(trouble: PlainError) -> Path | None:
    """Return the newest readable backup, if `trouble` says that a game file cannot be read."""
    if trouble.message_id not in _UNREADABLE:
        return None
    game = Path(str(trouble.values["path"]))
    folders = [game.parent] if is_backup(game) else folders_of(game)
    found = [good for folder in folders if (good := next(_good_copies(folder), None))]
    return max(found, key=lambda good: good[0])[1] if found else None


def is_backup(path: Path) -> bool:
    return path.parent.parent.name == FOLDER and _COPY.fullmatch(path.name) is not None


def restore(backup: Path) -> Path:
    """Copy a backup to a new game file and return its path. The backup itself will be deleted in time."""
    stem = title_of(backup.parent) if is_backup(backup) else backup.stem
    # The new name gets a date of its own.
    title = re.sub(r" [0-9-]{10} [0-9.]{5}( \([0-9]+\))?$", "", stem)
    write_new_game(path := new_game_path(title), read_contents(backup))
    return path


def _copies(folder: Path) -> list[tuple[int, Path]]:
    """List the folder's backups with their numbers, the newest first."""
    names = ((_COPY.fullmatch(path.name), path) for path in folder.iterdir())
    return sorted(((int(name["number"]), path) for name, path in names if name), reverse=True)


def _good_copies(folder: Path) -> Iterator[tuple[int, Path]]:
    """Yield the readable backups, the newest first, each with the number of entries that it holds."""
    with suppress(OSError):
        for _, path in _copies(folder):
            with suppress(PlainError):
                yield len(read_contents(path).entries), path
