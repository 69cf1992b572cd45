"""The queue at one desk: how long each entry takes, and how long the teams wait for their turn."""

from math import ceil

from knyazya.princes.model.commands import Command
from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import Struct

# A card, a hand-over, a defender's arrival and a registration need no talk.
_HALF_ENTRIES = {"play", "collect", "defend", "register"}
_ENTRIES_FOR_A_BATTLE = 3


class Pace(Struct, frozen=True):
    """The real seconds that one entry by a master takes, and that one year lasts."""

    entry_seconds: float
    year_seconds: float


class DeskQueue:
    """Measures one desk's work during a game. Its methods take and return game time."""

    def __init__(self, pace: Pace, ends_at: int) -> None:
        self._pace = pace
        self._ends_at = ends_at
        self._worked = 0
        self._waits: list[int] = []

    def note_wait(self, wait: int) -> None:
        self._waits.append(wait)

    def serve(self, command: Command, now: int) -> int:
        """Count an entry that begins at `now`, and return how long it takes."""
        duration = round(_entries_in(command) * self._pace.entry_seconds / self._pace.year_seconds * YEAR)
        self._worked += max(0, min(duration, self._ends_at - now))
        return duration

    @property
    def busy(self) -> float:
        """The share of the game for which the desk was at work."""
        return round(self._worked / self._ends_at, 3)

    @property
    def wait_p90(self) -> float:
        """The real seconds within which nine visits in ten reached the desk."""
        waits = sorted(self._waits) or [0]
        return round(waits[ceil(len(waits) * 9 / 10) - 1] / YEAR * self._pace.year_seconds, 1)


def _entries_in(command: Command) -> float:
    if command.do == "fight" or (command.do == "result" and command.how == "battle"):
        return _ENTRIES_FOR_A_BATTLE
    return 0.5 if command.do in _HALF_ENTRIES else 1
