"""The small file beside a game that holds its running clock.

SQLite has one writer, so if the clock were committed every second an entry would often have to wait for it.
The clock goes into this file instead, and into the game file with the next entry, a pause or the closing.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from knyazya_console.base.storage.file_lock import IDENTITY

SUFFIX = "-clock"
CLOCK = "clock"
# This fact counts the writes of the clock file, which tells whether the game file has caught up with it.
CLOCK_SERIAL = "clock_serial"

# One sector, which a disk writes whole or not at all.
_SIZE = 512


def clock_path(game: Path) -> Path:
    return Path(f"{game}{SUFFIX}")


def write_clock(game: Path, facts: Mapping[str, str], entries: int) -> None:
    """Write the clock of a game that has these facts and this many entries, and sync it to disk."""
    note = [facts.get(IDENTITY), entries, int(facts[CLOCK_SERIAL]), facts[CLOCK]]
    # The file is not emptied first, or a crash at that moment would lose the clock.
    with os.fdopen(os.open(clock_path(game), os.O_WRONLY | os.O_CREAT, 0o666), "wb", buffering=0) as file:
        file.write(json.dumps(note).encode().ljust(_SIZE))
        os.fsync(file.fileno())


def later_clock(game: Path, facts: Mapping[str, str], entries: int) -> dict[str, str]:
    """Return the facts of the clock file if it belongs to this game and is ahead of it, or else nothing."""
    with suppress(OSError, ValueError, TypeError), clock_path(game).open("rb") as file:
        identity, count, serial, clock = json.loads(file.read(_SIZE))
        if (identity, count) == (facts.get(IDENTITY), entries) and serial > int(facts.get(CLOCK_SERIAL, 0)):
            return {CLOCK: str(clock), CLOCK_SERIAL: str(int(serial))}
    return {}
