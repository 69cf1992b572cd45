"""The game file: one SQLite database with a game's set-up and every entry made in it."""

import errno
import os
import sqlite3
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zlib import crc32

from knyazya.structs import Struct
from knyazya_console.base.storage.clock_file import clock_path
from knyazya_console.base.storage.file_lock import file_address, lock_for_writing
from knyazya_console.base.storage.packed_texts import PackedTexts
from knyazya_console.base.system.files import drafting
from knyazya_console.base.text.words import PlainError, file_error

if TYPE_CHECKING:
    from knyazya_console.base.storage.tables import Row, Tables

# Each format only adds records and facts, which an earlier release would take for damage: format 2 the
# ledger, and format 3 the steward, councils and offers. Earlier formats are read as they are.
FORMAT = 3
APPLICATION_ID = int.from_bytes(b"KNZY")
BUSY_TIMEOUT_SECONDS = 2

# A new file is written in batches, so that a backup of a long game takes little memory.
_ROWS_AT_ONCE = 100

# To go through a file from end to end, a few pages are quicker than the usual 2 MB.
_SMALL_CACHE = "PRAGMA cache_size = 16"
_FACTS = "SELECT key, CAST(value AS BLOB), checksum FROM facts"
_ENTRIES = "SELECT serial, CAST(body AS BLOB), checksum FROM entries"

_ERRNOS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
}


class Contents(Struct, frozen=True):
    """All that a game file holds: named facts, such as the scenario and the clock, and the entries."""

    facts: Mapping[str, str]
    entries: tuple[str, ...] | PackedTexts = ()


class GameFile:
    """A game file that is open for writing and locked. Its failures are raised as `OSError`."""

    def __init__(self, path: Path) -> None:
        _check_header(path)
        self._name, self._path = path, path.absolute()
        with ExitStack() as held:
            held.enter_context(lock_for_writing(path))
            self._identity = path.stat()
            with _as_os_errors():
                self._database = held.enter_context(_connect(path))
            self._held = held.pop_all()
        self.closed = False

    @cached_property
    def _tables(self) -> "Tables":
        # A rollback journal, not WAL: after a crash the main file must hold every confirmed entry.
        self._database.execute("PRAGMA synchronous = EXTRA")
        return _tables_in(self._database)

    def read(self) -> Contents:
        """Read the file and check every page and row. A failure is raised as a `PlainError`."""
        with _as_plain_errors(self._name):
            return _contents_of(self._database)

    def write(self, facts: Mapping[str, str], entries: Mapping[int, str]) -> None:
        self.check_presence()
        with _as_os_errors():
            self._tables.store(list(_rows(facts.items())), list(_rows(entries.items())))

    def check_presence(self) -> None:
        """Raise if the file was deleted or replaced. It would still accept writes that nobody can read."""
        if self.closed or not os.path.samestat(self._identity, self._path.stat()):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))

    def close(self) -> None:
        self.closed = True
        self._held.close()


def _check_header(path: Path) -> None:
    """Refuse a file that is not a game of a known format, before SQLite opens it and perhaps changes it."""
    try:
        header = b"?"
        # Reading a pipe or a device might never end.
        if stat.S_ISREG(mode := path.stat().st_mode) or stat.S_ISDIR(mode):
            with path.open("rb") as file:
                header = file.read(100)
    except OSError as error:
        raise file_error("read", path, error) from error
    if not header:
        raise PlainError("file-empty", path=str(path))
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise PlainError("file-not-a-game", path=str(path))
    if int.from_bytes(header[60:64]) > FORMAT:
        raise PlainError("file-newer", path=str(path))


def read_contents(path: Path) -> Contents:
    """Read a game file and check every page and row."""
    with _reading(path) as database:
        return _contents_of(database)


def read_kind(path: Path) -> str:
    """Read only which game the file holds, such as "princes"."""
    with _reading(path) as database:
        return _checked(database.execute(f"{_FACTS} WHERE key = 'kind'")).get("kind", "")


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a game file to read it. A write that a crash cut short is rolled back first."""
    _check_header(path)
    with _as_plain_errors(path), _connect(path) as database:
        yield database


def _contents_of(database: sqlite3.Connection) -> Contents:
    """Read a game in one transaction, so that its facts and entries belong together."""
    database.execute(_SMALL_CACHE)
    database.execute("BEGIN")
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise ValueError("a page")
    facts, entries = _checked(database.execute(_FACTS)), _checked(database.execute(_ENTRIES))
    database.rollback()
    return Contents(facts, tuple(map(entries.__getitem__, range(1, len(entries) + 1))))


@contextmanager
def _as_plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError, KeyError) as error:
        message_id = "file-busy" if _errno_of(error) == errno.EBUSY else "file-damaged"
        raise PlainError(message_id, path=str(path)) from error


def write_contents(path: Path, contents: Contents, *, replacing: bool = False, rest: float = 0) -> None:
    """Write a new game file, which gets its name only when all of it is on disk.

    `rest` is the number of seconds to wait after each batch of entries, so that other threads can run.
    """
    with drafting(path, replacing=replacing, editing=replacing) as draft:
        _fill(draft, contents, rest)
        if path.exists():
            if not replacing:
                raise FileExistsError
            # A game that is being played is never replaced.
            lock_for_writing(path).close()
        # SQLite would roll an earlier file's unfinished write back into this one.
        Path(f"{path}-journal").unlink(missing_ok=True)
        clock_path(path).unlink(missing_ok=True)


def _fill(draft: Path, contents: Contents, rest: float) -> None:
    """Write the database into `draft`. Nobody reads a draft, so it needs neither a journal nor syncs."""
    with _as_os_errors(), _connect(draft) as database:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("PRAGMA synchronous = OFF")
        database.execute(_SMALL_CACHE)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {FORMAT}")
        tables = _tables_in(database)
        tables.create()
        tables.store(list(_rows(contents.facts.items())), [])
        entries = _rows(enumerate(contents.entries, 1))
        while batch := list(islice(entries, _ROWS_AT_ONCE)):
            tables.store([], batch)
            time.sleep(rest)


def _connect(path: Path) -> closing[sqlite3.Connection]:
    """Connect to an existing file."""
    address = file_address(path, "rw")
    database = sqlite3.connect(
        address, timeout=BUSY_TIMEOUT_SECONDS, uri=True, isolation_level=None, check_same_thread=False
    )
    return closing(database)


def _tables_in(database: sqlite3.Connection) -> "Tables":
    from knyazya_console.base.storage.tables import Tables

    return Tables(database)


def _checksum(key: object, text: bytes) -> int:
    return crc32(f"{key}=".encode() + text)


def _rows(texts: Iterable[tuple[str | int, str]]) -> "Iterator[Row]":
    return ((key, text, _checksum(key, text.encode())) for key, text in texts)


def _checked(rows: sqlite3.Cursor) -> dict[Any, str]:
    """Return the rows' texts by key. Raise `ValueError` if a row does not match its checksum."""
    texts = {}
    for key, text, checksum in rows:
        if text is None or checksum != _checksum(key, text):
            raise ValueError("a row")
        texts[key] = text.decode()
    return texts


@contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise OSError(_errno_of(error), str(error)) from error


def _errno_of(error: Exception) -> int:
    return _ERRNOS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, errno.EIO)
