"""A game's facts and entries: each is written to its file, and then kept in memory as well."""

import errno
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from threading import Condition, RLock, Thread
from typing import Self

from knyazya_console.base.storage.clock_file import CLOCK, CLOCK_SERIAL, clock_path, later_clock, write_clock
from knyazya_console.base.storage.file_lock import IDENTITY
from knyazya_console.base.storage.game_file import Contents, GameFile, read_contents, write_contents
from knyazya_console.base.storage.packed_texts import PackedTexts
from knyazya_console.base.text.words import PlainError, file_error

# After a write of the running clock the writer waits this long for the next, since a new thread costs more
# than the write does.
_LINGER_SECONDS = 1.5

_REASONS = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.ENOENT: "gone",
    errno.EROFS: "denied",
    errno.EACCES: "denied",
    errno.EBUSY: "busy",
}


class NotSaved(PlainError):
    """A write failed. An entry that it carried does not count."""

    @property
    def reason(self) -> PlainError:
        detail = self.values["detail"]
        return detail if isinstance(detail, PlainError) else PlainError("file-why-failed")


class Journal:
    """Holds a game's entries, which are only ever added, and its facts, which are named strings.

    Everything is also kept in memory, so a game outlives the loss of its file. `trouble` is the last failure
    to write, and is cleared when a write succeeds. After a full disk only a new entry clears it, because the
    clock is rewritten in place and needs no room.
    """

    def __init__(self, path: Path | None, contents: Contents, file: GameFile | None = None) -> None:
        self.path = path
        self.trouble: NotSaved | None = None
        self._file = file
        self._facts = dict(contents.facts)
        self._entries = PackedTexts(contents.entries)
        self._written_entries = len(self._entries)
        self._unwritten: dict[str, str] = {}
        self._lacks_room = False
        self._writer: Thread | None = None
        self._commit_wanted = self._clock_wanted = self._lingers = False
        # `_writing` is held while the disk works; `_guard` never is, and is taken second.
        self._writing = RLock()
        self._guard = Condition(RLock())

    @classmethod
    def create(cls, path: Path | None, kind: str, facts: Mapping[str, str]) -> Self:
        """Start a new game of the given kind. With no path it is kept in memory only."""
        contents = Contents({**facts, "kind": kind, IDENTITY: token_hex(4)})
        if path is None:
            return cls(None, contents)
        write_new_game(path, contents)
        return cls(path, contents, _open_for_writing(path))

    @classmethod
    def open(cls, path: Path, *, writable: bool = True) -> Self:
        """Open a game file. If it is not opened as writable, later changes stay in memory."""
        if not writable:
            return cls._read(path, None)
        try:
            file = _open_for_writing(path)
        except PlainError:
            # If the file is damaged, that is what the user must hear.
            read_contents(path)
            raise
        try:
            return cls._read(path, file)
        except BaseException:
            file.close()
            raise

    @classmethod
    def _read(cls, path: Path, file: GameFile | None) -> Self:
        contents = file.read() if file else read_contents(path)
        journal = cls(path, contents, file)
        for key, value in later_clock(path, contents.facts, len(contents.entries)).items():
            journal.stage(key, value)
        return journal

    @property
    def kind(self) -> str:
        return self.get("kind") or ""

    @property
    def has_file(self) -> bool:
        return self._file is not None

    def get(self, key: str) -> str | None:
        return self._facts.get(key)

    def put(self, key: str, value: str) -> None:
        """Set a fact and write it. If `NotSaved` is raised, the fact is kept for the next write."""
        self.stage(key, value)
        self.flush()

    def stage(self, key: str, value: str) -> None:
        """Set a fact in memory, to be put on disk by the next write."""
        with self._guard:
            self._facts[key] = self._unwritten[key] = value

    def flush(self) -> None:
        with self._writing:
            if self._has_staged():
                self._write()

    def flush_soon(self) -> None:
        """Write the staged facts and entries on another thread. A failure shows in `trouble`."""
        with self._guard:
            self._commit_wanted = True
            self._start_writer()

    def note_clock_soon(self) -> None:
        """Write the staged clock to the clock file on another thread, so that no entry waits for it."""
        with self._guard:
            if self.trouble:
                # Only a commit can show that the game file takes writes again.
                self._commit_wanted = True
            elif CLOCK in self._unwritten:
                self.stage(CLOCK_SERIAL, str(int(self.get(CLOCK_SERIAL) or 0) + 1))
                self._clock_wanted = self._lingers = True
            self._start_writer()

    def wait(self) -> None:
        """Wait until the writes on the other thread have finished."""
        with self._guard:
            self._lingers = False
            self._guard.notify()
        while writer := self._writer:
            writer.join()

    def entries(self, start: int = 0) -> list[str]:
        with self._guard:
            return self._entries.since(start)

    def pack(self) -> None:
        """Compress the entries that were read, a block at a time so that other threads hardly wait."""
        while True:
            with self._guard:
                if not self._entries.pack_block():
                    return

    def share_entries(self, other: "Journal") -> bool:
        """Return whether another journal has the same entries, and if so take them over already packed."""
        with self._guard:
            if same := self._entries == other._entries:
                self._entries = other._entries.copy()
            return same

    def append(self, body: str) -> None:
        """Write an entry, with all that is staged. If `NotSaved` is raised, the entry is not kept."""
        with self._writing:
            self._write(body)

    def stage_entry(self, body: str) -> None:
        """Add an entry in memory, to be put on disk by the next write. A crash before then loses it."""
        with self._guard:
            self._entries.extend([body])

    def contents(self) -> Contents:
        with self._guard:
            return Contents(dict(self._facts), self._entries.copy())

    def check_file(self) -> None:
        """Update `trouble` between writes: notice that the file is gone, or can be written again."""
        if file := self._file:
            with suppress(NotSaved), self._saving():
                file.check_presence()
                if self.trouble and not self._lacks_room:
                    self.stage("kind", self.kind)
                    self.flush_soon()

    def save_copy(self, path: Path) -> None:
        """Write the game to a new file. An existing file is refused, as it may be another class's game."""
        write_contents(path, self.contents())

    def move_to(self, path: Path) -> None:
        """Write the whole game from memory to a new file, and use that file from now on."""
        with self._writing:
            in_place = self.path is not None and path.resolve() == self.path.resolve()
            if in_place and self.trouble:
                self.leave_file()
            write_contents(path, contents := self.contents(), replacing=in_place)
            file = _open_for_writing(path)
            self._close_file()
            self.path, self._file, self._unwritten, self.trouble = path, file, {}, None
            self._lacks_room, self._written_entries = False, len(contents.entries)

    def leave_file(self) -> None:
        """Close the file and keep the game in memory only, for when there is nowhere to write."""
        with self._writing:
            self._close_file()
            self._file = None

    def close(self) -> None:
        self.wait()
        with self._writing:
            self._close_file()

    def _close_file(self) -> None:
        if self._file and self.path:
            if CLOCK not in self._unwritten and not self._file.closed:
                with suppress(OSError):
                    clock_path(self.path).unlink()
            self._file.close()

    def _has_staged(self) -> bool:
        return bool(self._unwritten) or self._written_entries < len(self._entries)

    def _start_writer(self) -> None:
        self._guard.notify()
        if self._file and self._has_staged() and self._writer is None:
            self._writer = Thread(target=self._write_in_background, name="journal", daemon=True)
            self._writer.start()

    def _write_in_background(self) -> None:
        """Do the writes that were asked for, including those asked for meanwhile."""
        while True:
            with self._guard:
                if self._lingers and not (self._commit_wanted or self._clock_wanted):
                    self._guard.wait(_LINGER_SECONDS)
                commit, clock = self._commit_wanted, self._clock_wanted
                self._commit_wanted = self._clock_wanted = False
                file, path, facts, count = self._file, self.path, dict(self._facts), self._written_entries
                if not (file and path and (commit or clock)):
                    self._writer = None
                    return
            try:
                if commit:
                    self.flush()
                else:
                    with self._saving():
                        file.check_presence()
                        write_clock(path, facts, count)
            except NotSaved:
                continue
            except BaseException:
                self._writer = None
                raise

    def _write(self, *new_entries: str) -> None:
        with self._guard:
            facts, written = dict(self._unwritten), self._written_entries
            entries = dict(enumerate([*self._entries.since(written), *new_entries], written + 1))
        if self._file:
            try:
                with self._saving():
                    self._file.write(facts, entries)
            except NotSaved as trouble:
                self._lacks_room |= bool(entries) and trouble.reason.message_id == "file-why-full"
                raise
            if entries or not self._lacks_room:
                self.trouble, self._lacks_room = None, False
        with self._guard:
            self._entries.extend(new_entries)
            self._written_entries = written + len(entries)
            self._unwritten = dict(self._unwritten.items() - facts.items())

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = PlainError(f"file-why-{_REASONS.get(error.errno or 0, 'failed')}")
            self.trouble = NotSaved("file-not-saved", path=str(self.path), detail=reason)
            raise self.trouble from error


def write_new_game(path: Path, contents: Contents) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("write", path, error) from error
    write_contents(path, contents)


def _open_for_writing(path: Path) -> GameFile:
    try:
        return GameFile(path)
    except OSError as error:
        raise file_error("write", path, error) from error
