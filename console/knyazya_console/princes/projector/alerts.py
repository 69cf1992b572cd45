"""Short announcements that go before other news: a change of unity, or a battle or council that is near."""

from copy import copy

from knyazya.princes.results.unity import Unity, UnityChange
from knyazya.princes.views.public import PublicView
from knyazya.structs import replace
from knyazya_console.princes.projector.frame import (
    Alert,
    BattleSoon,
    CouncilSoon,
    FirstSteps,
    UnityMoved,
    UnityRule,
)

# A battle is announced when this many real seconds are left before it.
WARNING_SECONDS = 15
_SECONDS = {UnityMoved: 4.0, UnityRule: 8.0, BattleSoon: 3.0, CouncilSoon: 5.0, FirstSteps: 6.0}
_MOST_WAITING = 3


class Alerts:
    """A queue of alerts. Times are real, monotonic seconds. What happened before `view` is not announced."""

    def __init__(self, view: PublicView) -> None:
        self._unity, self._deeds = view.unity, _deeds(view.unity)
        self._warned: set[str] = set()
        self._queue: list[Alert] = []
        self._since = 0.0
        self._council_is_near = False

    def copy(self) -> "Alerts":
        other = copy(self)
        other._queue = self._queue.copy()
        return other

    @property
    def showing(self) -> Alert | None:
        return self._queue[0] if self._queue else None

    @property
    def until(self) -> float | None:
        return self._since + _SECONDS[type(self._queue[0])] if self._queue else None

    def advance(self, now: float) -> None:
        while (until := self.until) is not None and until <= now:
            self._since = until
            del self._queue[0]

    def add(self, alert: Alert, now: float) -> None:
        if not self._queue:
            self._since = now
        self._queue.append(alert)
        del self._queue[1:-_MOST_WAITING]

    def follow_unity(self, unity: Unity | None, now: float, *, name_teams: bool) -> None:
        """Announce each new deed that moved unity, and explain unity after its first fall.

        Without `name_teams` only the kind of deed is told, since noticing an attack is then part of the game.
        """
        if unity == self._unity:
            return
        known, self._deeds, self._unity = self._deeds, _deeds(unity), unity
        if [deed.at for deed in self._deeds[: len(known)]] != [deed.at for deed in known]:
            # A correction has changed the past, and the class is not told of corrections.
            self._queue = [alert for alert in self._queue if not isinstance(alert, UnityMoved)]
            return
        for number, deed in enumerate(self._deeds[len(known) :], len(known)):
            assert unity
            place = unity.changes.index(deed)
            before = unity.changes[place - 1].value if place else unity.start
            self.add(UnityMoved(deed if name_teams else replace(deed, by=None, to=None), before), now)
            if deed.change < 0 and all(earlier.change > 0 for earlier in self._deeds[:number]):
                self.add(UnityRule(), now)

    def follow_battles(self, view: PublicView, countdowns: dict[str, int], now: float) -> None:
        """Announce each battle once, when its countdown is nearly over. Take back those that are settled."""
        near = {land for land, seconds in countdowns.items() if seconds <= WARNING_SECONDS}
        for land in sorted(near - self._warned):
            if invader := view.lands[land].invader:
                self.add(BattleSoon(land, invader, view.lands[land].owner), now)
        if self._warned - near:
            self._queue = [it for it in self._queue if not isinstance(it, BattleSoon) or it.land in near]
        self._warned = near

    def follow_council(self, now: float, *, is_near: bool) -> None:
        """Announce a council once as it comes near, and take that back when it begins."""
        if is_near and not self._council_is_near:
            self.add(CouncilSoon(), now)
        elif self._council_is_near and not is_near:
            self._queue = [it for it in self._queue if not isinstance(it, CouncilSoon)]
        self._council_is_near = is_near


def _deeds(unity: Unity | None) -> list[UnityChange]:
    """List the changes that teams caused. A council shows its own, and peace is too slow to be news."""
    return [change for change in (unity.changes if unity else ()) if change.cause not in ("peace", "council")]
