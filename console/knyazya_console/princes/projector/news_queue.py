"""The queue of news for the projector.

It drops the least important items rather than fall behind the game.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from operator import attrgetter
from typing import NamedTuple

from knyazya.princes.model import events as e
from knyazya.princes.scenario.schema import YEAR, RealEvent, Scenario
from knyazya.princes.views.public_news import Consecrated, Happening, News, PublicBattle

LONGEST_LAG = 30.0
SHORTEST_LAG = 10.0
_time_of = attrgetter("at")


class Priority(NamedTuple):
    """How important an item of news is, and for how many seconds it is shown."""

    rank: int
    seconds: float


def is_moment(what: object, scenario: Scenario) -> bool:
    """Tell whether an event is one of the few that the whole screen celebrates."""
    match what:
        case e.LandPassed():
            return what.land == scenario.throne
        case e.ThronePassed():
            return what.prince is not None
    return isinstance(what, Consecrated)


def priority_of(what: Happening, scenario: Scenario) -> Priority:
    match what:
        case _ if is_moment(what, scenario):
            return Priority(4, 5)
        case RealEvent() | e.EndMoved():
            return Priority(3, 9)
        case PublicBattle(winner=None):
            return Priority(1, 1.8)
        case PublicBattle() | e.TributePaid():
            # The teams copy these into the count on their sheets.
            return Priority(3, 7)
        case e.LandPassed():
            return Priority(2, 4)
    return Priority(0, 4)


def _is_among(told: News, news: Sequence[News]) -> bool:
    """Search news that is sorted by time. A long game has thousands of items."""
    return told in news[bisect_left(news, told.at, key=_time_of) : bisect_right(news, told.at, key=_time_of)]


class NewsQueue:
    """Decides which news is shown when.

    Times are real, monotonic seconds. News that is `known` at the start is skipped.
    """

    def __init__(self, scenario: Scenario, known: Sequence[News]) -> None:
        self._scenario = scenario
        self._known = list(known)
        self._queue: list[News] = []
        self.since = 0.0

    def copy(self) -> "NewsQueue":
        other = copy(self)
        other._queue = self._queue.copy()
        return other

    def follow(self, news: list[News], game_time: int, seconds_per_year: float, now: float) -> None:
        """Queue the new items of `news`, and drop those that a correction has taken back."""
        if self._queue:
            self._advance(now)
            self._drop_history(self._scenario.year(game_time), now)
        if news is self._known:
            return
        first = self._queue[:1]
        fresh = news[bisect_right(news, game_time - YEAR, key=_time_of) :]
        self._queue = [told for told in self._queue if _is_among(told, news)]
        added = [told for told in fresh if not _is_among(told, self._known)]
        self._queue += added
        self._known = news
        if self._queue[:1] != first:
            self.since = now
        lag = min(LONGEST_LAG, max(SHORTEST_LAG, seconds_per_year * 0.75))
        while (
            added
            and self._queue[1:]
            and self.since + sum(it.seconds for it in self._priorities()) > now + lag
        ):
            # Of a long battle the first cards go, so that its end is seen at the usual pace.
            priorities = self._priorities()
            least = min(range(self.since < now, len(priorities)), key=lambda place: priorities[place].rank)
            del self._queue[least]

    def pass_over(self, news: Sequence[News]) -> None:
        """Mark news as known, so that it is not shown unless it is already in the queue."""
        self._known = sorted([*self._known, *news], key=_time_of)

    @property
    def showing(self) -> Happening | None:
        return self._queue[0].what if self._queue else None

    @property
    def outcome(self) -> News | None:
        """The queued end of the battle that is being shown, if there is one."""
        if isinstance(battle := self.showing, PublicBattle):
            for told in self._queue:
                if isinstance(told.what, PublicBattle) and told.what.winner and told.what.land == battle.land:
                    return told
        return None

    @property
    def until(self) -> float | None:
        return self.since + priority_of(self._queue[0].what, self._scenario).seconds if self._queue else None

    def _priorities(self) -> list[Priority]:
        return [priority_of(told.what, self._scenario) for told in self._queue]

    def _drop_history(self, year: int, now: float) -> None:
        """Drop real events whose year is over.

        One that is on screen stays, for half its time if others wait.
        """
        late = [isinstance(told.what, RealEvent) and told.what.year != year for told in self._queue]
        self._queue[1:] = [
            told for told, is_late in zip(self._queue[1:], late[1:], strict=True) if not is_late
        ]
        if self._queue[1:] and late[0] and now - self.since > self._priorities()[0].seconds / 2:
            self.since = now
            del self._queue[0]

    def _advance(self, now: float) -> None:
        while (until := self.until) is not None and until <= now:
            self.since = until
            del self._queue[0]
