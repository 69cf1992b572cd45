"""The game clock. It follows a monotonic clock, stops during pauses and runs at the chosen pace."""

import sys
import time
from collections.abc import Callable

from knyazya.princes.scenario.schema import SECOND
from knyazya.structs import Struct

LONGEST_STALL = 15.0
FULL_PACE = 60.0
REHEARSAL_PACES = (20, 5, 1)


class TimeSource(Struct, frozen=True):
    """The system clocks, in seconds. Tests inject their own.

    `through_sleep` keeps running while the laptop sleeps and cannot be set. If it is missing the wall clock
    is used, and setting that forward looks like sleep.
    """

    monotonic: Callable[[], float] = time.monotonic
    wall: Callable[[], float] = time.time
    through_sleep: Callable[[], float] | None = None


def system_time() -> TimeSource:
    if sys.platform == "win32":
        return TimeSource(through_sleep=time.monotonic)
    clock = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
    return TimeSource(through_sleep=lambda: time.clock_gettime(clock))


def real_seconds(game_time: int, seconds_per_year: float) -> float:
    return game_time / SECOND * seconds_per_year / FULL_PACE


class Clock:
    """Game time in milliseconds. It is not thread-safe, so the host uses it under its lock.

    While it runs it must be read every few seconds. A longer gap is taken to be sleep, and pauses it.
    """

    def __init__(self, source: TimeSource, now: int, limit: int, seconds_per_year: float = FULL_PACE) -> None:
        self.source = source
        self.limit = limit
        self.seconds_per_year = seconds_per_year
        self.running = False
        self.away: float | None = None
        self._time = float(now)
        self._read_at = self._read()

    def now(self) -> int:
        before, self._read_at = self._read_at, self._read()
        passed, passed_with_sleep = self._read_at[0] - before[0], self._read_at[1] - before[1]
        if self.running:
            # Sleep stops the monotonic clock on Linux and macOS, and not on Windows.
            if (gap := max(passed, passed_with_sleep)) > LONGEST_STALL:
                self.running, self.away = False, gap
            if passed <= LONGEST_STALL:
                self._add(passed)
        return round(self._time)

    def start(self) -> None:
        self.running = self.now() < self.limit
        self.away = None

    def pause(self) -> None:
        self.now()
        self.running = False

    def set_pace(self, seconds_per_year: float) -> None:
        self.now()
        self.seconds_per_year = seconds_per_year

    def move_to(self, target: int) -> None:
        """Move the clock forward to `target`. An earlier target changes nothing."""
        self.now()
        self._time = max(self._time, min(target, self.limit))
        self._add(0)

    def put_back(self, target: int) -> None:
        self.now()
        self._time = float(target)

    def count_time_away(self) -> None:
        """Add the time lost to sleep or a crash to the game time."""
        self._add(self.away or 0)
        self.away = None

    def _read(self) -> tuple[float, float]:
        return self.source.monotonic(), (self.source.through_sleep or self.source.wall)()

    def _add(self, seconds: float) -> None:
        later = self._time + seconds * SECOND * FULL_PACE / self.seconds_per_year
        self._time = max(self._time, min(later, self.limit))
        if self._time >= self.limit:
            self.running = False
